#!/usr/bin/env node
import { causeOf } from "@compactkit/host-kit/config";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addClean } from "./commands/clean.ts";
import { addReplay } from "./commands/replay.ts";
import { addShow } from "./commands/show.ts";
import { fail, toPlainText } from "./terminal.ts";

const USAGE_ERROR = 2;

// A reader such as `head` may leave early.
process.stdout.on("error", (error) => {
	if (!("code" in error && error.code === "EPIPE")) fail(causeOf(error));
	process.exit();
});

const program = new Command("compactkit")
	.description(manifest.description)
	.version(manifest.version)
	.configureOutput({ outputError: (text, write) => write(toPlainText(text)) })
	.exitOverride();
for (const add of [addReplay, addShow, addClean]) add(program);

try {
	await program.parseAsync();
} catch (error) {
	if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
	else fail(causeOf(error));
}
