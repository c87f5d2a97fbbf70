// Turns a session file into the requests that were made in it, as if nothing had ever been compacted.
import {
	type BranchEntry,
	type Fields,
	fieldsOf,
	historyOf,
	isCacheRefresh,
	numberOf,
	type SessionFile,
} from "@compactkit/host-kit/sessions";
import { findNeeds } from "./hindsight.ts";
import { HOSTS, type HostModel } from "./hosts.ts";
import { type Measured, measure, tokensIn } from "./measured.ts";
import { givenTariff, type Rates, recordedTariffs, type Tariff } from "./tariff.ts";

/** A file does not record its model's window, so it is taken for the smallest of these that held every request. */
const USUAL_WINDOWS = [200_000, 400_000, 1_000_000];
/** The last moment that a `Date` can hold. */
const LAST_TIME = 8.64e15;

/** One request to the model, and its reply. */
export interface RecordedStep {
	/** The messages since the previous reply. */
	added: Measured[];
	reply: Measured;
	time: number;
	tariff: Tariff;
	/** The user cleared the conversation before this step. */
	isCleared: boolean;
	/** The real request was served from the cache, however long the pause before it. */
	wasCached: boolean;
	lastWarmed: number | undefined;
	/** What the reply took from earlier messages. */
	needs: string[];
}

export interface Recording {
	host: HostModel;
	window: number;
	/** The system prompt and the tools, where they are not among the messages. */
	systemTokens: number;
	steps: RecordedStep[];
}

export interface Overrides {
	window?: number;
	/** Replays the whole session as if on one model with these prices, and a cache that lives five minutes. */
	prices?: Rates;
	systemTokens?: number;
}

function isAnswer({ role, stopReason }: Fields): boolean {
	return role === "assistant" && stopReason !== "error" && stopReason !== "aborted";
}

function recordedSize(reply: Measured | undefined): number {
	const { input, cacheRead, cacheWrite } = fieldsOf(fieldsOf(reply?.source).usage);
	return numberOf(input) + numberOf(cacheRead) + numberOf(cacheWrite);
}

function timeOf(entry: BranchEntry, reply: Measured): number {
	return reply.view.time ?? (Date.parse(entry.timestamp) || 0);
}

function readSteps({ host, branch }: SessionFile, prices: Rates | undefined): RecordedStep[] {
	const given = prices && givenTariff(prices);
	const tariffOf = recordedTariffs(branch.map(({ message }) => fieldsOf(message)).filter(isAnswer), HOSTS[host]);
	const steps: RecordedStep[] = [];
	// The recorded model cannot have taken anything from before its own host's last compaction.
	const stretches: Measured[][] = [[]];
	let added: Measured[] = [];
	let isCleared = false;
	let lastWarmed: number | undefined;
	for (const entry of branch) {
		if (isCacheRefresh(entry) && !given) lastWarmed = Date.parse(entry.timestamp);
		if (entry.type === "reset_boundary") [added, isCleared] = [[], true];
		const isBreak = entry.type === "compaction" || entry.type === "reset_boundary";
		if (isBreak) stretches.push([]);
		const [source] = isBreak ? [] : historyOf([entry]).messages;
		if (!source) continue;
		const message = measure(HOSTS[host].codec, source);
		stretches.at(-1)?.push(message);
		const fields = fieldsOf(source);
		if (!isAnswer(fields)) {
			added.push(message);
			continue;
		}
		const previous = steps.at(-1);
		const time = Math.min(LAST_TIME, Math.max((previous?.time ?? 0) + 1, timeOf(entry, message)));
		const wasCached = !given && numberOf(fieldsOf(fields.usage).cacheRead) > recordedSize(previous?.reply) * 0.9;
		const tariff = given ?? tariffOf(fields);
		steps.push({ added, reply: message, time, tariff, isCleared, wasCached, lastWarmed, needs: [] });
		[added, isCleared] = [[], false];
	}
	const needs = new Map(stretches.flatMap((stretch) => [...findNeeds(stretch)]));
	return steps.map((step) => ({ ...step, needs: needs.get(step.reply) ?? [] }));
}

export function toRecording(file: SessionFile, overrides: Overrides = {}): Recording {
	const steps = readSteps(file, overrides.prices);
	const largest = steps.reduce((most, { reply }) => Math.max(most, recordedSize(reply)), 0);
	const window = overrides.window ?? USUAL_WINDOWS.find((usual) => usual >= largest) ?? largest;
	const unexplained = Math.max(0, recordedSize(steps[0]?.reply) - tokensIn(steps[0]?.added ?? []));
	// Far more than a system prompt means that the file lacks some of the history that the first request held.
	const systemTokens = overrides.systemTokens ?? Math.min(unexplained, Math.floor(window / 4));
	return { host: HOSTS[file.host], window, systemTokens, steps };
}
