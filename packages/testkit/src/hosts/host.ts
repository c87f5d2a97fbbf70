import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Image, Turn } from "../script/script.ts";
import type { ModelServer, Move } from "../server/model-server.ts";
import type { HelperOrder } from "./helper-extension.ts";
import type { HostOptions } from "./host-options.ts";
import { Observations } from "./observations.ts";
import { type Frame, RpcProcess } from "./rpc-process.ts";
import { type LaunchOptions, Sandbox } from "./sandbox.ts";

const POLL_MS = 10;

const stateSchema = z.looseObject({
	isStreaming: z.boolean(),
	isCompacting: z.boolean(),
	sessionId: z.string(),
	sessionFile: z.string().optional(),
});
const entrySchema = z.looseObject({
	type: z.string(),
	id: z.string(),
	customType: z.string().optional(),
	message: z.looseObject({ role: z.string() }).optional(),
});
const forkPointsSchema = z.object({ messages: z.array(z.object({ entryId: z.string(), text: z.string() })) });
const handledAtOnceSchema = z.object({ agentInvoked: z.literal(false) });

export type HostState = z.infer<typeof stateSchema>;
export type SessionEntry = z.infer<typeof entrySchema>;
export type PlayableTurn = Omit<Turn, "steps"> & { steps: Move[] };

/** A real host in RPC mode. Each method resolves once the host is idle again. */
export class Host {
	readonly sandbox: Sandbox;
	readonly server: ModelServer;
	/** What the host has shown and reported, across restarts. */
	readonly seen = new Observations();
	#process: RpcProcess;
	#isRunning = false;
	#isCompacting = false;

	private constructor(sandbox: Sandbox) {
		this.sandbox = sandbox;
		this.server = sandbox.server;
		this.#process = this.#spawn();
	}

	static async launch(options: HostOptions | Sandbox): Promise<Host> {
		const host = new Host(options instanceof Sandbox ? options : await Sandbox.create(options));
		try {
			await host.idle();
			return host;
		} catch (error) {
			if (host.sandbox !== options) await host.close();
			throw error;
		}
	}

	/** Of the current process. */
	get stderr(): string {
		return this.#process.stderr;
	}

	/** Sends a prompt, which the model answers with `steps` and then a closing text if the last has calls. */
	async prompt(message: string, steps: Move[] = [], images: Image[] = []): Promise<void> {
		this.server.queue.push(...steps);
		this.#isRunning = this.sandbox.profile.acknowledgesCommandsEarly || !message.startsWith("/");
		try {
			const attached = images.map((image) => ({ type: "image", ...image }));
			const data = await this.send({ type: "prompt", message, images: attached });
			if (!handledAtOnceSchema.safeParse(data).success) await this.idle();
		} finally {
			this.#isRunning = false;
		}
	}

	/** Runs a slash command and returns the notices that it gave. */
	async command(line: `/${string}`): Promise<string[]> {
		const before = this.seen.notices.length;
		await this.prompt(line);
		return this.seen.notices.slice(before);
	}

	/** Plays turns in order, and rejects if the host gives one up. Their pauses count only with `pauses`. */
	async play(script: { turns: PlayableTurn[] } | PlayableTurn[], { pauses = false } = {}): Promise<void> {
		for (const [index, turn] of (Array.isArray(script) ? script : script.turns).entries()) {
			if (pauses && turn.pauseMs) await this.pause(turn.pauseMs);
			await this.prompt(turn.prompt, turn.steps, turn.images);
			const unplayed = this.server.queue.splice(0).length;
			if (unplayed === 0) continue;
			const causes = [...this.server.problems.slice(-3), ...this.seen.errors.slice(-3), this.stderr];
			throw new Error(`The host gave up turn ${index} with ${unplayed} steps to go\n${causes.join("\n")}`);
		}
	}

	/** Moves the clocks of the host and the cache forward. The host's timers do not fire. */
	pause(ms: number): Promise<void> {
		this.server.clockOffsetMs += ms;
		return this.#order({ do: "set clock", offsetMs: this.server.clockOffsetMs });
	}

	/** The host's own `/compact`. Rejects where the host reports a failure. */
	compact(instructions?: string): Promise<void> {
		return this.#change({ type: "compact", customInstructions: instructions });
	}

	/** Starts a new session from just before a prompt, given by its index as for `Array.at`. */
	async fork(prompt = -1): Promise<void> {
		const { fork, forkPoints } = this.sandbox.profile.rpc;
		const point = forkPointsSchema.parse(await this.send({ type: forkPoints })).messages.at(prompt);
		if (!point) throw new Error(`The session has no prompt ${prompt}`);
		await this.#change({ type: fork, entryId: point.entryId });
	}

	/** Moves within the session's tree. A move to a prompt lands just before it. */
	moveTo(entryId: string, { summarize = false } = {}): Promise<void> {
		return this.#order({ do: "move", entryId, summarize });
	}

	async switchModel(modelId: string): Promise<void> {
		const provider = this.sandbox.models.find(({ model }) => model === modelId)?.provider;
		if (!provider) throw new Error(`Model ${modelId} is not among otherModels`);
		await this.#change({ type: "set_model", provider, modelId });
		this.sandbox.model = `${provider}/${modelId}`;
	}

	/** The current branch from its root, as the host holds it; with `--no-session` too. */
	async entries(): Promise<SessionEntry[]> {
		const path = join(this.sandbox.home, "branch.json");
		await this.#order({ do: "write branch", path });
		return z.array(entrySchema).parse(JSON.parse(readFileSync(path, "utf8")));
	}

	async state(): Promise<HostState> {
		const state = stateSchema.parse(await this.send({ type: "get_state" }));
		this.sandbox.sessionFile = state.sessionFile;
		return state;
	}

	/** Any RPC command. Unlike the other methods, it resolves at the host's response. */
	send(command: Frame): Promise<unknown> {
		return this.#process.send(command);
	}

	/** Waits for something in `seen`, such as the notice of work in the background. */
	until(condition: () => boolean): Promise<void> {
		return this.#process.until(condition);
	}

	async idle(): Promise<void> {
		const isQuiet = (): boolean => !this.#isRunning && !this.#isCompacting;
		for (;;) {
			await this.until(isQuiet);
			// pi 0.73 announces a compaction only after the run's end; this round trip lets that frame arrive.
			const { isStreaming, isCompacting } = await this.state();
			if (isQuiet() && !isStreaming && !isCompacting) return;
			await sleep(POLL_MS);
		}
	}

	/** Stops the host if it still runs, and resumes its session on the same HOME. */
	async restart(changes: LaunchOptions = {}): Promise<void> {
		await this.stop();
		this.sandbox.configure(changes);
		this.#process = this.#spawn();
		await this.idle();
	}

	/** Lets the host exit by itself. The files and the server stay. */
	stop(): Promise<void> {
		return this.#process.stop();
	}

	/** SIGKILL, which also forgets unplayed steps. A pending `prompt` or `play` rejects. */
	async kill(): Promise<void> {
		await this.#process.kill();
		this.server.queue.length = 0;
	}

	close(): Promise<void> {
		return this.sandbox.close();
	}

	[Symbol.asyncDispose](): Promise<void> {
		return this.close();
	}

	#spawn(): RpcProcess {
		this.#isRunning = false;
		this.#isCompacting = false;
		return new RpcProcess(this.sandbox.spawnRpc(), (frame) => {
			this.seen.add(frame);
			this.#track(frame);
		});
	}

	#track(frame: Frame): void {
		const { type } = frame;
		if (type.endsWith("compaction_start")) this.#isCompacting = true;
		if (type.endsWith("compaction_end")) this.#isCompacting = false;
		// pi 0.73 retries an overflow from a timer, and looks idle until then.
		if (type === "agent_start" || (type === "compaction_end" && frame.willRetry)) this.#isRunning = true;
		const hasFailed = type === "response" && frame.command === "prompt" && !frame.success;
		if (hasFailed || this.sandbox.profile.endsRun(frame)) this.#isRunning = false;
	}

	async #change(command: Frame): Promise<void> {
		await this.send(command);
		await this.idle();
	}

	async #order(order: HelperOrder): Promise<void> {
		const before = this.seen.extensionErrors.length;
		await this.prompt(`/testkit ${JSON.stringify(order)}`);
		const failure = this.seen.extensionErrors.slice(before).find((error) => error.startsWith("command:testkit"));
		if (failure) throw new Error(failure);
	}
}
