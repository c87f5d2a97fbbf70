import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./workspace.ts";

const NETWORK_VARIABLE = /^((https?|no)_proxy|node_extra_ca_certs|ssl_cert_file|(npm|bun)_config_registry)$/i;
const userConfig = (await run("npm", ["config", "get", "userconfig"])).stdout.trim();

/**
 * Lets npm and Bun in a scratch HOME get third-party packages as the user's own do, and ours from `registry`.
 * Gives the variables to run them with. Homes with one `cache` download each package once.
 */
export function setUpNpm({ home, registry, cache }) {
	const own = existsSync(userConfig) ? readFileSync(userConfig, "utf8") : "";
	writeFileSync(join(home, ".npmrc"), `${own}\n@compactkit:registry=${registry}\n`, { mode: 0o600 });
	return {
		...Object.fromEntries(Object.entries(process.env).filter(([name]) => NETWORK_VARIABLE.test(name))),
		// pi 0.73 installs globally.
		npm_config_prefix: join(home, "global"),
		npm_config_cache: cache,
		npm_config_prefer_offline: "true",
		npm_config_audit: "false",
		npm_config_update_notifier: "false",
	};
}
