// Outside its terminal UI, OMP stores an edit of the todo list in an entry that no model sees. The todo state that
// every pass keeps would then be an outdated one.
import { type BranchEntry, blocksOf, fieldsOf, TODO_EDITED, textOf } from "@compactkit/host-kit/sessions";
import type { ExtensionAPI } from "@oh-my-pi/pi-coding-agent";

function showsTodos(entry: BranchEntry): boolean {
	const { toolName, isError, content } = fieldsOf(entry.message ?? entry);
	return toolName === "todo" ? isError !== true : textOf(blocksOf(content)).startsWith(TODO_EDITED);
}

/** Tells the model of such an edit with the next prompt, as the terminal UI does. */
export function passOnTodoEdits(omp: ExtensionAPI): void {
	const { getLatestTodoPhasesFromEntries, phasesToMarkdown, USER_TODO_EDIT_CUSTOM_TYPE } = omp.pi;
	const isEdit = (entry: BranchEntry): boolean => fieldsOf(entry).customType === USER_TODO_EDIT_CUSTOM_TYPE;
	omp.on("before_agent_start", (_event, { sessionManager }) => {
		const newest = sessionManager
			.getBranch()
			.findLast((entry) => entry.type === "reset_boundary" || isEdit(entry) || showsTodos(entry));
		if (!newest || !isEdit(newest)) return undefined;
		const phases = getLatestTodoPhasesFromEntries([newest]);
		const list = phases.length > 0 ? phasesToMarkdown(phases).trimEnd() : "(empty)";
		const content = `${TODO_EDITED}. It now reads:\n\n${list}\n</system-reminder>`;
		return { message: { customType: "better-compact-todo", content, display: false } };
	});
}
