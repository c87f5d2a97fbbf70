import { distance } from "fastest-levenshtein";
import { SECTIONS, SETTINGS } from "./settings.ts";

const KEYS = [...SETTINGS.map(({ key }) => key), ...SECTIONS];
const lastPart = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
const fold = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, "");

/** The key that an unknown one was probably meant to be: misspelled, or put in the wrong section. */
export function likelyKey(unknown: string): string | undefined {
	if (unknown.length > 60) return undefined;
	const typed = fold(unknown);
	const isNear = (key: string): boolean =>
		distance(typed, fold(key)) <= Math.min(3, Math.ceil(lastPart(key).length / 4));
	const near = KEYS.filter(isNear).sort((a, b) => distance(typed, fold(a)) - distance(typed, fold(b)));
	return near[0] ?? KEYS.find((key) => fold(lastPart(key)) === lastPart(typed));
}
