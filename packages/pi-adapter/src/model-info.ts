import type { ModelInfo } from "@compactkit/core-planner";
import { hourlyWritePrice } from "@compactkit/host-kit";
import { fieldsOf } from "@compactkit/host-kit/sessions";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

export function modelInfo(ctx: ExtensionContext): ModelInfo | undefined {
	const { model } = ctx;
	if (!model) return undefined;
	const isLong = process.env.PI_CACHE_RETENTION === "long";
	const seconds = isLong ? (model.promptCache?.long ?? 3600) : model.promptCache?.short;
	const isHourly = isLong && model.api === "anthropic-messages";
	const priced = <Rate extends { input: number }>(rate: Rate): Rate =>
		isHourly ? { ...rate, cacheWrite: hourlyWritePrice(rate) } : rate;
	return {
		id: model.id,
		// A router has no window of its own. Asking pi is slower, so it is done only then.
		window:
			model.api === "pi-virtual" ? (ctx.getContextUsage()?.contextWindow ?? model.contextWindow) : model.contextWindow,
		maxOutput: model.maxTokens || undefined,
		prices: { ...priced(model.cost), tiers: model.cost.tiers?.map(priced) },
		cacheLifeMs: seconds && seconds * 1000,
		reasoning: fieldsOf(model.compat).supportsMidConvoEffort === true ? "bound" : undefined,
	};
}
