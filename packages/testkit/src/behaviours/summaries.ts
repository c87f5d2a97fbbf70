import { expect, test } from "vitest";
import { generateScript } from "../script/generate-script.ts";
import { expectNoFaults, expectNoReasoningIn, expectPrefixHeld, expectPrompts, expectToldOnce } from "./checks.ts";
import { talkative } from "./scripts.ts";
import { compactionsOf, plansOf } from "./stored.ts";
import { launch, type Subject } from "./subject.ts";

const SUMMARY = "The agent settled on the second design.";
const session = talkative(1, 70);
const work = talkative(2, 70);
const config = { preset: "max" };

export function summaries(subject: Subject): void {
	test("failure 6: summaries are made in the background from no reasoning, and adopted at the next pass", async () => {
		await using host = await launch(subject, { session, config, onSideCall: () => SUMMARY });
		const { server } = host;
		await host.play(work);
		expect(server.agentRequests[0]?.text).not.toContain(SUMMARY);
		expect(server.last.text).toContain(SUMMARY);
		expectNoReasoningIn(server.sideCalls.map(({ text }) => text).join("\n"), session, work);
		await expectPrefixHeld(host);
		expectPrompts(server.last, session, work);
		expectNoFaults(host);
	});

	test("failure 30: a summariser that hangs holds up neither the turn nor the exit", async () => {
		const custom = { summarizerConcurrency: 2 };
		const onSideCall = (): Promise<string> => new Promise(() => {});
		await using host = await launch(subject, { session, config: { ...config, custom }, onSideCall });
		await host.play(work);
		expect((await plansOf(host)).length).toBeGreaterThan(1);
		expect(host.server.sideCalls).toHaveLength(2);
		expect([...host.seen.widgets.values()].join()).toContain("summing");
		await host.stop();
		expect(host.stderr).toBe("");
		expectNoFaults(host);
	});

	test("rubbish from the summariser is dropped or cut short, and the user is told once", async () => {
		const answers = ["}}} 0000", `Endless${" chatter".repeat(20_000)}`, "...", "half a pair \ud83e"];
		await using host = await launch(subject, { session, config, onSideCall: () => answers.shift() ?? "?" });
		await host.play(work);
		expect(answers).toEqual([]);
		expect(host.server.last.text).not.toContain("}}} 0000");
		expect(host.server.last.text).not.toContain(" chatter".repeat(200));
		expectToldOnce(host, /summary failed/);
		expectPrompts(host.server.last, session, work);
		expectNoFaults(host);
	});

	test("with custom.prefixSummary, a running summary stands for prompts that fill more than the window", async () => {
		const script = generateScript({ steps: 60, stepsPerTurn: 2, promptChars: 7000, resultChars: 1000 });
		await using host = await launch(subject, {
			session: undefined,
			config: { ...config, custom: { prefixSummary: true } },
			onSideCall: () => SUMMARY,
		});
		await host.play(script);
		expect(host.server.last.text).toContain(SUMMARY);
		expect(host.server.last.text).not.toContain(script.turns[0]?.prompt);
		expectPrompts(host.server.last, { turns: script.turns.slice(-1) });
		expect(await compactionsOf(host)).not.toContain("host");
		expectNoFaults(host);
	});
}
