import picomatch from "picomatch/posix.js";
import { type Conversation, isOutput, type Piece, piecesIn } from "../conversation/model.ts";

/** Tools and paths whose output is not cut while the window has room. Both take globs. */
export interface Keep {
	tools?: readonly string[];
	paths?: readonly string[];
}

const SKILL_TOKENS = { each: 8000, all: 25_000 };

/** Makes the test for `keep`. A relative glob matches at any depth, because agents mix relative and absolute paths. */
export function keepTest({ tools = [], paths = [] }: Keep = {}): (piece: Piece) => boolean {
	const anywhere = paths.map((glob) => (glob.startsWith("/") ? glob : `**/${glob.replace(/^\.\//, "")}`));
	const isTool = tools.length > 0 ? picomatch([...tools], { nocase: true }) : () => false;
	const isPath = paths.length > 0 ? picomatch(anywhere, { dot: true }) : () => false;
	return ({ tool, action: { path } }) =>
		isTool(tool) || (path !== undefined && isPath(path.replaceAll("\\", "/").replace(/^(\.\.?\/)+/, "")));
}

interface PinRequest {
	conversation: Conversation;
	isKept(piece: Piece): boolean;
	/** Recalls from this step on are fresh. */
	freshFrom: number;
	/** Where a note sends the agent. Reading a file there is a recall. */
	spillDirectory: string | undefined;
	tokens: number;
}

/** The pieces that a pass spares, with the tokens that each may take. Where room is short, the newest come first. */
export function choosePins({
	conversation,
	isKept,
	freshFrom,
	spillDirectory,
	tokens,
}: PinRequest): Map<Piece, number> {
	const pins = new Map<Piece, number>();
	let left = tokens;
	const pin = (piece: Piece, size: number): void => {
		if (size > left || pins.has(piece)) return;
		pins.set(piece, size);
		left -= size;
	};
	const outputs = piecesIn(conversation, 0)
		.filter((piece) => isOutput(piece) && !piece.isError)
		.reverse();

	const todo = outputs.find((piece) => piece.action.kind === "todo");
	// Some todo tools take the whole list and return a word, others the reverse.
	if (todo) for (const piece of [todo.partner ?? todo, todo]) pin(piece, piece.tokens);

	const loaded = new Set<string>();
	let skillsLeft = SKILL_TOKENS.all;
	for (const piece of outputs) {
		if (piece.action.kind !== "skill") continue;
		const name = `${piece.action.path ?? piece.ref}:${piece.action.firstLine ?? 1}`;
		const size = Math.min(piece.tokens, SKILL_TOKENS.each);
		if (loaded.has(name) || size > skillsLeft) continue;
		loaded.add(name);
		skillsLeft -= size;
		pin(piece, size);
	}

	for (const piece of outputs) {
		const { kind, path } = piece.action;
		const isRecall = kind === "recall" || (spillDirectory !== undefined && path?.startsWith(spillDirectory));
		if ((isRecall && piece.step >= freshFrom) || isKept(piece)) pin(piece, piece.tokens);
	}
	return pins;
}
