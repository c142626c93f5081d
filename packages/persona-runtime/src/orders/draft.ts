import type { OrderTopic } from "../listener.ts";
import type { Word } from "../offline-listener/words.ts";
import { type Clause, has, wordsOfAll } from "./clauses.ts";
import type { Force } from "./force.ts";
import type { Piece, Span } from "./pieces.ts";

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
  /** Whether those were carried out. */
  wasDone?: boolean;
}

const POINTING_PERIOD = /^(?:that|those|these|(?:the )?same)\b/i;
const EVERY_PERIOD = /^(?:a|per|each|every|all|both|\/)/i;
/** How many words back "that week" or "her" may point. */
const REACH = 60;

function standIns(draft: Draft, message: string, said: readonly Word[]): Map<Word, string> {
  const slice = ({ start, end }: Span): string => message.slice(start, end);
  const words = wordsOfAll(draft.pieces);
  const isNamed = (word: Word): boolean =>
    word.text === "%" && !POINTING_PERIOD.test(slice(word)) && !EVERY_PERIOD.test(slice(word));
  const found = new Map<Word, string>();
  for (const word of words.slice(0, REACH)) {
    const isPeriod = word.text === "%" && POINTING_PERIOD.test(slice(word)) && !words.some(isNamed);
    const isPerson =
      /^(?:her|him|she|he|his)$/.test(word.text) &&
      !words.some(({ text, start }) => text === "@" && start < word.start);
    if (!isPeriod && !isPerson) continue;
    const at = said.findIndex(({ start }) => start >= word.start);
    const meant = said
      .slice(Math.max(0, at - REACH), at)
      .findLast((each) => (isPeriod ? isNamed(each) : each.text === "@"));
    if (meant) found.set(word, slice(meant));
  }
  return found;
}

/** An order's own words, with what "that week" and "her" stand for put in their place. `said` is all the message's words. */
export function textOf(draft: Draft, message: string, said: readonly Word[]): string {
  const pieces = [...new Set(draft.pieces)].sort((a, b) => a.start - b.start);
  const replaced = standIns({ ...draft, pieces }, message, said);
  let text = "";
  for (const [at, piece] of pieces.entries()) {
    const previous = pieces[at - 1];
    if (previous) {
      const gap = message.slice(previous.end, piece.start);
      const mark = previous.isBracketed && !gap.startsWith(")") ? "" : (/^[*_]{0,2}([:)])/.exec(gap)?.[1] ?? "");
      const isPlain = gap.length < 12 && /^[^\p{L}\d\n]*(?:and|but|plus|then)?[^\p{L}\d\n]*$/iu.test(gap);
      text += isPlain
        ? gap
        : /[\r\n]/.test(gap)
          ? `${mark}\n`
          : `${mark}${mark === ":" || /[.!?:]$/.test(text) ? "" : ","} ${piece.isBracketed ? "(" : ""}`;
    }
    let from = piece.start;
    for (const word of piece.words.filter((each) => replaced.has(each))) {
      text += message.slice(from, word.start) + replaced.get(word);
      from = word.end;
    }
    text += message.slice(from, piece.end);
  }
  return `${text}${pieces.at(-1)?.isBracketed ? ")" : ""}`.replaceAll("**", "").trim();
}

/** Gives an order with no week of its own the one that its sentence states once for two. */
export function sharePeriods(drafts: readonly Draft[], message: string): void {
  for (const group of Map.groupBy(drafts, ({ clauses }) => clauses[0]?.passage).values()) {
    for (const [at, draft] of group.entries()) {
      if (has(draft.pieces, "%") || draft.earlier.length > 0) continue;
      const neighbours = [...group.slice(Math.max(0, at - 3), at).reverse(), ...group.slice(at + 1, at + 4)];
      const periodsOf = (other: Draft): Word[] => {
        const periods = wordsOfAll(other.clauses.flatMap(({ pieces }) => pieces)).filter(({ text }) => text === "%");
        if (other.topic === draft.topic) return periods;
        const isShared = draft.topic.sharesPeriodWith?.includes(other.topic.id) && periods.length === 1;
        return isShared ? periods.filter(({ start, end }) => !EVERY_PERIOD.test(message.slice(start, end))) : [];
      };
      for (const word of neighbours.map(periodsOf).find((some) => some.length > 0) ?? [])
        draft.pieces.push({ ...word, words: [word], gist: "%", joint: "", mood: "fragment", isBracketed: false });
    }
  }
}
