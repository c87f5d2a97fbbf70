import { expect, test } from "vitest";
import { expectNoFaults, expectNothingLost, expectPrompts, expectStartsWith } from "./checks.ts";
import { recallWith } from "./recall.ts";
import { callOf, HISTORY, logAround, moreWork, startingWith } from "./scripts.ts";
import { compactionsOf } from "./stored.ts";
import { CONFIG, launch, type Subject } from "./subject.ts";

/** Large enough that nothing is compacted unasked. */
const window = 128_000;

export function commits(subject: Subject): void {
	test("failure 4: repeated compactions keep every prompt once, and what the first one cut can be recalled", async () => {
		await using host = await launch(subject, { window, config: { ...CONFIG, automatic: false } });
		const { server } = host;
		const scripts = [HISTORY];
		for (const seed of [2, 3, 4]) {
			await host.compact();
			const work = moreWork(40, seed);
			await host.play(work);
			scripts.push(work);
		}
		expect(await compactionsOf(host)).toEqual(["plugin", "plugin", "plugin"]);
		expect(server.sideCalls).toEqual([]);
		const prompts = scripts.flatMap(({ turns }) => turns.map(({ prompt }) => prompt));
		expect(prompts.filter((prompt) => server.last.text.split(prompt).length !== 2)).toEqual([]);
		expectNothingLost(host, scripts);

		const before = server.last;
		await host.restart();
		const gone = HISTORY.facts.find(({ place, text }) => place === "result" && !before.text.includes(text));
		expect(await recallWith(host, { query: gone?.text })).toContain(gone?.text);
		expectStartsWith(server.last, before);
		expectNoFaults(host);
	});

	test("terminal escapes stay out of the summary that the host shows", async () => {
		const session = startingWith([callOf("read", { path: "AGENTS.md" }, "Be \x1b]0;bold\x07 and \x1b[2J brief.")]);
		await using host = await launch(subject, { window, session });
		await host.compact();
		const stored = JSON.stringify((await host.entries()).findLast(({ type }) => type === "compaction"));
		expect(stored).toContain("[2J brief.");
		expect(stored).not.toMatch(/\\u001b|\\u0007/);
	});

	test("instructions keep the file that they name, and steer a summary", async () => {
		const tariffs = Array.from({ length: 40 }, (_, zone) => `zone ${zone} pays ${zone * 37} cents`).join("\n");
		const session = startingWith([callOf("read", { path: "notes/tariffs.txt" }, tariffs)]);
		await using host = await launch(subject, {
			window,
			session,
			config: { preset: "max" },
			onSideCall: ({ text }) => (text.includes("mind the prices") ? "As asked: prices rise by zone." : "Other work."),
		});
		await host.compact("Keep notes/tariffs.txt, and mind the prices");
		await host.prompt("Go on.");
		expect(await compactionsOf(host)).toEqual(["plugin"]);
		expect(host.server.last.text).toContain(tariffs);
		expect(host.server.last.text).toContain("As asked: prices rise by zone.");
		expectPrompts(host.server.last, session);
		expectNoFaults(host);
	});

	test("instructions that it cannot follow go to the host, whose summary later compactions carry", async () => {
		const summary = logAround("The host's own summary.", 4);
		await using host = await launch(subject, {
			window,
			onSideCall: () => summary,
			settings: { compaction: { supersedeReads: false, methodOrder: ["soft"] } },
		});
		await host.compact("Be brief");
		expect(host.server.sideCalls.map(({ text }) => text).join()).toContain("Be brief");

		const work = moreWork(40);
		await host.play(work);
		await host.compact();
		await host.prompt("Go on.");
		expect(await compactionsOf(host)).toEqual(["host", "plugin"]);
		expect(host.server.last.text).toContain(summary);
		expect(host.server.last.text).not.toContain(HISTORY.turns[0]?.prompt);
		expectPrompts(host.server.last, work);
		expectNoFaults(host);
	});
}
