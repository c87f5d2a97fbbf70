import { type Fields, fieldsOf } from "./host-message.ts";
import { BLOB_PREFIX, type Reviver } from "./omp-blobs.ts";

/** Far above any tool's input, and far below what would exhaust the stack. */
const MAX_DEPTH = 200;

/** Gives the entry on a line of a session file, or why there is none. */
export function parseLine(line: string, reviveBlobs: Reviver): Fields | string {
	if (isTooDeep(line)) return `is nested deeper than the limit of ${MAX_DEPTH} levels`;
	try {
		const entry = fieldsOf(JSON.parse(line, line.includes(BLOB_PREFIX) ? reviveBlobs : undefined));
		if (typeof entry.type !== "string") return "is no session entry";
		return entry.type !== "message" || typeof fieldsOf(entry.message).role === "string" ? entry : "holds no message";
	} catch (error) {
		if (error instanceof SyntaxError) return "is not valid JSON";
		throw error;
	}
}

/** Checked on the text, because parsing such a line is what takes the memory. */
function isTooDeep(json: string): boolean {
	let depth = 0;
	let isInString = false;
	for (let index = 0; index < json.length && depth <= MAX_DEPTH; index++) {
		const character = json[index];
		if (character === '"') isInString = !isInString;
		else if (isInString) index += character === "\\" ? 1 : 0;
		else if (character === "[" || character === "{") depth++;
		else if (character === "]" || character === "}") depth--;
	}
	return depth > MAX_DEPTH;
}
