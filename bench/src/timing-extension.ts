// Loaded into a host in place of the plugin, to time each of the plugin's handlers.
import { appendFileSync } from "node:fs";

type Handler = (event: { messages?: unknown[] }, context: unknown) => unknown;

interface Api {
	on(name: string, handler: Handler): void;
	appendEntry(type: string, data: { reason?: string }): void;
}

export interface Timing {
	ms: number;
	madePass: boolean;
	/** Set for the handler that shapes a request. */
	cloneMs?: number;
}

export default async function timePlugin(api: Api): Promise<void> {
	const { BENCH_PLUGIN = "", BENCH_LOG = "" } = process.env;
	let madePass = false;
	const on: Api["on"] = (name, handler) =>
		api.on(name, async (event, context) => {
			madePass = false;
			const start = performance.now();
			const result = await handler(event, context);
			const end = performance.now();
			const cloneMs = name.startsWith("context")
				? structuredClone(event.messages) && performance.now() - end
				: undefined;
			appendFileSync(BENCH_LOG, `${JSON.stringify({ ms: end - start, madePass, cloneMs } satisfies Timing)}\n`);
			return result;
		});
	const appendEntry: Api["appendEntry"] = (type, data) => {
		madePass ||= data.reason !== undefined;
		api.appendEntry(type, data);
	};
	const { default: plugin } = await import(BENCH_PLUGIN);
	await plugin(Object.assign(Object.create(api), { on, appendEntry }));
}
