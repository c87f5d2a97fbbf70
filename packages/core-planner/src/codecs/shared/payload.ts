import type { AttachmentPart, Image, Message } from "../../message.ts";
import { isCacheMarker } from "./cache-marker.ts";

/** What a block holds. All binary data goes in `images`, PDFs and audio too, so that base64 is never counted as text. */
export interface Payload {
	text: string;
	images?: Image[];
}

const DATA_URL = /^data:([^;,]*)[^,]*;base64,/;

/** Any block at all, in a form that can be counted, stored and recalled. */
export function opaquePayload(block: unknown): Payload {
	return { text: JSON.stringify(block, (key, value) => (isCacheMarker(key) ? undefined : value)) };
}

export function binaryPayload(data: string, mimeType: string): Payload {
	return { text: "", images: [{ data, mimeType }] };
}

/** Takes base64, a data URL, or the URL of a remote file. */
export function filePayload(source: string, mimeType = "application/octet-stream"): Payload {
	const header = DATA_URL.exec(source);
	if (header) return binaryPayload(source.slice(header[0].length), header[1] || mimeType);
	return URL.canParse(source) ? { text: source } : binaryPayload(source, mimeType);
}

export function joinPayloads(payloads: readonly Payload[]): Payload {
	return {
		text: payloads.flatMap(({ text }) => text || []).join("\n"),
		images: payloads.flatMap(({ images = [] }) => images),
	};
}

export function attachment(label: string, payload: Payload): AttachmentPart {
	return { type: "attachment", label, ...payload };
}

/** A system message, or one whose role is unknown. */
export function fixedMessage(message: { content?: unknown }): Message {
	const payload = typeof message.content === "string" ? { text: message.content } : opaquePayload(message);
	return { role: "fixed", parts: [attachment("message", payload)] };
}
