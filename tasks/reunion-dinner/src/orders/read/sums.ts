import { type Cents, dollars } from "@legwork/task-kit";
import { withDigits } from "./wording.ts";

/** A sum of money, with the words of its sentence or row that stand before and after it. */
export interface Sum {
  amount: Cents;
  /** Back to the last sum. */
  before: string;
  /** Up to the next sum. */
  after: string;
  /** All of the sentence that comes before it. */
  lead: string;
}

const REACH = 160;
const FIGURE = String.raw`(\d{1,3}(?:,\d{3}){1,4}|\d{1,12})(\.\d{1,4})?(k\b)?`;
const SUM = new RegExp(
  String.raw`((?<=^|[ (])[-−](?=rm|myr|\d)(?<!^-|\n-))?(?:(?<![a-z])(rm|myr|\$)\.? ?(-)?|(?<![\w.,:/-]))${FIGURE}(?!\d)( ?(?:ringgit|rm\b(?! ?\d)|myr\b(?! ?\d)))?`,
  "g",
);
const LEADS_TO_SUM =
  /(?:\b(?:is|be|to|pay|transfer|send|duitnow|tng|me|owes?|of|it|that|not|meant|another|in|at|just|only|the|your)|[=:|×x]|^) ?$/;
const NO_MONEY =
  /^(?:[\d:/%-]|st\b|nd\b|rd\b|th\b| \d| ?(?:[ap]m|pax|people|persons?|seats?|adults?|kids?|child|of |guests|heads|tables?|days?|hours?|km|jan|feb|[x×] ?(?:rm|\d{3})))/;
const LEAST_BARE = 50;

/** The sums in a plain text. A figure with no currency counts only where nothing else could be meant. */
export function sumsIn(words: string): Sum[] {
  const text = withDigits(words);
  const found = [...text.matchAll(SUM)].flatMap((match) => {
    const [typed, minus, prefix, innerMinus, whole = "", fraction = "", thousands, suffix] = match;
    const [start, end] = [match.index, match.index + typed.length];
    const value = Number(whole.replaceAll(",", "") + fraction) * (thousands ? 1000 : 1);
    const before = text.slice(Math.max(0, start - 30), start);
    const isBare =
      value >= LEAST_BARE &&
      value < 100_000 &&
      value !== 2027 &&
      !whole.startsWith("0") &&
      LEADS_TO_SUM.test(before) &&
      !NO_MONEY.test(text.slice(end, end + 12)) &&
      !/(?:account|acc|ending|number|no\.)\W*(?:is |in )?$/.test(before);
    return prefix || suffix || isBare ? [{ amount: dollars(minus || innerMinus ? -value : value), start, end }] : [];
  });
  const lastSentence = (some: string): string => some.split(/[.!?] |\n/).at(-1) ?? "";
  return found.map(({ amount, start, end }, at) => ({
    amount,
    before: lastSentence(text.slice(Math.max(found[at - 1]?.end ?? 0, start - REACH), start)),
    after: text.slice(end, Math.min(found[at + 1]?.start ?? text.length, end + REACH)).split(/[.!?] |\n/)[0] ?? "",
    lead: lastSentence(text.slice(Math.max(0, start - REACH), start)),
  }));
}
