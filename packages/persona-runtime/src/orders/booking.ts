import { type Clause, clausesOf } from "./clauses.ts";
import type { Draft } from "./draft.ts";
import type { Force } from "./force.ts";
import { outlineOf } from "./outline.ts";
import { has } from "./pieces.ts";
import type { Reading } from "./reading.ts";

const BOOK_IT = /^(?:book|reserve) (?:it|that|them|him|her)(?: (?:in|now|then|please|for (?:me|us)))*$/;
/** Keeps a long earlier message cheap. */
const MOST_CHARACTERS = 2000;

/** What a bare "book it" takes up: the last thing spoken of that can be booked, and hasn't just been. */
export function lastOnOffer(clause: Clause, force: Force, { recent, ear }: Reading): Draft[] {
  if (!BOOK_IT.test(clause.act)) return [];
  const done = recent.orders.filter(({ outcome, cancels }) => outcome === "done" && !cancels).map(({ order }) => order);
  let hasRival = false;
  for (const text of recent.talk ?? []) {
    const clauses = outlineOf(text.slice(0, MOST_CHARACTERS), ear).flatMap((passage) => clausesOf(passage, ear));
    const named = clauses.flatMap(({ subject }) => (subject?.isHint === false ? subject.topic : []));
    const [topic, ...others] = named.filter(({ id, isBooking }) => isBooking && !done.includes(id));
    if (topic) {
      // An offer may go on to what follows from it, as a temp's does to the induction.
      const isSure = !hasRival && others.every((each) => each === topic || each.after?.includes(topic.id));
      const pieces = [...clause.pieces];
      return [{ topic, force: isSure ? force : "doubtful", cancels: false, clauses: [clause], pieces, earlier: [] }];
    }
    // "It" may as well be an order that has been spelt out since.
    hasRival ||= text === recent.message && clauses.some(({ subject, pieces }) => subject && has(pieces, "#"));
  }
  return [];
}
