import type { Script } from "./script.ts";
import { type RenderOptions, toPiMessages } from "./to-pi-messages.ts";

const SESSION_ID = "0190c0de-0000-7000-8000-000000000001";

/** The text of a version 3 session file. Hosts resume it only if `cwd` exists. */
export function toSessionFile(script: Pick<Script, "turns">, options: RenderOptions & { cwd: string }): string {
	const messages = toPiMessages(script, options);
	const entryId = (index: number): string => (0x10000000 + index).toString(16);
	const timestamp = new Date(messages[0]?.timestamp ?? 0).toISOString();
	const header = { type: "session", version: 3, id: SESSION_ID, timestamp, cwd: options.cwd };
	const entries = messages.map((message, index) => ({
		type: "message",
		id: entryId(index),
		parentId: index === 0 ? null : entryId(index - 1),
		timestamp: new Date(message.timestamp).toISOString(),
		message,
	}));
	return [header, ...entries].map((entry) => `${JSON.stringify(entry)}\n`).join("");
}
