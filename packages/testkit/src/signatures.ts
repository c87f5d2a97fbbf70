import { hash } from "node:crypto";

// Signatures and item ids describe themselves, so any server can check those of a rendered session file.

const digest = (text: string): string => hash("sha1", text).slice(0, 16);

/** `key` is alphanumeric and unique to one reply. */
export function signReasoning(text: string, key: string): string {
	return digest(text) + key;
}

export function isSignatureOf(text: string, signature: string): boolean {
	return signature.startsWith(digest(text));
}

export interface ItemIds {
	reasoning: string;
	message: string;
	call(index: number): string;
}

/** The ids of one reply's items on OpenAI Responses. */
export function itemIds(key: string, hasReasoning: boolean): ItemIds {
	const stem = hasReasoning ? `paired${key}` : key;
	return { reasoning: `rs_${stem}`, message: `msg_${stem}`, call: (index) => `fc_${stem}_${index}` };
}

/** The reasoning item that a message or call item was issued with, if any. */
export function pairedReasoningId(itemId = ""): string | undefined {
	const stem = /^(?:msg|fc)_(paired[a-z0-9]+)/.exec(itemId)?.[1];
	return stem && `rs_${stem}`;
}

export function reasoningItem(text: string, key: string): Record<string, unknown> {
	return {
		type: "reasoning",
		id: itemIds(key, true).reasoning,
		summary: [{ type: "summary_text", text }],
		encrypted_content: signReasoning(text, key),
	};
}
