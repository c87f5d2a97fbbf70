import { describe } from "vitest";
import { commands } from "./commands.ts";
import { commits } from "./commits.ts";
import { faults } from "./faults.ts";
import { jev } from "./jev.ts";
import { promises } from "./promises.ts";
import { recall } from "./recall.ts";
import { sessions } from "./sessions.ts";
import type { Subject } from "./subject.ts";
import { summaries } from "./summaries.ts";

const GROUPS = { promises, sessions, recall, summaries, commands, commits, jev, faults };

/** Declares the tests that a plugin must pass in any host. */
export function describeBehaviours(subject: Subject): void {
	for (const [name, declare] of Object.entries(GROUPS)) describe(`${subject.host} ${name}`, () => declare(subject));
}
