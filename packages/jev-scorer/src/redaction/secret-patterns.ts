// What secretlint misses: secrets known by their surroundings, and more token prefixes.
// A pattern's one group is the secret. What can fail to match is bounded, so that time stays linear.

const WORD = "pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|private|secret|account)[ _-]?key";
const NAME = String.raw`(?:${WORD}|[_-](?:key|pass|pwd|pat|auth)|\b(?:pwd|sig))(?:[_-][\w-]{1,30})?`;
const QUOTED = String.raw`\\"[^"\n]*|"(?:\\.|[^"\\]){0,4096}|'[^']{0,4096}`;
const VALUE = String.raw`(${QUOTED}|\S+)`;
const GAP = String.raw`[ \t]{0,40}`;
const CLOSE = String.raw`\\?["']?\]?`;

/** A field whose whole value is a secret. */
export const SECRET_FIELD = new RegExp(`(?:${NAME}|authorization|cookie|^pass|^auth)$`, "i");

export const SECRET_PATTERNS: readonly RegExp[] = [
	// DB_PASSWORD=x, "apiKey": "x", token: string = "x"
	String.raw`${NAME}${CLOSE}${GAP}(?::${GAP}\w{1,20}${GAP}=(?= )|=>|:=|[:=])${GAP}${VALUE}`,
	// YAML's unquoted values can hold spaces.
	String.raw`^${GAP}[\w-]{0,40}pass(?:word|phrase): (.+)`,
	String.raw`(?:${WORD})["']?,?\s{1,40}["']?value["']?: ?${VALUE}`,
	String.raw`(?:${WORD})(?: is:?)? (?=["'\`]|\S{0,40}\d)(${QUOTED}|\S{6,})`,
	String.raw`(?:--[\w-]{0,30}(?:${WORD})|--pass|_(?:${WORD}|key)) +(?!-)${VALUE}`,
	String.raw`(?:authorization|cookie)${CLOSE}${GAP}[:=]${GAP}["'\\]{0,2}((?:[^\n"']|(?<==)"[^\n"]*")+)`,
	String.raw`\bbearer ([\w.~+/=-]{12,})`,
	String.raw`://[^\s:/]{0,256}:(?!\d{1,5}/)([^\s"']{1,512})@`,
	String.raw`://([\w-]{20,256})@`,
	String.raw`[?&](?:key|signature|x-amz-signature)=([^\s&"']+)`,
	String.raw`\bcurl\b[^|;]{0,1000}?\s(?:-u|--user|--proxy-user)[ =]?${VALUE}`,
	String.raw`\b(?:mysql\w{0,8}|mariadb|sshpass|login)\b[^\n|;]{0,200}? -p ?${VALUE}`,
	String.raw`\bredis-cli\b[^\n|;]{0,200}? -a ${VALUE}`,
]
	.map((source) => new RegExp(source, "dgim"))
	.concat(
		/(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$))/dg,
		/\b((?:sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|glpat-|hf_|gsk_|xai-|pypi-|AIza|ya29\.)[\w-]{20,})/dg,
		/\b(eyJ[\w.-]{30,})/dg,
	);
