import { PRESETS } from "@compactkit/host-kit/config";
import { type Command, InvalidArgumentError } from "commander";
import type { Preset } from "./open-session.ts";
import type { Rates } from "./simulation/tariff.ts";

const NUMBER = /^(\d+\.?\d*|\.\d+)$/;
const WINDOW = { least: 32_000, most: 10_000_000 };

export function parseAmount(text: string): number {
	if (!NUMBER.test(text.trim())) throw new InvalidArgumentError("Give a number of 0 or more.");
	return Number(text);
}

export function parseCount(text: string): number {
	if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number of 1 or more.");
	return Number(text);
}

function parseTokens(text: string): number {
	const [, digits, unit = ""] = /^(\d+|\d+\.\d+(?=[km]))([km]?)$/.exec(text.trim().toLowerCase()) ?? [];
	if (!digits) throw new InvalidArgumentError("Give a number of tokens, such as 200000, 200k or 1M.");
	return Math.round(Number(digits) * ({ k: 1e3, m: 1e6 }[unit] ?? 1));
}

function parseWindow(text: string): number {
	const tokens = parseTokens(text);
	if (tokens < WINDOW.least || tokens > WINDOW.most) throw new InvalidArgumentError("Give a window of 32k to 10M.");
	return tokens;
}

function parsePrices(text: string): Rates {
	const fields = text.split(",").map((field) => field.trim().replace(/^\$/, ""));
	const [input, cacheRead, cacheWrite, output, extra] = fields.map(Number);
	const isWhole = cacheRead !== undefined && cacheWrite !== undefined && extra === undefined;
	if (!input || !isWhole || !fields.every((field) => NUMBER.test(field))) {
		throw new InvalidArgumentError(
			"Give input, cache read, cache write and optionally output, such as 3,0.3,3.75,15. Input must be above 0.",
		);
	}
	return { input, cacheRead, cacheWrite, output: output ?? input * 5 };
}

export function parsePreset(text: string): Preset {
	const preset = PRESETS.find((name) => name === text.trim().toLowerCase());
	if (!preset) throw new InvalidArgumentError(`The presets are ${PRESETS.join(", ")}.`);
	return preset;
}

export function parsePresets(text: string, earlier: readonly Preset[] = []): Preset[] {
	return [...new Set([...earlier, ...text.split(",").map(parsePreset)])];
}

/** Adds the options that become `Overrides`. */
export function withOverrides(command: Command): Command {
	return command
		.option("--window <tokens>", "the model's window (default: 200k, or more if the file shows more)", parseWindow)
		.option("--prices <list>", "dollars per million: input,cacheRead,cacheWrite[,output]", parsePrices)
		.option("--system-tokens <tokens>", "the size of the system prompt and tools", parseTokens);
}
