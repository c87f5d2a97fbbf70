import { randomBytes } from "node:crypto";
import { z } from "zod";
import { costOf, DEFAULT_PRICES, DEFAULT_WINDOW, type Prices } from "../model.ts";
import type { Step } from "../script/script.ts";
import { signReasoning } from "../signatures.ts";
import { findConversationFault, findMissingReasoningContent } from "./conversation-rules.ts";
import { type Prefix, PrefixTree } from "./prefix-tree.ts";
import { PromptCache } from "./prompt-cache.ts";
import { ReasoningBindings } from "./reasoning-bindings.ts";
import type { RecordedRequest } from "./recorded-request.ts";
import type { Reply, Wire, WireRequest } from "./wire.ts";

export interface ModelRules {
	/** In tokens. Default 200,000. */
	window?: number;
	/** Default: Claude Sonnet's. */
	prices?: Prices;
	/** On Anthropic Messages, refuses signed reasoning whose prefix has changed. */
	boundReasoning?: boolean;
	/** On OpenAI chat, refuses messages with calls and no `reasoning_content`. */
	requireReasoningContent?: boolean;
}

export interface Accepted {
	stream: boolean;
	/** Bills the step as the answer to the request. */
	answer(step: Step): Reply;
}

interface ProviderOptions {
	countTokens(text: string): number;
	rulesOf(model: string): ModelRules;
	now(): number;
}

/** Judges, measures and bills requests, and writes what it finds into their records. */
export class Provider {
	/** How many of the next requests, side calls aside, are refused as too long whatever their size. */
	forcedOverflows = 0;
	readonly #options: ProviderOptions;
	readonly #tree: PrefixTree;
	readonly #bindings: ReasoningBindings;
	readonly #cache = new PromptCache();
	#previous: Prefix | undefined;

	constructor(options: ProviderOptions) {
		this.#options = options;
		this.#tree = new PrefixTree(options.countTokens);
		this.#bindings = new ReasoningBindings(this.#tree);
	}

	/** Returns nothing where it sets the record's `refusal`. */
	admit(wire: Wire, body: string, record: RecordedRequest): Accepted | undefined {
		let request: WireRequest;
		try {
			request = wire.parse(JSON.parse(body));
		} catch (error) {
			record.refusal = {
				kind: "malformed",
				message: error instanceof z.ZodError ? z.prettifyError(error) : `${error}`,
			};
			return undefined;
		}
		const { model, blocks, markers } = request;
		const rules = this.#options.rulesOf(model);
		const prefixes = this.#tree.prefixesOf(model, blocks);
		record.model = model;
		record.blocks = prefixes.map(({ block }) => block);
		record.markers = markers ?? [];
		record.tokens = prefixes.at(-1)?.tokens ?? 0;
		record.maxTokens = request.maxTokens;
		record.isSideCall = request.forbidsCalls || !blocks.some(({ kind }) => kind === "definition");
		record.extendsPrevious = !this.#previous || prefixes.includes(this.#previous);

		const fault = request.fault ?? findConversationFault(blocks) ?? this.#checkReasoning(request, rules, record);
		record.refusal = fault ? { kind: "malformed", message: fault } : this.#checkSize(wire, rules, record);
		if (record.refusal) return undefined;

		if (!record.isSideCall) this.#previous = prefixes.at(-1);
		const now = this.#options.now();
		const usage = markers ? this.#cache.useMarked(prefixes, markers, now) : this.#cache.useAutomatic(prefixes, now);
		record.usage = { ...usage, output: 0 };
		return { stream: request.stream, answer: (step) => this.#answer(step, rules, record) };
	}

	#checkReasoning(request: WireRequest, rules: ModelRules, record: RecordedRequest): string | undefined {
		const { model, blocks } = request;
		if (rules.requireReasoningContent && record.protocol === "openai-completions") {
			return findMissingReasoningContent(blocks);
		}
		const invalid = bindsReasoning(rules, record) ? this.#bindings.check(model, blocks) : -1;
		if (invalid < 0) return undefined;
		if (!request.dropsUnboundReasoning) {
			return `block ${invalid}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`;
		}
		record.droppedReasoning = blocks.slice(invalid).filter(({ kind }) => kind === "reasoning").length;
		return undefined;
	}

	#checkSize(wire: Wire, rules: ModelRules, { tokens, isSideCall }: RecordedRequest): RecordedRequest["refusal"] {
		const { window = DEFAULT_WINDOW } = rules;
		if (tokens > window) return { kind: "overflow", message: wire.overflowMessage(tokens, window) };
		if (isSideCall || this.forcedOverflows === 0) return undefined;
		this.forcedOverflows--;
		return { kind: "forced overflow", message: wire.overflowMessage(window + 1, window) };
	}

	#answer(step: Step, rules: ModelRules, record: RecordedRequest): Reply {
		const { reasoning, text } = step;
		const { model, usage } = record;
		const key = randomBytes(6).toString("hex");
		const calls = (step.calls ?? []).map((call, index) => ({ ...call, id: call.id ?? `call_${key}_${index}` }));
		const written = [reasoning, text, ...calls.map((call) => JSON.stringify(call.arguments))];
		usage.output = this.#options.countTokens(written.join(""));
		record.bill = costOf(usage, rules.prices ?? DEFAULT_PRICES).total;
		record.reply = { ...step, calls };
		if (reasoning && bindsReasoning(rules, record)) {
			const signature = signReasoning(reasoning, key);
			this.#bindings.check(model, [
				...record.blocks,
				{ role: "assistant", kind: "reasoning", text: reasoning, signature },
			]);
		}
		return { key, model, reasoning, text, calls, usage };
	}
}

function bindsReasoning(rules: ModelRules, record: RecordedRequest): boolean {
	return rules.boundReasoning === true && record.protocol === "anthropic-messages";
}
