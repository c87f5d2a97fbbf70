import type { Archive, PayloadStore } from "@compactkit/core-planner";

const AGENT = "/home/user/.pi/agent";
const SESSION = "sessions/--home-user-project--/better-compact/00000000-0000-0000-0000-000000000000";

/** Writes nothing, but gives paths of the usual length, since the notes that name them are paid for. */
export const DRY_STORAGE: { store: PayloadStore; archive: Archive } = {
	store: { directory: `${AGENT}/better-compact/spill`, put: async () => "0123456789abcdef.txt" },
	archive: { write: async (rangeHash) => `${AGENT}/${SESSION}/${rangeHash}.md` },
};
