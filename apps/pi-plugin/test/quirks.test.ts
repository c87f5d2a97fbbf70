import { generateScript, Sandbox } from "@compactkit/testkit";
import {
	compactionsOf,
	expectNoFaults,
	expectPrefixHeld,
	expectPrompts,
	HISTORY,
	launch,
	moreWork,
	optionsFor,
	plansOf,
	talkative,
} from "@compactkit/testkit/behaviours";
import { describe, expect, test } from "vitest";
import { BOTH, fixture, PI_0_73, PI_1 } from "./subjects.ts";

test("pi 0.73: a plan made while the branch lags is the same after a resume", async () => {
	await using host = await launch(PI_0_73, { extensions: [PI_0_73.entry, fixture("slow-persistence")] });
	const work = generateScript({ seed: 2, steps: 24, stepsPerTurn: 12, resultChars: 12_000 });
	await host.play(work);
	const passes = (await plansOf(host)).length;
	expect(passes).toBeGreaterThan(1);
	await host.restart();
	await host.prompt("Go on.");
	expect(host.server.last.extendsPrevious).toBe(true);
	expect(await plansOf(host)).toHaveLength(passes);
	expectPrompts(host.server.last, HISTORY, work);
	expectNoFaults(host);
});

test("pi 0.73: a compaction after a failure of the provider is not taken for an overflow", async () => {
	await using host = await launch(PI_0_73, { window: 128_000, config: { preset: "light", summaryEffort: "off" } });
	await host.prompt("Go on.", [() => Promise.reject(new Error("The provider is down"))]);
	await host.compact();
	expect(await plansOf(host)).toMatchObject([{ reason: "manual" }]);
});

test("pi 1.x: system messages stay in their places, so a change of the prompt costs no rewrite", async () => {
	await using host = await launch(PI_1, {
		extensions: [PI_1.entry, fixture("changing-prompt")],
		modelFields: { compat: { supportsMidConvoSystemMessages: true } },
		session: undefined,
	});
	await host.play(moreWork(80));
	await host.restart();
	await host.prompt("Go on.");
	expect(host.server.last.text).toContain("This is run 8.");
	expect(await compactionsOf(host)).toContain("plugin");
	await expectPrefixHeld(host);
	expectNoFaults(host);
});

test("pi 1.x: after a late pass the reply has its full room", async () => {
	await using host = await launch(PI_1, { window: 44_000, settings: { compaction: { enabled: false } } });
	await host.prompt("Go on.");
	expect(host.server.last.maxTokens).toBe(8000);
	expectNoFaults(host);
});

describe.each(BOTH)("$host", (pi) => {
	test("failure 30: summaries that outlive their session touch neither it nor the next one", async () => {
		const asked = Promise.withResolvers();
		const answer = Promise.withResolvers<string>();
		const onSideCall = () => {
			asked.resolve(undefined);
			return answer.promise;
		};
		await using host = await launch(pi, { session: talkative(1, 70), config: { preset: "max" }, onSideCall });
		await host.prompt("Go on.");
		await asked.promise;
		await host.fork(1);
		answer.resolve("Too late.");
		await host.prompt("In the fork.");
		expect((await host.entries()).filter(({ type }) => type === "custom" || type === "usage")).toEqual([]);
		await host.stop();
		expect([host.stderr, ...host.seen.notices]).toEqual([""]);
		expectNoFaults(host);
	});

	test("failure 16: an overflow with no step to fold is left to pi, and not cancelled", async () => {
		await using host = await launch(pi, {
			session: undefined,
			settings: { compaction: { keepRecentTokens: 1 } },
			onSideCall: () => "The host's own summary.",
		});
		host.server.overflowOnce();
		await host.play([{ prompt: "Go on.", steps: [{ text: "Recovered." }] }]);
		expect(await compactionsOf(host)).toEqual(["host"]);
		expectNoFaults(host);
	});

	test("failure 30: print mode exits cleanly while summaries are under way", async () => {
		const onSideCall = () => new Promise<string>(() => {});
		await using sandbox = await Sandbox.create(
			optionsFor(pi, { session: talkative(1, 70), config: { preset: "max" }, onSideCall }),
		);
		sandbox.server.queue.push(...moreWork(10).turns[0].steps.slice(0, -1), { text: "Done." });
		expect(await sandbox.print("Go on.")).toEqual({ code: 0, stdout: "Done.\n", stderr: "" });
		expect(sandbox.server.sideCalls).not.toEqual([]);
	});

	test("/better-compact in the middle of a reply makes its pass after that reply", async () => {
		const config = { preset: "max", summaryEffort: "off", automatic: false };
		await using host = await launch(pi, { window: 100_000, config });
		const interrupted = async () => {
			await host.send({ type: "prompt", message: "/better-compact" });
			return { calls: [{ name: "bash", arguments: { command: "ls" }, result: { text: "a.ts" } }] };
		};
		await host.prompt("Go on.", [interrupted, { text: "Done." }]);
		const [whole, compacted] = host.server.agentRequests;
		expect(compacted.tokens).toBeLessThan(whole.tokens * 0.6);
		const reply = (await host.entries()).findLast(({ message }) => message?.stopReason === "toolUse");
		expect(await plansOf(host)).toMatchObject([{ reason: "manual", seen: { time: reply.message.timestamp } }]);
		expectNoFaults(host);
	});

	test("with neither files nor recall, the user is told that what is cut cannot be had back", async () => {
		const config = { preset: "max", summaryEffort: "off", spill: { enabled: false } };
		await using host = await launch(pi, { config, extensions: [pi.entry, fixture("other-recall")] });
		await host.prompt("Go on.");
		expect(host.seen.notices.filter((notice) => /no way to get back/.test(notice))).toHaveLength(1);
	});

	test("failure 14: where pi's threshold is under the trigger, pi writes no summary and nothing loops", async () => {
		const config = { preset: "light", summaryEffort: "off" };
		await using host = await launch(pi, { window: 40_000, session: undefined, config });
		const work = generateScript({ steps: 100 });
		await host.play(work);
		expect(host.server.sideCalls).toEqual([]);
		expect(Math.max(...host.server.agentRequests.map(({ tokens }) => tokens))).toBeLessThan(40_000 - 16_384);
		expect((await plansOf(host)).length).toBeLessThan(12);
		expectPrompts(host.server.last, work);
		expectNoFaults(host);
	});

	test("failure 15: one prompt of several windows is not interrupted, and survives the plugin's removal", async () => {
		await using host = await launch(pi, { session: undefined });
		const work = generateScript({ steps: 70, stepsPerTurn: 70, resultChars: 12_000 });
		await host.play(work);
		await host.restart({ extensions: [] });
		await host.play([{ prompt: "Without the plugin.", steps: [{ text: "Still here." }] }]);
		expect(host.server.sideCalls).toEqual([]);
		expectPrompts(host.server.last, work);
		expectNoFaults(host);
	});
});
