import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toSessionFile } from "@compactkit/testkit";
import { expect, test } from "vitest";
import { compactions, expectNoFaults, history, launch, passes } from "./launch.ts";

const call = (name: string, input: object) => ({ calls: [{ name, arguments: { i: "Working", ...input } }] });
const lines = (name: string, count: number) =>
	Array.from({ length: count }, (_, line) => `${name}_setting_${line} = value ${line * 7919} of ${name}`).join("\n");
const prose = (n: number) => `Note ${n} is about nothing, and it says so once more on each line.\n`.repeat(220);
const notes = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`note${n}.txt`, prose(n)]));
const readNotes = Object.keys(notes).map((path) => call("read", { path }));
const real = { tools: "real", window: 100_000 } as const;
const tagOf = (text: string) => [...text.matchAll(/app\.conf#([\dA-F]{4})/g)].at(-1)?.[1];

test("an edit goes on from a tag and line numbers, in the tail and from recall", async () => {
	await using host = await launch({ ...real, files: { ...notes, "app.conf": lines("app", 30) } });
	const edit = (name: string, text: string) => (request) => {
		const line = [...request.text.matchAll(new RegExp(`^(\\d+):${name} `, "gm"))].at(-1)?.[1];
		return call("edit", { input: `[app.conf#${tagOf(request.text)}]\nPUT ${line}.=${line}:\n+${text}` });
	};
	const read = call("read", { path: "app.conf:1-30" });
	await host.prompt("Read the notes and app.conf.", [...readNotes, read]);
	await host.compact();
	await host.prompt("Change it.", [edit("app_setting_2", "first = 1"), read, ...readNotes]);
	await host.compact();
	const reads = (await host.entries()).filter(({ message }) => message?.content?.[0]?.text?.startsWith("[app.conf#"));
	const latest = reads.at(-1).message.content[0].text;
	const recall = call("recall", { query: "app.conf first app_setting_8" });
	await host.prompt("Change it again.", [recall]);
	expect(host.server.last.blocks.at(-1).text).toContain(`app.conf#${tagOf(latest)}`);

	expect(await compactions(host)).toEqual(["ours", "ours"]);
	expect(readFileSync(join(host.sandbox.cwd, "app.conf"), "utf8").split("\n")[2]).toBe("first = 1");
	expectNoFaults(host);
});

test("a read that OMP blanks is still sent, after a restart too", async () => {
	await using host = await launch({ ...real, files: { "app.conf": lines("app", 100) } });
	await host.prompt("Read it.", [call("read", { path: "app.conf:40-90" }), call("read", { path: "app.conf" })]);
	expect((await host.entries()).filter(({ message }) => message?.prunedAt)).toHaveLength(1);
	await host.restart();
	await host.prompt("Go on.");
	expect(host.server.last.extendsPrevious).toBe(true);
});

test("read gives back a cut output whole, by the path in its note", async () => {
	const wide = `${"wide ".repeat(400)}END-OF-WIDE-LINE\n${lines("wide", 200)}`;
	const config = { preset: "verbatim", jev: { minChars: 1000, keepThreshold: 1 } };
	await using host = await launch({ ...real, config, files: { ...notes, "wide.txt": wide } });
	await host.prompt("Read it all.", [call("read", { path: "wide.txt:raw" }), ...readNotes.slice(0, 4)]);
	await host.restart();
	await host.play(
		Array.from({ length: 8 }, () => ({ prompt: "Go on.", steps: [call("glob", {}), { text: "Done." }] })),
	);
	const path = /read (\S+:raw)/.exec(host.server.last.text)?.[1];
	expect(host.server.last.text).not.toContain("END-OF-WIDE-LINE");
	await host.prompt("Get it back.", [call("read", { path })]);
	expect(host.server.last.blocks.at(-1).text).toContain(wide);
});

test("keeps the todo list as the user left it, and a skill that was read", async () => {
	const skill = "---\nname: tidy\ndescription: How to tidy\n---\nAlways sweep from the far corner.";
	await using host = await launch({ ...real, files: { ...notes, ".omp/skills/tidy/SKILL.md": skill } });
	const list = [{ phase: "Work", items: ["Sand the door", "Paint the door"] }];
	await host.prompt("Plan it.", [call("todo", { op: "init", list }), call("read", { path: "skill://tidy" })]);
	await host.command("/todo append Work Oil the hinges");
	await host.prompt("Read the notes.", readNotes);
	await host.compact();
	await host.prompt("Go on.");

	const { summary } = (await host.entries()).findLast(({ type }) => type === "compaction");
	for (const text of ["Paint the door", "Oil the hinges", "sweep from the far corner"]) expect(summary).toContain(text);
	expect(host.server.last.text.split("The user manually modified the todo list")).toHaveLength(2);
	expectNoFaults(host);
});

test("a subagent has a plugin of its own, which is no double load", async () => {
	const settings = { async: { enabled: false } };
	await using host = await launch({ ...real, settings, session: history });
	const task = call("task", { context: "None.", tasks: [{ name: "Helper", agent: "task", task: "Say hello." }] });
	await host.prompt("Delegate.", [task, call("yield", { data: { answer: "hello" } })]);

	const own = host.server.agentRequests.find(({ tools }) => tools.includes("yield"));
	expect(own?.tools).toContain("recall");
	expect(own?.text).not.toContain(history.turns[0].prompt);
	expect(host.server.last.text).toContain(history.turns[0].prompt);
	expect(host.seen.notices).toEqual([]);
	expectNoFaults(host);
});

test("an artifact that OMP made of a long output can still be found", async () => {
	await using host = await launch({ ...real, files: notes });
	await host.prompt("Print them.", [call("bash", { command: "cat note*.txt" })]);
	const pointer = /artifact:\/\/\d+/.exec(host.server.last.blocks.at(-1).text)?.[0];
	await host.prompt("Read the notes.", readNotes);
	await host.compact();
	await host.prompt("Where was it?", [call("recall", { query: "artifact" })]);
	expect(host.server.last.blocks.at(-1).text).toContain(pointer);
});

test("a reply that is a snapshot of the conversation does not bring cut history back", async () => {
	const protocol = "openai-responses";
	const entries = toSessionFile(history, { cwd: "/tmp", protocol })
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));
	const { message } = entries.findLast((entry) => entry.message?.role === "assistant");
	const items = [{ type: "message", role: "user", content: [{ type: "input_text", text: "THE WHOLE SNAPSHOT" }] }];
	message.providerPayload = { type: "openaiResponsesHistory", provider: message.provider, items };
	await using host = await launch({ protocol, session: `${entries.map((each) => JSON.stringify(each)).join("\n")}\n` });
	// OMP replays payloads only from a session's second request on.
	await host.play([1, 2].map(() => ({ prompt: "Go on.", steps: [{ text: "Done." }] })));
	expect(await passes(host)).toHaveLength(1);
	expect(host.server.last.text).not.toContain("THE WHOLE SNAPSHOT");
});

test("another extension's tool keeps working when its name is a variant of a built-in one", async () => {
	await using host = await launch({ tools: ["Glob"] });
	await host.prompt("List.", [{ calls: [{ name: "Glob", arguments: {}, result: { text: "src/found_by_glob.ts" } }] }]);
	expect(host.server.last.tools).toEqual(expect.arrayContaining(["Glob", "recall"]));
	expect(host.server.last.text).toContain("src/found_by_glob.ts");
});
