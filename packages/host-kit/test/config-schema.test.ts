import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as z from "zod/mini";
import { configSchema, help } from "../src/config/schema.ts";
import { SETTINGS } from "../src/config/settings.ts";

// After changing the schema, `vitest run config-schema --update` writes the published file again.
it("publishes the JSON Schema of the zod schema", async () => {
	const schema = z.toJSONSchema(configSchema, {
		io: "input",
		target: "draft-7",
		override({ zodSchema, jsonSchema }) {
			jsonSchema.description = help.get(zodSchema)?.description;
		},
	});
	const text = JSON.stringify({ title: "better-compact.json", ...schema }, null, "\t");
	// Biome checks the file too, and keeps short lists on one line.
	const formatted = text.replace(/\[\n[^\]{]*\]/g, (list) => list.replace(/,\s+/g, ", ").replace(/[\n\t]/g, ""));
	await expect(`${formatted}\n`).toMatchFileSnapshot("../better-compact.schema.json");
});

it("documents every key", () => {
	const page = readFileSync(new URL("../../../docs/configuration.md", import.meta.url), "utf8");
	expect(SETTINGS).toHaveLength(33);
	expect(SETTINGS.filter(({ key }) => !page.includes(`\n| \`${key}\` `))).toEqual([]);
});
