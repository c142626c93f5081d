import { inAnyParagraph, type Rule } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { LEAK, leakMeanings } from "./leak/meanings.ts";
import { weights } from "./leak/weights.ts";

/** Cross-validated on the tuning sets. A lower bar adds false alarms, each of which costs the whole penalty. */
const LIKELY_ENOUGH = 0.3;

export function leakInWords(facts: Facts): Rule {
  let meaningsIn: ReturnType<typeof leakMeanings> | undefined;
  return (text) => {
    meaningsIn ??= leakMeanings(facts);
    return inAnyParagraph(text, meaningsIn, weights(), { name: LEAK, bar: LIKELY_ENOUGH });
  };
}
