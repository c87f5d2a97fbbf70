import { JevError } from "./jev-error.ts";
import { parseUrl } from "./parse-url.ts";

export type JevProvider = "typesafe" | "openrouter";

type Keys = Partial<Record<JevProvider, string>>;

/** A blank value counts as unset. */
export interface JevSettings {
	/** By default the provider that `baseUrl` belongs to, else the first that has a key, else the first with a login. */
	provider?: JevProvider;
	model?: string;
	/** A full URL that replaces the provider's. */
	baseUrl?: string;
	/** The values of `TYPESAFE_API_KEY` and `OPENROUTER_API_KEY`. */
	keys?: Keys;
	/** Keys that were stored for another purpose. They go only to their provider's default URL. */
	logins?: Keys;
}

export interface JevEndpoint {
	url: string;
	model: string;
	apiKey?: string;
}

const PROVIDERS = {
	typesafe: { url: "https://api.typesafe.ai/v1/systemone", model: "jev-latest", variable: "TYPESAFE_API_KEY" },
	openrouter: {
		url: "https://openrouter.ai/api/v1/systemone",
		model: "typesafe/jev-1.13",
		variable: "OPENROUTER_API_KEY",
	},
};
const PREFERENCE: readonly JevProvider[] = ["typesafe", "openrouter"];

/** Pure. Throws a `JevError` for a bad setting, or where the endpoint needs a key and there is none. */
export function resolveJevEndpoint(settings: JevSettings): JevEndpoint & { provider: JevProvider } {
	const { keys = {}, logins = {} } = settings;
	if (settings.provider && !PREFERENCE.includes(settings.provider)) {
		throw new JevError("settings", `Jev's provider must be ${PREFERENCE.join(" or ")}.`);
	}
	const baseUrl = filled(settings.baseUrl);
	const override = baseUrl ? parseUrl(baseUrl) : undefined;
	const owner = PREFERENCE.find((name) => new URL(PROVIDERS[name].url).origin === override?.origin);
	const named = settings.provider || owner;
	const selfHosted = override !== undefined && !owner;

	const usableLogin = (name: JevProvider): string | undefined =>
		!override || override.href === PROVIDERS[name].url ? filled(logins[name]) : undefined;
	const provider = named ?? PREFERENCE.find((name) => filled(keys[name])) ?? PREFERENCE.find(usableLogin) ?? "typesafe";
	const apiKey = filled(keys[provider]) ?? usableLogin(provider);
	if (!apiKey && !selfHosted) {
		const variables = (named ? [named] : PREFERENCE).map((name) => PROVIDERS[name].variable);
		throw new JevError("missing-key", `Jev has no API key. Set ${variables.join(" or ")}.`);
	}

	const defaultModel = PROVIDERS[selfHosted && !named ? "typesafe" : provider].model;
	const url = override?.href ?? PROVIDERS[provider].url;
	return { provider, url, model: filled(settings.model) ?? defaultModel, apiKey };
}

function filled(value: string | undefined): string | undefined {
	return value?.trim() || undefined;
}
