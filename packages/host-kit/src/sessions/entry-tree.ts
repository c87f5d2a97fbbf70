import type { BranchEntry } from "./branch.ts";
import { type Fields, fieldsOf, stringOf } from "./host-message.ts";

interface Node {
	entry: BranchEntry;
	parent: Node | undefined;
}

/** Links the entries of a session file, of any format version, as they are read. */
export class EntryTree {
	readonly #byId = new Map<unknown, Node>();
	#last: Node | undefined;
	#beforeGap: Node | undefined;
	#count = 0;

	add(fields: Fields): void {
		// Version 1 has no ids: it is one line of descent, and a compaction names its first kept entry by position.
		const isLinear = !("parentId" in fields);
		const entry = {
			...fields,
			...(typeof fields.firstKeptEntryIndex === "number" && { firstKeptEntryId: `#${fields.firstKeptEntryIndex}` }),
			...(fieldsOf(fields.message).role === "hookMessage" && {
				message: { ...fieldsOf(fields.message), role: "custom" },
			}),
			type: stringOf(fields.type),
			id: isLinear ? `#${++this.#count}` : stringOf(fields.id),
			timestamp: stringOf(fields.timestamp),
		};
		this.#last = { entry, parent: isLinear ? this.#last : this.#parentOf(fields) };
		this.#byId.set(entry.id, this.#last);
	}

	/** Notes a line that could not be read. Its children go to the entry before it, or all history before it would be lost. */
	addGap(): void {
		this.#beforeGap = this.#last;
		this.#count++;
	}

	/** From the root to the newest entry, which is where the hosts resume. */
	branch(): BranchEntry[] {
		const entries: BranchEntry[] = [];
		for (let node = this.#last; node; node = node.parent) entries.push(node.entry);
		return entries.reverse();
	}

	#parentOf({ parentId }: Fields): Node | undefined {
		return parentId ? (this.#byId.get(parentId) ?? this.#beforeGap) : undefined;
	}
}
