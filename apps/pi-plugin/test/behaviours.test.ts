import { describeBehaviours } from "@compactkit/testkit/behaviours";
import { PI_1 } from "./subjects.ts";

describeBehaviours(PI_1);
