import { join } from "node:path";
import { describeBehaviours } from "@compactkit/testkit/behaviours";

describeBehaviours({ host: "omp", entry: join(import.meta.dirname, "../dist/index.js") });
