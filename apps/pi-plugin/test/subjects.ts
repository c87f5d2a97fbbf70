import { join } from "node:path";
import type { Subject } from "@compactkit/testkit/behaviours";

export const PACKAGE = join(import.meta.dirname, "..");
const entry = join(import.meta.dirname, "../dist/index.js");

export const PI_0_73: Subject = { host: "pi-0.73", entry };
export const PI_1: Subject = { host: "pi-1", entry };
export const BOTH = [PI_0_73, PI_1];

export function fixture(name: string) {
	return join(import.meta.dirname, "fixtures", `${name}.js`);
}
