import { z } from "zod";
import type { Frame } from "./rpc-process.ts";

/** Frames that repeat the conversation. Keeping them would hold it in memory many times over. */
const BULKY = /^(message|tool_execution|turn)_|^(agent_end|response)$/;

const failedReplySchema = z.object({ errorMessage: z.string() });
const linesSchema = z.array(z.string());

/** What a host has shown or reported over RPC. */
export class Observations {
	readonly notices: string[] = [];
	/** The lines now showing, by widget or status key. */
	readonly widgets = new Map<string, string[]>();
	/** Handlers and commands that threw, as `path event: message`. */
	readonly extensionErrors: string[] = [];
	/** Failed replies, compactions and RPC commands. */
	readonly errors: string[] = [];
	/** Every frame but responses and those that repeat messages. */
	readonly frames: Frame[] = [];

	add(frame: Frame): void {
		const { type, method } = frame;
		if (!BULKY.test(type)) this.frames.push(frame);
		if (type === "notice" || method === "notify") this.notices.push(`${frame.message}`);
		if (method === "setWidget") this.#show(frame.widgetKey, frame.widgetLines);
		if (method === "setStatus") this.#show(frame.statusKey, frame.statusText && [frame.statusText]);
		if (type === "extension_error") this.extensionErrors.push(`${frame.extensionPath} ${frame.event}: ${frame.error}`);
		if (type === "response" && !frame.success) this.errors.push(`${frame.error}`);
		if (type === "message_end" || type.endsWith("compaction_end")) {
			const failure = failedReplySchema.safeParse(frame.message ?? frame).data;
			if (failure) this.errors.push(failure.errorMessage);
		}
	}

	#show(key: unknown, lines: unknown): void {
		if (lines) this.widgets.set(`${key}`, linesSchema.parse(lines));
		else this.widgets.delete(`${key}`);
	}
}
