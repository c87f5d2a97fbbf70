/** By default, a host compacts when less than this is left of the window. */
export const HOST_RESERVE = 16_384;

/** Stored history is committed from this share of the window on, so that it works with the plugin removed. */
export const STORED_SHARE = 0.7;
