export { createJevClient, type JevClient } from "./client/create-jev-client.ts";
export type { JevFetch, JevLimits, JevOptions } from "./client/options.ts";
export type { JevAnswers } from "./client/parse-answers.ts";
export type { JevQuestion, JevRequest } from "./client/to-body.ts";
export { JevError, type JevErrorKind } from "./jev-error.ts";
export { type JevEndpoint, type JevProvider, type JevSettings, resolveJevEndpoint } from "./resolve-jev-endpoint.ts";
export { createJevScorer, type JevScorer, type JevScoring, type ScoringRequest } from "./scoring/create-jev-scorer.ts";
export type { ScoringItem } from "./scoring/to-entries.ts";
