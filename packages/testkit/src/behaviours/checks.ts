import { expect } from "vitest";
import type { Host } from "../hosts/host.ts";
import type { Script } from "../script/script.ts";
import type { RecordedRequest } from "../server/recorded-request.ts";
import { cutFiles, isPlan, readAll } from "./stored.ts";

/** No request was refused, no handler threw, and the plugin caught no failure of its own. */
export function expectNoFaults({ server, seen }: Host): void {
	const caught = seen.notices.filter((notice) => /pass failed/.test(notice));
	expect([...server.problems, ...seen.extensionErrors, ...caught]).toEqual([]);
}

export function expectPrompts({ text }: RecordedRequest, ...scripts: Pick<Script, "turns">[]): void {
	const prompts = scripts.flatMap(({ turns }) => turns.map(({ prompt }) => prompt));
	expect(prompts.filter((prompt) => !text.includes(prompt))).toEqual([]);
}

export function expectStartsWith(request: RecordedRequest, earlier: RecordedRequest): void {
	expect(request.blocks.slice(0, earlier.blocks.length)).toEqual(earlier.blocks);
}

/** The prefix changed only at requests that came straight after a pass. */
export async function expectPrefixHeld(host: Host, { from = 1 } = {}): Promise<void> {
	const { agentRequests } = host.server;
	const replies: { isAfterPass: boolean }[] = [];
	let isAfterPass = false;
	for (const entry of await host.entries()) {
		isAfterPass ||= isPlan(entry);
		if (entry.message?.role !== "assistant") continue;
		replies.push({ isAfterPass });
		isAfterPass = false;
	}
	const played = replies.slice(-agentRequests.length);
	const breaks = agentRequests.flatMap(({ extendsPrevious }, index) =>
		index < from || extendsPrevious || played[index]?.isAfterPass ? [] : `request ${index}`,
	);
	expect(breaks).toEqual([]);
}

/** Each fact outside reasoning is in the last request, its reply or a file. */
export function expectNothingLost(host: Host, scripts: Script[], files: string[] = cutFiles(host)): void {
	const { last } = host.server;
	const reachable = last.text + last.reply?.text + readAll(files);
	const facts = scripts.flatMap(({ facts }) => facts).filter(({ place }) => place !== "reasoning");
	expect(facts.filter(({ text }) => !reachable.includes(text))).toEqual([]);
}

export function expectNoReasoningIn(text: string, ...scripts: Script[]): void {
	const thoughts = scripts.flatMap(({ facts }) => facts).filter(({ place }) => place === "reasoning");
	expect(thoughts.filter((thought) => text.includes(thought.text))).toEqual([]);
}

export function expectToldOnce({ seen }: Host, words: RegExp): void {
	expect(
		seen.notices.filter((notice) => words.test(notice)),
		seen.notices.join("\n"),
	).toHaveLength(1);
}
