/** By default, a host compacts when less than this is left of the window. */
export const HOST_RESERVE = 16_384;

/** The size above which a host with its default settings compacts by itself. */
export function defaultThreshold(host: "pi" | "omp", window: number): number {
	return window - Math.max(host === "omp" ? window * 0.15 : 0, HOST_RESERVE);
}

/** Stored history is committed from this share of the window on, so that it works with the plugin removed. */
export const STORED_SHARE = 0.7;
