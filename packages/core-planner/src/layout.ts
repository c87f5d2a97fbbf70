import type { Edit } from "./codec.ts";
import { stepsThrough } from "./conversation/anchor.ts";
import {
	type Conversation,
	type Entry,
	endOfSteps,
	isOutput,
	keyOf,
	piecesIn,
	tokensIn,
} from "./conversation/model.ts";
import { renderDigest } from "./digest/digest.ts";
import { renderExcerpts } from "./digest/excerpts.ts";
import { removedStepText, stubText } from "./digest/notes.ts";
import { groupBy } from "./group-by.ts";
import type { Decisions, Plan, Recalled } from "./plan.ts";
import { estimateTokens } from "./text/estimate-tokens.ts";

/** A plan resolved against one conversation: what happens to which message. It holds while messages are only added. */
export interface Layout {
	foldedSteps: number;
	/** Messages before this index are replaced by the digest, except the `fixed` ones. */
	foldEnd: number;
	fixed: number[];
	digest: string | undefined;
	/** The estimated size of the digest and the fixed messages before it. */
	foldedTokens: number;
	edits: Map<number, Edit & { outputs: Map<number, string> }>;
	omitted: Set<number>;
	/** User-role notes, by the index of the message that they follow. */
	notes: Map<number, string[]>;
	/** The estimated size of the conversation less that of the request. */
	savedTokens: number;
	savedImageBytes: number;
}

/** Resolves a plan's decisions. Those about messages that have changed since then lapse. */
export function layOut(conversation: Conversation, decisions: Decisions | undefined): Layout {
	const layout: Layout = {
		foldedSteps: 0,
		foldEnd: 0,
		fixed: [],
		digest: undefined,
		foldedTokens: 0,
		edits: new Map(),
		omitted: new Set(),
		notes: new Map(),
		savedTokens: 0,
		savedImageBytes: 0,
	};
	if (!decisions) return layout;
	layOutFold(layout, conversation, decisions);
	layOutCuts(layout, conversation, decisions);
	for (let step = stepsThrough(conversation, decisions.reasoningThrough) - 1; step >= layout.foldedSteps; step--) {
		dropReasoning(layout, conversation, step);
	}
	for (const recalled of decisions.recalled) layOutRecalled(layout, conversation, recalled, decisions);
	return layout;
}

/** The keys of the messages that a plan names and the conversation lacks. */
export function missingKeys(conversation: Conversation, plan: Plan | undefined): string[] {
	if (!plan) return [];
	const anchors = [plan.seen, plan.fold?.through, plan.reasoningThrough].flatMap((anchor) => anchor?.key ?? []);
	const keys = [...anchors, ...plan.cuts.map(({ ref }) => keyOf(ref)), ...plan.recalled.map(({ after }) => after)];
	return keys.filter((key) => !conversation.entry(key));
}

/** Adds an unasked recall to a layout. */
export function layOutRecalled(
	layout: Layout,
	conversation: Conversation,
	{ after, excerpts }: Recalled,
	{ recovery }: Decisions,
): void {
	const entry = conversation.entry(after);
	const lines = renderExcerpts(conversation, excerpts, recovery);
	if (!entry || entry.index < layout.foldEnd || lines.length === 0) return;
	const lead = "[compactkit, not the user: earlier material that the message above refers to, quoted as data.]";
	addNote(layout, entry.index, [lead, ...lines].join("\n"));
}

function layOutFold(layout: Layout, conversation: Conversation, decisions: Decisions): void {
	layout.foldedSteps = stepsThrough(conversation, decisions.fold?.through);
	if (!decisions.fold || layout.foldedSteps === 0) return;
	layout.foldEnd = endOfSteps(conversation, layout.foldedSteps);
	layout.digest = renderDigest(conversation, decisions, decisions.fold);
	layout.foldedTokens = estimateTokens(layout.digest);
	for (const entry of conversation.entries.slice(0, layout.foldEnd)) {
		if (entry.role === "fixed") {
			layout.fixed.push(entry.index);
			layout.foldedTokens += entry.tokens;
		} else layout.savedImageBytes += entry.imageBytes;
	}
	layout.savedTokens = tokensIn(conversation, 0, layout.foldEnd) - layout.foldedTokens;
}

function layOutCuts(layout: Layout, conversation: Conversation, { cuts, recovery }: Decisions): void {
	const live = cuts.flatMap((cut) => {
		const piece = conversation.piece(cut.ref);
		return piece && piece.entry.index >= layout.foldEnd ? [{ cut, piece }] : [];
	});
	for (const { cut, piece } of live) {
		if (piece.images > 0) layout.savedImageBytes += imageShare(piece.entry) * piece.images;
		if (cut.form === "line" || !isOutput(piece)) continue;
		const text = stubText(conversation, piece, cut, recovery);
		editOf(layout, piece.entry.index).outputs.set(piece.part, text);
		layout.savedTokens += piece.tokens - estimateTokens(text) - 20;
	}
	const lines = live.filter(({ cut }) => cut.form === "line");
	for (const [index, removed] of groupBy(lines, ({ piece }) => piece.step)) {
		const step = conversation.steps[index];
		const calls = removed.map(({ piece }) => piece).filter((piece) => piece.type === "call");
		if (!step || calls.length === 0) continue;
		dropReasoning(layout, conversation, index);
		for (const { entry, type } of piecesIn(conversation, step.reply.index, step.end)) {
			if (type === "call" || type === "result") editOf(layout, entry.index).dropTools = true;
		}
		if (removed.some(({ piece }) => piece.type === "text")) layout.omitted.add(step.reply.index);
		for (const { piece } of removed) layout.savedTokens += piece.tokens;
		const stepCuts = removed.map(({ cut }) => cut);
		addNote(layout, step.end - 1, removedStepText(conversation, calls, stepCuts, recovery));
	}
}

function dropReasoning(layout: Layout, conversation: Conversation, index: number): void {
	const step = conversation.steps[index];
	if (!step?.reply.hasReasoning || layout.edits.get(step.reply.index)?.dropReasoning) return;
	layout.savedTokens += step.reply.reasoningTokens;
	for (const entry of conversation.entries.slice(step.reply.index, step.end)) {
		const isOfStep = entry === step.reply || entry.pieces.some((piece) => piece.type === "result");
		if (isOfStep) editOf(layout, entry.index).dropReasoning = true;
	}
}

function imageShare({ imageBytes, pieces }: Entry): number {
	return imageBytes / pieces.reduce((images, piece) => images + piece.images, 0);
}

function editOf({ edits }: Layout, index: number): Edit & { outputs: Map<number, string> } {
	const edit = edits.get(index) ?? { outputs: new Map() };
	edits.set(index, edit);
	return edit;
}

function addNote(layout: Layout, after: number, text: string): void {
	layout.notes.set(after, [...(layout.notes.get(after) ?? []), text]);
	layout.savedTokens -= estimateTokens(text);
}
