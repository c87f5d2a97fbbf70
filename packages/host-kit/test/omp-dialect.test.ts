import { expect, test } from "vitest";
import { createHostCodec, OMP_DIALECT } from "../src/sessions/index.ts";

const { read } = createHostCodec(OMP_DIALECT);

test.each([
	["read", { path: "a.ts:10-20,L40+5" }, { kind: "read", path: "a.ts", hasHeader: true }],
	["read", { path: "C:\\a.ts:raw:-60" }, { kind: "read", path: "C:\\a.ts", hasHeader: false }],
	["read", { path: "a.zip:b.ts:5..9:raw" }, { kind: "read", path: "a.zip:b.ts", hasHeader: false }],
	["read", { path: "artifact://3:raw" }, { kind: "read", path: "artifact://3", hasHeader: false }],
	["read", { path: "docs/AGENTS.md:301" }, { kind: "skill", path: "docs/AGENTS.md:301" }],
	["read", { path: "agent://Helper" }, { kind: "delegate", path: "agent://Helper" }],
	[
		"edit",
		{ input: "*** Begin Patch\n[app/[id].ts#1A2B]\r\nREM" },
		{ kind: "edit", path: "app/[id].ts", hasHeader: true },
	],
	["edit", { input: "*** Begin Patch\n*** Update File: a.ts\n@@" }, { kind: "edit", path: "a.ts", hasHeader: false }],
	["write", { path: "xd://lsp" }, { kind: "other", path: "xd://lsp" }],
	["write", { path: "a.ts" }, undefined],
])("%s %j", (name, input, action) => {
	const { parts } = read({ role: "assistant", content: [{ type: "toolCall", id: "1", name, arguments: input }] });
	expect(parts[0].action).toEqual(action);
});

const skill = { role: "custom", customType: "skill-prompt", content: "Sweep.", details: { path: "tidy/SKILL.md" } };
const todos = "<system-reminder>\nThe user manually modified the todo list (/todo edit).";
const image = { type: "image", data: "AAAA", mimeType: "image/png" };

test.each([
	["a skill that the user invoked", { ...skill, attribution: "user" }, "user", { type: "prompt", text: "Sweep." }],
	["a skill that OMP loaded", skill, "user", { action: { kind: "skill", path: "tidy/SKILL.md" } }],
	["the user's todo edit", { role: "developer", content: todos }, "user", { action: { kind: "todo" } }],
	["OMP's own prompt", { role: "user", content: "Go on.", synthetic: true }, "user", { type: "attachment" }],
	["a summary", { role: "compactionSummary", summary: "So far" }, "user", { type: "summary" }],
	["pictures", { role: "compactionSummary", summary: "", blocks: [image] }, "fixed", { images: [{ data: "AAAA" }] }],
	["a checkpoint", { role: "compactionSummary", summary: "So far", providerPayload: {} }, "fixed", { text: "So far" }],
])("%s", (_name, message, role, part) => {
	expect(read(message)).toMatchObject({ role, parts: [part] });
});
