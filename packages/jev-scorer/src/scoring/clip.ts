/** Keeps the first `head` and last `tail` bytes, less any half character. Bytes track tokens in every script. */
export function clip(text: string, head: number, tail = 0): string {
	const bytes = Buffer.from(text);
	if (bytes.length <= head + tail) return text;
	const start = bytes.toString("utf8", 0, head).replace(/\ufffd$/, "");
	const end = bytes.toString("utf8", bytes.length - tail).replace(/^\ufffd{1,3}/, "");
	return `${start}…${end}`;
}
