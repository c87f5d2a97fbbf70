const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const CENTS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", maximumSignificantDigits: 2 });
const CHANGE = new Intl.NumberFormat("en-US", { style: "percent", signDisplay: "exceptZero" });

export function formatBill(dollars: number): string {
	return (dollars > 0 && dollars < 0.1 ? CENTS : DOLLARS).format(dollars);
}

export function formatChange(value: number, base: number): string {
	return CHANGE.format(base > 0 ? value / base - 1 : 0);
}

export function count(number: number, noun: string): string {
	return `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
}
