import { z } from "zod";
import { JevError } from "../jev-error.ts";
import { errorForResponse } from "./error-for-response.ts";
import type { JevResponse, ParsedOptions } from "./options.ts";

const code = z.string().regex(/^\w{1,40}$/);
/** Bun puts the code on the error, and undici on its cause. */
const errorCode = z.union([
	z.object({ code }).transform((error) => error.code),
	z.object({ cause: z.object({ code }) }).transform((error) => error.cause.code),
]);

/** One attempt. Resolves to the body of a successful response. */
export async function post(options: ParsedOptions, body: string, signal: AbortSignal): Promise<string> {
	const { url, apiKey } = options;
	// undici is CommonJS: once a bundler has split it into a chunk, only its default export is left.
	const fetch = options.fetch ?? (await import("undici")).default.fetch;
	const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
	let response: JevResponse;
	let text: string;
	try {
		// A followed redirect would take the conversation to a server that the user never named.
		response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal });
		text = await response.text();
	} catch (error) {
		signal.throwIfAborted();
		const reason = errorCode.safeParse(error).data ?? "the connection failed";
		throw new JevError("unreachable", `Jev could not be reached at ${new URL(url).host} (${reason}).`);
	}
	if (response.status >= 300) throw errorForResponse(response, text);
	return text;
}
