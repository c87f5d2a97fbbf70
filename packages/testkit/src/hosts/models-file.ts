import { DEFAULT_MODEL, DEFAULT_PRICES, DEFAULT_WINDOW, PROVIDER } from "../model.ts";
import type { Protocol } from "../protocol.ts";
import type { ModelServer } from "../server/model-server.ts";
import type { HostOptions, ModelOptions } from "./host-options.ts";
import type { HostProfile } from "./host-profile.ts";

export interface ListedModel extends ModelOptions {
	provider: string;
	model: string;
	protocol: Protocol;
}

/** Each model has a provider of its own, so that each can have its own protocol. */
export function listModels(options: HostOptions): [ListedModel, ...ListedModel[]] {
	const { model = DEFAULT_MODEL, protocol = "anthropic-messages", otherModels = [] } = options;
	const first = { ...options, provider: PROVIDER, model, protocol };
	return [first, ...otherModels.map((other, index) => ({ ...first, ...other, provider: `${PROVIDER}-${index + 2}` }))];
}

export function modelsFile(models: ListedModel[], server: ModelServer, profile: HostProfile): object {
	const providers = models.map(({ provider, model, protocol, window, prices, modelFields }) => {
		const entry = {
			id: model,
			reasoning: true,
			input: ["text", "image"],
			contextWindow: window ?? DEFAULT_WINDOW,
			maxTokens: 8000,
			cost: prices ?? DEFAULT_PRICES,
			...modelFields,
		};
		const access = { baseUrl: server.baseUrl(protocol), api: protocol, apiKey: "loopback-key" };
		return [provider, { ...access, ...profile.providerFields, models: [entry] }];
	});
	return { providers: Object.fromEntries(providers) };
}
