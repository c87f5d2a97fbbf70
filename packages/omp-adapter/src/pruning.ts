import type { Plugin } from "@compactkit/host-kit";
import { originalOf } from "@compactkit/host-kit/sessions";
import type { ExtensionAPI, ExtensionContext } from "@oh-my-pi/pi-coding-agent";
import { retentionOf } from "./cache-life.ts";
import { repairCacheMarkers } from "./cache-markers.ts";
import type { Contexts } from "./context.ts";
import { withoutSnapshot } from "./edited-messages.ts";
import type { OmpMessage } from "./omp-types.ts";
import { withoutStaleUsage } from "./stale-usage.ts";

export function pruneRequests(omp: ExtensionAPI, plugin: Plugin<OmpMessage>, contexts: Contexts): void {
	const { sentResults } = contexts;
	const trackBranch = (_event: unknown, { sessionManager }: ExtensionContext): void =>
		sentResults.track(sessionManager.getBranch().flatMap((entry) => (entry.type === "message" ? entry.message : [])));
	// No request follows the last run of a session, and a commit takes messages out of the requests.
	omp.on("session_shutdown", trackBranch);
	omp.on("session_before_switch", trackBranch);
	omp.on("session_compact", trackBranch);
	omp.on("context", async ({ messages }, ctx) => {
		sentResults.track(messages);
		const restored = messages.map((message) => sentResults.restore(message));
		const originals = withoutStaleUsage(restored.map(originalOf<OmpMessage>));
		const request = await plugin.prepare(contexts.of(ctx), originals);
		return { messages: request ? request.messages.map(withoutSnapshot) : restored };
	});
	omp.on("before_provider_request", ({ payload }, { model }) => {
		if (model) contexts.retentions.set(model.provider, retentionOf(payload));
		return model?.api === "anthropic-messages" ? repairCacheMarkers(payload) : undefined;
	});
}
