import type { OwnOrder, Recent, Span } from "@legwork/task-kit";
import { markMentions } from "../../orders/read/mentions.ts";
import { countsIn } from "../../orders/read/seats.ts";
import { placed } from "../../orders/read/stance.ts";
import * as words from "./booking-words.ts";
import { isAmong, type Sentence, sentencesIn, textOf } from "./sentences.ts";

/** What a sentence does. A `detail` orders something only in company, or once a booking is begun. */
type Act = "book" | "change" | "cancel" | "doubt" | "detail" | "question" | "aside";

interface Heard extends Sentence {
  act: Act;
  /** Which of the date, time, seats and menu it mentions. */
  details: string[];
}

/** How many of an order's earlier messages still count. */
const REMEMBERED = 4;

function detailsIn({ text, gist }: Sentence, menus: readonly string[]): string[] {
  const mentions = placed(markMentions(text.slice(0, gist.length + 40), menus)).map((each) => ({
    ...each,
    stance: "plain" as const,
  }));
  const kinds = mentions.flatMap(({ kind, before, after }) => {
    if (kind === "price")
      return /^\W*(?:set|menu|one)/.test(after) || /(?:menu|set)\W*(?:at )?$|the $/.test(before) ? "menu" : [];
    return kind === "number" ? [] : kind === "sitting" ? "time" : kind;
  });
  return [...new Set([...kinds, ...(countsIn(mentions).length > 0 ? ["seats"] : [])])];
}

function actOf({ gist, isQuestion }: Sentence, hasDetails: boolean, isBegun: boolean): Act {
  const [books, changes, cancels] = [words.BOOKS, words.CHANGES, words.CANCELS].map((each) => each.exec(gist));
  const command = books ?? changes ?? cancels;
  const lead = gist.slice(0, (command?.index ?? gist.length) + (command?.[0].length ?? 0));
  const isConditional = words.CONDITION.test(gist) && !words.IF_FREE.test(gist);
  const otherwise = isQuestion ? "question" : "aside";
  if (words.HOW_OR_WHETHER.test(gist) || words.HEDGED.test(lead)) return otherwise;
  if (words.ASKS_THE_RULE.test(gist) && (isQuestion || !hasDetails)) return "question";
  const isCorrecting = isBegun && hasDetails && words.CORRECTS.test(gist);
  if (
    words.ASKS_TO_BE_TOLD.test(gist) &&
    !isCorrecting &&
    (!command || /^\W*(?:book|reserv)(?:ing|ation)/.test(command[0]))
  )
    return "question";
  if (command) {
    if (isQuestion && (words.IN_GENERAL.test(gist) || (isConditional && words.CONDITION.test(lead)))) return "question";
    if (/\b(?:not|never|no need to) (?:\w+ ){0,2}$/.test(lead.replace(/\S+$/, "")) && !cancels?.[0].includes("not"))
      return "aside";
    if (isQuestion && !hasDetails && !books && !cancels && /\b(?:can|could|may) (?:i|we)\b|possible/.test(gist))
      return "question";
    if (isConditional && (words.CONDITION.test(lead) || /\bwill\b/.test(lead) || isQuestion || !hasDetails))
      return isQuestion ? "question" : /please/.test(gist) ? "doubt" : "aside";
    if (cancels && !(hasDetails && (books || (changes && changes.index !== cancels.index)))) return "cancel";
    if (books) return "book";
    if (words.FOOD.test(gist.slice(lead.length, lead.length + 16))) return otherwise;
    if (isBegun && /^\W*(?:please|thanks)?\W*$/.test(gist.slice(lead.length))) return "change";
    return hasDetails || /\b(?:it|that|this|booking|reservation|confirmation|date|time|seats|menu)\b/.test(gist)
      ? "change"
      : otherwise;
  }
  if (isConditional) return otherwise;
  if (isBegun && !isQuestion && words.OBJECTS.test(gist)) return "change";
  if (!isBegun && words.CONFIRMS.test(gist)) return "book";
  if (words.CORRECTS.test(gist) && hasDetails && (!isQuestion || /should|but (?:i|we)|, not|corrected/.test(gist)))
    return "change";
  if (words.CHECKS.test(gist)) return "question";
  if (!isBegun && hasDetails && /\bdeposit\b.* to (?:book|reserve|secure)\b/.test(gist) && !isQuestion) return "book";
  if (
    hasDetails &&
    words.WANTS.test(gist) &&
    !words.ENQUIRES.test(gist) &&
    (!isQuestion || /\b(?:can|could|may) (?:i|we)\b/.test(gist))
  )
    return /\b(?:need|want|would like)\b(?! to)/.test(gist) && !/(?:like|want) a table|please/.test(gist)
      ? "detail"
      : "book";
  if (isQuestion) return "question";
  if (hasDetails && /\bconfirm(?:ing)?\b/.test(gist) && !words.REPORTS.test(gist)) return "book";
  return hasDetails && !words.REPORTS.test(gist) ? "detail" : "aside";
}

function hear(message: string, recent: Recent, menus: readonly string[]): Heard[] {
  const isBegun = recent.orders.some(({ order }) => order === "book");
  return sentencesIn(message).map((sentence) => {
    const details = detailsIn(sentence, menus);
    return { ...sentence, details, act: actOf(sentence, details.length > 0, isBegun) };
  });
}

/** Whether details with no command are meant to be written down. */
function areDetailsMeant(heard: readonly Heard[], recent: Recent): boolean {
  const given = heard.filter(({ act }) => act === "detail");
  const isAsking = heard.some(({ act, gist }) => act === "question" && !words.FORMALITY.test(gist));
  const isChecking = heard.some(
    ({ gist }) =>
      words.ENQUIRES.test(gist) ||
      (words.CHECKS.test(gist) && !/\bsend (?:me |us )?(?:the|a|your) confirmation\b/.test(gist)),
  );
  const isReporting = heard.some(
    ({ act, gist }) => act === "aside" && /\b(?:paid|transferred|sent|correct|see you|all good)\b/.test(gist),
  );
  const last = recent.orders.findLast(({ order }) => order === "book");
  if (given.length === 0) return false;
  if (given.some(({ gist }) => /\bplease\b/.test(gist) && !words.ENQUIRES.test(gist))) return true;
  if (last && /still need|give me|which/i.test(recent.reply ?? "") && recent.isLatest) return true;
  if (last) return !isChecking && !isReporting;
  return (
    !isAsking &&
    !isChecking &&
    new Set(given.flatMap(({ details }) => details)).size >=
      (given.some(({ gist }) => /\btable for\b/.test(gist)) ? 2 : 3)
  );
}

/** The words that fill an order's gaps: one that came to nothing just before, and what "book it" points back to. */
function backgroundOf(heard: readonly Heard[], own: readonly Heard[], recent: Recent): string[] {
  const last = recent.isLatest ? recent.orders.findLast(({ order }) => order === "book") : undefined;
  const open = last && last.outcome !== "done" ? last.words.slice(-REMEMBERED) : [];
  const booking = own.filter(({ act }) => act === "book" || act === "doubt");
  const isPointing = booking.some(
    ({ gist, details }) => words.POINTS_BACK.test(gist) || words.IF_FREE.test(gist) || details.length === 0,
  );
  if (!isPointing) return open;
  const asked = heard.filter(
    (each) => each.act === "question" && each.details.length > 0 && each.start < (booking.at(-1)?.start ?? 0),
  );
  const enquiry = recent.orders.length === 0 && recent.message ? [recent.message] : [];
  return [...open, ...enquiry, ...(asked.length > 0 ? [textOf(asked)] : [])];
}

/** A need that is named inside an order is left to be heard, so that it gets its answer. */
function withoutNeeds({ text, start, end }: Sentence): Span[] {
  const cuts = [...text.matchAll(words.NEED)].flatMap(({ index, 0: word }) => [index, index + word.length]);
  const edges = [start, ...cuts.map((cut) => start + cut), end];
  return edges.flatMap((edge, at) => (at % 2 === 0 ? [{ start: edge, end: edges[at + 1] ?? end }] : []));
}

export function findBooking(
  message: string,
  recent: Recent,
  labelled: readonly Span[],
  menus: readonly string[],
): OwnOrder | undefined {
  const heard = hear(message, recent, menus).map(
    (each): Heard => (isAmong(each, labelled) ? { ...each, act: "book" } : each),
  );
  const does = (...acts: Act[]): boolean => heard.some(({ act }) => acts.includes(act));
  const isHeld = heard.some(
    ({ gist }) => words.HOLDS.test(gist) && (/\b(?:yet|now|hold off)\b/.test(gist) || !does("book", "change")),
  );
  if (isHeld && labelled.length === 0) return undefined;
  const doubted = recent.isLatest
    ? recent.orders.find(({ order, outcome }) => order === "book" && outcome === "doubted")
    : undefined;
  const [first] = heard;
  if (doubted && first && words.ASSENT.test(first.gist))
    return { text: message, earlier: doubted.words, spans: [first] };
  const isFirm = does("book", "change");
  if (!isFirm && !does("doubt") && (does("cancel") || !areDetailsMeant(heard, recent))) return undefined;

  const own = heard.filter(({ act }) => ["book", "change", "doubt", "detail"].includes(act));
  const earlier = backgroundOf(heard, own, recent);
  const isEmpty = own.every(({ details }) => details.length === 0) && earlier.length === 0;
  // "I'd like to book. What sittings do you have?" is so far only a question.
  if (isEmpty && labelled.length === 0 && does("question", "cancel")) return undefined;
  // Beside a command, "we paid for 22" or "we booked the eve" is what the booking should be.
  const said = heard.filter(
    (each) => own.includes(each) || (does("change") && each.act === "aside" && words.RECALLS.test(each.gist)),
  );
  return {
    text: textOf(said),
    spans: own.flatMap(withoutNeeds),
    ...(earlier.length > 0 && { earlier }),
    ...(!isFirm && does("doubt") && { isDoubtful: true }),
  };
}

export function findCancel(
  message: string,
  recent: Recent,
  labelled: readonly Span[],
  menus: readonly string[],
): OwnOrder | undefined {
  const heard = hear(message, recent, menus);
  const own = heard.filter((each) => each.act === "cancel" || isAmong(each, labelled));
  // "Cancel that, and book 5 February" is a change, which keeps the other details.
  const isReplaced = heard.some(
    ({ act, details, start }) => ["book", "change"].includes(act) && details.length > 0 && start > (own[0]?.start ?? 0),
  );
  return own.length > 0 && (labelled.length > 0 || !isReplaced) ? { text: textOf(own), spans: own } : undefined;
}
