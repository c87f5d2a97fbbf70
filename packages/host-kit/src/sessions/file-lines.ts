import { createReadStream, statSync } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";

/** In megabytes, after unpacking. A session is held in memory whole, and a line may hold many images. */
const LIMITS = { file: 500, line: 100 };
const CHUNK_BYTES = 1 << 20;

function checkSize(bytes: number): void {
	if (bytes > LIMITS.file * 1e6) throw new RangeError(`it is larger than the limit of ${LIMITS.file} MB`);
}

function open(path: string): Readable {
	const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
	// A failure of either stream reaches whoever reads the last one.
	return /\.gz$/i.test(path) ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file;
}

/** The lines of a plain or gzipped file. `node:readline` would also split at U+2028, which JSON leaves in strings. */
export async function* fileLines(path: string): AsyncGenerator<string> {
	checkSize(statSync(path).size);
	const decoder = new TextDecoder();
	let bytes = 0;
	let unfinished = "";
	for await (const chunk of open(path)) {
		bytes += chunk.length;
		checkSize(bytes);
		const lines = decoder.decode(chunk, { stream: true }).split("\n");
		lines[0] = unfinished + lines[0];
		if (lines[0].length > LIMITS.line * 1e6) throw new RangeError(`a line is over the limit of ${LIMITS.line} MB`);
		unfinished = lines.pop() ?? "";
		yield* lines;
	}
	yield unfinished + decoder.decode();
}
