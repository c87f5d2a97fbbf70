// Checks the page in a real browser. It is no part of `pnpm test`, which needs none: run `pnpm test:page`.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Home } from "./home.ts";
import { MARKUP, sessionHolding, sessionText } from "./sessions.ts";

const home = new Home();
const files = [home.write("plain.jsonl", sessionText()), home.write(`<b onclick="x">.jsonl`, sessionHolding(MARKUP))];
const { status, stdout, stderr } = home.run(["replay", ...files, "--json", "--html", "page.html"]);
assert.equal(status, 0, stderr);
const { sessions, total } = JSON.parse(stdout);
const url = pathToFileURL(join(home.path, "page.html")).href;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

after(async () => {
	await browser.close();
	home[Symbol.dispose]();
});

async function open(options = {}) {
	const page = await browser.newPage(options);
	const events = [];
	page.on("request", (request) => events.push(request.url()));
	page.on("console", (message) => events.push(message.text()));
	await page.goto(url);
	return { page, events, session: page.locator("section").nth(1) };
}

test("loads nothing else, and shows the figures of the JSON document", async () => {
	const { page, events } = await open();
	assert.deepEqual(events, [url]);
	const bills = await page.locator("section").first().locator("td:nth-child(2)").allTextContents();
	assert.deepEqual(
		bills,
		total.map(({ bill }) => `$${bill.toFixed(2)}`),
	);
});

test("conversation text stays text, even without the content policy", async () => {
	const { page } = await open({ bypassCSP: true });
	assert.equal(await page.title(), "compactkit replay");
	assert.equal(await page.locator("script, img, [onerror], [onclick]").count(), 0);
	assert.equal(await page.locator("h2").last().textContent(), MARKUP);
	assert.ok((await page.locator(".cut li", { hasText: "<img src=x" }).count()) > 0);
});

test("a dot on the chart opens what its pass kept and cut", async () => {
	const { session } = await open();
	const dots = session.locator("circle:visible");
	assert.equal(await dots.count(), sessions[0].runs[1].passes);
	assert.equal(await session.locator(".pass:visible").count(), 0);
	await dots.first().click();
	assert.match(await session.locator(".pass:visible").innerText(), /Kept.*Your prompts.*Cut.*Largest outputs/s);
});

test("the tabs work by mouse and by keyboard", async () => {
	const { page, session } = await open();
	const legend = session.locator(".key.size:visible");
	await session.locator("label", { hasText: "max" }).click();
	assert.equal(await legend.innerText(), "Tokens with max");
	await page.keyboard.press("ArrowRight");
	assert.equal(await legend.innerText(), "Tokens with verbatim");
});

for (const colorScheme of ["light", "dark"]) {
	test(`follows a ${colorScheme} theme, and fits a phone`, async () => {
		const { page } = await open({ colorScheme, viewport: { width: 375, height: 700 } });
		const { background, width } = await page.evaluate(() => {
			for (const details of document.querySelectorAll("details")) details.open = true;
			return {
				background: getComputedStyle(document.body).backgroundColor,
				width: document.documentElement.scrollWidth,
			};
		});
		assert.equal(Number(background.match(/\d+/)[0]) > 128, colorScheme === "light");
		assert.equal(width, 375);
	});
}
