import { JevError } from "./jev-error.ts";

/** The errors leave the URL out, as it may hold a password. */
export function parseUrl(text: string): URL {
	const url = URL.canParse(text) ? new URL(text) : undefined;
	if (url?.protocol !== "https:" && url?.protocol !== "http:") {
		throw new JevError("settings", "Jev's URL must be a full http(s) URL, such as http://localhost:8080/v1/systemone.");
	}
	if (url.username || url.password) {
		throw new JevError("settings", "Jev's URL must not hold a user name or password. Give an API key instead.");
	}
	return url;
}
