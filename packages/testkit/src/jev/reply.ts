/** TypeSafe and OpenRouter take the same questions, but differ in model ids, extra fields and error bodies. */
export type Dialect = "typesafe" | "openrouter";

export interface Reply {
	status: number;
	/** A string goes out as an HTML page, anything else as JSON. */
	body: unknown;
	headers?: Record<string, string>;
}

/** An error in a dialect's envelope. `detail` is TypeSafe's body where that is more than the message. */
export function errorReply(dialect: Dialect, status: number, message: string, detail: unknown = message): Reply {
	return { status, body: dialect === "typesafe" ? { detail } : { error: { code: status, message } } };
}
