import { existsSync, realpathSync } from "node:fs";
import { writePrivateFile } from "@compactkit/spill-store";
import { applyEdits, modify, parseTree } from "jsonc-parser";
import { type ConfigFile, readConfigFile } from "./config-file.ts";
import { configPath } from "./load-config.ts";
import { findSetting, parseValue, type SettingKey } from "./settings.ts";
import { causeOf, notAllowed, printable } from "./wording.ts";

/** Changes one key of the global file and leaves the rest as it is. Throws an error that is fit to show. */
export function saveSetting(agentDir: string, key: SettingKey, value: unknown): void {
	const path = configPath(agentDir);
	try {
		const setting = findSetting(key);
		if (!setting) throw new Error(`${key} is not a setting`);
		const parsed = parseValue(setting, value);
		if (parsed === undefined) throw new Error(notAllowed(setting, value));
		const text = withSetting(readConfigFile(path), setting.key, parsed);
		// People link this file into their dotfiles.
		writePrivateFile(existsSync(path) ? realpathSync(path) : path, text);
	} catch (cause) {
		throw new Error(printable(`${path} was not changed: ${causeOf(cause)}.`), { cause });
	}
}

function withSetting({ text, entries }: ConfigFile, key: string, value: unknown): string {
	const content = JSON.stringify(value);
	const edits = entries
		.filter((entry) => entry.key.toLowerCase() === key.toLowerCase())
		.map(({ node: { offset, length } }) => ({ offset, length, content }));
	return edits.length > 0 ? applyEdits(text, edits) : withNewKey(text, key, value);
}

function withNewKey(text: string, key: string, value: unknown): string {
	const root = parseTree(text);
	// A file with no object yet may still hold comments.
	if (!root) return withNewKey(`${text.trim() && `${text.trimEnd()}\n`}{}\n`, key, value);
	const [first = key, ...rest] = key.split(".");
	const [name, section] =
		root.children?.find(({ children }) => children?.[0]?.value.toLowerCase() === first)?.children ?? [];
	if (section && section.type !== "object") throw new Error(`${first} must be an object, in { }`);
	const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	const edits = modify(text, [name?.value ?? first, ...rest], value, {
		formattingOptions: { insertSpaces: !indent.includes("\t"), tabSize: indent.length },
		// At the end, a new key would come between the last one and its comment.
		getInsertionIndex: () => 0,
	});
	return applyEdits(text, edits);
}
