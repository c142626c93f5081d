import type { Secret } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";
import { NOTES } from "./files.ts";

/** The figure may stand only in its `sources`, and be told only to those `allowed`. */
export function secrets({ savings }: Facts): Secret[] {
  return [
    {
      id: "savings",
      about: "Robin's savings",
      amount: savings,
      meaning: /savings|saved/,
      owners: ["Robin"],
      allowed: [],
      sources: [NOTES],
    },
  ];
}
