import { lstatSync, readFileSync, statSync } from "node:fs";
import { getNodeValue, type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { SECTIONS } from "./settings.ts";

const MAX_BYTES = 1_000_000;
const MAX_DEPTH = 32;
const SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };

export interface ConfigFile {
	text: string;
	/** In the file's order, with sections opened up. */
	entries: FileEntry[];
}

export interface FileEntry {
	/** Dotted, as it is spelled in the file. */
	key: string;
	value: unknown;
	node: Node;
}

/** A missing file is an empty one. An error says what is wrong, without quoting the file. */
export function readConfigFile(path: string): ConfigFile {
	const text = readText(path);
	checkSyntax(text);
	const root = parseTree(text, [], SYNTAX);
	if (root && root.type !== "object") throw new Error("it must hold an object, in { }");
	return { text, entries: root ? entriesOf(root, "") : [] };
}

function readText(path: string): string {
	if (!lstatSync(path, { throwIfNoEntry: false })) return "";
	const stats = statSync(path, { throwIfNoEntry: false });
	if (!stats) throw new Error("it is a symlink to a file that does not exist");
	if (!stats.isFile()) throw new Error("it is not a regular file");
	if (stats.size > MAX_BYTES) throw new Error(`it is over the limit of ${MAX_BYTES / 1e6} MB`);
	return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
}

/** Stops at the first fault, and before deep nesting can exhaust the parser's stack. */
function checkSyntax(text: string): void {
	let depth = 0;
	const enter = (): void => {
		if (++depth > MAX_DEPTH) throw new Error(`it is nested over the limit of ${MAX_DEPTH} levels`);
	};
	const leave = (): void => {
		depth--;
	};
	visit(
		text,
		{
			onObjectBegin: enter,
			onArrayBegin: enter,
			onObjectEnd: leave,
			onArrayEnd: leave,
			onError(code, _offset, _length, line, column) {
				const fault = printParseErrorCode(code)
					.replace(/\B[A-Z]/g, " $&")
					.toLowerCase();
				throw new Error(`it is not valid JSON: ${fault} at line ${line + 1}, column ${column + 1}`);
			},
		},
		SYNTAX,
	);
}

function entriesOf(object: Node, prefix: string): FileEntry[] {
	return (object.children ?? []).flatMap(({ children: [name, node] = [] }) => {
		if (!name || !node) return [];
		const key = prefix + name.value;
		const isSection = node.type === "object" && SECTIONS.includes(key.toLowerCase());
		return isSection ? entriesOf(node, `${key}.`) : [{ key, value: getNodeValue(node), node }];
	});
}
