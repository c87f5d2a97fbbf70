/**
 * Fitted by Poisson regression on hindsight: which old lines and names did the agent type in the next 60 steps, with
 * nothing newer showing them? docs/figures.md has the data, and the check with one recording left out.
 */
export const WEIGHTS = {
	chunk: {
		/** Command output, reports and prose are seldom typed again. Search results are. */
		isOutput: -1.08,
		/** For what is no file. A file's text hardly loses its use with age. */
		age: -0.24,
		/** A file that was edited will be edited again, but each further edit leaves less of its old text true. */
		isEdited: 0.76,
		fileEdits: -0.39,
		fileTouches: 0.14,
		/** How often this agent reaches back for text of this origin, and how many lines compete for that. */
		lookBack: 0.23,
		rivals: -0.44,
		/** A piece that was copied from will be copied from again. */
		drawnOn: 0.25,
		size: -0.28,
		failed: -0.51,
		saidNames: 0.25,
	},
	line: { base: -0.22, seen: 0.26, typed: 0.82, typedLately: 0.27, removed: -0.52 },
	name: { base: 0.28, typed: 0.44, saidLately: 0.33, chunk: 0.94 },
};

export type Weights = typeof WEIGHTS;
