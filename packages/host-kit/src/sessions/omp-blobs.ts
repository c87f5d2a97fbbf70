// OMP saves each image in a file of its own and leaves a reference in the session. A plan knows a message by its
// content, so without the image its decisions about that message would lapse.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const BLOB_PREFIX = "blob:sha256:";
const REFERENCE = new RegExp(`^${BLOB_PREFIX}([0-9a-f]{64})$`);

export type Reviver = (key: string, value: unknown) => unknown;

/** Puts images back while a line is parsed. One whose file is gone keeps its reference, and still counts as an image. */
export function blobReviver(sessionPath: string): Reviver {
	const images = new Map<string, string>();
	return (key, value) => {
		const hash = key === "data" && typeof value === "string" && REFERENCE.exec(value)?.[1];
		if (!hash) return value;
		// Sessions are in `sessions/<project>/`, and `blobs` stands beside `sessions`.
		const path = join(sessionPath, "../../../blobs", hash);
		if (!images.has(hash) && existsSync(path)) images.set(hash, readFileSync(path, "base64"));
		return images.get(hash) ?? value;
	};
}
