import type { Plugin } from "@compactkit/host-kit";
import type { ExtensionAPI } from "@oh-my-pi/pi-coding-agent";
import { retentionOf } from "./cache-life.ts";
import { repairCacheMarkers } from "./cache-markers.ts";
import type { Contexts } from "./context.ts";
import { withoutSnapshot } from "./edited-messages.ts";
import type { OmpMessage } from "./omp-types.ts";

export function pruneRequests(omp: ExtensionAPI, plugin: Plugin<OmpMessage>, contexts: Contexts): void {
	omp.on("context", async ({ messages }, ctx) => {
		const request = await plugin.prepare(contexts.of(ctx), messages);
		return request && { messages: request.messages.map(withoutSnapshot) };
	});
	omp.on("before_provider_request", ({ payload }, { model }) => {
		if (model) contexts.retentions.set(model.provider, retentionOf(payload));
		return model?.api === "anthropic-messages" ? repairCacheMarkers(payload) : undefined;
	});
}
