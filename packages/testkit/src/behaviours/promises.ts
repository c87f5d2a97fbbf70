import { statSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import type { ModelOptions } from "../hosts/host-options.ts";
import type { Script } from "../script/script.ts";
import type { RecordedRequest } from "../server/recorded-request.ts";
import { expectNoFaults, expectNoReasoningIn, expectNothingLost, expectPrefixHeld, expectPrompts } from "./checks.ts";
import { callOf, HISTORY, logAround, moreWork, startingWith, stepsOf } from "./scripts.ts";
import { cutFiles, plansOf, readAll } from "./stored.ts";
import { CONFIG, launch, type Subject } from "./subject.ts";

const PROVIDERS: Record<string, ModelOptions & { preset: string }> = {
	"failure 7: on Anthropic Messages": { preset: "auto" },
	"failure 1: with reasoning that is bound to the prefix": {
		preset: "light",
		model: "claude-opus-5-5",
		boundReasoning: true,
	},
	"failure 3: on OpenAI Responses": { preset: "moderate", protocol: "openai-responses" },
	"on OpenAI chat, where calls must keep their reasoning": {
		preset: "max",
		protocol: "openai-completions",
		model: "deepseek-reasoner",
		requireReasoningContent: true,
		modelFields: { compat: { requiresReasoningContentOnAssistantMessages: true } },
	},
};

function expectOnlyTheModelsOwnWords(requests: RecordedRequest[], ...scripts: Script[]): void {
	const own = new Set(
		stepsOf(...scripts).flatMap(({ text, calls = [] }) => [
			text,
			...calls.map((call) => JSON.stringify(call.arguments)),
		]),
	);
	const said = requests.flatMap(({ blocks }) =>
		blocks.filter(({ role, kind, text }) => role === "assistant" && kind !== "reasoning" && text),
	);
	expect(said.filter(({ text }) => !own.has(text))).toEqual([]);
}

function expectNewResultsWhole(requests: RecordedRequest[]): void {
	const cut = requests.slice(1).flatMap(({ text }, index) => {
		const calls = requests[index]?.reply?.calls ?? [];
		return calls.filter(({ result }) => result && !text.includes(result.text)).map(({ id }) => id);
	});
	expect(cut).toEqual([]);
}

export function promises(subject: Subject): void {
	for (const [name, { preset, ...model }] of Object.entries(PROVIDERS)) {
		test(`${name}, a long conversation keeps its prompts, its prefix and all that was cut`, async () => {
			const work = moreWork(80);
			await using host = await launch(subject, { ...model, config: { ...CONFIG, preset } });
			await host.play(work);

			const { agentRequests, sideCalls, last } = host.server;
			expectNoFaults(host);
			expect((await plansOf(host)).length).toBeGreaterThan(1);
			// With or without a plugin, OMP leaves Responses reasoning out of the first request after a resume.
			await expectPrefixHeld(host, { from: subject.host === "omp" && model.protocol === "openai-responses" ? 2 : 1 });
			for (const request of agentRequests) expectPrompts(request, HISTORY);
			expectPrompts(last, work);
			expectNewResultsWhole(agentRequests);
			expectOnlyTheModelsOwnWords(agentRequests, HISTORY, work);
			expectNothingLost(host, [HISTORY, work]);
			expect(sideCalls).toEqual([]);

			const files = cutFiles(host);
			const quoted = last.blocks.flatMap(({ role, text }) => (role === "assistant" ? [] : text));
			expectNoReasoningIn(quoted.join("\n") + readAll(files), HISTORY, work);
			const modes = (paths: string[]): Set<number> => new Set(paths.map((path) => statSync(path).mode & 0o777));
			expect([modes(files), modes(files.map(dirname))]).toEqual([new Set([0o600]), new Set([0o700])]);
		});
	}

	test("failure 18: the newest copy of a skill, and what keep names, outlast every pass", async () => {
		const skill = (rule: string): string => `---\nname: deploy\n---\n${logAround(rule, 40)}`;
		const kept = [skill("Deploy on Tuesdays."), logAround("The plan.", 60), logAround("The report.", 70)] as const;
		const session = startingWith([
			callOf("read", { path: "skills/deploy/SKILL.md" }, skill("Deploy on Fridays.")),
			callOf("read", { path: "skills/deploy/SKILL.md" }, kept[0]),
			callOf("read", { path: "docs/plan.md" }, kept[1]),
			callOf("audit", { scope: "all" }, kept[2]),
		]);
		const keep = { paths: ["docs/*.md"], tools: ["aud*"] };
		await using host = await launch(subject, { session, config: { ...CONFIG, keep } });
		await host.play(moreWork(60));
		expect((await plansOf(host)).length).toBeGreaterThan(1);
		for (const { text } of host.server.agentRequests) expect(kept.filter((each) => !text.includes(each))).toEqual([]);
		expect(host.server.last.text).not.toContain(skill("Deploy on Fridays."));
		expectNoFaults(host);
	});
}
