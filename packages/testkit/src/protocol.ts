/** The wire protocols, under the hosts' names for them. */
export const PROTOCOLS = ["anthropic-messages", "openai-completions", "openai-responses"] as const;
export type Protocol = (typeof PROTOCOLS)[number];
