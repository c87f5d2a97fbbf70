import type { Measured } from "./measured.ts";
import { type PassRecord, recordPass } from "./pass-record.ts";
import { play } from "./play.ts";
import type { Recording } from "./recording.ts";
import { type Score, scoreOf } from "./score.ts";
import type { PluginSettings } from "./simulated-plugin.ts";

/** One recording under one preset, or with no plugin. */
export interface Run {
	/** One for each request. */
	scores: Score[];
	/** Empty unless `recordPasses` was set. */
	passes: PassRecord[];
}

export interface RunOptions {
	plugin?: PluginSettings;
	recordPasses?: boolean;
	onProgress?(requests: number): void;
}

export async function run(recording: Recording, { plugin, recordPasses, onProgress }: RunOptions = {}): Promise<Run> {
	const result: Run = { scores: [], passes: [] };
	let previous: readonly Measured[] = [];
	for await (const played of play(recording, plugin)) {
		const pass = recordPasses && (await recordPass(played, previous, result.scores.length));
		if (pass) result.passes.push(pass);
		result.scores.push(scoreOf(played, recording.window));
		previous = played.request;
		onProgress?.(result.scores.length);
	}
	return result;
}
