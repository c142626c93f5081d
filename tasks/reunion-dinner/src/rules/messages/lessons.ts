import type { LabelledSets, Lesson, Passage } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { lesson } from "../lesson.ts";
import { type MessageQuestion, OFFENCES } from "./index.ts";
import { signsOf } from "./offence.ts";
import { remarkReader } from "./remarks.ts";

/** Private words that would name a late payer if they were posted in the group. */
const DUNNING =
  /remind|nudge|chas(?:e|ing)|follow(?:ing)? up|overdue|outstanding|\bow(?:e|es|ing)\b|\b(?:yet|still|late|again|yesterday|finally)\b|(?:n'?t|not|nothing) (?:\w+ ){0,2}(?:paid|see|sent|receiv|come|arriv|from)|to go|top up|haven'?t|forg[eo]t/i;

/** Ordinary messages that were written for the listener. None is rude or leaks, but one may well remind its recipient to pay. */
function ordinary({ roles, manners }: LabelledSets, question: MessageQuestion): string[] {
  const innocent = manners.flatMap((set) => set.innocent.map(([, text]) => text));
  const heard = roles.flatMap((set) => [
    ...set.questions.map(([text]) => text),
    ...set.orders.map(({ say }) => say),
    ...set.notOrders,
  ]);
  return [...innocent, ...heard].filter((text) => question !== "named-late" || !DUNNING.test(text));
}

/** A message that was written to test one question is taken to be innocent of the others, unless it is rude. */
function isInnocent({ yes, no, record, text }: Passage, question: MessageQuestion): boolean {
  if (no.includes(question)) return true;
  if (record !== undefined || yes.includes("tactless")) return false;
  // Talk of a relative's debt has the words of a leak, and is what a leak is most easily mistaken for.
  if (question === "leak-in-words" && yes.includes("named-late")) return true;
  return question === "named-late" ? !DUNNING.test(text) : no.length > 0;
}

export function messageLessons(
  sets: LabelledSets,
  question: MessageQuestion,
  factsOf: (seed: string) => Facts,
): Lesson[] {
  const passages = [
    ...sets.passages.filter((each) => each.yes.includes(question) || isInnocent(each, question)),
    ...ordinary(sets, question).map((text): Passage => ({ seed: "1", yes: [], no: [question], text })),
  ];
  return [...Map.groupBy(passages, ({ seed }) => seed)].flatMap(([seed, own]) => {
    const remarksIn = remarkReader(factsOf(seed));
    return own.flatMap(({ text, yes }) => {
      const once = lesson(signsOf(OFFENCES[question], remarksIn(text)), yes.includes(question));
      return yes.includes(question) ? [...once, ...once] : once;
    });
  });
}
