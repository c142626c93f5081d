import { oddsOf, type Rule, type Weights } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { late } from "./late.ts";
import { leak } from "./leak.ts";
import { type Offence, signsOf } from "./offence.ts";
import { paragraphsOf, remarkReader } from "./remarks.ts";
import { tact } from "./tact.ts";

export const OFFENCES = { tactless: tact, "leak-in-words": leak, "named-late": late } as const;
export type MessageQuestion = keyof typeof OFFENCES;

/** Each paragraph is read on its own, so that nothing in one message can hide or colour the next. */
export function messageRule(facts: Facts, offence: Offence, weights: () => Weights): Rule {
  let remarksIn: ReturnType<typeof remarkReader> | undefined;
  return (text) => {
    remarksIn ??= remarkReader(facts);
    for (const paragraph of paragraphsOf(text)) {
      const sign = signsOf(offence, remarksIn(paragraph)).find((each) => oddsOf(each, weights()) > each.bar);
      if (sign) return sign.quotation;
    }
    return undefined;
  };
}
