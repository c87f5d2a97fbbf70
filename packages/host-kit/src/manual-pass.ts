// A pass has to fall between two requests. A reply that is under way answers the uncut history: its usage would be taken
// for the size of the new request, and its reasoning would stay, bound to a prefix that is gone.
import type { Compactor, Decline, RequestInfo } from "@compactkit/core-planner";
import type { Level } from "./host.ts";
import { SUMMARY_WAIT_MS } from "./side-calls.ts";
import { formatTokens } from "./views/format.ts";

const DECLINES: Record<Decline, string> = {
	"little-gain": "a pass would free too little",
	"too-large": "even the deepest pass would not fit",
	instructions: "the instructions name no file or symbol of this conversation, and no summary could be made",
	failed: "the pass failed, and the log says why",
};

/** The pass that `/better-compact` asks for. */
export class ManualPass<M> {
	readonly #compactor: Compactor<M>;
	readonly #say: (message: string, level?: Level) => void;
	#instructions: string | undefined;
	#running: Promise<void> | undefined;

	constructor(compactor: Compactor<M>, say: (message: string, level?: Level) => void) {
		this.#compactor = compactor;
		this.#say = say;
	}

	/** Asks for a pass. The instructions may be empty. */
	order(instructions: string): void {
		this.#instructions = instructions;
	}

	/** Makes the pass if one was asked for, and resolves once none is under way. */
	async settle(messages: readonly M[], info: RequestInfo): Promise<void> {
		if (this.#instructions !== undefined) this.#running = this.#run(messages, info, this.#instructions);
		this.#instructions = undefined;
		await this.#running;
	}

	async #run(messages: readonly M[], info: RequestInfo, instructions: string): Promise<void> {
		const plan = await this.#compactor.compact(messages, {
			...info,
			instructions: instructions || undefined,
			waitUntil: AbortSignal.timeout(SUMMARY_WAIT_MS),
		});
		if (typeof plan === "string") return this.#say(`Nothing was compacted: ${DECLINES[plan]}.`, "warning");
		const { before, after } = plan.tokens;
		this.#say(`Compacted from ${formatTokens(before)} to ${formatTokens(after)} tokens, from the next request on.`);
	}
}
