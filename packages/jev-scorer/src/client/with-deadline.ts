import { setMaxListeners } from "node:events";
import { JevError } from "../jev-error.ts";

export interface Deadline {
	/** Aborts with a timeout `JevError`, or with the caller's reason. */
	signal: AbortSignal;
	/** On the clock of `performance.now()`. */
	endsAt: number;
}

/** Rejects as soon as time is up or the caller cancels, even if `work` ignores its signal. */
export async function withDeadline<T>(
	{ timeoutMs, signal }: { timeoutMs: number; signal?: AbortSignal },
	work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
	signal?.throwIfAborted();
	const controller = new AbortController();
	// Every request of a scoring listens here; past ten, Node would print a leak warning into the host's terminal.
	setMaxListeners(Number.POSITIVE_INFINITY, controller.signal);
	const cancel = (): void => controller.abort(signal?.reason);
	const expire = (): void => controller.abort(new JevError("timeout", `Jev did not answer within ${timeoutMs} ms.`));
	const timer = setTimeout(expire, timeoutMs);
	signal?.addEventListener("abort", cancel);
	try {
		return await new Promise((resolve, reject) => {
			controller.signal.addEventListener("abort", () => reject(controller.signal.reason));
			work({ signal: controller.signal, endsAt: performance.now() + timeoutMs }).then(resolve, reject);
		});
	} finally {
		clearTimeout(timer);
		signal?.removeEventListener("abort", cancel);
		controller.abort();
	}
}
