import type { State } from "./assess.ts";
import { isOutput, piecesIn } from "./conversation/model.ts";
import type { Change } from "./options.ts";

function measure({ conversation, plan, layout }: State): { chars: number; outputs: number } {
	const cut = new Set(plan?.cuts.map(({ ref }) => ref));
	const whole = piecesIn(conversation, layout.foldEnd).filter(({ ref }) => !cut.has(ref));
	const stubs = [...layout.edits.values()].flatMap(({ outputs }) => [...outputs.values()]);
	const added = [layout.digest ?? "", stubs, ...layout.notes.values()].flat();
	return {
		chars: whole.reduce((sum, { chars }) => sum + chars, 0) + added.reduce((sum, { length }) => sum + length, 0),
		outputs: whole.filter(isOutput).length,
	};
}

export function changeBetween(previous: State, next: State): Change {
	const before = measure(previous);
	const after = measure(next);
	return { before: before.chars, after: after.chars, dropped: Math.max(0, before.outputs - after.outputs) };
}
