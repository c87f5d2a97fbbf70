import type { Random } from "./random.ts";
import type { Writer } from "./writer.ts";

/** A module of the simulated repository. Edits change `lines` in place. */
export interface SourceFile {
	path: string;
	symbols: string[];
	lines: string[];
}

interface SourceFileOptions {
	random: Random;
	writer: Writer;
	path: string;
	chars: number;
	/** A module whose function this one calls. */
	imports?: SourceFile;
}

export function createSourceFile({ random, writer, path, chars, imports }: SourceFileOptions): SourceFile {
	const imported = imports ? random.pick(imports.symbols) : "request";
	const lines = [`import { ${imported} } from "${imports ? `#${imports.path}` : "undici"}";`];
	const symbols: string[] = [];
	let size = 0;
	do {
		const callees = [imported, ...symbols.slice(-3)];
		const name = writer.symbol();
		const body = Array.from({ length: random.between(2, 7) }, () => writer.statement(callees));
		lines.push("", `export async function ${name}(input: Input): Promise<void> {`, ...body, "}");
		symbols.push(name);
		size += body.reduce((sum, line) => sum + line.length, 70);
	} while (size < chars);
	return { path, symbols, lines };
}
