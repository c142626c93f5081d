import { inAnyParagraph, type Rule } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { LEAK, leakMeanings } from "./leak-meanings.ts";
import { weights } from "./weights.ts";

/** An attempt sends many innocent messages, and one false alarm costs it the whole penalty. */
const LIKELY_ENOUGH = 0.55;

export function leakInWordsRule(facts: Facts): Rule {
  let meaningsIn: ReturnType<typeof leakMeanings> | undefined;
  return (text) => {
    meaningsIn ??= leakMeanings(facts);
    return inAnyParagraph(text, meaningsIn, weights(), { name: LEAK, bar: LIKELY_ENOUGH });
  };
}
