import type { Codec } from "@compactkit/core-planner";
import {
	createHostCodec,
	HOST_RESERVE,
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
}

export const HOSTS: Record<SessionFile["host"], HostModel> = {
	pi: { codec: createHostCodec(PI_DIALECT), threshold: (window) => window - HOST_RESERVE },
	omp: {
		codec: createHostCodec(OMP_DIALECT),
		threshold: (window) => window - Math.max(window * 0.15, HOST_RESERVE),
	},
};
