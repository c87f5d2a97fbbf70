export type { JevQuestion } from "./answer.ts";
export type { JevFault } from "./faults.ts";
export { type JevServer, type JevServerOptions, type ReceivedJevRequest, startJevServer } from "./start-jev-server.ts";
