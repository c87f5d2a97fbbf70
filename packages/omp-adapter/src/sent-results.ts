// At the end of a run OMP blanks a recent read whose file was read again, and searches that found nothing. That breaks
// the cached prefix to save a few tokens, and loses lines that the later read did not show. So a result goes on being
// sent as it first was, and the next pass deals with it. What OMP shakes out to make room stays out.
import { type BranchEntry, blocksOf, dataOf, fieldsOf, textOf } from "@compactkit/host-kit/sessions";
import type { OmpMessage } from "./omp-types.ts";

type Result = Extract<OmpMessage, { role: "toolResult" }>;

/** Holds `{ version: 1, key, text }`, since OMP overwrites the result in the session file too. */
const RESULT_ENTRY = "better-compact-result";
const BLANKS = ["[Superseded by a newer read of this file]", "[Uneventful result elided]"];

function keyOf({ timestamp, toolCallId }: Result): string {
	return `${timestamp} ${toolCallId}`;
}

function isBlank({ prunedAt, content }: Result): boolean {
	return prunedAt !== undefined && BLANKS.includes(textOf(blocksOf(content)));
}

export class SentResults {
	readonly #texts = new Map<string, string>();
	readonly #stored = new Set<string>();
	readonly #appendEntry: (customType: string, data: unknown) => void;

	constructor(appendEntry: (customType: string, data: unknown) => void) {
		this.#appendEntry = appendEntry;
	}

	/** Takes up what a session's entries hold. What is known already stays, for a fork that left those entries behind. */
	load(entries: readonly BranchEntry[]): void {
		this.#stored.clear();
		for (const entry of entries) {
			const { version, key, text } = fieldsOf(dataOf(entry, RESULT_ENTRY));
			if (version !== 1 || typeof key !== "string" || typeof text !== "string") continue;
			this.#texts.set(key, text);
			this.#stored.add(key);
		}
	}

	/** Notes the results that OMP may blank, and stores those that it has blanked since. */
	track(messages: readonly OmpMessage[]): void {
		for (const message of messages) {
			if (message.role !== "toolResult" || (message.toolName !== "read" && !message.useless)) continue;
			const key = keyOf(message);
			const text = this.#texts.get(key);
			if (message.prunedAt === undefined) {
				const [only, ...others] = blocksOf(message.content);
				if (typeof only?.text === "string" && others.length === 0) this.#texts.set(key, only.text);
			} else if (text !== undefined && !this.#stored.has(key) && isBlank(message)) {
				this.#appendEntry(RESULT_ENTRY, { version: 1, key, text });
				this.#stored.add(key);
			}
		}
	}

	restore(message: OmpMessage): OmpMessage {
		const text = message.role === "toolResult" && isBlank(message) ? this.#texts.get(keyOf(message)) : undefined;
		if (message.role !== "toolResult" || text === undefined) return message;
		return { ...message, content: [{ type: "text", text }], prunedAt: undefined };
	}

	/** The branch must agree with the requests, or a commit would change what is sent. */
	restoreBranch(branch: readonly BranchEntry<OmpMessage>[]): BranchEntry<OmpMessage>[] {
		return branch.map((entry) => {
			const message = entry.message && this.restore(entry.message);
			return message === entry.message ? entry : { ...entry, message };
		});
	}
}
