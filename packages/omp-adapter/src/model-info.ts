import type { ModelInfo, Prices } from "@compactkit/core-planner";
import { hourlyWritePrice } from "@compactkit/host-kit";
import { cacheLifeMs, type Retention } from "./cache-life.ts";
import type { OmpModel } from "./omp-types.ts";

export function modelInfo(model: OmpModel, retention: Retention | undefined): ModelInfo {
	const { longContext } = model.cost;
	const isHourly = retention === "long" && model.api === "anthropic-messages";
	const pricesOf = ({ input, cacheRead, cacheWrite }: Prices): Prices => ({
		input,
		cacheRead,
		cacheWrite: isHourly ? hourlyWritePrice({ input }) : cacheWrite,
	});
	return {
		id: model.id,
		window: model.contextWindow ?? 0,
		maxOutput: model.maxTokens || undefined,
		prices: {
			...pricesOf(model.cost),
			tiers: longContext && [{ ...pricesOf(longContext), inputTokensAbove: longContext.inputThreshold }],
		},
		cacheLifeMs: cacheLifeMs(model, retention),
		reasoning: model.thinking?.prefixBinding ? "bound" : undefined,
	};
}
