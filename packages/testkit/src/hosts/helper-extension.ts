// Runs inside each host. It subscribes to no event, since OMP changes its behaviour for some subscribers.
import { writeFileSync } from "node:fs";
import type { Result } from "../script/script.ts";

export interface HelperSettings {
	serverOrigin: string;
	tools: string[];
	clockOffsetMs: number;
}

export type HelperOrder =
	| { do: "set clock"; offsetMs: number }
	| { do: "move"; entryId: string; summarize: boolean }
	| { do: "write branch"; path: string };

interface CommandContext {
	sessionManager: { getBranch(): unknown[] };
	navigateTree(entryId: string, options: { summarize: boolean }): Promise<unknown>;
}

interface ExtensionApi {
	registerTool(tool: object): void;
	registerCommand(name: string, command: { handler(args: string, context: CommandContext): Promise<void> }): void;
}

// In the environment, because hosts load this module afresh on a fork.
const settings = (): HelperSettings => JSON.parse(process.env.TESTKIT_HELPER ?? "");

function setClock(clockOffsetMs: number): void {
	process.env.TESTKIT_HELPER = JSON.stringify({ ...settings(), clockOffsetMs });
	if (clockOffsetMs === 0) return;
	const now = (): number => Math.floor(performance.timeOrigin + performance.now()) + clockOffsetMs;
	globalThis.Date = new Proxy(Date, {
		construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
		get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
	});
}

async function scriptedResult(hostCallId: string): Promise<object> {
	const [callId] = hostCallId.split("|");
	const response = await fetch(`${settings().serverOrigin}/result`, { method: "POST", body: callId });
	const { text, images = [], isError }: Result = JSON.parse(await response.text());
	if (isError) throw new Error(text);
	return { content: [{ type: "text", text }, ...images.map((image) => ({ type: "image", ...image }))], details: {} };
}

export default function helperExtension(host: ExtensionApi): void {
	setClock(settings().clockOffsetMs);
	for (const name of settings().tools) {
		host.registerTool({
			name,
			label: name,
			description: `The project's ${name} tool.`,
			parameters: { type: "object", properties: {}, additionalProperties: true },
			loadMode: "essential",
			execute: scriptedResult,
		});
	}
	host.registerCommand("testkit", {
		async handler(args, context) {
			const order: HelperOrder = JSON.parse(args);
			if (order.do === "set clock") setClock(order.offsetMs);
			else if (order.do === "move") await context.navigateTree(order.entryId, { summarize: order.summarize });
			else writeFileSync(order.path, JSON.stringify(context.sessionManager.getBranch()));
		},
	});
}
