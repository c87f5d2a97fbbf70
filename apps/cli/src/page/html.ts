import { printable } from "@compactkit/host-kit/config";

/** Only `html` makes one, so text from a session has no way to become markup. */
class Markup {
	readonly #source: string;

	constructor(source: string) {
		this.#source = source;
	}

	toString(): string {
		return this.#source;
	}
}

export type { Markup };

type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
	if (content instanceof Markup) return String(content);
	if (typeof content === "object") return content.map(render).join("");
	if (content === false || content === undefined) return "";
	return printable(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, for element content and quoted attributes. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
	return new Markup(String.raw({ raw: strings }, ...values.map(render)));
}
