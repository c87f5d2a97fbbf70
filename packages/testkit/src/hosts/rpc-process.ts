import type { ChildProcessWithoutNullStreams } from "node:child_process";

/** One line of a host's RPC output. */
export interface Frame {
	type: string;
	[field: string]: unknown;
}

/** A host process in RPC mode. Whatever waits on it fails once it exits. */
export class RpcProcess {
	stderr = "";
	readonly #child: ChildProcessWithoutNullStreams;
	readonly #exited: Promise<void>;
	readonly #responses = new Map<unknown, Frame>();
	#changed = Promise.withResolvers<void>();
	#hasExited = false;
	#sent = 0;

	constructor(child: ChildProcessWithoutNullStreams, onFrame: (frame: Frame) => void) {
		this.#child = child;
		let partial = "";
		// Not readline, which also breaks lines at U+2028 inside JSON strings.
		child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
			const lines = chunk.split("\n");
			lines[0] = partial + lines[0];
			partial = lines.pop() ?? "";
			for (const line of lines) {
				const frame: Frame = line.startsWith("{") ? JSON.parse(line) : { type: "stray_output", line };
				if (frame.type === "response") this.#responses.set(frame.id, frame);
				onFrame(frame);
			}
			this.#wake();
		});
		const log = (text: unknown): void => {
			this.stderr += text;
		};
		child.stderr.setEncoding("utf8").on("data", log);
		child.stdin.on("error", log);
		child.on("error", log);
		this.#exited = new Promise((resolve) => {
			child.on("close", () => {
				this.#hasExited = true;
				this.#wake();
				resolve();
			});
		});
	}

	/** Resolves with the response's `data`, and rejects if the host reports a failure. */
	async send(command: Frame): Promise<unknown> {
		const id = `command-${++this.#sent}`;
		this.#child.stdin.write(`${JSON.stringify({ id, ...command })}\n`);
		await this.until(() => this.#responses.has(id));
		const response = this.#responses.get(id);
		this.#responses.delete(id);
		if (!response?.success) throw new Error(`The host refused ${command.type}: ${response?.error}`);
		return response.data;
	}

	/** Checks the condition after each batch of frames. */
	async until(condition: () => boolean): Promise<void> {
		while (!condition()) {
			if (this.#hasExited) {
				throw new Error(`The host exited with ${this.#child.exitCode ?? this.#child.signalCode}\n${this.stderr}`);
			}
			await this.#changed.promise;
		}
	}

	stop(): Promise<void> {
		this.#child.stdin.end();
		return this.#exited;
	}

	kill(): Promise<void> {
		this.#child.kill("SIGKILL");
		return this.#exited;
	}

	#wake(): void {
		this.#changed.resolve();
		this.#changed = Promise.withResolvers();
	}
}
