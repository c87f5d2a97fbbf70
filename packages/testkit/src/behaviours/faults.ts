import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Host } from "../hosts/host.ts";
import { Sandbox } from "../hosts/sandbox.ts";
import {
	expectNoFaults,
	expectNothingLost,
	expectPrefixHeld,
	expectPrompts,
	expectStartsWith,
	expectToldOnce,
} from "./checks.ts";
import { recallWith } from "./recall.ts";
import { HISTORY, moreWork } from "./scripts.ts";
import { cutFiles, filesIn, PLAN_ENTRY, pathsIn, plansOf, readAll } from "./stored.ts";
import { CONFIG, launch, optionsFor, type Subject } from "./subject.ts";

function spillDirectory({ sandbox }: Host): string {
	return join(sandbox.agentDir, "better-compact", "spill");
}

/** Adds plan entries to the session file, and resumes it. */
async function resumeWithPlans(host: Host, plans: unknown[]): Promise<void> {
	await host.stop();
	const file = host.sandbox.sessionFile ?? "";
	for (const data of plans) {
		const lines = readFileSync(file, "utf8").trimEnd().split("\n");
		const { id: parentId, timestamp } = JSON.parse(lines.at(-1) ?? "");
		const entry = { type: "custom", customType: PLAN_ENTRY, data, id: `added${lines.length}`, parentId, timestamp };
		appendFileSync(file, `${JSON.stringify(entry)}\n`);
	}
	await host.restart();
}

export function faults(subject: Subject): void {
	test("a kill while a pass writes its files loses nothing", async () => {
		await using host = await launch(subject);
		mkdirSync(spillDirectory(host), { recursive: true });
		const watcher = watch(spillDirectory(host), () => {
			watcher.close();
			void host.kill();
		});
		await expect(host.prompt("Never answered.", [() => new Promise(() => {})])).rejects.toThrow("SIGKILL");
		await host.kill();
		await host.restart();
		await host.play([{ prompt: "After the kill.", steps: [{ text: "Alive." }] }]);
		expect(await plansOf(host)).toHaveLength(1);
		expectPrompts(host.server.last, HISTORY);
		expectNothingLost(host, [HISTORY]);
		expectNoFaults(host);
	});

	test("where no file can be written, the user is told once, no note names a file, and recall serves", async () => {
		await using host = await launch(subject);
		for (const directory of [host.sandbox.agentDir, dirname(host.sandbox.sessionFile ?? "")]) {
			rmSync(join(directory, "better-compact"), { recursive: true, force: true });
			writeFileSync(join(directory, "better-compact"), "A file in the folder's place.");
		}
		await host.play(moreWork(50));
		const { last, agentRequests } = host.server;
		expect((await plansOf(host)).length).toBeGreaterThan(1);
		expectToldOnce(host, /could not be written/);
		expect(agentRequests.flatMap(({ text }) => pathsIn(text))).toEqual([]);
		const gone = HISTORY.facts.find(({ place, text }) => place === "result" && !last.text.includes(text));
		expect(await recallWith(host, { query: gone?.text })).toContain(gone?.text);
		await expectPrefixHeld(host);
		expectNoFaults(host);
	});

	test("deleted files are written again, when a read of one fails and after a resume", async () => {
		await using host = await launch(subject);
		await host.prompt("Go on.");
		const files = cutFiles(host);
		const content = readAll(files);
		const [path] = pathsIn(host.server.last.text);
		const deleteAll = (): void => {
			for (const directory of new Set(files.map(dirname))) rmSync(directory, { recursive: true });
		};

		deleteAll();
		const result = { text: "ENOENT: no such file or directory", isError: true };
		await host.prompt("Read it.", [{ calls: [{ name: "read", arguments: { path }, result }] }]);
		expect(readAll(files)).toBe(content);

		deleteAll();
		await host.restart();
		await host.prompt("Go on again.");
		expect(readAll(files)).toBe(content);
		await expectPrefixHeld(host);
		expectNoFaults(host);
	});

	test("a corrupt or foreign plan entry is passed over, and one for other messages lapses", async () => {
		await using host = await launch(subject);
		await host.prompt("Go on.");
		const before = host.server.last;
		const [plan] = await plansOf(host);
		const foreign = { snapshot: { rangeHash: "abc", stages: [] } };
		await resumeWithPlans(host, [foreign, null, { ...plan, cuts: "none" }, { ...plan, version: 2 }]);
		await host.prompt("Go on again.");
		expectStartsWith(host.server.last, before);

		const elsewhere = JSON.stringify(plan)
			.replace(/"(key|ref)":"/g, "$&x")
			.replace(/"time":\d+/g, '"time":1');
		await resumeWithPlans(host, [JSON.parse(elsewhere)]);
		await host.play([{ prompt: "And again.", steps: [{ text: "Fine." }] }]);
		expectPrompts(host.server.last, HISTORY);
		expectNothingLost(host, [HISTORY]);
		expectNoFaults(host);
	});

	test("two hosts share one store, and equal content is stored once", async () => {
		await using first = await launch(subject);
		const dir = spillDirectory(first);
		await using second = await launch(subject, { config: { ...CONFIG, spill: { dir } } });
		await Promise.all([first, second].map((host) => host.prompt("Go on.")));
		const files = filesIn(dir);
		expect(files).not.toEqual([]);
		expect(new Set(files.map((file) => readAll([file]))).size).toBe(files.length);
		for (const host of [first, second]) {
			expectNothingLost(host, [HISTORY], [...cutFiles(host), ...files]);
			expect(host.seen.notices).toEqual([]);
			expectNoFaults(host);
		}
	});

	test("a switch to a much smaller model, and on to other providers, keeps every prompt", async () => {
		const otherModels = [
			{ model: "small", window: 48_000, protocol: "openai-responses" },
			{ model: "third", window: 64_000, protocol: "openai-completions" },
		] as const;
		const session = moreWork(160, 9);
		await using host = await launch(subject, { session, window: 400_000, otherModels: [...otherModels] });
		await host.prompt("Go on.");
		expect(host.server.last.tokens).toBeGreaterThan(96_000);
		// With no plugin too, OMP first tries another provider's reasoning on a custom Anthropic endpoint, and is refused.
		const back = subject.host === "omp" ? [] : ["scripted"];
		for (const [index, model] of ["small", "third", ...back].entries()) {
			await host.switchModel(model);
			const work = moreWork(20, index + 2);
			await host.play(work);
			expect(host.server.last.model).toBe(model);
			expectPrompts(host.server.last, session, work);
		}
		expectNoFaults(host);
	});

	test("of two copies, one acts and the other says so", async () => {
		await using sandbox = await Sandbox.create(optionsFor(subject));
		const copy = join(sandbox.home, "copy");
		cpSync(dirname(subject.entry), copy, { recursive: true });
		writeFileSync(join(copy, "package.json"), '{ "type": "module" }');
		sandbox.configure({ extensions: [subject.entry, join(copy, basename(subject.entry))] });
		const host = await Host.launch(sandbox);
		await host.prompt("Go on.");
		expect(host.seen.notices).toEqual([expect.stringContaining("loaded twice")]);
		expect(await plansOf(host)).toHaveLength(1);
		expect(host.server.last.tools.filter((name) => name === "recall")).toHaveLength(1);
		expect(await host.command("/better-compact-report")).toHaveLength(1);
		expectNoFaults(host);
	});
}
