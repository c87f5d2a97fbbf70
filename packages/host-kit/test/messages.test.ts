import { expect, test } from "vitest";
import { filler, lines, prompt, Run, step } from "../../core-planner/test/harness.ts";
import { createHostCodec, historyOf, OMP_DIALECT } from "../src/sessions/index.ts";

const codec = createHostCodec(OMP_DIALECT);
const text = (value) => ({ type: "text", text: value });

test("a file attached after an image is cut like any other, and the image's tag stays", () => {
	const tags = '<file name="/a.png"></file>\n<file name="/b.png">[Image: resized]\n[Converted]</file>\n';
	const message = prompt(`${tags}<file name="/log.txt">\nA long log\n</file>\nWhy?`);
	expect(codec.read(message).parts).toMatchObject([
		{ type: "attachment", label: "/log.txt", text: "A long log" },
		{ type: "prompt", text: `${tags}Why?` },
	]);
	expect(codec.edit(message, { outputs: new Map([[0, "A stub"]]) }, 0).content).toEqual([
		text(`<file name="/log.txt">\nA stub\n</file>\n${tags}Why?`),
	]);
});

test("an extension's message has the same ref in a request as in the session file", () => {
	const content = [text("One"), { type: "image", data: "AAAA", mimeType: "image/png" }, text("Two")];
	const entry = { type: "custom_message", id: "1", timestamp: "2026-01-01T00:00:00Z", customType: "notes", content };
	const [stored] = historyOf([entry]).messages;
	expect(codec.fingerprint(stored)).toBe(codec.fingerprint({ role: "custom", customType: "notes", content }));
});

test.each([
	["an error", { stopReason: "error", content: [] }],
	["an abort while thinking", { stopReason: "aborted", content: [{ type: "thinking", thinking: "So" }] }],
	["a reply that was tried again", { stopReason: "error", content: [text("So")], retryRecovery: {} }],
])("on OMP, %s does not make a result count as answered", async (_, failure) => {
	const run = new Run({ codec }).load([
		prompt("Go"),
		...filler(30),
		...step("bash", { command: "cat" }, lines("dump", 900)),
		{ role: "assistant", ...failure },
	]);
	await run.compact({ fold: true });
	expect(run.request.find(({ role }) => role === "toolResult")?.content).toEqual([text(lines("dump", 900))]);
});

test("on OMP, what an aborted reply did say is kept, since the model sees it", () => {
	expect(codec.read({ role: "assistant", stopReason: "aborted", content: [text("So")] }).role).toBe("assistant");
});
