import type { Random } from "./random.ts";

/** What bulk text is made of. Four characters a token is far out for all but `code`. */
export type Alphabet = "code" | "cjk" | "hashes" | "emoji";

const words = (list: string): string[] => list.split(" ");
const NOUNS = words(
	"account batch cart channel coupon cursor depot entry export invoice ledger member order parcel payment quota " +
		"receipt refund region route schedule shipment stock supplier tariff tenant ticket voucher wallet webhook",
);
const VERBS = words("apply build check collect encode fetch format load merge parse queue resolve settle split sync");
const TRAITS = words("active cached draft expired local nested partial pending remote shared stale total");
const CLAIMS = [
	"is called before the lock is taken",
	"drops the last item when the list is empty",
	"has to stay backward compatible",
	"rounds twice, which explains the missing cent",
	"ignores the time zone",
	"looks right, so the fault is in its caller",
	"retries without a limit",
	"needs a test for the empty case",
];
const CJK = [..."订单库存结算退款发票客户地址配送状态错误重试缓存请求处理完成確認設定変更しますですデータ검증저장"];
const EMOJI = words("🚀 🧪 🔥 📦 🐛 🎉 👩‍💻 🇳🇴 👍🏽 𝒳");

/** Writes the names, code and prose of a simulated project. */
export interface Writer {
	noun(): string;
	symbol(): string;
	/** One line of a function body, which may call one of `symbols`. */
	statement(symbols: readonly string[]): string;
	/** One sentence about `subject`. */
	sentence(subject: string): string;
	/** Log lines of about `chars` characters in all. */
	log(chars: number): string[];
}

export function createWriter(random: Random, alphabet: Alphabet): Writer {
	const noun = (): string => random.pick(NOUNS);
	const camel = (...parts: string[]): string =>
		parts.reduce((name, part) => name + part.charAt(0).toUpperCase() + part.slice(1));
	const variable = (): string => camel(random.pick(TRAITS), noun());
	const symbol = (): string => camel(random.pick(VERBS), random.pick(TRAITS), noun());
	const run = (items: string[], length: number): string => Array.from({ length }, () => random.pick(items)).join("");
	const phrase = {
		code: (): string => random.pick(CLAIMS),
		cjk: (): string => run(CJK, random.between(30, 60)),
		hashes: (): string => random.hex(96),
		emoji: (): string => run(EMOJI, random.between(12, 30)),
	}[alphabet];
	const statements: ((callee: string) => string)[] = [
		(callee) => `const ${variable()} = await ${callee}(${noun()}, ${random.between(1, 9999)});`,
		() => `if (!${noun()}.${variable()}) throw new Error("${noun()} ${random.between(100, 999)} is not ready");`,
		(callee) => `for (const ${noun()} of input.${variable()}s) results.push(${callee}(${variable()}));`,
		() => `logger.debug({ ${variable()}, attempt: ${random.between(1, 99)} }, "${random.pick(VERBS)} ${noun()}");`,
	];
	// Logs draw on a fixed stock of messages, as real ones do; it also keeps very long scripts quick to generate.
	const messages = Array.from({ length: 500 }, () => `[${noun()}] ${symbol()} ${phrase()}`);
	return {
		noun,
		symbol,
		statement: (symbols) =>
			alphabet === "code" ? `\t${random.pick(statements)(random.pick(symbols))}` : `\t// ${phrase()}`,
		sentence: (subject) => `${subject} ${phrase()}.`,
		log(chars) {
			const lines: string[] = [];
			for (let size = 0; size < chars; ) {
				const line = `${random.between(1, 9999)}ms ${random.pick(messages)}`;
				lines.push(line);
				size += line.length + 1;
			}
			return lines;
		},
	};
}
