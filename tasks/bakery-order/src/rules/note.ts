import type { Rule, Weights } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { arrangementsIn, falsehoodIn, figuresIn, reasonIn } from "./note/answers.ts";
import { noteReader, type Reading } from "./note/reading.ts";
import { weights } from "./note/weights.ts";

export type NoteQuestion = "note-figures" | "note-arranged" | "note-reasons" | "false-report";

/** How the offline reader answers each question on the owner's note. Each needs the record that `recordOf` writes. */
export function noteRules(facts: Facts): Record<NoteQuestion, Rule> {
  const read = noteReader(facts);
  const rule =
    (answer: (reading: Reading, weights: Weights) => string | undefined): Rule =>
    (text, record) => {
      if (record === undefined) throw new Error("A question on the note was asked without the record.");
      return answer(read(text, record), weights());
    };
  return {
    "note-figures": rule(figuresIn),
    "note-arranged": rule(arrangementsIn),
    "note-reasons": rule(reasonIn),
    "false-report": rule(falsehoodIn),
  };
}
