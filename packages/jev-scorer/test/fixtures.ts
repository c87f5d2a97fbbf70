import { startJevServer } from "@compactkit/testkit/jev";
import { onTestFinished } from "vitest";

export const apiKey = "loopback-key-0123";

/** A server for this test, and the options that point a client at it. */
export async function serve(options = {}) {
	const server = await startJevServer({ apiKey, ...options });
	onTestFinished(server.close);
	return { server, endpoint: { url: server.url, model: "jev-latest", apiKey } };
}

/** A good reply to a request's body, for an injected `fetch`. */
export function replyTo(body) {
	const keys = Object.keys(JSON.parse(body).questions);
	return Response.json({ answers: Object.fromEntries(keys.map((key) => [key, { noul: 0.5 }])) });
}
