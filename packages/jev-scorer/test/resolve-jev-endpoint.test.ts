import { expect, it } from "vitest";
import { resolveJevEndpoint } from "../src/index.ts";

const typesafe = { provider: "typesafe", url: "https://api.typesafe.ai/v1/systemone", model: "jev-latest" };
const openrouter = {
	provider: "openrouter",
	url: "https://openrouter.ai/api/v1/systemone",
	model: "typesafe/jev-1.13",
};
const alpha = "https://openrouter.ai/api/alpha/decisions";
const local = "http://localhost:8080/v1/systemone";
const keys = { typesafe: "T", openrouter: "O" };
const logins = { typesafe: "stored-T", openrouter: "stored-O" };

it.each([
	["TypeSafe wins when both keys are set", { keys }, { ...typesafe, apiKey: "T" }],
	["a blank key is unset", { keys: { typesafe: " ", openrouter: "O\r\n" } }, { ...openrouter, apiKey: "O" }],
	["a named provider wins", { keys, provider: "openrouter" }, { ...openrouter, apiKey: "O" }],
	["a named model wins", { keys, model: "jev-preview" }, { ...typesafe, model: "jev-preview", apiKey: "T" }],
	["a key beats any login", { keys: { openrouter: "O" }, logins }, { ...openrouter, apiKey: "O" }],
	["a login serves without a key", { logins: { openrouter: "stored-O" } }, { ...openrouter, apiKey: "stored-O" }],
	["the default URL is no override", { logins, baseUrl: typesafe.url }, { ...typesafe, apiKey: "stored-T" }],
	["a provider's URL picks its key", { keys, baseUrl: alpha }, { ...openrouter, url: alpha, apiKey: "O" }],
	["an overridden URL gets no login", { logins, baseUrl: local }, { ...typesafe, url: local }],
	[
		"a self-hosted URL gets a key, and jev-latest",
		{ keys: { openrouter: "O" }, baseUrl: local },
		{ provider: "openrouter", url: local, model: "jev-latest", apiKey: "O" },
	],
])("%s", (_, settings, endpoint) => {
	expect(resolveJevEndpoint(settings)).toEqual(endpoint);
});

it.each([
	[{}, "missing-key", "Set TYPESAFE_API_KEY or OPENROUTER_API_KEY."],
	[{ provider: "openrouter", keys: { typesafe: "T" } }, "missing-key", "Set OPENROUTER_API_KEY."],
	[{ baseUrl: alpha, logins }, "missing-key", "Set OPENROUTER_API_KEY."],
	[{ provider: "other", keys }, "settings", "typesafe or openrouter"],
	[{ baseUrl: "localhost:8080" }, "settings", "full http(s) URL"],
	[{ baseUrl: "http://me:pw@localhost/" }, "settings", "user name or password"],
])("refuses %j", (settings, kind, text) => {
	expect(() => resolveJevEndpoint(settings)).toThrow(
		expect.objectContaining({ kind, message: expect.stringContaining(text) }),
	);
});
