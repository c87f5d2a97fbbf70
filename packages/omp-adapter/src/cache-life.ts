// A pass is free once the cache has expired, so a life that is taken too short throws a warm cache away.
import { fieldsOf } from "@compactkit/host-kit/sessions";
import { markersOf } from "./cache-markers.ts";
import type { OmpModel } from "./omp-types.ts";

export type Retention = "short" | "long";

const MINUTE = 60_000;

/** A login, a setting and a variable each have a say in retention. The request shows what came of them. */
export function retentionOf(payload: unknown): Retention {
	const { head, body } = markersOf(payload);
	const lastsAnHour = [...head, ...body].some((marker) => fieldsOf(marker).ttl === "1h");
	return lastsAnHour || fieldsOf(payload).prompt_cache_retention === "24h" ? "long" : "short";
}

/** Until a request has shown the retention, the cache is given the longer life. */
export function cacheLifeMs({ api, provider }: OmpModel, retention: Retention | undefined): number {
	if (retention !== "short") return 60 * MINUTE;
	// OMP renews a five-minute entry at Anthropic itself three times.
	return api === "anthropic-messages" && provider === "anthropic" ? 20 * MINUTE : 5 * MINUTE;
}
