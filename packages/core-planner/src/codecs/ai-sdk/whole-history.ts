// The SDK carries the messages that `prepareStep` returns into later steps. Planning on those would cut stubs again and
// lose the originals, so the history is put together from what the SDK keeps unchanged.
import type { ModelMessage, StepResult, ToolSet } from "ai";

/** What is used of `prepareStep`'s argument. It fits any set of tools. */
export interface StepInput {
	initialMessages: readonly ModelMessage[];
	responseMessages: readonly ModelMessage[];
	steps: ReadonlyArray<Pick<StepResult<ToolSet>, "response" | "usage" | "experimental_steeringMessages">>;
	experimental_steeringMessages?: readonly ModelMessage[];
}

export function wholeHistory(input: StepInput): ModelMessage[] {
	const { initialMessages, responseMessages, steps } = input;
	const fromSteps = steps.reduce((count, { response }) => count + response.messages.length, 0);
	// Calls that the user has just approved are run before the first step.
	const approvedResults = responseMessages.slice(0, responseMessages.length - fromSteps);
	return [
		...initialMessages,
		...approvedResults,
		...steps.flatMap((step) => [...(step.experimental_steeringMessages ?? []), ...step.response.messages]),
		...(input.experimental_steeringMessages ?? []),
	];
}
