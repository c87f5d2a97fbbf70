// Once any `context` handler is registered, OMP 18.2 takes every assistant message for one that changes from request
// to request, and puts Anthropic's cache markers before the first. Nearly all of each request is then billed uncached.
import { blocksOf, type Fields, fieldsOf, listOf } from "@compactkit/host-kit/sessions";

const MAX_MARKERS = 4;
const UNMARKABLE: readonly unknown[] = ["thinking", "redacted_thinking", "fallback", "tool_addition", "tool_removal"];

/** The markers of an Anthropic request: on its tools and system prompt, and on its messages. */
export function markersOf(payload: unknown): { head: unknown[]; body: unknown[] } {
	const { tools, system, messages } = fieldsOf(payload);
	const markersIn = (blocks: unknown): unknown[] =>
		listOf(blocks).flatMap((each) => fieldsOf(each).cache_control ?? []);
	return {
		head: [...markersIn(tools), ...markersIn(system)],
		body: listOf(messages).flatMap((message) => markersIn(fieldsOf(message).content)),
	};
}

/** A copy of the request with its markers at the tail, or `undefined` if it is fine as it is. */
export function repairCacheMarkers(payload: unknown): Fields | undefined {
	const messages = listOf(fieldsOf(payload).messages).map(fieldsOf);
	const { head, body } = markersOf(payload);
	// No marker at all means that caching is off.
	const marker = body[0] ?? head.at(-1);
	const places = placesToMark(messages).slice(0, Math.max(0, MAX_MARKERS - head.length));
	const [tail] = places;
	if (!marker || tail === undefined || isMarked(fieldsOf(messages[tail]))) return undefined;
	return {
		...fieldsOf(payload),
		messages: messages.map((message, index) => {
			if (places.includes(index)) return withMarker(message, marker);
			return isMarked(message) ? withMarker(message, undefined) : message;
		}),
	};
}

/**
 * The last message, and the end of the request before this one. Anthropic looks only 20 blocks back from a marker for
 * a cached prefix, which one step with many calls can exceed.
 */
function placesToMark(messages: readonly Fields[]): number[] {
	const scoped = messages.findIndex((message) => message.clear_at === "next_user_message");
	// OMP pads a request that ends in a reply, and the pad is gone from the next one.
	const isPadded = messages.at(-1)?.content === "Continue." && messages.at(-2)?.role === "assistant";
	const lasting = messages.slice(0, scoped >= 0 ? scoped : messages.length - Number(isPadded));
	const markableBefore = (end: number): number =>
		lasting.findLastIndex((message, index) => index < end && lastMarkable(message) >= 0);
	const tail = markableBefore(lasting.length);
	const previous = markableBefore(lasting.findLastIndex(({ role }, index) => index <= tail && role === "assistant"));
	return [tail, previous].filter((index) => index >= 0);
}

function lastMarkable({ content }: Fields): number {
	return blocksOf(content).findLastIndex(({ type }) => !UNMARKABLE.includes(type));
}

function isMarked({ content }: Fields): boolean {
	return listOf(content).some((block) => fieldsOf(block).cache_control);
}

function withMarker(message: Fields, marker: unknown): Fields {
	const place = marker ? lastMarkable(message) : -1;
	const content = blocksOf(message.content).map(({ cache_control: _old, ...block }, index) =>
		index === place ? { ...block, cache_control: marker } : block,
	);
	return { ...message, content };
}
