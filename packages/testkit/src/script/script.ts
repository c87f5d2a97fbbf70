/** A conversation as plain data, tied to no host and no provider. */
export interface Script {
	turns: Turn[];
	/** Strings that occur exactly once in the script, for tests to look for. */
	facts: Fact[];
	/** The simulated repository before the first turn, by relative path. */
	files: Record<string, string>;
}

export interface Turn {
	prompt: string;
	images?: Image[];
	/** How long the user was away before this prompt. */
	pauseMs?: number;
	/** Only the last step has no calls. */
	steps: Step[];
}

/** One assistant message with the results of its calls. */
export interface Step {
	reasoning?: string;
	text?: string;
	calls?: Call[];
}

export interface Call {
	/** Made up by whoever plays the call, if missing. */
	id?: string;
	name: string;
	arguments: Record<string, unknown>;
	/** Missing where a real tool is to answer. */
	result?: Result;
}

export interface Result {
	text: string;
	images?: Image[];
	isError?: boolean;
}

export interface Image {
	/** Base64. */
	data: string;
	mimeType: string;
}

export interface Fact {
	text: string;
	/** `report` is a subagent's result and `skill` a loaded skill file. Facts sit mid-text, outside any head or tail. */
	place: "prompt" | "reasoning" | "prose" | "arguments" | "result" | "report" | "skill";
	turn: number;
	/** Index within the turn; 0 for a prompt. */
	step: number;
}
