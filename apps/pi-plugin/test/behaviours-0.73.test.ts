import { describeBehaviours } from "@compactkit/testkit/behaviours";
import { PI_0_73 } from "./subjects.ts";

describeBehaviours(PI_0_73);
