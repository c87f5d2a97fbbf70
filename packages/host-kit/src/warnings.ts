/** What people who move over from another plugin need to hear, once. */
export const WARNINGS = {
	doubleLoad: "compactkit is loaded twice. This copy does nothing; remove one of the two.",
	oldPlugin:
		"Another compaction plugin that compactkit replaces is still loaded. Uninstall it, or the two will undo each other's work.",
	compactionOff:
		"The host's own compaction is switched off, and with it the recovery from an overflow. Set compaction.enabled back to true.",
	recallTaken: "Another extension has a tool named recall, so cut output can only be read back from its file.",
} as const;
