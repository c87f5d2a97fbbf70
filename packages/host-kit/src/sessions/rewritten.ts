// Some builds of OMP let a compaction rewrite stored messages. The planner and `recall` need the originals, so each
// rewritten message carries its own, in a field that no provider is sent.
import type { HostMessage } from "./host-message.ts";

type Rewritten<M> = M & { compactkitOriginal?: M };

export function withOriginal<M extends HostMessage>(rewritten: M, original: M): Rewritten<M> {
	return { ...rewritten, compactkitOriginal: original };
}

export function originalOf<M extends HostMessage>(message: Rewritten<M>): M {
	return message.compactkitOriginal ?? message;
}
