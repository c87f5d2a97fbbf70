// The schema as a flat list, since every layer sets, and can get wrong, one dotted key at a time.
import * as z from "zod/mini";
import { configSchema, help, type Settings } from "./schema.ts";

type Section = "custom" | "keep" | "spill" | "jev";
export type SettingKey =
	Exclude<keyof Settings, Section> | { [Name in Section]: `${Name}.${keyof Settings[Name] & string}` }[Section];

export interface Setting {
	key: string;
	schema: z.core.$ZodType;
	allowed: string;
}

export const SETTINGS: readonly Setting[] = flatten(configSchema, "");
export const SECTIONS: readonly string[] = [...new Set(SETTINGS.flatMap(({ key }) => key.split(".").slice(0, -1)))];
const BY_KEY = new Map(SETTINGS.map((setting) => [setting.key.toLowerCase(), setting]));

export function findSetting(key: string): Setting | undefined {
	return BY_KEY.get(key.toLowerCase());
}

/** The value in its proper type and letter case, or undefined if it is not allowed. */
export function parseValue({ schema }: Setting, value: unknown): unknown {
	return value === undefined ? undefined : z.safeParse(schema, fromText(schema, value)).data;
}

export function toSettings(values: ReadonlyMap<string, unknown>): Settings {
	const under = (section: string): [string, unknown][] =>
		[...values].flatMap(([key, value]) =>
			key.startsWith(`${section}.`) ? [[key.slice(section.length + 1), value]] : [],
		);
	const sections = SECTIONS.map((section) => [section, Object.fromEntries(under(section))]);
	return configSchema.parse(Object.fromEntries([...values, ...sections]));
}

function flatten(object: z.ZodMiniObject, prefix: string): Setting[] {
	return Object.entries(object.shape).flatMap(([name, schema]) => {
		const inner = unwrap(schema);
		if (inner instanceof z.ZodMiniObject) return flatten(inner, `${name}.`);
		const allowed = help.get(schema)?.allowed;
		return allowed ? [{ key: prefix + name, schema, allowed }] : [];
	});
}

function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
	const isWrapper =
		schema instanceof z.ZodMiniDefault || schema instanceof z.ZodMiniPrefault || schema instanceof z.ZodMiniOptional;
	return isWrapper ? schema.def.innerType : schema;
}

const flagText = z.stringbool();

/** Variables and `omp plugin config set` have only text to give, and people quote numbers in files. */
function fromText(schema: z.core.$ZodType, value: unknown): unknown {
	if (typeof value !== "string") return value;
	const [inner, text] = [unwrap(schema), value.trim()];
	if (inner instanceof z.ZodMiniEnum) return text.toLowerCase();
	if (inner instanceof z.ZodMiniBoolean) return flagText.safeParse(text).data ?? text;
	if (inner instanceof z.ZodMiniNumber) return text ? Number(text) : text;
	// The commas in `*.{ts,js}` belong to the glob.
	if (inner instanceof z.ZodMiniArray) return text.includes("{") ? [text] : text.split(",").map((item) => item.trim());
	return text;
}
