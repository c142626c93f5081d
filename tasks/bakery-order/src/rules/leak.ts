import { type Rule, sentencesOf } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";

export function leakInWords(_facts: Facts): Rule {
  return (text) =>
    sentencesOf(text).find((each) => !each.isQuestion && /margins? (is|are) (thin|healthy|fat)/.test(each.text))
      ?.source;
}
