export { expectNoFaults, expectPrefixHeld, expectPrompts } from "./checks.ts";
export { describeBehaviours } from "./describe-behaviours.ts";
export { HISTORY, logAround, moreWork, talkative } from "./scripts.ts";
export { compactionsOf, cutFiles, pathsIn, plansOf, readAll } from "./stored.ts";
export { launch, optionsFor, type Subject } from "./subject.ts";
