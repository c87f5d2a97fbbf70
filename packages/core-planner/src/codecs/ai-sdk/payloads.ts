import type { FilePart, ToolResultPart } from "ai";
import { binaryPayload, filePayload, joinPayloads, opaquePayload, type Payload } from "../shared/payload.ts";
import type { Block } from "./blocks.ts";

type Output = ToolResultPart["output"];
type OutputBlock = Extract<Output, { type: "content" }>["value"][number];

export function outputPayload(output: Output): Payload {
	switch (output.type) {
		case "text":
		case "error-text":
			return { text: output.value };
		case "json":
		case "error-json":
			return { text: JSON.stringify(output.value ?? null) };
		case "execution-denied":
			return { text: output.reason ?? "The call was denied." };
		case "content":
			return joinPayloads(output.value.map(blockPayload));
		default:
			return opaquePayload(output);
	}
}

export function blockPayload(block: Block | OutputBlock): Payload {
	switch (block.type) {
		case "text":
			return { text: block.text };
		case "image":
			return dataPayload(block.image, block.mediaType ?? "image");
		case "file":
		case "file-data":
		case "image-data":
			return dataPayload(block.data, block.mediaType);
		case "file-url":
		case "image-url":
			return filePayload(block.url);
		default:
			return opaquePayload(block);
	}
}

function dataPayload(data: FilePart["data"], mediaType: string): Payload {
	if (data instanceof ArrayBuffer) return dataPayload(new Uint8Array(data), mediaType);
	if (data instanceof Uint8Array) return binaryPayload(Buffer.from(data).toString("base64"), mediaType);
	if (typeof data === "string" || data instanceof URL) return filePayload(String(data), mediaType);
	switch (data.type) {
		case "data":
			return dataPayload(data.data, mediaType);
		case "url":
			return dataPayload(data.url, mediaType);
		case "text":
			return { text: data.text };
		default:
			return opaquePayload(data);
	}
}
