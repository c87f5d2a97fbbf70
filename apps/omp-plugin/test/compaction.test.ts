import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generateScript, toSessionFile } from "@compactkit/testkit";
import { expect, test } from "vitest";
import { compactions, ENTRY, expectNoFaults, fixture, history, launch, passes } from "./launch.ts";

const only = (method: string) => ({ compaction: { methodOrder: [method] } });

test.each([
	{ automatic: true, owner: "better-compact", handlers: ["context", "session_before_compact"], by: "ours" },
	{ automatic: true, owner: "omp", handlers: ["context"], by: "native" },
	{ automatic: false, owner: "better-compact", handlers: ["session_before_compact"], by: "ours" },
	{ automatic: false, owner: "omp", handlers: [], by: "native" },
])("automatic $automatic with owner $owner", async ({ automatic, owner, handlers, by }) => {
	const config = { automatic, ompCompactionOwner: owner, preset: "max", summaryEffort: "off" };
	const extensions = [fixture("list-handlers.js")];
	await using host = await launch({ config, session: history, extensions, settings: only("soft") });
	await host.prompt("Go on.");
	expect((await passes(host)).length).toBe(automatic ? 1 : 0);
	expect(host.server.last.tools.includes("recall")).toBe(handlers.length > 0);
	const registered = await host.command("/handlers");
	expect(registered.filter((name) => name === "context" || name === "session_before_compact")).toEqual(handlers);

	expect(await host.command("/better-compact")).toEqual(["Compacted the session."]);
	await host.prompt("And now?");
	expect(await compactions(host)).toEqual([by]);
	expect(host.server.last.tokens).toBeLessThan(40_000);
	expectNoFaults(host);
});

test("/better-compact-mode takes effect after a restart", async () => {
	await using host = await launch({ session: history });
	expect(await host.command("/better-compact-mode omp")).toEqual([expect.stringContaining("Restart")]);
	await host.restart();
	await host.compact();
	expect(await compactions(host)).toEqual(["native"]);
});

test("/better-compact says why an empty session is left alone", async () => {
	await using host = await launch();
	expect(await host.command("/better-compact")).toEqual([expect.stringContaining("Nothing to compact")]);
	expectNoFaults(host);
});

test.each(["snapcompact", "soft", "handoff"])("goes on from OMP's own %s compaction", async (method) => {
	const config = { ompCompactionOwner: "omp", preset: "max", summaryEffort: "off" };
	await using host = await launch({ config, session: history, settings: only(method) });
	await (method === "handoff" ? host.send({ type: "handoff" }) : host.compact());
	const later = generateScript({ seed: 2, steps: 70 });
	await host.restart({ config: { ...config, ompCompactionOwner: "better-compact" } });
	await host.play(later);

	expect((await compactions(host)).slice(0, 2)).toEqual(["native", "ours"]);
	const rebuilt = method === "snapcompact" ? history.turns : [];
	for (const { prompt } of [...rebuilt, ...later.turns]) expect(host.server.last.text).toContain(prompt);
	const summary = (await host.entries()).find(({ type }) => type === "compaction").summary;
	expect(host.server.last.text.includes(summary.trim())).toBe(method !== "snapcompact");
	expectNoFaults(host);
});

test("declines where the prompts behind OMP's pictures would not fit", async () => {
	await using host = await launch({ config: { summaryEffort: "off" }, settings: only("snapcompact") });
	await host.play(generateScript({ steps: 100, stepsPerTurn: 20, resultChars: 6400, promptChars: 41_600 }));
	const made = await compactions(host);
	expect([made[0], made.at(-1)]).toEqual(["ours", "native"]);
	expect(host.seen.notices.join()).not.toContain("freed too little");
	expectNoFaults(host);
});

test("failure 16: an overflow is compacted and the turn goes on", async () => {
	await using host = await launch({ session: history, config: { preset: "light", summaryEffort: "off" } });
	host.server.overflowOnce();
	await host.prompt("Go on.", [{ text: "Going on." }]);
	expect(await compactions(host)).toEqual(["ours"]);
	expect((await passes(host)).at(-1).data.reason).toBe("overflow");
	expect(host.server.last.reply?.text).toBe("Going on.");
});

test("meets the headroom of a threshold that the user has lowered", async () => {
	const settings = { compaction: { thresholdTokens: 24_000 } };
	await using host = await launch({ settings, config: { preset: "light", summaryEffort: "off" } });
	await host.play(generateScript({ steps: 80 }));
	expect(new Set(await compactions(host))).toEqual(new Set(["ours"]));
	// OMP says so when it has to shake the tail, or gives up.
	expect(host.seen.notices).toEqual([]);
});

test("meets the headroom where OMP counts far more tokens than the provider", async () => {
	const steps = Array.from({ length: 60 }, (_, step) => {
		const text = Array.from({ length: 40 }, (_, line) => `${" ".repeat(160)}line ${line} of step ${step}`).join("\n");
		return { calls: [{ name: "bash", arguments: { command: `step ${step}` }, result: { text } }] };
	});
	await using host = await launch();
	await host.prompt("Run them.", steps);
	expect(new Set(await compactions(host))).toEqual(new Set(["ours"]));
	expect(host.seen.notices).toEqual([]);
});

test("a commit after a provider's checkpoint replaces it with the history behind it", async () => {
	const protocol = "openai-responses";
	const file = toSessionFile(history, { cwd: "/tmp", protocol });
	const last = JSON.parse(file.trim().split("\n").at(-1));
	const item = { type: "message", role: "user", content: [{ type: "input_text", text: "THE CHECKPOINT" }] };
	const compactionItem = { type: "compaction", encrypted_content: "opaque" };
	const remote = { provider: last.message.provider, replacementHistory: [item], compactionItem };
	const entry = { type: "compaction", id: "remote", parentId: last.id, timestamp: last.timestamp, summary: "Remote" };
	const rest = { firstKeptEntryId: last.id, tokensBefore: 45_000, preserveData: { openaiRemoteCompaction: remote } };
	await using host = await launch({ protocol, session: `${file}${JSON.stringify({ ...entry, ...rest })}\n` });
	const later = generateScript({ seed: 2, steps: 90 });
	await host.play(later);

	expect(await compactions(host)).toEqual(["native", "ours"]);
	expect(host.server.agentRequests[1].text).toContain("THE CHECKPOINT");
	expect(host.server.last.text).not.toContain("THE CHECKPOINT");
	for (const { prompt } of [...history.turns, ...later.turns]) expect(host.server.last.text).toContain(prompt);
	expectNoFaults(host);
});

test("rewrites outputs in place where the event offers it", async () => {
	await using host = await launch({ session: history, extensions: [fixture("rewrite-seam.js")] });
	const before = await host.entries();
	await expect(host.compact()).rejects.toThrow(/cancel/i);
	const result = JSON.parse(readFileSync(join(host.sandbox.home, "result.json"), "utf8"));
	expect(Object.keys(result)).toEqual(["rewrite"]);
	const rewrites = new Map(result.rewrite.map(({ entryId, message }) => [entryId, message]));
	for (const [id, { role, toolCallId }] of rewrites) {
		expect(before.find((entry) => entry.id === id)?.message).toMatchObject({ role, toolCallId });
	}
	await host.prompt("Go on.");
	const entries = await host.entries();

	// What such a build would have stored.
	const header = { type: "session", version: 3, id: "rewritten", timestamp: entries[0].timestamp, cwd: "/tmp" };
	const rewritten = entries.map((entry) => ({ ...entry, message: rewrites.get(entry.id) ?? entry.message }));
	const session = `${[header, ...rewritten].map((entry) => JSON.stringify(entry)).join("\n")}\n`;
	await using resumed = await launch({ session, extensions: [] });
	await resumed.prompt("And now?");
	expect(resumed.server.last.tokens).toBeLessThan(30_000);
	for (const { prompt } of history.turns) expect(resumed.server.last.text).toContain(prompt);

	const fact = history.facts.find(({ place, text }) => place === "result" && !resumed.server.last.text.includes(text));
	await resumed.restart({ extensions: [ENTRY] });
	await resumed.prompt("Look it up.", [{ calls: [{ name: "recall", arguments: { query: fact.text } }] }]);
	expect(resumed.server.last.blocks.at(-1).text).toContain(fact.text);
	expectNoFaults(resumed);
});
