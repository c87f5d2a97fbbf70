import { generateScript } from "@compactkit/testkit";

export function call(id, changes = {}) {
	const input = { path: `src/${id}.ts` };
	return { kind: "call", id, tool: "read", input, output: `text of ${id}`, isError: false, judge: true, ...changes };
}

export const calls = (length) => Array.from({ length }, (_, index) => call(`c${index}`));

/** A generated conversation that ends with its `outputs`th call. */
export function conversation(outputs, options = {}) {
	const items = generateScript({ steps: outputs * 1.2, ...options }).turns.flatMap(({ prompt, steps }) => [
		{ kind: "user", text: prompt },
		...steps.flatMap((step) => [
			...(step.text ? [{ kind: "assistant", text: step.text }] : []),
			...(step.calls ?? []).map(({ id, name, arguments: input, result }) =>
				call(id, { tool: name, input, output: result.text, isError: result.isError ?? false }),
			),
		]),
	]);
	const last = items.filter(({ kind }) => kind === "call")[outputs - 1];
	return items.slice(0, items.indexOf(last) + 1);
}
