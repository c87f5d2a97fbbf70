import { describe, expect, test } from "vitest";
import { ModelServer, PROTOCOLS } from "../src/index.ts";

const user = (content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const marked = (text) => ({ type: "text", text, cache_control: { type: "ephemeral" } });
const STEP = { reasoning: "Look first.", calls: [{ id: "c1", name: "read", arguments: { path: "a" } }] };
const LONG = "word ".repeat(2000);

const DIALECTS = {
	"anthropic-messages": {
		path: "/v1/messages",
		body: (messages) => ({ messages, max_tokens: 1000, tools: [{ name: "read" }] }),
		replied: ({ content }) => [assistant(...content)],
		result: (id) => user([{ type: "tool_result", tool_use_id: id, content: "ok" }]),
		overflow: /prompt is too long: \d+ tokens > 100 maximum/,
	},
	"openai-completions": {
		path: "/v1/chat/completions",
		body: (messages) => ({ messages, tools: [{ function: { name: "read" } }] }),
		replied: ({ choices }) => [choices[0].message],
		result: (id) => ({ role: "tool", tool_call_id: id, content: "ok" }),
		overflow: /maximum context length is 100 tokens/,
	},
	"openai-responses": {
		path: "/v1/responses",
		body: (input) => ({ input, tools: [{ name: "read" }] }),
		replied: ({ output }) => output,
		result: (id) => ({ type: "function_call_output", call_id: id, output: "ok" }),
		overflow: /exceeds the context window/,
	},
};

function client(server, protocol) {
	const { path, body, replied, result } = DIALECTS[protocol];
	const post = async (messages, fields = {}) => {
		const request = { method: "POST", body: JSON.stringify({ model: "m", ...body(messages), ...fields }) };
		return (await fetch(server.origin + path, request)).json();
	};
	return {
		post,
		result,
		refusal: async (messages, fields) => (await post(messages, fields)).error?.message,
		async step(messages, step = STEP) {
			server.queue.push(step);
			return replied(await post(messages));
		},
	};
}

describe.each(PROTOCOLS)("%s", (protocol) => {
	test("accepts its own reply, and refuses malformed conversations", async () => {
		await using server = await ModelServer.start();
		const { step, refusal, result } = client(server, protocol);
		const prompt = user("Hello 🚀");
		const reply = await step([prompt]);
		expect(await refusal([prompt, ...reply, result("c1")])).toBeUndefined();
		expect(await refusal([prompt, ...reply, user("Wait"), result("c1")])).toMatch("without results");
		expect(await refusal([prompt, ...reply])).toMatch("without results");
		expect(await refusal([prompt, result("c1")])).toMatch("has no call");
		expect(await refusal([...reply, result("c1")])).toMatch("first message");
		expect(await refusal([user("")])).toMatch("content");
		expect(await refusal([user("🚀".slice(0, 1))])).toMatch("surrogate");
		const onlyReasoning = await step([prompt], { reasoning: "Hmm." });
		expect(await refusal([prompt, ...onlyReasoning, prompt])).toMatch(/final block|must be set|following item/);
		expect(server.problems).toHaveLength(7);
	});

	test("refuses an overflow in the provider's words, and a forced one once", async () => {
		await using server = await ModelServer.start({ window: 100 });
		const { refusal } = client(server, protocol);
		expect(await refusal([user(LONG)])).toMatch(DIALECTS[protocol].overflow);
		server.overflowOnce();
		expect(await refusal([user("Hi")])).toMatch(DIALECTS[protocol].overflow);
		expect(await refusal([user("Hi")])).toBeUndefined();
		expect(server.problems).toHaveLength(1);
	});

	test("reads the cache until the prefix changes or time passes", async () => {
		await using server = await ModelServer.start();
		const { post } = client(server, protocol);
		await post([user([marked(LONG)])]);
		await post([user(LONG), user([marked("More")])]);
		await post([user(`Edited ${LONG}`), user([marked("More")])]);
		server.clockOffsetMs += 6 * 60_000;
		await post([user(`Edited ${LONG}`), user([marked("More")])]);
		const { requests } = server;
		expect(requests.map(({ usage }) => Math.round(usage.cacheRead / 1000))).toEqual([0, 2, 0, 0]);
		expect(requests.map(({ extendsPrevious }) => extendsPrevious)).toEqual([true, true, false, true]);
		expect(requests[1].bill).toBeLessThan(requests[0].bill / 4);
	});
});

test("Anthropic: refuses five markers and edited reasoning, and flags a tiny max_tokens", async () => {
	await using server = await ModelServer.start();
	const { step, refusal, result } = client(server, "anthropic-messages");
	expect(await refusal([user([..."abcde"].map(marked))])).toMatch("maximum of 4");
	const [reply] = await step([user("Hi")]);
	reply.content[0].thinking = "Edited.";
	expect(await refusal([user("Hi"), reply, result("c1")])).toMatch("Invalid `signature`");
	expect(await refusal([user("Hi")], { max_tokens: 1 })).toBeUndefined();
	expect(server.problems.at(-1)).toMatch("max_tokens is 1");
});

test("Anthropic: bound reasoning needs its prefix and an unbroken run", async () => {
	await using server = await ModelServer.start({ boundReasoning: true });
	const { step, refusal } = client(server, "anthropic-messages");
	const history = [user("Start")];
	for (const text of ["One", "Two", "Three"]) {
		history.push(...(await step(history, { reasoning: text, text })), user("Next"));
	}
	const stripped = (index) => history.with(index, assistant(history[index].content[1]));
	const edited = history.with(2, user("Edited"));
	expect(await refusal(stripped(1))).toBeUndefined();
	expect(await refusal(stripped(5))).toBeUndefined();
	expect(await refusal(stripped(3))).toMatch("bound");
	expect(await refusal(edited)).toMatch("bound");
	expect(
		await refusal(edited, { thinking: { block_binding: { prefix_mismatch_behavior: "drop_block" } } }),
	).toBeUndefined();
	expect(server.last.droppedReasoning).toBe(2);
});

test("Responses: item ids come with their reasoning item or not at all", async () => {
	await using server = await ModelServer.start();
	const { step, refusal, result } = client(server, "openai-responses");
	const [reasoning, call] = await step([user("Hi")]);
	const bare = { ...call, id: undefined };
	expect(await refusal([user("Hi"), call, result("c1")])).toMatch("required 'reasoning' item");
	expect(await refusal([user("Hi"), reasoning, bare, result("c1")])).toMatch("required following item");
	expect(await refusal([user("Hi"), bare, result("c1")])).toBeUndefined();
});

test("chat: can require reasoning_content beside calls", async () => {
	await using server = await ModelServer.start({ requireReasoningContent: true });
	const { step, refusal, result } = client(server, "openai-completions");
	const [reply] = await step([user("Hi")]);
	const withReasoning = (reasoning_content) => [user("Hi"), { ...reply, reasoning_content }, result("c1")];
	expect(await refusal(withReasoning(undefined))).toMatch("reasoning_content is missing");
	expect(await refusal(withReasoning(""))).toBeUndefined();
});

test("a side call is answered by onSideCall and takes no step", async () => {
	await using server = await ModelServer.start({ onSideCall: ({ text }) => text.toUpperCase() });
	server.queue.push(STEP);
	const { content } = await client(server, "anthropic-messages").post([user("sum up")], { tools: [] });
	expect(content).toEqual([{ type: "text", text: "SUM UP" }]);
	expect(server.queue).toEqual([STEP]);
});
