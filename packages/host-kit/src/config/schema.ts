import * as z from "zod/mini";

export const PRESETS = ["auto", "light", "moderate", "max", "custom", "verbatim"] as const;
export const SUMMARY_EFFORTS = ["off", "inherit", "low", "medium", "high", "max"] as const;
export const COMPACTION_OWNERS = ["better-compact", "omp"] as const;

/** What a key means, and the values that it allows, in the words of an error message. */
export const help = z.registry<{ description: string; allowed: string }>();

interface Kind<Value> {
	schema: z.ZodMiniType<Value, Value>;
	allowed: string;
}

const LIST_LENGTH = 1000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: editors read this pattern too, and not all know \p{Cc}
const line = z.string().check(z.minLength(1), z.maxLength(1000), z.regex(/^[^\x00-\x1f\x7f-\x9f]*$/));

const flag: Kind<boolean> = { schema: z.boolean(), allowed: "true or false" };
const text: Kind<string> = { schema: line, allowed: "one line of up to 1000 characters" };
const url: Kind<string> = { schema: z.url({ protocol: /^https?$/ }), allowed: "a full http or https URL" };
const globs: Kind<string[]> = {
	schema: z.array(line).check(z.maxLength(LIST_LENGTH)),
	allowed: `a list of up to ${LIST_LENGTH} globs, each one line of up to 1000 characters`,
};
/** A relative glob would depend on the project that it is meant to judge, and a negated one matches nearly all. */
const absoluteGlobs: Kind<string[]> = {
	schema: z.array(line.check(z.regex(/^(\/|~$|~[/\\]|\*\*|[A-Za-z]:)/))).check(z.maxLength(LIST_LENGTH)),
	allowed: `${globs.allowed} and starting with /, ~/, ** or a drive letter`,
};

function oneOf<const Value extends string>(values: readonly Value[]): Kind<Value> {
	return { schema: z.enum(values), allowed: `one of ${values.join(", ")}` };
}

function number(least: number, most: number): Kind<number> {
	return { schema: z.number().check(z.gte(least), z.lte(most)), allowed: `a number from ${least} to ${most}` };
}

function whole(least: number, most: number): Kind<number> {
	return { schema: z.int().check(z.gte(least), z.lte(most)), allowed: `a whole number from ${least} to ${most}` };
}

function setting<Value>(
	{ schema, allowed }: Kind<Value>,
	fallback: z.core.util.NoUndefined<Value>,
	description: string,
): z.ZodMiniDefault<z.ZodMiniType<Value, Value>> {
	const result = z._default(schema, fallback);
	help.add(result, { description, allowed });
	return result;
}

function optional<Value>(
	{ schema, allowed }: Kind<Value>,
	description: string,
): z.ZodMiniOptional<z.ZodMiniType<Value, Value>> {
	const result = z.optional(schema);
	help.add(result, { description, allowed });
	return result;
}

const custom = z.object({
	triggerPercent: setting(number(2, 99), 85, "With the custom preset, how full the window is when a pass starts."),
	targetPercent: setting(number(1, 98), 35, "With the custom preset, how full a pass leaves the window."),
	recentToolTokens: setting(whole(0, 1e7), 40_000, "With the custom preset, the recent tool output that is spared."),
	summarizerConcurrency: setting(whole(1, 32), 4, "How many summaries are made at once, with any preset."),
	prefixSummary: setting(flag, false, "As a last resort, let one summary replace older history, prompts included."),
});

const keep = z.object({
	tools: setting(globs, [], "Tools whose output is not cut while the window has room."),
	paths: setting(globs, [], "Files whose content is not cut while the window has room."),
});

const spill = z.object({
	enabled: setting(flag, true, "Write what is cut to files. The recall tool works without them."),
	dir: optional(text, "Where spill files go, relative to the agent directory. By default better-compact/spill."),
	keepDays: setting(number(1, 36_500), 14, "Files that were not used for this many days are removed."),
	maxMegabytes: setting(number(1, 1e7), 1000, "The least recently used files are removed above this total size."),
});

const jev = z.object({
	provider: optional(oneOf(["typesafe", "openrouter"]), "Who serves Jev. By default, the one that has a key."),
	model: optional(text, "The model's id. The default depends on the provider."),
	baseUrl: optional(url, "The endpoint's full URL, in place of the provider's."),
	directories: optional(absoluteGlobs, "Use Jev only in these directories and below them. By default, everywhere."),
	timeoutMs: setting(whole(1, 600_000), 10_000, "How long scoring may take, retries included."),
	maxQuestions: optional(whole(1, 10_000), "The most questions that a self-hosted server takes in one request."),
	maxBodyBytes: optional(whole(4096, 1e8), "The largest request that a self-hosted server takes."),
	minChars: setting(whole(0, 1e9), 150_000, "The verbatim preset leaves a context of fewer characters alone."),
	keepThreshold: setting(number(0, 1), 0.2, "The verbatim preset cuts an output that scores under this."),
	allowDroppingCalls: setting(flag, false, "Let a low score remove a call along with its output."),
	preserveRecent: optional(whole(0, 1e5), "Newest messages spared. By default 6, and 0 at a committed compaction."),
	minReduction: setting(number(0, 1), 0.25, "The share that a committed verbatim compaction must save."),
	cacheCeiling: setting(number(0, 1), 0.8, "Without sticky, skip scoring at this share of cache reads. 1 never skips."),
	sticky: setting(flag, true, "Keep decisions between rewrites, so that the provider's cache holds."),
	rewriteGrowth: setting(number(0, 100), 0.4, "The share by which the context grows before decisions are made again."),
	minRequestsBetweenRewrites: setting(whole(0, 1e5), 15, "The fewest requests before decisions are made again."),
	maxRequestsBetweenRewrites: setting(whole(1, 1e5), 40, "The most requests before decisions are made again."),
});

export const configSchema = z.object({
	automatic: setting(flag, true, "Prune outgoing requests."),
	preset: setting(oneOf(PRESETS), "auto", "When a pass starts and how deep it goes."),
	summaryEffort: setting(oneOf(SUMMARY_EFFORTS), "inherit", "The side model's reasoning effort. off makes no calls."),
	ompCompactionOwner: setting(oneOf(COMPACTION_OWNERS), "better-compact", "Who supplies OMP's committed compaction."),
	scorer: setting(oneOf(["local", "jev"]), "local", "What ranks old output. jev sends conversation text to a server."),
	custom: z.prefault(custom, {}),
	keep: z.prefault(keep, {}),
	spill: z.prefault(spill, {}),
	jev: z.prefault(jev, {}),
});

export type Settings = z.output<typeof configSchema>;
