// Times the built plugins in the real hosts: pi on Node, and OMP on Bun.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateScript, HOSTS, Host, type HostName } from "@compactkit/testkit";
import { median, round, timed } from "./measure.ts";
import type { Timing } from "./timing-extension.ts";

const STEPS = 400;
const LAUNCHES = 11;

function pluginOf(host: HostName): string {
	return join(import.meta.dirname, "../../apps", host === "omp" ? "omp-plugin" : "pi-plugin", "dist/index.js");
}

async function timeHandlers(name: HostName): Promise<Record<string, number>> {
	const directory = mkdtempSync(join(tmpdir(), "compactkit-bench-"));
	const env = { BENCH_PLUGIN: pluginOf(name), BENCH_LOG: join(directory, "log") };
	const extensions = [join(import.meta.dirname, "timing-extension.ts")];
	await using host = await Host.launch({ host: name, window: 200_000, extensions, env });
	const wall = await timed(() => host.play(generateScript({ seed: 11, steps: STEPS })));
	const timings: Timing[] = readFileSync(env.BENCH_LOG, "utf8")
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));
	rmSync(directory, { recursive: true });
	const requests = (madePass: boolean): Timing[] =>
		timings.filter((timing) => timing.cloneMs && timing.madePass === madePass);
	const inClones = (some: Timing[]): number => round(median(some.map(({ ms, cloneMs = 0 }) => ms / cloneMs)));
	return {
		"no pass, ms": round(median(requests(false).map(({ ms }) => ms))),
		"no pass, clones": inClones(requests(false)),
		"pass, ms": round(median(requests(true).map(({ ms }) => ms))),
		"pass, clones": inClones(requests(true)),
		"share of the run": round(timings.reduce((sum, { ms }) => sum + ms, 0) / wall),
	};
}

async function timeStartUp(name: HostName): Promise<Record<string, number>> {
	await using host = await Host.launch({ host: name });
	const restart = async (extensions: string[]): Promise<number> => {
		await host.stop();
		return timed(() => host.restart({ extensions }));
	};
	const alone = [];
	const loaded = [];
	for (let launch = 0; launch < LAUNCHES; launch++) {
		alone.push(await restart([]));
		loaded.push(await restart([pluginOf(name)]));
	}
	return { "start-up alone, ms": round(median(alone)), "with the plugin": round(median(loaded) / median(alone)) };
}

const rows: Record<string, Record<string, number>> = {};
for (const name of HOSTS) rows[name] = { ...(await timeHandlers(name)), ...(await timeStartUp(name)) };
console.log(`The plugins in their hosts, over ${STEPS} steps`);
console.table(rows);
