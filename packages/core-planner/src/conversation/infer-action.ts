import { isRecord } from "../is-record.ts";
import type { Action } from "../message.ts";

/** Tool names as the common agents spell them, without case and separators. */
const KINDS: ReadonlyArray<readonly [RegExp, Action["kind"]]> = [
	[/^(read|readfile|view|viewfile|cat)$/, "read"],
	[/^(edit|editfile|multiedit|strreplace|replace|applypatch|patch|astedit)$/, "edit"],
	[/^(write|writefile|createfile)$/, "write"],
	[/^(bash|shell|powershell|exec|run|runcommand|runshellcommand|terminal|python|eval)$/, "shell"],
	[/^(grep|glob|find|ls|search|astgrep|listfiles|searchfiles)$/, "search"],
	[/^(skill|loadskill|useskill)$/, "skill"],
	[/^(todo|todos|todowrite|writetodos|updateplan)$/, "todo"],
	[/^(ask|askuser|askuserquestion|question|questionnaire)$/, "ask"],
	[/^recall$/, "recall"],
	[/^(task|agent|subagent|delegate|webfetch|websearch|fetch|browser)$/, "delegate"],
];
const PATH_KEYS = ["path", "file_path", "filePath", "file", "skill"];
const RULE_FILE = /(^|[\\/])((SKILL|AGENTS|CLAUDE|GEMINI|RULES)\.md|\.cursorrules|[^\\/]+\.mdc)$|^(skill|rule):\/\//i;

/** Tells what a call does from its tool's name and its input. */
export function inferAction(tool: string, input: unknown): Action {
	const name = tool.toLowerCase().replace(/[_-]/g, "");
	const kind = KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "other";
	const fields = isRecord(input) ? input : {};
	const path = PATH_KEYS.map((key) => fields[key]).find((value) => typeof value === "string");
	if (kind !== "read" || path === undefined) return { kind, path };
	// Any other argument may select lines in a way that is not known here.
	const { offset = 1, limit: _limit, ...others } = fields;
	const isPlain = typeof offset === "number" && Object.keys(others).length === 1;
	return { kind: RULE_FILE.test(path) ? "skill" : kind, path, firstLine: isPlain ? offset : undefined };
}
