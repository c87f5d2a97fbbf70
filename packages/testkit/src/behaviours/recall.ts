import { expect, test } from "vitest";
import type { Host } from "../hosts/host.ts";
import { expectNoFaults, expectStartsWith } from "./checks.ts";
import { callOf, logAround, moreWork, startingWith } from "./scripts.ts";
import { cutFiles, readAll } from "./stored.ts";
import { launch, type Subject } from "./subject.ts";

/** Has the model call `recall`, and gives the result as the model sees it. */
export async function recallWith(host: Host, input: Record<string, unknown>): Promise<string> {
	await host.prompt("Look it up.", [{ calls: [{ name: "recall", arguments: input }] }]);
	return host.server.last.blocks.findLast(({ kind }) => kind === "result")?.text ?? "";
}

export function recall(subject: Subject): void {
	test("failure 23: recall finds a cut output by query and gives it back byte for byte, also after a pass", async () => {
		// OMP takes control characters out of every tool's result, so there only the spill file could keep them.
		const controls = subject.host === "omp" ? "" : "\x1b[0m\r";
		const log = logAround(`\tquota exceeded for tenant ørsted 🦊 ${controls}`, 640);
		await using host = await launch(subject, { session: startingWith([callOf("bash", { command: "make" }, log)]) });
		await host.prompt("Go on.");
		expect(host.server.last.text).not.toContain(log);
		expect(cutFiles(host).map((path) => readAll([path]))).toContain(log);

		const hits = await recallWith(host, { query: "quota exceeded tenant" });
		expect(hits).toContain("ørsted 🦊");
		const ref = /ref (\S+),/.exec(hits)?.[1];
		const pages = [await recallWith(host, { ref }), await recallWith(host, { ref, page: 2 })];
		const texts = pages.map((page) => page.replace(/\n?\[Page \d of 2\.\]$/, ""));
		expect(texts.join("")).toBe(log);

		await host.play(moreWork(20));
		expect(await recallWith(host, { ref, page: 2 })).toBe(pages[1]);
		expect(await recallWith(host, { ref: "../../auth.json" })).toContain("Nothing on this branch");
		expectNoFaults(host);
	});

	test("a prompt that points at cut material brings it back unasked, in the same place after a resume", async () => {
		const line = "warning: reconcileLedgerShard took the slow path for shard 4417";
		const session = startingWith([callOf("bash", { command: "make" }, logAround(line, 200))]);
		await using host = await launch(subject, { session });
		const { server } = host;
		await host.play(moreWork(40));
		expect(server.last.text).not.toContain(line);

		await host.prompt("Why did reconcileLedgerShard warn?");
		const asked = server.last;
		expect(asked.text.split("Why did reconcileLedgerShard warn?")[1]).toContain(line);
		expect(asked.extendsPrevious).toBe(true);
		await host.restart();
		await host.prompt("Thanks.");
		expectStartsWith(server.last, asked);
		expectNoFaults(host);
	});
}
