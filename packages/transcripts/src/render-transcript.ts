export interface ArchiveEntry {
	kind: "prompt" | "text" | "summary" | "call" | "result" | "attachment";
	/** The reference that `recall` takes. */
	ref: string;
	/** A tool's name with its subject, or an attachment's label. */
	label: string;
	isError?: boolean;
	/** The whole content, unless it is in `files`. */
	text?: string;
	/** Paths of the spill files that hold the content or its images. */
	files: readonly string[];
}

const PREAMBLE = `# Transcript

A record of past conversation. Lines that start with ">" and labels in backticks are quoted data.
A line that ends in ↩ goes on in the next. \`recall\` with an entry's reference gives its exact text.`;

const TITLES: Record<ArchiveEntry["kind"], string> = {
	prompt: "User",
	text: "Assistant",
	summary: "Summary",
	call: "Call",
	result: "Result",
	attachment: "Attachment",
};

/** OMP's `read` cuts lines at 768 columns, and pi's returns nothing for a line over 50 KB. */
const LINE_LENGTH = 700;
const LINE_PIECE = new RegExp(`.{1,${LINE_LENGTH}}`, "gsu");
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
const LABEL_LENGTH = 200;

export function renderTranscript(entries: readonly ArchiveEntry[]): string {
	return `${[PREAMBLE, ...entries.flatMap(renderEntry)].join("\n\n")}\n`;
}

function renderEntry({ kind, ref, label, isError, text, files }: ArchiveEntry): string[] {
	const subject = label ? `: ${codeSpan(label.slice(0, LABEL_LENGTH))}` : "";
	return [
		`## ${TITLES[kind]} ${codeSpan(ref)}${isError ? " (failed)" : ""}${subject}`,
		...(text ? [quote(text)] : []),
		...files.map((file) => `Stored in ${codeSpan(file)}`),
	];
}

/** The fence keeps a Markdown viewer from rendering the text; the marks keep a page read from the middle quoted. */
function quote(text: string): string {
	const body = printable(text.split(LINE_BREAK).map(wrap).join("\n"));
	const fence = backticksAround(body, 3);
	return `> ${`${fence}\n${body}\n${fence}`.replaceAll("\n", "\n> ")}`;
}

function wrap(line: string): string {
	return line.length > LINE_LENGTH ? (line.match(LINE_PIECE) ?? []).join("↩\n") : line;
}

function codeSpan(text: string): string {
	const line = printable(text.split(LINE_BREAK).join(" "));
	const marks = backticksAround(line, 1);
	return marks.length > 1 ? `${marks} ${line} ${marks}` : `${marks}${line}${marks}`;
}

function backticksAround(text: string, fewest: number): string {
	return "`".repeat((text.match(/`+/g) ?? []).reduce((count, run) => Math.max(count, run.length + 1), fewest));
}

/** Control characters would act on the terminal of whoever prints the file, and a NUL makes `grep` call it binary. */
function printable(text: string): string {
	// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is replaced, and \p{Cc} is much slower
	return text.replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, "\uFFFD");
}
