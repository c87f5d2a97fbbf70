// `pi @notes.md "prompt"` puts each file at the start of the prompt's own text. Without this split, a large file would
// count as the user's words and could never be cut.

const OPENING = /<file name="([^"\n]+)">\n/y;
/** An image leaves only a tag, with no line break after its opening. */
const IMAGE_TAG = /<file name="[^"\n]+">(?!\n)[^<]*<\/file>\n/y;
const CLOSING = "\n</file>\n";

export interface AttachedFile {
	path: string;
	content: string;
}

export function splitAttachedFiles(text: string): { files: AttachedFile[]; prompt: string } {
	const files: AttachedFile[] = [];
	let imageTags = "";
	let at = 0;
	for (;;) {
		IMAGE_TAG.lastIndex = at;
		const tag = IMAGE_TAG.exec(text)?.[0];
		if (tag) {
			imageTags += tag;
			at += tag.length;
			continue;
		}
		OPENING.lastIndex = at;
		const path = OPENING.exec(text)?.[1];
		const end = path === undefined ? -1 : text.indexOf(CLOSING, OPENING.lastIndex);
		if (path === undefined || end < 0) return { files, prompt: imageTags + text.slice(at) };
		files.push({ path, content: text.slice(OPENING.lastIndex, end) });
		at = end + CLOSING.length;
	}
}

export function joinAttachedFiles(files: readonly AttachedFile[], prompt: string): string {
	return files.map(({ path, content }) => `<file name="${path}">\n${content}${CLOSING}`).join("") + prompt;
}
