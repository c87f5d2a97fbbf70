import { type Fields, fieldsOf, numberOf, stringOf } from "@compactkit/host-kit/sessions";
import type { HostModel } from "./hosts.ts";

/** Dollars per million tokens. A `cacheWrite` of zero stands for automatic caching, where a write costs nothing extra. */
export type Rates = Record<"input" | "cacheRead" | "cacheWrite" | "output", number>;

/** What one model costs, and where that is known from. */
export interface Tariff {
	model: string | undefined;
	prices: Rates;
	source: "file" | "option" | "assumed";
	cacheLifeMs: number;
}

const CACHE_LIFE_MS = { short: 300_000, renewed: 1_200_000, long: 3_600_000 };
const WRITE_PREMIUM = 1.25;
/** For a subscription or a local model, whose replies record no cost. */
const ASSUMED: Rates = { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15 };

export function givenTariff(prices: Rates): Tariff {
	return { model: undefined, prices, source: "option", cacheLifeMs: CACHE_LIFE_MS.short };
}

function routeOf({ provider, model }: Fields): string {
	return `${stringOf(provider)}/${stringOf(model)}`;
}

/** A file holds no price list, but each reply records its tokens and what they cost. */
function recordedTariff(replies: readonly Fields[], host: HostModel): Tariff {
	const usages = replies.map(({ usage }) => fieldsOf(usage));
	const rate = (kind: keyof Rates): number => {
		const paid = usages.filter(({ cost }) => numberOf(fieldsOf(cost)[kind]) > 0);
		const tokens = paid.reduce((sum, usage) => sum + numberOf(usage[kind]), 0);
		const cost = paid.reduce((sum, usage) => sum + numberOf(fieldsOf(usage.cost)[kind]), 0);
		return tokens > 0 ? Number(((cost / tokens) * 1e6).toPrecision(6)) : 0;
	};
	const cacheWrite = rate("cacheWrite");
	// Where every token was cached, the input price shows only in that of a write.
	const input = rate("input") || cacheWrite / WRITE_PREMIUM;
	const isPriced = input > 0;
	const prices = isPriced ? { input, cacheRead: rate("cacheRead"), cacheWrite, output: rate("output") } : ASSUMED;
	const isLong = usages.some(({ cacheWrite1h }) => numberOf(cacheWrite1h) > 0);
	return {
		model: stringOf(replies[0]?.model) || undefined,
		prices,
		source: isPriced ? "file" : "assumed",
		cacheLifeMs: CACHE_LIFE_MS[isLong ? "long" : replies.some(host.renewsCache) ? "renewed" : "short"],
	};
}

/** Gives the tariff of any of these replies. Replies of one provider and model share one object. */
export function recordedTariffs(replies: readonly Fields[], host: HostModel): (reply: Fields) => Tariff {
	const routes = new Map<string, { replies: Fields[]; tariff?: Tariff }>();
	const routeFor = (reply: Fields): { replies: Fields[]; tariff?: Tariff } => {
		const route = routes.get(routeOf(reply)) ?? { replies: [] };
		routes.set(routeOf(reply), route);
		return route;
	};
	for (const reply of replies) routeFor(reply).replies.push(reply);
	return (reply) => {
		const route = routeFor(reply);
		route.tariff ??= recordedTariff(route.replies, host);
		return route.tariff;
	};
}
