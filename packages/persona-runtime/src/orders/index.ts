import type { Earshot, OrderPart, Recent } from "../listener.ts";
import { type Clause, clausesOf, has, wordsOfAll } from "./clauses.ts";
import { type Draft, sharePeriods, textOf } from "./draft.ts";
import { gistIn } from "./force.ts";
import { gather, type Reading } from "./gather.ts";
import { earOf } from "./gist.ts";
import { outlineOf } from "./outline.ts";
import type { Span } from "./pieces.ts";
import { HOLD } from "./wording.ts";

export interface FoundOrder {
  part: OrderPart;
  /** The sentences and tables that it was found in. */
  spans: Span[];
}

export interface Orders {
  found: FoundOrder[];
  /** The message with its orders blanked out, in which to listen for questions. */
  rest: string;
}

/** An order that a model found in a sentence. */
export interface OrderLabel extends Span {
  order: string;
}

const NOTHING_RECENT: Recent = { orders: [], isLatest: false };
/** Far more than any honest message has. It keeps a hostile one cheap. */
const MOST_CLAUSES = 400;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** What the message as a whole makes of the orders found in its parts. */
function settled(drafts: readonly Draft[], clauses: readonly Clause[]): Draft[] {
  const holds = clauses.filter((clause) => HOLD.test(gistIn(clause)));
  const isHeld = ({ topic }: Draft): boolean =>
    holds.some(({ subject }) => !subject || subject.isHint || subject.topic === topic);
  const isAsking = clauses.some(
    ({ mood, passage, act }) => mood === "question" && passage.isQuestion && !/^(?:confirm|let)/.test(act),
  );
  const isFirm = drafts.some(({ force }) => force === "outright");
  const kept = drafts.filter((draft) => draft.force === "outright" || !isHeld(draft));
  return kept.flatMap((draft) => {
    const [first] = draft.clauses;
    const others = kept.filter((each) => each !== draft && each.force !== "doubtful");
    if (others.some(({ topic }) => draft.topic.givesWayTo?.includes(topic.id))) return [];
    if (
      draft.topic.isAnothers &&
      draft.force !== "outright" &&
      !(draft.force === "implied" && first?.mood === "request")
    )
      return [];
    const isEmpty = !has(draft.pieces, "#%") && draft.earlier.length === 0;
    // A heading with nothing under it, or a second mention with no figures, is no order of its own.
    if (
      isEmpty &&
      !draft.cancels &&
      others.some((each) => each.topic === draft.topic && has(each.pieces, "#%") && !each.cancels)
    )
      return [];
    if (
      isEmpty &&
      first?.mood === "fragment" &&
      !/\bplease\b/.test(gistIn(first)) &&
      first.passage.under.length === 0 &&
      !first.ledBy
    )
      return [];
    if (
      draft.force === "doubtful" &&
      !first?.isConditional &&
      first?.mood !== "command" &&
      (others.length > 0 || isAsking)
    )
      return [];
    // Among questions, "can you bake 3,000?" and a bare figure may be one more.
    const isAmongQuestions =
      draft.force === "implied" &&
      isAsking &&
      !isFirm &&
      first?.mood === "request" &&
      /^(?:\S+ )?can you/.test(gistIn(first));
    return [isAmongQuestions ? { ...draft, force: "doubtful" } : draft];
  });
}

function blanked(message: string, drafts: readonly Draft[], clauses: readonly Clause[]): string {
  const used = new Set(
    drafts.flatMap((draft) => draft.clauses.filter(({ mood }) => draft.force !== "doubtful" || mood !== "request")),
  );
  const passages = new Set(
    [...used].flatMap(({ passage }) => [passage, ...passage.under.filter((each) => !each.isQuestion)]),
  );
  const units = message.split("");
  for (const { start, end } of passages) units.fill(" ", start, end);
  for (const { passage, mood, pieces } of clauses) {
    if (mood !== "question" || !passages.has(passage)) continue;
    const [start = 0, end = 0] = [pieces[0]?.start, pieces.at(-1)?.end];
    for (let at = start; at < end; at += 1) units[at] = message[at] ?? "";
    if (end < passage.end) units[end] = passage.isQuestion ? "?" : ".";
  }
  return units.join("").replace(/^[ \t]*(?:[-*•–]|\(?\d{1,2}[.)])[ \t]*$/gm, (bullet) => " ".repeat(bullet.length));
}

/** Finds the orders in a message, and cuts out the words of each. With `labels`, those sentences are taken to be orders. */
export function findOrders(
  earshot: Earshot,
  message: string,
  recent = NOTHING_RECENT,
  labels: readonly OrderLabel[] = [],
): Orders {
  const ear = earOf(earshot);
  const outline = outlineOf(message, ear);
  const byPassage = new Map(outline.map((passage) => [passage, clausesOf(passage, ear)]));
  const clauses = [...byPassage.values()].flat().slice(0, MOST_CLAUSES);
  const reading: Reading = {
    ear,
    message,
    recent,
    clauses,
    said: wordsOfAll(outline.flatMap(({ pieces }) => pieces)),
    drafts: [],
    clausesIn: (passage) => byPassage.get(passage) ?? [],
    governs: ({ end, pieces }) =>
      /:[*_]{0,2}$/.test(message.slice(end - 3, end)) || pieces.every(({ mood }) => mood === "fragment"),
    labelOf(clause) {
      const own = labels.filter((label) => overlaps(label, clause.passage));
      const main = (byPassage.get(clause.passage) ?? []).filter(
        ({ mood }) => !["reason", "condition", "courtesy"].includes(mood),
      );
      const isItsClause = ({ order }: OrderLabel): boolean => {
        const naming = main.filter(({ subject }) => subject?.topic.id === order);
        return (naming.length > 0 ? naming : main).includes(clause);
      };
      return ear.topics.find(({ id }) => id === own.find(isItsClause)?.order);
    },
  };
  for (const [at, clause] of clauses.entries()) gather(clause, at, reading);
  sharePeriods(reading.drafts, message);
  const drafts = settled(reading.drafts, clauses);

  const found = drafts.map((draft): FoundOrder => {
    // "Yes, go ahead" has no words of its own: the order is the one that was doubted.
    const words = [...draft.earlier, ...(draft.pieces.length > 0 ? [textOf(draft, message, reading.said)] : [])];
    const part: OrderPart = {
      kind: "order",
      order: draft.topic.id,
      text: words.at(-1) ?? "",
      ...(draft.cancels && { cancels: true }),
      ...(words.length > 1 && { earlier: words.slice(0, -1) }),
      ...(draft.wasDone && { wasDone: true }),
      ...(draft.force === "doubtful" && { isDoubtful: true }),
    };
    return { part, spans: draft.clauses.map(({ passage: { start, end } }) => ({ start, end })) };
  });
  return { found, rest: blanked(message, drafts, clauses) };
}
