export type JevErrorKind =
	| "settings"
	| "missing-key"
	| "unauthorized"
	| "no-credit"
	| "blocked"
	| "rejected"
	| "overflow"
	| "redirect"
	| "rate-limit"
	| "outage"
	| "unreachable"
	| "timeout"
	| "malformed";

/**
 * Safe to show and to log. Servers echo requests and transports echo headers, so the message never quotes either,
 * and there is no `cause`.
 */
export class JevError extends Error {
	override readonly name = "JevError";
	readonly kind: JevErrorKind;
	readonly status: number | undefined;
	/** How long the server asked us to wait. */
	readonly retryAfterMs: number | undefined;

	constructor(kind: JevErrorKind, message: string, details: { status?: number; retryAfterMs?: number } = {}) {
		super(message);
		this.kind = kind;
		this.status = details.status;
		this.retryAfterMs = details.retryAfterMs;
	}
}
