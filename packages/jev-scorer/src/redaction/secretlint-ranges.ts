import { rules } from "@secretlint/secretlint-rule-preset-recommend";

/** The part of a secretlint rule that finds secrets in text. */
interface Scanner {
	create(
		context: { createTranslator(messages: never): unknown; report(finding: { range: readonly number[] }): void },
		options: object,
	): { file?(source: { content: string; filePath: string | undefined; ext?: string }): unknown };
}

// The filter rule would let a `secretlint-disable` comment in the text switch redaction off.
const scanners: readonly Scanner[] = rules.filter(({ meta }) => !meta.id.endsWith("filter-comments"));

let found: (readonly number[])[] = [];

// The rules run without @secretlint/core, whose profiler observes the whole process and keeps every mark for good.
const handlers = scanners.map((scanner) =>
	scanner.create({ createTranslator: () => () => undefined, report: ({ range }) => found.push(range) }, {}),
);

/** Where secretlint's recommended rules see secrets, as start and end offsets. */
export function secretlintRanges(content: string): (readonly number[])[] {
	found = [];
	for (const handler of handlers) handler.file?.({ content, filePath: "", ext: "" });
	return found;
}
