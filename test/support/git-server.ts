import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { ROOT, run } from "./workspace.ts";

/** Serves the working tree, less what git ignores, as one commit at a loopback git URL. */
export async function serveWorkingTree(directory) {
	const repository = join(directory, "owner/compactkit.git");
	// No user configuration, whose hooks or signing would get in the way.
	const env = { PATH: process.env.PATH };
	const git = (...args) => run("git", ["--git-dir", repository, "--work-tree", ROOT, ...args], { cwd: ROOT, env });
	await run("git", ["init", "--bare", repository], { env });
	await git("add", "--all");
	await git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--quiet", "--message=Snapshot");

	const server = createServer({ pauseOnConnect: true }, (socket) => {
		const args = ["daemon", "--inetd", "--export-all", "--log-destination=none", `--base-path=${directory}`];
		spawn("git", args, { env, stdio: [socket, socket, "ignore"] }).on("exit", () => socket.destroy());
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	return { url: `git://127.0.0.1:${server.address().port}/owner/compactkit.git`, close: () => server.close() };
}
