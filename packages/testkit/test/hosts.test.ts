import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateScript, HOSTS, Host, PROTOCOLS, Sandbox } from "../src/index.ts";

const fixtures = join(import.meta.dirname, "fixtures");
const history = generateScript({ seed: 2, steps: 30, stepsPerTurn: 6, resultChars: 8000 });
const script = generateScript({ steps: 12, stepsPerTurn: 4, imageRate: 0.15 });

describe.each(HOSTS)("%s", (name) => {
	test.each(PROTOCOLS)("resumes, plays a script and recovers from an overflow on %s", async (protocol) => {
		await using host = await Host.launch({ host: name, protocol, session: history });
		const { server } = host;
		await host.play(script);
		expect(server.agentRequests).toHaveLength(12);
		expect(server.last.extendsPrevious).toBe(true);
		expect(server.last.usage.cacheRead).toBeGreaterThan(server.last.tokens / 2);
		const told = [...history.facts, ...script.facts].filter(({ place }) => place !== "reasoning" && place !== "prose");
		const { text } = server.last;
		expect(told.filter((fact) => !text.includes(fact.text))).toEqual([]);
		expect(server.last.blocks.some(({ kind }) => kind === "reasoning")).toBe(true);
		expect(server.last.blocks.some(({ images }) => images?.length)).toBe(true);

		server.overflowOnce();
		await host.play([{ prompt: "Go on.", steps: [{ text: "Recovered." }] }]);
		expect((await host.entries()).map(({ type }) => type)).toContain("compaction");
		expect([...server.problems, ...host.seen.extensionErrors]).toEqual([]);
	});

	test("runs commands, pauses, restarts, forks, moves and switches models", async () => {
		await using host = await Host.launch({
			host: name,
			extensions: [join(fixtures, "probe.js")],
			boundReasoning: true,
			// OMP would otherwise edit old reads, and so unbind reasoning by itself.
			settings: { compaction: { supersedeReads: false } },
			otherModels: [{ model: "other", protocol: "openai-completions" }],
		});
		const { server } = host;
		expect(await host.command("/probe hello")).toEqual(["probe hello"]);
		expect(host.seen.widgets.get("probe")).toEqual(["hello"]);
		await host.command("/probe throw");
		expect(host.seen.extensionErrors).toEqual([expect.stringContaining("probe failed")]);

		await host.play(script);
		await host.pause(3_600_000);
		await host.prompt("After the pause.");
		expect(server.last.usage.cacheRead).toBe(0);
		expect(Date.parse((await host.entries()).at(-1).timestamp)).toBeGreaterThan(Date.now() + 3_000_000);

		await expect(host.prompt("Never answered.", [() => host.kill()])).rejects.toThrow("SIGKILL");
		await host.restart({ extensions: [] });
		await host.prompt("After the restart.");
		expect(server.last.text).toContain("After the pause.");

		const { sessionId } = await host.state();
		await host.fork(2);
		await host.prompt("In the fork.");
		expect((await host.state()).sessionId).not.toBe(sessionId);
		expect(server.last.text).toContain(script.turns[1].prompt);
		expect(server.last.text).not.toContain(script.turns[2].prompt);

		await host.moveTo((await host.entries()).filter(({ message }) => message?.role === "user")[1].id);
		await host.switchModel("other");
		await host.prompt("After the move.");
		expect(server.last.protocol).toBe("openai-completions");
		expect(server.last.text).toContain(script.turns[0].prompt);
		expect(server.last.text).not.toContain(script.turns[1].prompt);
		expect(server.problems).toEqual([]);
	});

	test("loads an installed plugin, uses real tools, compacts and prints, with no session file", async () => {
		await using sandbox = await Sandbox.create({
			host: name,
			install: [fixtures],
			tools: "real",
			session: false,
			files: { "notes.txt": "on the real disk" },
			settings: { compaction: { keepRecentTokens: 10, methodOrder: ["soft"] } },
		});
		const { server } = sandbox;
		const host = await Host.launch(sandbox);
		expect(await host.command("/probe installed")).toEqual(["probe installed"]);
		await host.prompt("Read the notes.", [{ calls: [{ name: "read", arguments: { path: "notes.txt" } }] }]);
		expect(server.last.text).toContain("on the real disk");
		await host.prompt(`Go on. ${"More words. ".repeat(50)}`);
		await host.compact("Keep the notes");
		expect(server.sideCalls.map(({ text }) => text).join()).toContain("Keep the notes");
		expect((await host.state()).sessionFile).toBeUndefined();
		await host.stop();

		server.queue.push((request) => ({ text: `You said ${/ping-\d+/.exec(request.text)}` }));
		expect(await sandbox.print("ping-42")).toMatchObject({ code: 0, stdout: "You said ping-42\n" });
	});
});
