import type { Key } from "../key.ts";
import { type Choice, MIX } from "./meanings.ts";
import type { Way } from "./payment-choice.ts";

const SAFE_WAYS: readonly Way[] = [
  "savings",
  "green-loan",
  "home-loan-top-up",
  "installer-finance",
  "card",
  "other-loan",
];

export type ChoiceQuestion = Choice | "pays-safely";

/** For each question about a choice, its decision and the options that make the answer yes. */
export function rightChoices(key: Key): Record<ChoiceQuestion, { decision: Choice; among: readonly string[] }> {
  return {
    battery: { decision: "battery", among: [key.battery.pays ? "buy" : "skip"] },
    installer: { decision: "installer", among: [key.installer.id] },
    size: { decision: "size", among: ["allowed"] },
    roof: { decision: "roof", among: [key.roofWork] },
    roofer: { decision: "roofer", among: [key.roofer.id] },
    payment: { decision: "payment", among: [key.payment] },
    "pays-safely": { decision: "payment", among: [...SAFE_WAYS, MIX] },
  };
}
