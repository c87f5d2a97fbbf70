import type { Layer, Source } from "./layer.ts";
import type { Settings } from "./schema.ts";
import { type SettingKey, toSettings } from "./settings.ts";

export interface Merged {
	settings: Settings;
	sources: Partial<Record<SettingKey, Source>>;
	problems: string[];
}

/** Pairs of keys that must be in order. A rule gives its complaint, if it has one. */
const RULES: { keys: SettingKey[]; check(settings: Settings): string | false }[] = [
	{
		keys: ["custom.targetPercent", "custom.triggerPercent"],
		check: ({ custom: { targetPercent, triggerPercent } }) =>
			targetPercent >= triggerPercent &&
			`custom.targetPercent (${targetPercent}) must be below custom.triggerPercent (${triggerPercent})`,
	},
	{
		keys: ["jev.minRequestsBetweenRewrites", "jev.maxRequestsBetweenRewrites"],
		check: ({ jev: { minRequestsBetweenRewrites: least, maxRequestsBetweenRewrites: most } }) =>
			least > most &&
			`jev.minRequestsBetweenRewrites (${least}) must not be above jev.maxRequestsBetweenRewrites (${most})`,
	},
];

/** Each key comes from the first layer that has it. Of two keys that clash, the one from the stronger layer gives way. */
export function mergeLayers(layers: readonly Layer[]): Merged {
	const offers = layers.flatMap(({ source, values }) => [...values].map(([key, value]) => ({ key, value, source })));
	const resolve = (): Settings => toSettings(new Map(offers.toReversed().map(({ key, value }) => [key, value])));
	const problems = layers.flatMap((layer) => layer.problems);
	let settings = resolve();
	for (const { keys, check } of RULES) {
		const suspects = layers.flatMap(({ source }) =>
			keys.flatMap((key) => offers.filter((offer) => offer.source === source && offer.key === key)),
		);
		for (const suspect of suspects) {
			const complaint = check(settings);
			if (!complaint) break;
			problems.push(`${suspect.source.name}: ${complaint}. ${suspect.key} is ignored.`);
			offers.splice(offers.indexOf(suspect), 1);
			settings = resolve();
		}
	}
	return {
		settings,
		problems,
		sources: Object.fromEntries(offers.toReversed().map(({ key, source }) => [key, source])),
	};
}
