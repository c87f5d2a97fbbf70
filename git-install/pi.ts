import type plugin from "../apps/pi-plugin/src/index.ts";
import { linkPackages } from "./link-packages.ts";

export default async function compactkit(pi: Parameters<typeof plugin>[0]): Promise<void> {
	linkPackages();
	const { default: activate } = await import("../apps/pi-plugin/src/index.ts");
	activate(pi);
}
