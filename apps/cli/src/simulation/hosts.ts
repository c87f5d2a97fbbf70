import type { Codec } from "@compactkit/core-planner";
import {
	createHostCodec,
	defaultThreshold,
	type Fields,
	type HostMessage,
	OMP_DIALECT,
	PI_DIALECT,
	type SessionFile,
} from "@compactkit/host-kit/sessions";

/** How a host behaves with its default settings. */
export interface HostModel {
	codec: Codec<HostMessage>;
	/** The size above which the host compacts by itself. */
	threshold(window: number): number;
	/** Whether the host keeps the cache warm for a while after this reply. */
	renewsCache(reply: Fields): boolean;
}

export const HOSTS: Record<SessionFile["host"], HostModel> = {
	pi: {
		codec: createHostCodec(PI_DIALECT),
		threshold: (window) => defaultThreshold("pi", window),
		renewsCache: () => false,
	},
	omp: {
		codec: createHostCodec(OMP_DIALECT),
		threshold: (window) => defaultThreshold("omp", window),
		renewsCache: ({ api, provider }) => api === "anthropic-messages" && provider === "anthropic",
	},
};
