import * as fc from "fast-check";
import { expect, it, vi } from "vitest";
import { createSearch } from "../src/index.ts";
import { passagesOf } from "../src/search/passages.ts";

const documentsOf = (texts: Record<string, string>) =>
	Object.entries(texts).map(([id, text]) => ({ id, label: `read ${id}`, text: vi.fn(() => text) }));
const found = (texts: Record<string, string>, query: string, limit = 3) =>
	createSearch()
		.find(documentsOf(texts), query, limit)
		.map((hit) => hit.id);

it.each([
	["parseHTTPHeader", "camel"],
	["http header", "camel"],
	["maxRetryCount", "snake"],
	["src/net/socket-pool.ts", "path"],
	["pool", "path"],
	["连接", "chinese"],
	["ファイル", "japanese"],
	["größe", "german"],
	["snake", "snake"],
])("finds %s", (query, id) => {
	const texts = {
		camel: "function parseHTTPHeader() {}",
		snake: "MAX_RETRY_COUNT = 3",
		path: "at /repo/src/net/socket-pool.ts:12",
		chinese: "数据库连接失败",
		japanese: "設定ファイルがありません",
		german: "Die GRÖßE stimmt nicht",
	};
	expect(found(texts, query, 1)).toEqual([id]);
});

it("ranks a whole identifier above its words", () => {
	expect(found({ a: "retryCount = 3", b: "count each retry" }, "retryCount")).toEqual(["a", "b"]);
});

it("returns the lines around a match", () => {
	const text = Array.from({ length: 500 }, (_, line) => `const value${line} = compute();\n`).join("");
	const [hit] = createSearch().find(documentsOf({ text }), "value321", 1);
	const passage = text.slice(hit.start, hit.end);
	expect(passage).toMatch(/^const .*value321 .*;\n$/s);
	expect(passage.length).toBeLessThanOrEqual(1200);
});

it("prefers the newest copy, then something other than more copies", () => {
	const texts = { a: "alpha beta", b: "alpha beta", c: "gamma delta", d: "gamma delta" };
	expect(found(texts, "alpha beta gamma delta", 2)).toEqual(["d", "b"]);
});

it("reads each document once, and answers only from the documents of the call", () => {
	const search = createSearch();
	const [a, b] = documentsOf({ a: "needle", b: "needle" });
	const ids = [[a], [b], [a, b], []].map((list) => search.find(list, "needle", 5).map((hit) => hit.id));
	expect(ids).toEqual([["a"], ["b"], ["b", "a"], []]);
	expect(a.text).toHaveBeenCalledOnce();
});

it.each(["", " ?! ", "absent", "constructor __proto__"])("finds nothing for %j", (query) => {
	expect(found({ a: "some text", b: "" }, query)).toEqual([]);
});

it("cuts any text into bounded, well-formed passages that add up to it", () => {
	const run = fc.tuple(fc.constantFrom("a", "😀", " ", "\n", "\r\n"), fc.nat(1500)).map(([unit, n]) => unit.repeat(n));
	const property = fc.property(fc.array(run), (runs) => {
		const text = runs.join("");
		const passages = passagesOf(text).map(({ start, end }) => text.slice(start, end));
		return passages.join("") === text && passages.every((part) => part.length <= 1200 && part.isWellFormed());
	});
	fc.assert(property, { seed: 1 });
});
