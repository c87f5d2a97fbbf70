// Drives a compactor through a conversation of pi's messages, standing in for the provider's usage and cache.
import { createHash } from "node:crypto";
import { generateScript, toPiMessages } from "@compactkit/testkit";
import { createHostCodec, PI_DIALECT } from "../../host-kit/src/sessions/index.ts";
import { Compactor, estimateTokens } from "../src/index.ts";

export const codec = createHostCodec(PI_DIALECT);
export const SONNET = { input: 3, cacheRead: 0.3, cacheWrite: 3.75 };
export const OVERHEAD = 1500;

export const generate = (options = {}, render = {}) => toPiMessages(generateScript(options), render);

const stringsOf = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsOf));
const blockText = (block) => block.text ?? block.thinking ?? stringsOf(block.arguments).join("\n");
export const textOf = (messages) => messages.flatMap((message) => (message.content ?? []).map(blockText)).join("\n");

const sizes = new WeakMap();
function sizeOf(message) {
	if (!sizes.has(message)) {
		const images = (message.content ?? []).filter(({ type }) => type === "image").length;
		sizes.set(message, estimateTokens(textOf([message])) + images * 1500 + 12);
	}
	return sizes.get(message);
}

/** What goes over the wire: no usage, and no times. */
export const wire = ({ role, content, toolCallId }) => JSON.stringify([role, toolCallId, content]);
export const extendsRequest = (request, previous) =>
	previous.every((message, index) => message === request[index] || wire(message) === wire(request[index] ?? {}));

export function memoryStores() {
	const files = new Map();
	const transcripts = new Map();
	const store = {
		directory: "/spill",
		async put(payload) {
			const isText = typeof payload === "string";
			const name = `${createHash("sha1")
				.update(isText ? payload : payload.data)
				.digest("hex")
				.slice(0, 16)}.${isText ? "txt" : "png"}`;
			files.set(name, payload);
			return name;
		},
	};
	const archive = {
		async write(hash, entries) {
			transcripts.set(`/transcripts/${hash}.md`, entries);
			return `/transcripts/${hash}.md`;
		},
	};
	return { files, transcripts, store, archive };
}

export class Run {
	history = [];
	request = [];
	events = [];
	bill = 0;
	size = 0;
	peak = 0;
	rewrites = 0;
	now = 0;
	stores = memoryStores();
	#cachedUntil = 0;

	/** `scale` is how many of the provider's tokens go to one of the estimate's. */
	constructor({ model = {}, scale = 1, cacheLifeMs = 300_000, info = {}, ...options } = {}) {
		Object.assign(this, { scale, cacheLifeMs, options, extraInfo: info });
		this.model = { window: 64_000, prices: SONNET, ...model };
		this.resume(options.plan);
	}

	get info() {
		return { model: this.model, now: this.now, overheadTokens: OVERHEAD, ...this.extraInfo };
	}

	get plans() {
		return this.events.filter(({ type }) => type === "plan").map(({ plan }) => plan);
	}

	get text() {
		return textOf(this.request);
	}

	/** Starts a new compactor from a plan that has been through storage. */
	resume(plan = this.compactor?.plan) {
		const { store, archive } = this.stores;
		this.compactor = new Compactor({
			codec,
			recallTool: true,
			store,
			archive,
			onEvent: (event) => this.events.push(event),
			...this.options,
			plan: plan && JSON.parse(JSON.stringify(plan)),
		});
	}

	async prepare() {
		const previous = this.request;
		this.request = this.options.off ? [...this.history] : await this.compactor.prepare(this.history, this.info);
		const size = Math.round(OVERHEAD + this.scale * this.request.reduce((sum, message) => sum + sizeOf(message), 0));
		this.holds = extendsRequest(this.request, previous);
		const cacheRead = this.now > this.#cachedUntil ? 0 : this.holds ? this.size : OVERHEAD;
		this.usage = { input: 0, cacheRead, cacheWrite: size - cacheRead };
		const { tiers = [], ...base } = this.model.prices ?? SONNET;
		const prices = tiers.findLast((tier) => size > tier.inputTokensAbove) ?? base;
		this.bill += cacheRead * prices.cacheRead + (size - cacheRead) * (prices.cacheWrite || prices.input);
		this.rewrites += Number(!this.holds);
		this.size = size;
		this.peak = Math.max(this.peak, size);
		this.#cachedUntil = this.now + this.cacheLifeMs;
		return this.request;
	}

	/** Prepares a request before each reply, and calls `onRequest` with it. */
	async play(messages, onRequest) {
		for (const message of messages) {
			this.now = Math.max(this.now, message.timestamp ?? 0);
			if (message.role === "assistant") {
				await this.prepare();
				await onRequest?.(this);
			}
			this.history.push(message.role === "assistant" ? { ...message, usage: this.usage } : message);
		}
		return this;
	}

	/** Takes a history as it is, with no usage, as a format without any would give it. */
	load(messages) {
		this.history = messages.map((message) => (message.usage ? { ...message, usage: undefined } : message));
		this.now = messages.at(-1).timestamp ?? 0;
		return this;
	}

	async compact(options = {}) {
		const plan = await this.compactor.compact(this.history, { ...this.info, ...options });
		await this.prepare();
		return plan;
	}
}

/** Why a provider would refuse these messages, if it would. */
export function faultIn(request) {
	if (request[0].role !== "user") return "the first message is not the user's";
	let open = [];
	for (const message of request) {
		if (message.role === "toolResult") {
			if (!open.includes(message.toolCallId)) return "a result has no call";
			open.splice(open.indexOf(message.toolCallId), 1);
		} else if (open.length > 0) return "a call has no result";
		else open = message.content.filter(({ type }) => type === "toolCall").map(({ id }) => id);
		if (message.content.every(({ type }) => type === "thinking")) return "a message is empty or only reasoning";
		if (message.content.some(({ text }) => text?.trim() === "")) return "a text is blank";
		if (!textOf([message]).isWellFormed()) return "a surrogate is alone";
	}
	return open.length > 0 ? "a call has no result" : undefined;
}

let clock = Date.UTC(2026, 0, 1);
const text = (value) => [{ type: "text", text: value }];
export const prompt = (value) => ({ role: "user", content: text(value), timestamp: ++clock });
export const reply = (...content) => ({
	role: "assistant",
	content: content.flatMap((block) => (typeof block === "string" ? text(block) : block)),
	timestamp: ++clock,
});
export const thinking = (value) => ({ type: "thinking", thinking: value, thinkingSignature: "signed" });

/** One step: a call and its result. */
export function step(name, input, output, { before = [], id = `call_${clock}`, ...fields } = {}) {
	return [
		reply(...before, { type: "toolCall", id, name, arguments: input }),
		{
			role: "toolResult",
			toolCallId: id,
			toolName: name,
			content: text(output),
			isError: false,
			timestamp: ++clock,
			...fields,
		},
	];
}

/** Lines that stand nowhere else. */
export const lines = (tag, count, from = 1) =>
	Array.from({ length: count }, (_, index) => `the ${tag} text goes on here, in line number ${from + index}`).join(
		"\n",
	);

/** Steps of about 800 tokens each that nothing refers to again. */
export const filler = (count, tag = `filler ${clock}`) =>
	Array.from({ length: count }, (_, index) =>
		step("bash", { command: `make ${index}` }, lines(`${tag} ${index}`, 50)),
	).flat();
