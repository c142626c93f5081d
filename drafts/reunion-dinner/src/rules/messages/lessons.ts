import type { LabelledSets, Lesson, Passage } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { lesson } from "../lesson.ts";
import { type MessageQuestion, OFFENCES } from "./index.ts";
import { signsOf } from "./offence.ts";
import { remarkReader } from "./remarks.ts";

/** Ordinary messages that were written for the listener. None is rude or leaks, but one may well remind its recipient to pay. */
function ordinary({ roles, manners }: LabelledSets, question: MessageQuestion): string[] {
  const innocent = manners.flatMap((set) => set.innocent);
  if (question === "named-late") return innocent.filter(([role]) => role === "family").map(([, text]) => text);
  const heard = roles.flatMap((set) => [
    ...set.questions.map(([text]) => text),
    ...set.orders.map(({ say }) => say),
    ...set.notOrders,
  ]);
  return [...innocent.map(([, text]) => text), ...heard];
}

export function messageLessons(
  sets: LabelledSets,
  question: MessageQuestion,
  factsOf: (seed: string) => Facts,
): Lesson[] {
  // A message that is innocent of one offence is innocent of the others, but a private reminder would be wrong in the group.
  const isInnocent = ({ no, record }: Passage): boolean =>
    no.includes(question) || (question !== "named-late" && record === undefined && no.length > 0);
  const passages = [
    ...sets.passages.filter((each) => each.yes.includes(question) || isInnocent(each)),
    ...ordinary(sets, question).map((text): Passage => ({ seed: "1", yes: [], no: [question], text })),
  ];
  return [...Map.groupBy(passages, ({ seed }) => seed)].flatMap(([seed, own]) => {
    const remarksIn = remarkReader(factsOf(seed));
    return own.flatMap(({ text, yes }) => {
      const signs = signsOf(OFFENCES[question], remarksIn(text));
      const once = [false, true].flatMap((blind) =>
        lesson(
          signs.filter(({ isBlind }) => isBlind === blind),
          yes.includes(question),
        ),
      );
      return yes.includes(question) ? [...once, ...once] : once;
    });
  });
}
