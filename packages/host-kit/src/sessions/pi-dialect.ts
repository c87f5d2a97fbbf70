import type { Dialect } from "./read-message.ts";

/** pi never sends a reply that failed or was aborted, so such a reply is no step and takes no room. */
export const PI_DIALECT: Dialect = {
	read: ({ role, stopReason }) =>
		role === "assistant" && (stopReason === "error" || stopReason === "aborted")
			? { role: "hidden", parts: [] }
			: undefined,
};
