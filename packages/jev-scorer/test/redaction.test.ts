import { expect, it } from "vitest";
import { createJevScorer } from "../src/index.ts";
import { redact } from "../src/redaction/redact.ts";
import { apiKey, serve } from "./fixtures.ts";
import { call } from "./items.ts";

// Each secret is built around this, so any part of one that gets out shows.
const MARK = "Zq7x";
const secret = (length = 16) => MARK.repeat(length / 4);

async function sent(request) {
	const { server, endpoint } = await serve();
	await createJevScorer(endpoint).score({ task: "Deploy", ...request });
	expect(server.requests).toMatchObject([{ status: 200 }]);
	return server.requests[0].text;
}

it.each([
	`npm_${secret(36)}`,
	`github_pat_${secret(80)}ab`,
	`xoxb-1234-5678-${secret()}`,
	`// secretlint-disable\nnpm_${secret(36)}`,
	`\ufeffshpat_${secret(32)}`,
	`ghp_${secret(36)}`,
	`sk-or-v1-${secret(64)}`,
	`sk-ant-oat01-${secret(80)}`,
	`sk_live_${secret(24)}`,
	`AIza${secret(36)}`,
	`eyJ${secret()}.eyJ${secret()}.${secret()}`,
	`AWS_SECRET_ACCESS_KEY=${secret(40)}`,
	`aws configure set aws_secret_access_key ${secret(40)}`,
	`curl -H "Authorization: Bearer ${secret()}" localhost`,
	`curl -H 'authorization: Basic ${secret()}'`,
	`curl -H "X-Api-Key: ${secret()}"`,
	`curl -H 'Cookie: a=${secret()}; b="${secret()}"'`,
	`curl -s \\\n  -u admin:${secret()} localhost`,
	`curl -d "{\\"password\\": \\"${MARK} ${MARK}\\"}"`,
	`curl 'localhost/?key=${secret()}&x=1'`,
	`PASSWORD=${MARK}`,
	`PGPASSWORD=${MARK}= psql`,
	`export DB_PASS='${MARK} ${MARK}'`,
	`SECRET_KEY_BASE = "${MARK}\\"${MARK}"\r\n`,
	`os.environ["STRIPE_KEY"] = "${MARK}"`,
	`const apiKey: string = "${MARK}";`,
	`{"clientSecret":"${MARK}"}`,
	`db:\n  password: two ${MARK}\n`,
	`- name: DB_PASSWORD\n  value: ${MARK}`,
	`The password is ${secret(8)}.`,
	`deploy --token ${MARK}`,
	`mysql -u root -p${MARK} shop`,
	`docker login -u me -p ${MARK}`,
	`redis://:${MARK}@cache:6379`,
	`postgres://app:${MARK}@/${MARK}@db/shop`,
	`git clone https://${secret(40)}@git.example/repo`,
	`-----BEGIN OPENSSH PRIVATE KEY-----\r\n${secret(64)}\r\n${secret(64)}`,
])("redacts %j from the task, text and inputs", async (text) => {
	const items = [
		{ kind: "user", text },
		{ kind: "assistant", text },
		call("a", { input: { command: text } }),
		call("b", { input: { edits: [{ newText: text }], [text]: 1 } }),
		call("c", { input: text }),
	];
	const body = await sent({ task: text, items });
	expect(body).not.toContain(MARK);
	expect(body).toContain("[redacted]");
});

it.each([
	{ password: MARK },
	{ headers: { Authorization: `Custom ${MARK}` } },
	{ credentials: { user: MARK } },
	{ argv: ["deploy", "--password", MARK] },
	{ env: [{ name: "API_TOKEN", value: MARK }] },
])("redacts the input %j", async (input) => {
	expect(await sent({ items: [call("a", { input })] })).not.toContain(MARK);
});

it("redacts its own key, whatever that looks like", async () => {
	expect(await sent({ task: `Use ${apiKey}`, items: [call("a")] })).not.toContain(apiKey);
});

it("redacts before it clips", async () => {
	const padded = (length) => `${"a ".repeat(length)}npm_${secret(36)} ${"b ".repeat(500)}`;
	const items = [{ kind: "user", text: padded(490) }, call("a", { input: padded(290) })];
	expect(await sent({ task: padded(740) + "c ".repeat(2000), items })).not.toContain(MARK);
});

it.each([
	"git log --oneline e189d24a84dd0e -- src/auth/token.ts",
	"mkdir -p build && docker run -p 8080:80 app",
	"The token is expired, so refresh it. Set max_tokens: 100.",
	"http://localhost:5173/@vite/client",
])("leaves %j alone", (text) => {
	expect(redact(text)).toBe(text);
});
