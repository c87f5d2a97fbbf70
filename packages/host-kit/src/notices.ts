import { join } from "node:path";
import { printable } from "./config/wording.ts";
import type { Host, HostContext, Level } from "./host.ts";
import { appendToLog } from "./log-file.ts";
import type { HostMessage } from "./sessions/host-message.ts";

const LONGEST_LOG_LINE = 2000;

/** Everything that the plugin says. None of it reaches the model, and failing to say it never costs a turn. */
export class Notices<M extends HostMessage> {
	readonly #host: Host<M>;
	readonly #context: () => HostContext<M> | undefined;
	readonly #said = new Set<string>();
	#widget: string | undefined;

	constructor(host: Host<M>, context: () => HostContext<M> | undefined) {
		this.#host = host;
		this.#context = context;
	}

	say(message: string, level: Level = "info"): void {
		const text = message.split("\n").map(printable).join("\n");
		this.#try(({ ui }) => (ui ? ui.notify(text, level) : process.stderr.write(`${text}\n`)));
	}

	/** Warns about a topic once, and logs it every time. */
	warnOnce(message: string, topic: string = message): void {
		this.log("warning", message);
		if (this.#said.has(topic)) return;
		this.#said.add(topic);
		this.say(`compactkit: ${message}`, "warning");
	}

	log(level: Level, message: string): void {
		const line = printable(message.slice(0, LONGEST_LOG_LINE));
		this.#try(({ sessionDirectory }) => {
			if (this.#host.log) this.#host.log(level, line);
			else if (sessionDirectory) {
				appendToLog(join(this.#host.agentDir, "better-compact", "log"), `${new Date().toISOString()} ${level} ${line}`);
			}
		});
	}

	showWidget(line: string | undefined): void {
		if (line === this.#widget) return;
		this.#widget = line;
		this.#try(({ ui }) => ui?.setWidget(line));
	}

	#try(action: (context: HostContext<M>) => unknown): void {
		try {
			const context = this.#context();
			if (context) action(context);
		} catch {
			// The disk is full or the session is gone, and there is nowhere left to say so.
		}
	}
}
