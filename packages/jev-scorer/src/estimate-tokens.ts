/** What the service bills for a request beyond its text. */
export const REQUEST_OVERHEAD_TOKENS = 300;

/**
 * Errs high. Three bytes a token covers prose, code and CJK; hashes and base64 cost two or three times as much,
 * and show themselves by their digits and changes of case.
 */
export function estimateTokens(text: string): number {
	const breaks = text.match(/\d|[a-z][A-Z]/g)?.length ?? 0;
	return Math.ceil(Buffer.byteLength(text) / 3 + breaks * 0.7);
}
