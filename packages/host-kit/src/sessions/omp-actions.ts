import { type Action, inferAction } from "@compactkit/core-planner";
import { fieldsOf, stringOf } from "./host-message.ts";

const RANGE = String.raw`L?\d+(?:(?:[-+]|\.\.)L?\d+|-|\.\.)?`;
const LINES = String.raw`${RANGE}(?:,${RANGE})*|-\d+`;
/** What `read` takes at the end of a path: lines, a view, or lines and `raw` in either order. */
const SELECTOR = new RegExp(`:(?:raw:(?:${LINES})|(?:${LINES})(?::raw)?|raw|conflicts|img)$`, "i");
/** The first file of a hashline patch, or of one in `apply_patch` form. */
const PATCHED_FILE = /^(?:\[(.+)#[\da-f]{4}\]\r?$|\*\*\* (?:Add|Update|Delete) File: (.+))/im;
/** A subagent's report or a web page. */
const HAD_ONLY_ONCE = /^(?:agent|https?):\/\//i;

/** What OMP's own tools do, where their names and inputs do not say it. */
export function ompAction(tool: string, input: unknown): Action | undefined {
	const { path, input: patch } = fieldsOf(input);
	if (typeof path !== "string") {
		const match = tool === "edit" || tool === "apply_patch" ? PATCHED_FILE.exec(stringOf(patch)) : null;
		return match ? { kind: "edit", path: match[1] ?? match[2], hasHeader: match[1] !== undefined } : undefined;
	}
	// Tools that are not in the tool list are called by writing to their address.
	if (tool === "write" && path.startsWith("xd://")) return { kind: "other", path };
	if (tool !== "read") return undefined;
	if (HAD_ONLY_ONCE.test(path)) return { kind: "delegate", path };
	const file = path.replace(SELECTOR, "");
	const { kind } = inferAction(tool, { path: file });
	// No `firstLine`: a read may be an outline or have context lines, so only its text tells what it covers.
	// Each part of a skill is kept in its own right.
	return kind === "skill" ? { kind, path } : { kind, path: file, hasHeader: !/:raw\b/i.test(path) };
}
