import type { OrderForm } from "./form.ts";
import { holds, type Marks, markPattern, marksIn } from "./marks.ts";

const STEP = "(?=, | (?:and|then) )";
const NEXT = String.raw`\b(?:then|next|followed by|rising to|dropping to|finish\w*|end(?:ing)?|finally)\b`;

/**
 * In "2,000 in week 1, then 2,400, then 2,800 and finally 3,200" each figure is for the week after the last. Unless they
 * run to the final week, one of them may be for all the rest, and the sentence is left as it is.
 */
export function fillSequence(sentence: string, { weeks, roster }: OrderForm, marks: Marks): string {
  if (!weeks || roster || !holds(sentence, NEXT)) return sentence;
  let week = (weeks.usual[0] ?? 0) - 1;
  let isInStep = true;
  let steps = 0;
  const filled = sentence.split(markPattern(STEP)).map((step) => {
    const [amount, another] = marksIn(step, "amount");
    const keys = marksIn(step, "week").map((mark) => marks.key(mark));
    const named = keys.flatMap(({ ids, scope }) => (scope === "named" ? ids.map(Number) : []));
    isInStep &&= !another && (!amount || keys.every(({ scope }) => scope === "named"));
    if (!amount) return step;
    steps += 1;
    if (named.length > 0 && steps > 1) isInStep &&= named[0] === week + 1;
    week = named.at(-1) ?? week + 1;
    return named.length > 0 ? step : step.replace(amount, `${marks.addKey("week", [week])} ${amount}`);
  });
  return isInStep && week === weeks.usual.at(-1) ? filled.join("") : sentence;
}
