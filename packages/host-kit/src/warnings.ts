/** What a user needs to hear, once, about how the plugin is set up. */
export const WARNINGS = {
	doubleLoad: "compactkit is loaded twice. This copy does nothing; remove one of the two.",
	oldPlugin:
		"Another compaction plugin that compactkit replaces is still loaded. Uninstall it, or the two will undo each other's work.",
	compactionOff:
		"The host's own compaction is switched off, and with it the recovery from an overflow. Set compaction.enabled back to true.",
	recallTaken: "Another extension has a tool named recall, so cut output can only be read back from its file.",
	noWayBack:
		"The agent has no way to get back what is cut: it lacks the recall tool, and no files are written. Allow the tool, or turn on spill.enabled in a saved session.",
} as const;
