export { type Archive, createArchive } from "./archive.ts";
export { pruneTranscripts, transcriptDirectory } from "./layout.ts";
export type { ArchiveEntry } from "./render-transcript.ts";
export { createSearch, type Search, type SearchDocument, type SearchHit } from "./search/search.ts";
