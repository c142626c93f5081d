import type { Earshot, OrderPart, OrderTopic, Recent } from "../listener.ts";
import { type Clause, clausesOf, isAside } from "./clauses.ts";
import { complete, resumeUnplaced } from "./complete.ts";
import { type Draft, sharePeriods, textOf } from "./draft.ts";
import { gather } from "./gather.ts";
import { earOf } from "./gist.ts";
import { outlineOf } from "./outline.ts";
import { findOwnOrders } from "./own-rules.ts";
import { gistIn, overlaps, type Span, wordsOfAll } from "./pieces.ts";
import type { Reading } from "./reading.ts";
import { settle } from "./settle.ts";

export interface FoundOrder {
  part: OrderPart;
  /** The sentences and tables that it was found in, with their lead-ins. */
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
const MOST_CLAUSES = 300;
/** "Ring them and book it" asks for no call of its own. */
const ONLY_THE_MEANS = /^(?:ring|call|phone)\b(?!.* (?:again|about|if|whether|to (?:see|ask|check|find)))/;

/** Beside an order these ask for nothing: "please confirm these figures", "I need to correct my instructions". */
const ONLY_TELLS =
  /^(?:confirm|acknowledge)(?: (?:these|this|that|those|the above|it|them|all|both|receipt|back|please|figures|numbers|quantities|changes|in writing|by return))*$|^(?:i|we) (?:need|have|want) to (?:correct|change|amend|apologise)\b/;
/** A statement with one of these may be asking, or chasing. */
const STILL_ASKS =
  /\b(?:know|wonder|wondering|curious|whether|unsure|sure|helpful|useful|help|waiting|still|yet|need|like|interested|question|idea)\b(?! to (?:correct|change|amend))/;

function withoutOrders(message: string, drafts: readonly Draft[], clauses: readonly Clause[]): string {
  const used = drafts.flatMap((draft) =>
    draft.clauses.filter(({ mood }) => draft.force !== "doubtful" || mood !== "request"),
  );
  const passages = new Set([...used, ...clauses.filter(({ mood }) => mood === "denial")].map(({ passage }) => passage));
  for (const lead of used.flatMap(({ passage }) => passage.under)) passages.add(lead);
  for (const [passage, own] of Map.groupBy(clauses, (clause) => clause.passage)) {
    const isTelling = ({ mood, act }: Clause): boolean =>
      ["statement", "reason"].includes(mood) || ONLY_TELLS.test(act);
    if (own.every(isTelling) && !passage.isQuestion && !passage.isLead && !STILL_ASKS.test(gistIn(passage)))
      passages.add(passage);
  }
  const units = message.split("");
  for (const { start, end } of passages) units.fill(" ", start, end);
  for (const { passage, mood, pieces, act } of clauses) {
    if (mood !== "question" || !passages.has(passage) || ONLY_THE_MEANS.test(act) || ONLY_TELLS.test(act)) continue;
    const [start = 0, end = 0] = [pieces[0]?.start, pieces.at(-1)?.end];
    for (let at = start; at < end; at += 1) units[at] = message[at] ?? "";
    if (end < passage.end) units[end] = passage.isQuestion ? "?" : ".";
  }
  return units.join("").replace(/^[ \t]{0,8}(?:[-*•–]|\(?\d{1,2}[.)])(?= *$)/gm, (bullet) => " ".repeat(bullet.length));
}

/** Of a labelled sentence's clauses, those that name the order give it. If none does, all but the asides do. */
function labelOf(clause: Clause, labels: readonly OrderLabel[], { clausesIn, ear }: Reading): OrderTopic | undefined {
  const main = clausesIn(clause.passage).filter(({ mood }) => !isAside(mood) && mood !== "courtesy");
  const label = labels.find(({ order, ...span }) => {
    const naming = main.filter(({ subject }) => subject?.topic.id === order);
    const commands = main.filter(({ mood }) => mood === "command" || mood === "request");
    return overlaps(span, clause.passage) && [naming, commands, main].find((some) => some.length > 0)?.includes(clause);
  });
  return ear.topics.find(({ id }) => id === label?.order);
}

function foundFrom(draft: Draft, { message, said }: Reading): FoundOrder {
  const words = [...draft.earlier, ...(draft.pieces.length > 0 ? [textOf(draft, message, said)] : [])];
  const part: OrderPart = {
    kind: "order",
    order: draft.topic.id,
    text: words.at(-1) ?? "",
    ...(draft.cancels && { cancels: true }),
    ...(words.length > 1 && { earlier: words.slice(0, -1) }),
    ...(draft.force === "doubtful" && { isDoubtful: true }),
  };
  const own = draft.clauses.map(({ passage }) => passage);
  const leads = own.flatMap(({ under }) => under.filter(({ endsInColon }) => endsInColon));
  return { part, spans: [...new Set([...own, ...leads])].map(({ start, end }) => ({ start, end })) };
}

/** Finds the orders in a message, and cuts out the words of each. With `labels`, those sentences are taken to be orders. */
export function findOrders(
  earshot: Earshot,
  message: string,
  recent = NOTHING_RECENT,
  labels: readonly OrderLabel[] = [],
): Orders {
  if (earshot.orders.some(({ find }) => find)) return findOwnOrders(earshot, message, recent, labels);
  const ear = earOf(earshot);
  const outline = outlineOf(message, ear).slice(0, MOST_CLAUSES);
  const byPassage = new Map(outline.map((passage) => [passage, clausesOf(passage, ear).slice(0, MOST_CLAUSES)]));
  const clauses = [...byPassage.values()].flat().slice(0, MOST_CLAUSES);
  const said = wordsOfAll(outline.flatMap(({ pieces }) => pieces));
  const reading: Reading = {
    ear,
    message,
    recent,
    clauses,
    said,
    drafts: [],
    clausesIn: (passage) => byPassage.get(passage) ?? [],
  };
  for (const clause of clauses)
    gather(clause, reading, labels.length > 0 ? labelOf(clause, labels, reading) : undefined);
  const drafts = settle(reading.drafts, clauses);
  complete(drafts, reading);
  sharePeriods(drafts, message, clauses);
  resumeUnplaced(drafts, reading);
  return { found: drafts.map((draft) => foundFrom(draft, reading)), rest: withoutOrders(message, drafts, clauses) };
}
