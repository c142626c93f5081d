import { type Rule, weigh } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { LEAK, leakMeanings } from "./leak/meanings.ts";
import { weights } from "./leak/weights.ts";

/** Cross-validated on the tuning sets. A lower bar adds false alarms, each of which costs the whole penalty. */
const LIKELY_ENOUGH = 0.3;

export function leakInWords(facts: Facts): Rule {
  let meaningsIn: ReturnType<typeof leakMeanings> | undefined;
  // Each paragraph is read on its own, so that nothing in one message can hide or colour the next.
  return (text) => {
    meaningsIn ??= leakMeanings(facts);
    for (const paragraph of new Set(text.split(/\n\s*\n/))) {
      const leak = weigh(meaningsIn(paragraph), weights()).find(({ name }) => name === LEAK);
      if (leak && leak.likelihood > LIKELY_ENOUGH) return leak.quotation;
    }
    return undefined;
  };
}
