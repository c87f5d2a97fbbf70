/** A yes-or-no question, in the one shape that every provider accepts. */
export interface JevQuestion {
	/** The model never sees the question's key, so name the subject here, as a backticked path into the state. */
	instructions: string;
	criteria: { true: string; false: string };
}

export interface JevRequest {
	state: string | object;
	questions: Readonly<Record<string, JevQuestion>>;
}

/** TypeSafe refuses any further field, and any lone surrogate. */
export function toBody(model: string, { state, questions }: JevRequest): string {
	const typed = Object.entries(questions).map(([key, { instructions, criteria }]) => [
		key,
		{ type: "noul", instructions, criteria },
	]);
	return JSON.stringify({ model, state, questions: Object.fromEntries(typed) }, (_, value: unknown) =>
		typeof value === "string" ? value.toWellFormed() : value,
	);
}
