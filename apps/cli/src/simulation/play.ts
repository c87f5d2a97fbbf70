import { type Description, type Plan, requestLimit, type Usage } from "@compactkit/core-planner";
import { compactAsHost } from "./host-compaction.ts";
import { type Measured, tokensIn } from "./measured.ts";
import { PromptCache } from "./prompt-cache.ts";
import type { RecordedStep, Recording } from "./recording.ts";
import { type PluginSettings, type Prepared, SimulatedPlugin } from "./simulated-plugin.ts";

/** One simulated request. */
export interface Played {
	step: RecordedStep;
	request: readonly Measured[];
	tokens: number;
	usage: Usage;
	/** `describe` holds only until the next request is asked for. */
	pass?: { plan: Plan; describe(): Promise<Description> };
	hostCompaction?: { before: number; bill: number };
}

/** Plays a recording's requests on its own clock, with the plugin or, without `settings`, with the host alone. */
export async function* play(recording: Recording, settings?: PluginSettings): AsyncGenerator<Played> {
	const { host, window, systemTokens } = recording;
	const plugin = settings && new SimulatedPlugin(recording, settings);
	const cache = new PromptCache(systemTokens);
	// The plugin holds the host's compaction off for as long as its own requests fit.
	const threshold = plugin ? requestLimit({ window }) : host.threshold(window);
	const prepare = async (history: Measured[], step: RecordedStep): Promise<Prepared> =>
		plugin ? plugin.prepare(history, step) : { history, request: history };

	let history: Measured[] = [];
	for (const step of recording.steps) {
		if (step.isCleared) plugin?.reset();
		let prepared = await prepare(step.isCleared ? step.added : history.concat(step.added), step);
		const before = systemTokens + tokensIn(prepared.request);
		const compacted = before > threshold ? compactAsHost(prepared.request, recording, step) : undefined;
		if (compacted) {
			plugin?.reset();
			prepared = await prepare(compacted.history, step);
		}
		const { request, pass } = prepared;
		const usage = cache.send(request, step);
		yield {
			step,
			request,
			tokens: usage.input + usage.cacheRead + usage.cacheWrite,
			usage,
			pass: plugin && pass && { plan: pass, describe: () => plugin.describe(prepared.history, step) },
			hostCompaction: compacted && { before, bill: compacted.bill },
		};
		history = prepared.history.concat({ ...step.reply, view: { ...step.reply.view, usage, time: step.time } });
	}
}
