import { describe, expect, test } from "vitest";
import { aiSdkCodec } from "../../src/codecs/ai-sdk.ts";
import { anthropicCodec } from "../../src/codecs/anthropic.ts";
import { openaiCodec } from "../../src/codecs/openai.ts";
import { type Codec, Compactor } from "../../src/index.ts";

describe.each<[string, Codec<unknown>]>([
	["openai", openaiCodec],
	["anthropic", anthropicCodec],
	["ai-sdk", aiSdkCodec],
])("%s", (_name, codec) => {
	test("failure 31: unknown roles stay, and unknown blocks are stored when folded and kept when not", async () => {
		const odd = [{ role: "system", content: "Be brief." }, { role: "critic", verdict: 1 }, null];
		const novel = (role: string, secret: string) => ({
			role,
			content: [
				{ type: "text", text: "Look." },
				{ type: "hologram", secret },
			],
		});
		const chatter = Array.from({ length: 30 }, (_, turn) => [
			{ role: "user", content: `Go on, ${turn}.` },
			{ role: "assistant", content: `Thought ${turn}. `.repeat(300) },
		]).flat();
		const last = novel("user", "new");
		const stored: unknown[] = [];
		const store = { directory: "spill", put: async (payload: unknown) => `${stored.push(payload)}.txt` };
		const history = [...odd, novel("user", "first"), novel("assistant", "second"), ...chatter, last];
		const sent = await new Compactor({ codec, store }).prepare(history, { model: { window: 20_000 } });
		expect(sent.length).toBeLessThan(history.length);
		expect(sent.slice(0, 3)).toEqual(odd);
		expect(sent).toContain(last);
		for (const secret of ["first", "second"]) expect(stored).toContain(JSON.stringify({ type: "hologram", secret }));
	});

	test("failure 12: a fingerprint outlasts storage and moving cache markers, and follows the content", () => {
		const text = "Please rename the setting in every file where it is used, and then run test 1 of the suite again.";
		const of = (content: unknown, fields = {}) => codec.fingerprint?.({ role: "user", content, ...fields });
		expect(of([{ text, type: "text", cache_control: { type: "ephemeral" } }], { name: null })).toBe(of(text));
		expect(of([{ type: "file", data: new URL("file:///a"), providerOptions: { a: { b: 1 } } }])).toBe(
			of([{ data: "file:///a", type: "file" }]),
		);
		const result = { type: "tool_result", content: "ok" };
		expect(of([{ ...result, cache_control: { type: "ephemeral" } }])).toBe(of([result]));
		const different = [
			of(text),
			of(text.replace("1", "2")),
			of(text, { role: "assistant" }),
			of(text, { tool_call_id: "call_0000000000000001_a" }),
			of(text, { tool_call_id: "call_0000000000000002_a" }),
			of([{ type: "file", data: Uint8Array.of(1) }]),
			of([{ type: "file", data: Uint8Array.of(2) }]),
		];
		expect(new Set(different).size).toBe(different.length);
	});
});
