import { JevError, type JevErrorKind } from "../jev-error.ts";
import type { JevResponse } from "./options.ts";

const OVERFLOW = /max_tokens_exceeded|too (?:long|large|many)|exceeds?\b|context (?:length|size|window)/i;

/** Names the cause of a failed response. Its body is only searched, since it may echo the request. */
export function errorForResponse({ status, headers }: JevResponse, body: string): JevError {
	const [kind, cause] = classify(status, body);
	return new JevError(kind, `${cause} (HTTP ${status}).`, { status, retryAfterMs: retryAfterMs(headers) });
}

function classify(status: number, body: string): [JevErrorKind, string] {
	if (status < 400) return ["redirect", "Jev's URL redirects, and redirects are not followed; set the final URL"];
	if (status === 403 && /^\s*</.test(body)) {
		return ["blocked", "A firewall in front of Jev blocked the request, probably for shell, SQL or path text in it"];
	}
	if (status === 401 || status === 403) {
		return ["unauthorized", "Jev refused the API key; check that it is set and belongs to this provider"];
	}
	if (status === 402) return ["no-credit", "The account that pays for Jev is out of credit"];
	if (status === 404) return ["rejected", "Jev's server knows no such path or model; the URL must be the full one"];
	if (status === 413 || (status === 400 && OVERFLOW.test(body)))
		return ["overflow", "The request is too large for Jev"];
	if (status === 400 && /unknown model/i.test(body)) return ["rejected", "Jev does not know the configured model"];
	if (status === 429) return ["rate-limit", "Jev's rate limit was reached"];
	if (status === 501) return ["rejected", "The configured model is not a decision model"];
	if (status === 408 || status >= 500) return ["outage", "Jev is down or overloaded"];
	return ["rejected", "Jev rejected the request as invalid"];
}

/** `retry-after-ms` wins. `Retry-After` holds seconds or a date. */
function retryAfterMs(headers: JevResponse["headers"]): number | undefined {
	const after = headers.get("retry-after") || undefined;
	const readings = [
		Number(headers.get("retry-after-ms") || undefined),
		Number(after) * 1000,
		Date.parse(after ?? "") - Date.now(),
	];
	const delay = readings.find(Number.isFinite);
	return delay === undefined ? undefined : Math.max(0, delay);
}
