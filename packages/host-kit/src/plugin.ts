import type { Recall } from "@compactkit/core-planner";
import { type Commit, type CommitRequest, commit, type Declined } from "./commit.ts";
import { type LoadedConfig, loadConfig } from "./config/index.ts";
import { announce } from "./events.ts";
import type { Host, HostContext } from "./host.ts";
import { Notices } from "./notices.ts";
import { type Prepared, Session } from "./session.ts";
import { historyOf } from "./sessions/history.ts";
import type { Block, HostMessage } from "./sessions/host-message.ts";
import { isBehindOpaqueSummary, withoutUsage } from "./sessions/opaque-summary.ts";

/** One load of the plugin. Adapters pass their host's events on to it. No method lets a failure reach the turn. */
export class Plugin<M extends HostMessage> {
	readonly host: Host<M>;
	readonly notices: Notices<M>;
	#context: HostContext<M> | undefined;
	#loaded: LoadedConfig | undefined;
	#session: Session<M> | undefined;

	constructor(host: Host<M>) {
		this.host = host;
		this.notices = new Notices(host, () => this.#context);
	}

	/** The config, read at its first use after a reset. Its problems are told once. */
	config(context: HostContext<M>): LoadedConfig {
		this.#context = context;
		if (!this.#loaded) {
			this.#loaded = loadConfig({ agentDir: this.host.agentDir, cwd: context.cwd, ...context.configSources() });
			for (const problem of [this.#loaded.problems, this.#loaded.notice ?? []].flat()) this.notices.warnOnce(problem);
		}
		return this.#loaded;
	}

	warn(context: HostContext<M>, message: string): void {
		this.#context = context;
		this.notices.warnOnce(message);
	}

	session(context: HostContext<M>): Session<M> {
		const { config } = this.config(context);
		this.#session ??= new Session({
			host: this.host,
			config,
			notices: this.notices,
			context: () => this.#context ?? context,
		});
		return this.#session;
	}

	/** Drops all state and background work. Call it when the branch or the config has changed, and at shutdown. */
	reset(): void {
		this.#session?.compactor.close();
		this.#session = undefined;
		this.#loaded = undefined;
		this.notices.showWidget(undefined);
	}

	/** The messages to send in place of the host's, or `undefined` to leave them. */
	prepare(context: HostContext<M>, messages: readonly M[]): Promise<Prepared<M> | undefined> {
		return this.#guard(undefined, () => {
			this.#context = context;
			if (this.#session?.isOvertaken(messages)) this.reset();
			return this.session(context).prepare(messages);
		});
	}

	commit(context: HostContext<M>, request: CommitRequest<M>): Promise<Commit | Declined> {
		return this.#guard({ declined: "failed", canWait: false }, async () => {
			const result = await (isBehindOpaqueSummary(request.branch)
				? this.#commitAfresh(context, request)
				: commit(this.session(context), request));
			this.notices.log(
				"info",
				`commit (${request.reason}): ${"declined" in result ? `declined, ${result.declined}` : "supplied"}`,
			);
			return result;
		});
	}

	/** A commit that nobody asked for, if pruning has let stored history grow towards the window. */
	async commitForStorage(context: HostContext<M>): Promise<Commit | undefined> {
		const headroom = this.#session?.takeStorageLimit();
		if (headroom === undefined) return undefined;
		const result = await this.commit(context, { branch: context.branch(), reason: "threshold", headroom });
		return "declined" in result ? undefined : result;
	}

	/** Answers the recall tool. A refusal is thrown, which is how both hosts' tools fail. */
	async recall(context: HostContext<M>, input: unknown): Promise<{ content: Block[]; details: undefined }> {
		const found = await this.session(context).compactor.recall(historyOf(context.branch()).messages, input);
		if (found.isError) throw new Error(found.text);
		return { content: toBlocks(found), details: undefined };
	}

	/** The plan and the sizes in force are those of the summary, not of the history that is taken in its place. */
	async #commitAfresh(context: HostContext<M>, request: CommitRequest<M>): Promise<Commit | Declined> {
		const branch = request.branch.map((entry) => ({ ...entry, message: entry.message && withoutUsage(entry.message) }));
		this.reset();
		try {
			return await commit(this.session({ ...context, branch: () => [] }), { ...request, branch });
		} finally {
			this.reset();
		}
	}

	async #guard<T>(fallback: T, work: () => Promise<T>): Promise<T> {
		try {
			return await work();
		} catch (error) {
			announce({ type: "error", during: "pass", error }, this.notices);
			return fallback;
		}
	}
}

function toBlocks({ text, note, images }: Recall): Block[] {
	const texts = [
		text.trim() || images.length > 0 ? text : `It holds only white space: ${JSON.stringify(text)}`,
		note ?? "",
	];
	return [
		...texts.filter((each) => each.trim()).map((each): Block => ({ type: "text", text: each })),
		...images.map((image): Block => ({ type: "image", ...image })),
	];
}
