// The replies that OMP keeps after pictures or a provider's checkpoint still report the size of the history that is
// gone. Taken at their word, they would start a pass on a request that has just been made small.
import { fieldsOf, isOpaqueMessage, withoutUsage } from "@compactkit/host-kit/sessions";
import type { OmpMessage } from "./omp-types.ts";

export function withoutStaleUsage(messages: OmpMessage[]): OmpMessage[] {
	const [first] = messages;
	if (!first || !isOpaqueMessage(fieldsOf(first))) return messages;
	return messages.map((message) => (message.timestamp <= first.timestamp ? withoutUsage(message) : message));
}
