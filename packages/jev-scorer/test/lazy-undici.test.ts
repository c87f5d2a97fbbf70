import { expect, it, vi } from "vitest";
import { createJevScorer } from "../src/index.ts";
import { replyTo, serve } from "./fixtures.ts";
import { calls } from "./items.ts";

const load = vi.hoisted(() => vi.fn((original) => original()));
vi.mock("undici", load);

it("loads undici only for a request with no injected fetch", async () => {
	const { endpoint } = await serve();
	const request = { task: "Fix it", items: calls(1) };
	await createJevScorer({ ...endpoint, fetch: async (_, { body }) => replyTo(body) }).score(request);
	expect(load).not.toHaveBeenCalled();
	await createJevScorer(endpoint).score(request);
	expect(load).toHaveBeenCalledOnce();
});
