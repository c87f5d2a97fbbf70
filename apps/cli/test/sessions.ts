import { generateScript, toSessionFile } from "@compactkit/testkit";

export const MARKUP = `</style></title></svg>"'><img src=x onerror="document.title='taken'"><script>document.title='taken'</script>`;
export const ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b31m\u202e";

export function sessionText(options = {}) {
	return toSessionFile(generateScript({ steps: 150, ...options }), { cwd: "/project" });
}

/** A session whose title, model, prompts, tools, paths and results all hold `text`. */
export function sessionHolding(text) {
	const script = generateScript({ steps: 150 });
	for (const turn of script.turns) {
		turn.prompt += text;
		for (const call of turn.steps.flatMap((step) => step.calls ?? [])) {
			if (call.arguments.path) call.arguments.path = text;
			else call.name += text;
			call.result.text += text;
		}
	}
	const title = JSON.stringify({ type: "title", v: 1, title: text });
	return `${title}\n${toSessionFile(script, { cwd: "/project", model: text })}`;
}
