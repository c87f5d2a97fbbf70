const SAMPLES = 8;

/** Folds a whole number, such as a length or a timestamp, into a 32-bit hash. */
export function hashNumber(hash: number, value: number): number {
	const mixed = Math.imul(hash ^ value, 0x9e3779b1);
	return mixed ^ (mixed >>> 15);
}

/** Folds a text, or a stretch of it, into a 32-bit hash (FNV-1a). */
export function hashText(hash: number, text: string, start = 0, end: number = text.length): number {
	let result = hash ^ 0x811c9dc5;
	for (let index = start; index < end; index++) result = Math.imul(result ^ text.charCodeAt(index), 0x01000193);
	return result;
}

/** Folds in a text's length and a few of its characters, in constant time. */
export function hashSample(hash: number, text: string): number {
	let result = hashNumber(hash, text.length);
	const stride = Math.ceil(text.length / SAMPLES);
	for (let index = text.length - 1; index >= 0; index -= stride) result = hashNumber(result, text.charCodeAt(index));
	return result;
}
