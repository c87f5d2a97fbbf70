import { hash } from "node:crypto";

export function fingerprint(...values: unknown[]): string {
	return hash("sha256", JSON.stringify(values), "base64");
}
