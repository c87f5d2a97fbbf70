// Plays one generated conversation through the real pi, with and without the plugin. It needs no key and no network.
import { join } from "node:path";
import { generateScript, Host } from "@compactkit/testkit";

const WINDOW = 200_000;
const STEPS = 300;
const script = generateScript({ steps: STEPS, resultChars: 6000 });
const results = script.turns.flatMap(({ steps }) =>
	steps.flatMap(({ calls = [] }) => calls.map((c) => c.result?.text)),
);

function figuresOf({ server }: Host): Record<string, string> {
	const sizes = server.agentRequests.map(({ tokens }) => tokens);
	const kept = script.turns.filter(({ prompt }) => server.last.text.includes(prompt));
	const thousands = (tokens: number): string => `${Math.round(tokens / 1000)}k`;
	return {
		"Mean request, in tokens": thousands(sizes.reduce((sum, size) => sum + size) / sizes.length),
		"Largest request": thousands(Math.max(...sizes)),
		"Bill, at Claude Sonnet's prices": `$${server.bill.toFixed(2)}`,
		"Prompts still word for word": `${kept.length} of ${script.turns.length}`,
		"Refused requests": String(server.problems.length),
	};
}

async function recall(host: Host, input: Record<string, unknown>): Promise<string> {
	await host.prompt("Look it up.", [{ calls: [{ name: "recall", arguments: input }] }]);
	return host.server.last.blocks.findLast(({ kind }) => kind === "result")?.text ?? "";
}

function printRow(label: string, ...cells: Array<string | undefined>): void {
	console.log(label.padEnd(32) + cells.map((cell = "") => cell.padStart(18)).join(""));
}

console.log(`Playing ${STEPS} generated steps through pi 1.x, against a loopback model with a 200k window…\n`);
await using alone = await Host.launch({ host: "pi-1", window: WINDOW });
await using withPlugin = await Host.launch({
	host: "pi-1",
	window: WINDOW,
	extensions: [join(import.meta.dirname, "dist/index.js")],
});
await Promise.all([alone, withPlugin].map((host) => host.play(script, { pauses: true })));

const [before, after] = [figuresOf(alone), figuresOf(withPlugin)];
printRow("", "pi alone", "with compactkit");
for (const label of Object.keys(before)) printRow(label, before[label], after[label]);

const cut = script.facts.find(({ place, text }) => place === "result" && !withPlugin.server.last.text.includes(text));
if (!cut) throw new Error("No output was cut");
const ref = /ref (\S+),/.exec(await recall(withPlugin, { query: cut.text }))?.[1];
const recalled = await recall(withPlugin, { ref });
if (recalled !== results.find((text) => text?.includes(cut.text))) throw new Error(`Ref ${ref} is not the original`);
console.log(`\nThe model searched for ${cut.text}, from a test log that was cut, and recalled ref ${ref}:`);
console.log(`all ${Buffer.byteLength(recalled)} bytes match the original.`);
