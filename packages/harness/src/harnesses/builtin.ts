import { createRequire } from "node:module";
import type { Harness } from "../harness.ts";

/** Raise it with any change to the loop, its instructions or its tools, since scores can move with them. */
const REVISION = 1;

export const builtin: Harness = {
  name: "builtin",
  protocols: ["messages", "responses", "chat"],
  needsClis: false,
  async version() {
    const sdk = createRequire(import.meta.url)("ai/package.json") as { version: string };
    return `${REVISION} (ai ${sdk.version})`;
  },
  async play(job) {
    // The SDK is slow to load, and most commands never need it.
    const { playLoop } = await import("./builtin-loop.ts");
    return playLoop(job);
  },
};
