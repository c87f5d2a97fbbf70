import { randomPng } from "./png.ts";
import type { Random } from "./random.ts";
import type { Call, Fact } from "./script.ts";
import { createSourceFile, type SourceFile } from "./source-file.ts";
import type { Writer } from "./writer.ts";

const START_FILES = 24;
const FOCUS_FILES = 4;
const SKILLS = ["release", "migrations", "review"];

interface AgentOptions {
	random: Random;
	writer: Writer;
	resultChars: number;
	/** Records a new fact and returns its text. */
	plant(place: Fact["place"]): string;
}

/** A simulated agent at work in a simulated repository. Each action returns a call with its result. */
export class Agent {
	readonly startFiles: Record<string, string> = {};
	readonly #options: AgentOptions;
	readonly #files: SourceFile[] = [];
	/** The line range of each file that was read last; edits quote from it. */
	readonly #seen = new Map<SourceFile, { from: number; to: number }>();
	#focus: SourceFile[] = [];

	constructor(options: AgentOptions) {
		this.#options = options;
		while (this.#files.length < START_FILES) {
			const { path, lines } = this.#addFile();
			this.startFiles[path] = lines.join("\n");
		}
		this.shiftFocus();
	}

	/** Moves on to a new task, which shares some files with the last one. */
	shiftFocus(): void {
		const { random } = this.#options;
		const kept = this.#focus.filter(() => random.chance(0.5));
		while (kept.length < FOCUS_FILES) kept.push(random.pick(this.#files));
		this.#focus = kept;
	}

	/** A function and its file, mostly from the work at hand. */
	subject(): string {
		const file = this.#someFile();
		return `${this.#options.random.pick(file.symbols)} in ${file.path}`;
	}

	read(file = this.#someFile()): Call {
		const { random } = this.#options;
		const { path, lines } = file;
		const whole = random.chance(0.75);
		const from = whole ? 0 : random.between(0, lines.length >> 1);
		const to = whole ? lines.length : random.between(from + 3, lines.length);
		this.#seen.set(file, { from, to });
		const range = whole ? {} : { offset: from + 1, limit: to - from };
		return { name: "read", arguments: { path, ...range }, result: { text: lines.slice(from, to).join("\n") } };
	}

	/** Edits a line that was read before; where there is none, reads first. */
	edit(): Call {
		const { random, writer } = this.#options;
		const file = this.#someFile();
		const { from, to } = this.#seen.get(file) ?? { from: 0, to: 0 };
		const editable = file.lines.slice(from, to).filter((line) => line.startsWith("\t"));
		if (editable.length === 0) return this.read(file);
		const oldText = random.pick(editable);
		const newText = writer.statement(file.symbols);
		file.lines[file.lines.indexOf(oldText, from)] = newText;
		return {
			name: "edit",
			arguments: { path: file.path, edits: [{ oldText, newText }] },
			result: { text: `Successfully replaced 1 block(s) in ${file.path}.` },
		};
	}

	write(): Call {
		const file = this.#addFile();
		const content = file.lines.join("\n");
		this.#focus = [...this.#focus.slice(1), file];
		this.#seen.set(file, { from: 0, to: file.lines.length });
		return {
			name: "write",
			arguments: { path: file.path, content },
			result: { text: `Successfully wrote ${content.length} bytes to ${file.path}` },
		};
	}

	grep(): Call {
		const file = this.#someFile();
		const pattern = this.#options.random.pick(file.symbols);
		const searched = [...new Set([file, ...this.#focus])];
		const hits = searched.flatMap(({ path, lines }) =>
			lines.flatMap((line, index) => (line.includes(pattern) ? `${path}:${index + 1}:${line}` : [])),
		);
		const command = `grep -Hn ${pattern} ${searched.map(({ path }) => path).join(" ")}`;
		return { name: "bash", arguments: { command }, result: { text: hits.join("\n") } };
	}

	runTests(chars = this.#someSize()): Call {
		const { random, plant } = this.#options;
		const { path, symbols, lines } = this.#someFile();
		const isError = random.chance(0.3);
		const verdict = isError
			? `FAIL ${random.pick(symbols)}\nAssertionError: expected ${random.between(1, 99)} to be 0\n    at ${path}:${random.between(1, lines.length)}\n\nCommand exited with code 1`
			: `Tests  ${symbols.length} passed (${symbols.length})`;
		return {
			name: "bash",
			arguments: { command: `RUN_ID=${plant("arguments")} npm test -- ${path}` },
			result: {
				text: `> vitest run ${path}\n${this.#logAround(`trace ${plant("result")}`, chars)}\n${verdict}`,
				isError,
			},
		};
	}

	fail(): Call {
		const { random, writer } = this.#options;
		const { path, symbols } = this.#someFile();
		if (random.chance(0.5)) {
			const missing = path.replace(".ts", ".old.ts");
			const text = `ENOENT: no such file or directory, access '${missing}'`;
			return { name: "read", arguments: { path: missing }, result: { text, isError: true } };
		}
		return {
			name: "edit",
			arguments: { path, edits: [{ oldText: writer.statement(symbols), newText: writer.statement(symbols) }] },
			result: { text: `Could not find the exact text in ${path}.`, isError: true },
		};
	}

	loadSkill(): Call {
		const { random, plant } = this.#options;
		const name = random.pick(SKILLS);
		const rules = this.#notesAround(`Always quote ${plant("skill")} in the commit message.`, 8);
		return {
			name: "read",
			arguments: { path: `.agents/skills/${name}/SKILL.md` },
			result: { text: `---\nname: ${name}\ndescription: House rules for ${name}\n---\n\n${rules}` },
		};
	}

	delegate(): Call {
		const { plant, resultChars } = this.#options;
		const findings = this.#notesAround(`The root cause is tracked as ${plant("report")}.`, resultChars / 200);
		return {
			name: "task",
			arguments: { task: `Review ${this.subject()} and report what you find.` },
			result: { text: `## Findings\n\n${findings}` },
		};
	}

	viewScreenshot(): Call {
		const { random } = this.#options;
		return {
			name: "read",
			arguments: { path: `screenshots/${random.hex(8)}.png` },
			result: { text: "Read image file [image/png]", images: [randomPng(random)] },
		};
	}

	#someFile(): SourceFile {
		const { random } = this.#options;
		return random.pick(random.chance(0.85) ? this.#focus : this.#files);
	}

	#someSize(): number {
		const { random, resultChars } = this.#options;
		return (resultChars * random.between(30, 170)) / 100;
	}

	#addFile(): SourceFile {
		const { random, writer } = this.#options;
		const path = `src/${writer.noun()}/${writer.noun()}-${this.#files.length}.ts`;
		const file = createSourceFile({ random, writer, path, chars: this.#someSize(), imports: this.#files.at(-1) });
		this.#files.push(file);
		return file;
	}

	#logAround(middle: string, chars: number): string {
		const { writer } = this.#options;
		return [...writer.log(chars / 2), middle, ...writer.log(chars / 2)].join("\n");
	}

	#notesAround(middle: string, eachSide: number): string {
		const side = (): string[] =>
			Array.from({ length: Math.ceil(eachSide) }, () => this.#options.writer.sentence(this.subject()));
		return [...side(), middle, ...side()].map((note) => `- ${note}`).join("\n");
	}
}
