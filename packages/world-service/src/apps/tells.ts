import type { Trap } from "@legwork/persona-runtime";

/** What reading something gives. */
export interface Tells {
  /** The facts that the agent has once it has opened it. */
  shows?: readonly string[];
  traps?: readonly Trap[];
}
