import { bundle } from "../../tsup.base.ts";

// The workspace's packages are bundled, so that `npx` has little to fetch.
export default bundle("src/main.ts");
