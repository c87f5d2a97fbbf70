import type { Part } from "@compactkit/core-planner";
import { printable } from "@compactkit/host-kit/config";
import type { SessionFile } from "@compactkit/host-kit/sessions";
import { formatTokens } from "@compactkit/host-kit/sessions";
import type { Command } from "commander";
import { parsePreset, withOverrides } from "../arguments.ts";
import { count } from "../format.ts";
import { openSession, type Preset, settingsFor } from "../open-session.ts";
import { HOSTS } from "../simulation/hosts.ts";
import { type Measured, measure, tokensIn } from "../simulation/measured.ts";
import { play } from "../simulation/play.ts";
import { type Overrides, toRecording } from "../simulation/recording.ts";
import { storedRequest } from "../stored-request.ts";
import { paint, print, printJson, tell, toPlainText } from "../terminal.ts";

interface ShowOptions extends Overrides {
	preset?: Preset;
	json?: boolean;
}

export function addShow(program: Command): void {
	const command = program
		.command("show")
		.description("print the messages that the model would see")
		.argument("<file>", "a session file, plain or gzipped")
		.option("--preset <name>", "replay under this preset, and print the last request", parsePreset);
	withOverrides(command)
		.option("--json", "print the messages in the host's own format")
		.action((path: string, options: ShowOptions) => {
			if (!options.preset && (options.window ?? options.prices ?? options.systemTokens) !== undefined) {
				command.error("error: --window, --prices and --system-tokens apply only with --preset");
			}
			return show(path, options);
		});
}

async function requestOf(file: SessionFile, options: ShowOptions): Promise<readonly Measured[]> {
	if (!options.preset) return (await storedRequest(file)).map((message) => measure(HOSTS[file.host].codec, message));
	let last: readonly Measured[] = [];
	for await (const { request } of play(toRecording(file, options), settingsFor(file)(options.preset))) last = request;
	return last;
}

function linesOf(part: Part): string[] {
	const images = ("images" in part && part.images?.map(({ mimeType }) => `[image: ${mimeType}]`)) || [];
	switch (part.type) {
		case "call":
			return [`[call] ${part.tool} ${JSON.stringify(part.input) ?? ""}`];
		case "result":
			return [...(part.isError ? ["[error]"] : []), part.text, ...images];
		case "attachment":
			return [`[${part.label}]`, part.text, ...images];
		case "reasoning":
			return ["[reasoning]", part.text];
		default:
			return [part.text];
	}
}

/** The body is indented, so that no text in it can pass for the heading of another message. */
function render({ source, view, tokens }: Measured): string {
	const body = toPlainText(view.parts.flatMap(linesOf).join("\n")).replace(/^(?=.)/gm, "  ");
	return `${paint("bold", printable(source.role))} ${paint("dim", `(${formatTokens(tokens)} tokens)`)}\n${body}\n`;
}

async function show(path: string, options: ShowOptions): Promise<void> {
	const request = (await requestOf(await openSession(path), options)).filter(({ view }) => view.role !== "hidden");
	if (options.json) printJson(request.map(({ source }) => source));
	else for (const message of request) print(render(message));
	tell(`${count(request.length, "message")}, about ${formatTokens(tokensIn(request))} tokens`);
}
