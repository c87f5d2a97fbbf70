// A plan is everything that a pass decided, as plain data. It names content by reference and never copies it.
import * as z from "zod/mini";

const count = z.int().check(z.nonnegative());
const amount = z.number().check(z.nonnegative());

/** A place between steps: after the reply with this key. */
const anchor = z.object({ key: z.string(), time: z.optional(z.number()) });

/** Stretches of a piece's text, as pairs of start and end offsets. */
const excerpt = z.object({
	ref: z.string(),
	spans: z.array(count),
	/** The file was changed after this text was taken. */
	stale: z.optional(z.boolean()),
});

const cut = z.object({
	ref: z.string(),
	/** With `line`, the piece leaves together with its step, and a user-role line takes the step's place. */
	form: z.enum(["stub", "superseded", "line"]),
	/** How much of the text a stub keeps, head and tail together. */
	chars: count,
	/** Spill files, within `recovery.directory`. */
	files: z.array(z.string()),
});

const summary = z.object({
	/** Where the stretch that it stands for ends. */
	through: anchor,
	/** `prefix` stands for prompts too. `focus` follows the user's instructions, and replaces nothing. */
	kind: z.enum(["run", "prefix", "focus"]),
	text: z.string(),
});

const fold = z.object({
	through: anchor,
	/** The digest quotes every step, with the plan's cuts applied, in place of action lines and a working set. */
	verbatim: z.optional(z.boolean()),
	/** How many of the newest folded steps have action lines and their prose. */
	detailedSteps: count,
	outcomeChars: count,
	summaries: z.array(summary),
	pinned: z.array(excerpt),
	workingSet: z.array(excerpt),
	names: z.array(excerpt),
});

/** The record of the `steps` steps that end at `through`. */
const transcript = z.object({ through: anchor, steps: count, path: z.string() });

/** An excerpt that was brought back unasked, and the key of the message that it follows. */
const recalledSchema = z.object({ after: z.string(), excerpts: z.array(excerpt), tokens: count });

const freed = z.object({
	supersede: amount,
	stub: amount,
	reasoning: amount,
	traffic: amount,
	runs: amount,
	prefix: amount,
});

export const planSchema = z.object({
	version: z.literal(1),
	time: z.number(),
	reason: z.enum(["trigger", "cold", "manual", "commit", "overflow"]),
	/** The last reply before the pass. Usage figures after it describe requests under this plan. */
	seen: z.optional(anchor),
	fold: z.optional(fold),
	cuts: z.array(cut),
	reasoningThrough: z.optional(anchor),
	transcripts: z.array(transcript),
	recalled: z.array(recalledSchema),
	/** How the notes say to get things back. */
	recovery: z.object({ tool: z.boolean(), directory: z.optional(z.string()), readSuffix: z.string() }),
	/** A request's real size is about `overhead + scale * estimate`. */
	sizing: z.object({ scale: z.number().check(z.positive()), overhead: amount }),
	/** The request's size around the pass, how much of it is pinned, and what each rung freed. */
	tokens: z.object({ before: amount, after: amount, pinned: amount, freed }),
});

export type Plan = z.infer<typeof planSchema>;
export type Anchor = z.infer<typeof anchor>;
export type Excerpt = z.infer<typeof excerpt>;
export type Cut = z.infer<typeof cut>;
export type Summary = z.infer<typeof summary>;
export type Fold = z.infer<typeof fold>;
export type Transcript = z.infer<typeof transcript>;
export type Recalled = z.infer<typeof recalledSchema>;
export type Freed = z.infer<typeof freed>;

/** The part of a plan that shapes a request. */
export type Decisions = Pick<Plan, "fold" | "cuts" | "reasoningThrough" | "transcripts" | "recalled" | "recovery">;

/** Checks stored data. Gives `undefined` for anything that is not a plan in a format that this release knows. */
export function parsePlan(data: unknown): Plan | undefined {
	return planSchema.safeParse(data).data;
}

/** Checks a stored element of `plan.recalled`. */
export function parseRecalled(data: unknown): Recalled | undefined {
	return recalledSchema.safeParse(data).data;
}
