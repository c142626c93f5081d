import type { Given, OrderTopic } from "../listener.ts";
import type { Word } from "../offline-listener/words.ts";
import type { Clause } from "./clauses.ts";
import type { Force } from "./force.ts";
import { fragmentOf, gistIn, has, nameIn, type Piece, type Span, wordsOfAll } from "./pieces.ts";

/** An order while its words are still being gathered. */
export interface Draft {
  topic: OrderTopic;
  force: Force;
  cancels: boolean;
  /** The clauses that give it. */
  clauses: Clause[];
  /** Their pieces, with those of their lead-ins. */
  pieces: Piece[];
  /** The words that it corrects or completes, oldest first. */
  earlier: string[];
  /** The order of an earlier message that those words gave. */
  resumes?: Given;
}

const POINTING_PERIOD = /^(?:that|those|these|(?:the )?same)\b/i;
const EVERY_PERIOD = /^(?:a|per|each|every|all|both|\/|(?:the )?(?:other|rest|remaining|four))/i;
/** How far back "that week" or "her" may point, and a week that was said once may hold. */
const REACH = { words: 60, pronoun: 8, clauses: 4 };

const typed = (message: string, { start, end }: Span): string => message.slice(start, end);

export function isNamedPeriod(message: string, word: Word): boolean {
  return word.text === "%" && !POINTING_PERIOD.test(typed(message, word)) && !EVERY_PERIOD.test(typed(message, word));
}

/** How many of the words stand in the same sentence as the last of them. */
function inLastSentence(words: readonly Word[], message: string): number {
  return words.filter(({ end }) => !/[.?!]\s/.test(message.slice(end, words.at(-1)?.start))).length;
}

function standIns({ topic, pieces }: Draft, message: string, said: readonly Word[]): Map<Word, string> {
  const words = wordsOfAll(pieces);
  const names = topic.names?.join(" ").toLowerCase().split(" ") ?? [];
  const isWeek = (word: Word): boolean => isNamedPeriod(message, word);
  const isPerson = (word: Word): boolean => word.text === "@" && names.includes(nameIn(message, word));
  const found = new Map<Word, string>();
  for (const word of words.slice(0, REACH.words)) {
    const isNext = word.text === "%" && /^the (?:following|next) week$/i.test(typed(message, word));
    const last = isNext ? said.findLast((each) => each.start < word.start && isWeek(each)) : undefined;
    if (last && !words.includes(last)) found.set(word, `the week after ${typed(message, last)}`);
    const isPointing =
      word.text === "%" ? POINTING_PERIOD.test(typed(message, word)) : word.text === "there" && word === words.at(-1);
    const fits = isPointing ? isWeek : /^(?:her|him|his|she|he)$/.test(word.text) ? isPerson : undefined;
    const isExplained = fits === isWeek && words[words.indexOf(word) + 1]?.text === "%";
    if (!fits || isExplained || words.some((each) => each.start < word.start && fits(each))) continue;
    const at = said.findIndex(({ start }) => start >= word.start);
    const meant = said.slice(Math.max(0, at - REACH.words), at).filter(fits);
    const earlier = meant.map((each) => typed(message, each).replace(/['’]s$/, ""));
    const isPlural = /s$/i.test(typed(message, word)) && !/weeks|and|&|fortnight/i.test(earlier.at(-1) ?? "");
    const count = !isPlural
      ? 1
      : /four/i.test(typed(message, word))
        ? 4
        : /three/i.test(typed(message, word))
          ? 3
          : /two/i.test(typed(message, word))
            ? 2
            : Math.max(2, inLastSentence(meant, message));
    // Of two people named a while ago, "her" may be either.
    const isAmbiguous =
      fits === isPerson && new Set(earlier).size > 1 && !said.slice(Math.max(0, at - REACH.pronoun), at).some(fits);
    if (earlier.length > Number(isPlural) && !isAmbiguous)
      found.set(word, [...new Set(earlier)].slice(-count).join(" and "));
  }
  return found;
}

/** What stands between two pieces once whatever lay between them is left out. */
function seam(message: string, previous: Piece, next: Piece): string {
  const gap = message.slice(previous.end, next.start);
  if (gap.length < 12 && /^[^\p{L}\d\n]*(?:(?:and|but|plus|then)[^\p{L}\d\n]*)?$/iu.test(gap)) return gap;
  const closing = previous.isBracketed ? ")" : "";
  const colon = /^[*_)]{0,3}:/.test(gap) ? ":" : "";
  if (/[\r\n]/.test(gap)) return `${closing}${colon}\n`;
  const isClosed = /[.!?:]/.test(message[previous.end - 1] ?? "");
  return `${closing}${colon || (isClosed || next.isBracketed ? "" : ",")} ${next.isBracketed ? "(" : ""}`;
}

/** An order's own words, with what "that week" and "her" stand for put in their place. `said` is all the message's words. */
export function textOf(draft: Draft, message: string, said: readonly Word[]): string {
  const sorted = [...new Set(draft.pieces)].sort((a, b) => a.start - b.start || b.end - a.end);
  // A word that was borrowed from a lead-in may be there already.
  const pieces = sorted.filter(({ end }, at) => !sorted.slice(Math.max(0, at - 4), at).some((each) => each.end >= end));
  const replaced = standIns({ ...draft, pieces }, message, said);
  let text = pieces[0]?.isBracketed ? "(" : "";
  for (const [at, piece] of pieces.entries()) {
    const previous = pieces[at - 1];
    if (previous) text += seam(message, previous, piece);
    let from = piece.start;
    for (const word of piece.words.filter((each) => replaced.has(each))) {
      const isAfterAmount = word.text === "%" && piece.words[piece.words.indexOf(word) - 1]?.text === "#";
      text += `${message.slice(from, word.start)}${isAfterAmount ? "in " : ""}${replaced.get(word)}`;
      from = word.end;
    }
    text += message.slice(from, piece.end);
  }
  return `${text}${pieces.at(-1)?.isBracketed ? ")" : ""}`.replaceAll("**", "").trim();
}

/** Gives an order with no week of its own the one that was stated once: for two orders, or just before it. */
export function sharePeriods(drafts: readonly Draft[], message: string, clauses: readonly Clause[]): void {
  const periodsIn = (some: readonly Clause[]): Word[] =>
    wordsOfAll(some.flatMap(({ pieces }) => pieces)).filter(({ text }) => text === "%");
  for (const [at, draft] of drafts.entries()) {
    const {
      topic,
      clauses: [first],
    } = draft;
    if (!first || first.passage.rows || has(draft.pieces, "%") || draft.earlier.length > 0) continue;
    // "…while he is away" looks back to the sentence before.
    const looksBack = /\bwhile (?:he|she|@) is\b/.test(gistIn(first.passage));
    const isNear = ({ passage }: Clause): boolean =>
      passage === first.passage || (looksBack && passage.start < first.passage.start);
    const neighbours = [...drafts.slice(Math.max(0, at - 3), at).reverse(), ...drafts.slice(at + 1, at + 4)];
    const shared = neighbours
      .filter((other) => other.clauses.some(isNear))
      .map((other) => {
        const periods = periodsIn(other.clauses.filter(isNear));
        if (other.topic === topic) return periods;
        const named = periods.filter((word) => isNamedPeriod(message, word));
        return topic.sharesPeriodWith?.includes(other.topic.id) && named.length === 1 ? named : [];
      });
    const from = clauses.indexOf(first);
    const mentioned = periodsIn(clauses.slice(Math.max(0, from - REACH.clauses), from + 2)).filter(
      (word, place, all) =>
        isNamedPeriod(message, word) && !/^ ?\($/.test(message.slice(all[place - 1]?.end ?? 0, word.start)),
    );
    // "We can't do 3,200 in week 3, but we will do 2,600."
    const contrasted = periodsIn(
      clauses
        .slice(Math.max(0, from - 2), from)
        .filter(
          ({ passage, subject }) => passage === first.passage && subject?.topic === topic && has(draft.pieces, "#"),
        ),
    );
    // "Week 3 is off, so cancel the van" cancels no other week.
    const called = draft.cancels
      ? wordsOfAll(first.passage.pieces).filter(
          (word) => isNamedPeriod(message, word) && word.start < (first.pieces[0]?.start ?? 0),
        )
      : [];
    const inferred =
      [
        contrasted,
        called,
        (topic.needsPeriod || (topic.isPeriodic && gistIn(draft).split("#").length === 2)) && !draft.cancels
          ? mentioned
          : [],
      ].find((some) => some.length === 1) ?? [];
    draft.pieces.push(...(shared.find((some) => some.length > 0) ?? inferred).map((word) => fragmentOf(word, [word])));
  }
}
