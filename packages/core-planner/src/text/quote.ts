/** Fences a text unchanged. The fence is longer than any in the text, so the text cannot close it. */
export function quote(text: string): string {
	let length = 3;
	if (text.includes("```")) for (const [run] of text.matchAll(/`{3,}/g)) length = Math.max(length, run.length + 1);
	const fence = "`".repeat(length);
	return `${fence}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}`;
}
