const CHANNEL = "compactkit:is-loaded";

/** The bus that a host shares between the extensions of one session. It calls listeners at once. */
export interface EventBus {
	emit(channel: string, data: unknown): void;
	on(channel: string, listener: (data: unknown) => void): () => void;
}

/**
 * Two loads of the plugin would each compact what the other sends. The first gets a function to call at shutdown, and
 * any other gets nothing.
 */
export function claimSession(bus: EventBus): (() => void) | undefined {
	let isTaken = false;
	bus.emit(CHANNEL, () => {
		isTaken = true;
	});
	return isTaken ? undefined : bus.on(CHANNEL, (answer) => typeof answer === "function" && answer());
}
