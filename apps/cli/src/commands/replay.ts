import { writeFile } from "node:fs/promises";
import { causeOf } from "@compactkit/host-kit/config";
import { type Command, InvalidArgumentError } from "commander";
import { parseCount, parsePresets, withOverrides } from "../arguments.ts";
import { openSession, type Preset, settingsFor } from "../open-session.ts";
import { renderPage } from "../page/page.ts";
import { findSessions, sessionsDirs } from "../places.ts";
import { rowsOf, type SessionReport, totalRows } from "../report.ts";
import { type Overrides, toRecording } from "../simulation/recording.ts";
import { run } from "../simulation/run.ts";
import { totalOf } from "../simulation/score.ts";
import { renderTables } from "../table.ts";
import { fail, print, printJson, showProgress, tell } from "../terminal.ts";

const USUAL_PRESETS: Preset[] = ["auto", "light", "moderate", "max", "verbatim"];

interface ReplayOptions extends Overrides {
	preset?: Preset[];
	recent: number;
	json?: boolean;
	html?: string;
}

/** `--html *.jsonl` would otherwise write the page over the first session. */
function parsePagePath(path: string): string {
	if (!/\.html?$/i.test(path)) throw new InvalidArgumentError("Give the page a name that ends in .html.");
	return path;
}

export function addReplay(program: Command): void {
	const command = program
		.command("replay")
		.description("estimate what each preset would have saved, with no key and no model")
		.argument("[files...]", "session files, plain or gzipped (default: your recent ones)")
		.option("--preset <names>", `the presets to try (default: ${USUAL_PRESETS.join(",")})`, parsePresets);
	withOverrides(command)
		.option("--recent <count>", "how many sessions to take when no file is named", parseCount, 10)
		.option("--json", "print one JSON document in place of the tables")
		.option("--html <file>", "also write a page with charts and each pass", parsePagePath)
		.action(replay);
}

/** Gives `undefined` for a session in which the model never answered. */
async function replayFile(path: string, options: ReplayOptions): Promise<SessionReport | undefined> {
	const file = await openSession(path);
	const recording = toRecording(file, options);
	const { steps, window, systemTokens } = recording;
	if (steps.length === 0) return undefined;
	const settings = settingsFor(file);
	const runs: SessionReport["runs"] = [];
	for (const preset of ["none" as const, ...(options.preset ?? USUAL_PRESETS)]) {
		const result = await run(recording, {
			plugin: preset === "none" ? undefined : settings(preset),
			recordPasses: options.html !== undefined,
			onProgress: (done) => showProgress(`  ${preset}: request ${done} of ${steps.length}`),
		});
		runs.push({ ...result, row: { preset, ...totalOf(result.scores) } });
	}
	showProgress("");
	const { title, host, skipped } = file;
	const tariffs = [...new Set(steps.map(({ tariff }) => tariff))];
	return {
		file: path,
		title,
		host,
		window,
		systemTokens,
		tariffs,
		skipped,
		times: steps.map(({ time }) => time),
		runs,
	};
}

function toDocument(sessions: readonly SessionReport[]): unknown {
	return {
		version: 1,
		sessions: sessions.map((session) => {
			const { times: _, ...rest } = session;
			return { ...rest, runs: rowsOf(session) };
		}),
		total: totalRows(sessions),
	};
}

async function replay(named: string[], options: ReplayOptions): Promise<void> {
	const isSearch = named.length === 0;
	const sessions: SessionReport[] = [];
	for (const path of isSearch ? await findSessions() : new Set(named)) {
		if (isSearch && sessions.length === options.recent) break;
		tell(`Replaying ${path}`);
		try {
			const session = await replayFile(path, options);
			if (session) sessions.push(session);
			else if (!isSearch) fail(`${path} holds no reply of a model, so there is nothing to replay`);
		} catch (error) {
			fail(causeOf(error));
		}
	}
	if (sessions.length === 0) {
		if (isSearch) fail(`Found no session to replay in ${sessionsDirs().join(" or ")}. Name a session file.`);
		return;
	}
	if (options.json) printJson(toDocument(sessions));
	else print(renderTables(sessions));
	if (options.html) {
		// The page holds paths and commands from the conversation.
		await writeFile(options.html, renderPage(sessions), { mode: 0o600 });
		tell(`Wrote ${options.html}`);
	}
}
