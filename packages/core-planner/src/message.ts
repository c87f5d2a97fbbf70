/** A message as the planner sees it, whatever format it came from. */
export interface Message {
	/**
	 * `user` and `tool` messages may hold any mix of prompts, attachments and results. `fixed` is for system messages
	 * and anything the codec does not understand: it is counted, and always sent as it is. `hidden` is for messages
	 * that stand in the list but never reach the model: they are not counted, quoted or archived.
	 */
	role: "user" | "assistant" | "tool" | "fixed" | "hidden";
	parts: Part[];
	/** When the message was made, in epoch milliseconds. */
	time?: number;
	/** What the provider reported for the request that this reply answered. */
	usage?: Usage;
}

/** Input tokens by how they were billed. The three add up to the size of the request. */
export interface Usage {
	input: number;
	cacheRead: number;
	cacheWrite: number;
}

export type Part = TextPart | ReasoningPart | CallPart | ResultPart | AttachmentPart;

export interface TextPart {
	/** A `prompt` is what the user typed, `text` is the assistant's prose, a `summary` stands for history that is gone. */
	type: "prompt" | "text" | "summary";
	text: string;
}

export interface ReasoningPart {
	type: "reasoning";
	/** Only ever measured. */
	text: string;
}

export interface CallPart {
	type: "call";
	/** Need not be unique: a result belongs to the first unanswered call with its id in the same step. */
	id: string;
	tool: string;
	input: unknown;
	/** Overrides what the planner would infer from the tool's name and input. */
	action?: Action;
}

export interface ResultPart {
	type: "result";
	callId: string;
	text: string;
	images?: Image[];
	isError?: boolean;
}

/** User-role material that the user did not type: an attached file or image, the output of a `!command`. */
export interface AttachmentPart {
	type: "attachment";
	/** A few words on what it is, such as a path or a command. */
	label: string;
	text: string;
	images?: Image[];
	/** Marks an attachment that is a file (`read`), a `skill` or a `todo` state. */
	action?: Action;
}

export interface Image {
	/** Base64. */
	data: string;
	mimeType: string;
}

/** What a call does, as far as the planner cares. */
export interface Action {
	/**
	 * `skill` loads a skill or rule file, `ask` returns the user's own words, and `delegate` gives output that cannot
	 * be had again, such as a subagent's report.
	 */
	kind: "read" | "edit" | "write" | "shell" | "search" | "skill" | "todo" | "ask" | "recall" | "delegate" | "other";
	path?: string;
	/** For a read that returns consecutive lines: the number of the first. Without it only equal text supersedes. */
	firstLine?: number;
	/** The result's first line is needed to work with the file, such as a tag that an edit must quote. */
	hasHeader?: boolean;
}
