import { expect, test } from "vitest";
import { expectNoFaults, expectPrompts, expectStartsWith } from "./checks.ts";
import { recallWith } from "./recall.ts";
import { HISTORY, moreWork } from "./scripts.ts";
import { compactionsOf, filesIn, pathsIn, plansOf } from "./stored.ts";
import { launch, type Subject, WINDOW } from "./subject.ts";

export function sessions(subject: Subject): void {
	test("failure 19: the plan follows a resume, moves in the tree and a fork", async () => {
		await using host = await launch(subject);
		const { server } = host;
		await host.prompt("Before the resume.");
		const compacted = server.last;
		expect(compacted.tokens).toBeLessThan(WINDOW / 2);

		await host.restart();
		await host.prompt("After the resume.");
		expectStartsWith(server.last, compacted);
		const resumed = server.last;

		const entries = await host.entries();
		const idOf = (role: string, index: number): string =>
			entries.filter(({ message }) => message?.role === role).at(index)?.id ?? "";
		await host.moveTo(idOf("user", 1));
		await host.prompt("Before any pass.");
		expectPrompts(server.last, { turns: HISTORY.turns.slice(0, 1) });
		expect(server.last.text).not.toMatch(/\[compactkit|Before the resume/);

		await host.moveTo(idOf("assistant", -1));
		await host.prompt("Back at the tip.");
		expectStartsWith(server.last, resumed);

		await host.fork();
		await host.prompt("In the fork.");
		expectStartsWith(server.last, resumed);
		expect(server.last.text).not.toContain("Back at the tip.");
		expect(await plansOf(host)).toHaveLength(1);
		expectNoFaults(host);
	});

	test("failure 16: after an overflow the turn goes on, with a smaller request and every prompt", async () => {
		await using host = await launch(subject, { config: { preset: "light", summaryEffort: "off" }, window: 100_000 });
		const { server } = host;
		for (const prompt of ["Go on.", "Go on again."]) {
			await host.play(moreWork(10, prompt.length));
			server.overflowOnce();
			await host.play([{ prompt, steps: [{ text: "Recovered." }] }]);
			expect(server.last.tokens).toBeLessThan(server.agentRequests.at(-2)?.tokens ?? 0);
			expect(server.last.text).toContain(prompt);
			expectPrompts(server.last, HISTORY);
		}
		expect(await compactionsOf(host)).toEqual(["plugin", "plugin"]);
		expectNoFaults(host);
	});

	test("with --no-session nothing is written, and recall serves from memory", async () => {
		await using host = await launch(subject, { session: false });
		const work = moreWork(80);
		await host.play(work);
		expect(await plansOf(host)).not.toEqual([]);
		expectPrompts(host.server.last, work);
		expect(pathsIn(host.server.last.text)).toEqual([]);
		const gone = work.facts.find(({ place, text }) => place === "result" && !host.server.last.text.includes(text));
		expect(await recallWith(host, { query: gone?.text })).toContain(gone?.text);
		await host.stop();
		expect(filesIn(host.sandbox.home).filter((path) => path.includes("/better-compact/"))).toEqual([]);
		expect(filesIn(host.sandbox.cwd)).toEqual([]);
		expectNoFaults(host);
	});

	test("failure 17: a session of several windows still works once the plugin is removed", async () => {
		await using host = await launch(subject);
		const work = moreWork(100);
		await host.play(work);
		await host.restart({ extensions: [] });
		await host.play([{ prompt: "Without the plugin.", steps: [{ text: "Still here." }] }]);
		expectPrompts(host.server.last, HISTORY, work);
		expectNoFaults(host);
	});
}
