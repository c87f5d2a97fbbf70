/** Passes when that pays, by the model's cache prices. */
export interface AutoPolicy {
	trigger: "price";
}

/** Passes at a fixed share of the window. */
export interface WindowPolicy {
	trigger: "window";
	triggerPercent: number;
	targetPercent: number;
	recentToolTokens: number;
}

/** Folds nothing: outputs that score under a threshold become stubs, whatever the size. */
export interface VerbatimPolicy {
	trigger: "growth";
	/** No pass is made on a smaller conversation. */
	minChars: number;
	keepThreshold: number;
	/** Lets a step go whole, for a user-role line, when all its outputs score low. */
	allowDroppingCalls: boolean;
	/** How many of the newest messages are left alone. Default: 6, and none at a committed compaction. */
	preserveRecent?: number;
	/** The least share that a committed compaction must save. */
	minReduction: number;
	/** Without it, every request is scored unless the last reply was at least `cacheCeiling` cache reads. */
	sticky: boolean;
	cacheCeiling: number;
	rewriteGrowth: number;
	minRequestsBetweenRewrites: number;
	maxRequestsBetweenRewrites: number;
}

export type Policy = AutoPolicy | WindowPolicy | VerbatimPolicy;

export const PRESETS: {
	readonly auto: AutoPolicy;
	readonly light: WindowPolicy;
	readonly moderate: WindowPolicy;
	readonly max: WindowPolicy;
	readonly verbatim: VerbatimPolicy;
} = {
	auto: { trigger: "price" },
	light: { trigger: "window", triggerPercent: 85, targetPercent: 35, recentToolTokens: 40_000 },
	moderate: { trigger: "window", triggerPercent: 75, targetPercent: 25, recentToolTokens: 30_000 },
	max: { trigger: "window", triggerPercent: 60, targetPercent: 15, recentToolTokens: 12_000 },
	verbatim: {
		trigger: "growth",
		minChars: 150_000,
		keepThreshold: 0.2,
		allowDroppingCalls: false,
		minReduction: 0.25,
		sticky: true,
		cacheCeiling: 0.8,
		rewriteGrowth: 0.4,
		minRequestsBetweenRewrites: 15,
		maxRequestsBetweenRewrites: 40,
	},
};

export type PresetName = keyof typeof PRESETS;
