// Stands for your agent's own tools.
import { readFile } from "node:fs/promises";

export const READ = {
	name: "read",
	description: "Read a text file",
	parameters: { type: "object" as const, properties: { path: { type: "string" as const } }, required: ["path"] },
};

export async function read(input: unknown): Promise<string> {
	const path = typeof input === "object" && input && "path" in input ? input.path : undefined;
	return typeof path === "string" ? readFile(path, "utf8").catch(String) : "Give a path.";
}
