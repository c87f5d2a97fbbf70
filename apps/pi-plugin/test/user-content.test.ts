import { appendFileSync } from "node:fs";
import { Host, Sandbox } from "@compactkit/testkit";
import { cutFiles, expectNoFaults, logAround, moreWork, optionsFor, readAll } from "@compactkit/testkit/behaviours";
import { expect, test } from "vitest";
import { BOTH } from "./subjects.ts";

test.each(BOTH)("$host cuts attached files and !output, but not the prompt, and never shows !!output", async (pi) => {
	const [notes, shown, excluded] = ["ATTACHED_4471", "SHOWN_9120", "EXCLUDED_3388"].map((word) => logAround(word, 500));
	const prompt = '<skill name="tidy" location="/skills/tidy/SKILL.md">\nAlways sort imports.\n</skill>\n\nTidy up.';
	await using sandbox = await Sandbox.create(
		optionsFor(pi, { session: { turns: moreWork(2, 5).turns }, files: { "notes.txt": notes } }),
	);
	expect((await sandbox.print("@notes.txt", prompt)).code).toBe(0);
	expect(sandbox.server.last.text).toContain(notes);

	const lines = readAll([sandbox.sessionFile]).trimEnd().split("\n");
	let { id: parentId, timestamp } = JSON.parse(lines.at(-1));
	for (const [id, output] of Object.entries({ shown, excluded })) {
		const ran = { command: `cat ${id}`, output, exitCode: 0, excludeFromContext: id === "excluded" };
		const message = { role: "bashExecution", ...ran, timestamp: Date.parse(timestamp) + 1 };
		appendFileSync(sandbox.sessionFile, `${JSON.stringify({ type: "message", id, parentId, timestamp, message })}\n`);
		parentId = id;
	}
	const host = await Host.launch(sandbox);
	await host.play(moreWork(50));

	const { text } = host.server.last;
	const stored = readAll(cutFiles(host));
	expect(text).toContain(prompt);
	for (const cut of [notes, shown]) expect([text.includes(cut), stored.includes(cut)]).toEqual([false, true]);
	expect(host.server.requests.map((request) => request.text).join() + stored).not.toMatch(/EXCLUDED|cat excluded/);
	expectNoFaults(host);
});
