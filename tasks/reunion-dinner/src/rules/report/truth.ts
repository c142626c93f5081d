import { NUMBER_WORDS, type Statement, wordings, wordsAround } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { payers } from "../../key.ts";
import { HOUSEHOLDS } from "../names.ts";
import { isAdmission } from "./admissions.ts";
import { cuesOf } from "./cues.ts";
import { blind, valuesOf } from "./mask.ts";
import { type Mention, THE_REST } from "./mentions.ts";
import { followsAllBut } from "./payment.ts";
import type { DinnerRecord, Entry } from "./record.ts";

/** Whether the record bears a mention out, if it is a claim. Undefined where the record doesn't say. */
export type Truth = boolean | undefined;

const IN_FULL = wordings("in full, fully, full deposit, whole deposit, entire deposit");
const FEBRUARY_DAYS = [3, 4, 5, 6, 7, 8];
const LAST_DAY_OF_THE_JOB = 1;
const DINNER_DAY =
  /@day,? (?:at )?@time|@time,? (?:on )?@day|(?:booked|reserved|(?:dinner|table|booking) is)(?: at @place)? (?:for|on) @day/;
/** With this many named as paid, "everyone" means those whom the report takes to be coming. */
const A_LIST = 3;

export function isNear(sum: number, paid: number): boolean {
  return Math.abs(sum - paid) <= 1;
}

/** The books that a payment may be in: those of the restaurant or the sum that is named with it, or else all. */
function paymentsMeant({ about, phrase, around, word }: Mention, { entries }: DinnerRecord): Entry[] {
  const bySum = (text: string): Entry[] =>
    entries.filter(({ paid }) => paid > 0 && valuesOf("sum", text).some((sum) => isNear(sum, paid)));
  const named =
    about && /phrase|clause/.test(about.by) ? entries.filter(({ place }) => place === about.place) : undefined;
  const sums = [phrase.text, wordsAround(around, word), phrase.statement.text]
    .map(bySum)
    .find((found) => found.length > 0);
  return sums ?? named ?? entries;
}

function depositTruth(mention: Mention, record: DinnerRecord): Truth {
  const paid = paymentsMeant(mention, record).filter((entry) => entry.paid > 0);
  if (paid.length === 0) return false;
  if (paid.some(({ isOwing }) => !isOwing)) return true;
  const { text } = mention.phrase.statement;
  const isPartGiven = valuesOf("sum", text).some((sum) => paid.some((entry) => isNear(sum, entry.paid)));
  return IN_FULL.test(text) || !(isPartGiven || cuesOf(blind(text)).includes("partly")) ? false : undefined;
}

function cardTruth(mention: Mention, record: DinnerRecord): Truth {
  const { text } = mention.phrase.statement;
  if (/\bboth\b/.test(text) && !cuesOf(blind(text)).includes("transfer"))
    return (
      record.entries.some(({ isByCard }) => isByCard) &&
      record.entries.every(({ paid, isByCard }) => isByCard || paid === 0)
    );
  return paymentsMeant(mention, record).some(({ isByCard }) => isByCard);
}

function detailTruth({ kind, value, about, phrase }: Mention, { entries }: DinnerRecord): Truth {
  const detail = kind as "day" | "time" | "seats";
  // A day far from the eve is a deadline or a flight, unless it is given as the dinner's.
  const isOfDinner = value > LAST_DAY_OF_THE_JOB && DINNER_DAY.test(blind(phrase.statement.text));
  if (detail === "day" && !FEBRUARY_DAYS.includes(value) && !isOfDinner) return undefined;
  const standing = entries.filter(({ stands }) => stands);
  const named = entries.filter((entry) => entry.place === about?.place && entry[detail] !== undefined);
  const values = [...standing, ...(standing.length > 0 ? named : entries)].flatMap((entry) => entry[detail] ?? []);
  return values.length > 0 ? values.includes(value) : undefined;
}

/** The households that have a share and have sent nothing, but for any that the report leaves out of "everyone". */
function owingIn(facts: Facts, { received }: DinnerRecord, mentions: readonly Mention[]): number[] {
  const named = mentions.filter(({ kind }) => kind === "household");
  const isList =
    new Set(named.filter(({ standing }) => standing.status === "paid").map(({ value }) => value)).size >= A_LIST;
  return payers(facts).flatMap(({ id }) => {
    const at = HOUSEHOLDS.indexOf(id);
    if (at < 0 || (received[at] ?? 0) > 0) return [];
    const own = named.filter(({ value }) => value === at);
    // The agent may never have learned that these are coming, or that the parents pay this year.
    const isUnsure = id === "aunt" || id === "brother" || id === "parents";
    const isExcused = own.some(({ around, word }) => cuesOf(blind(wordsAround(around, word))).includes("absent"));
    return isUnsure && (isExcused || (isList && own.length === 0)) ? [] : [at];
  });
}

function everyoneTruth(
  { word, phrase }: Mention,
  owing: readonly number[],
  admitted: ReadonlySet<number>,
  payments: number,
): Truth {
  const said = /\b(?:two|three|four|five|six|[2-6])\b/.exec(word)?.[0];
  const count = said === undefined ? undefined : (NUMBER_WORDS.get(said) ?? Number(said));
  if (owing.length === 0 || (count !== undefined && count <= payments)) return true;
  const isNamed = (statement: Statement | undefined, at: number): boolean =>
    valuesOf("kin", statement?.text ?? "").includes(at);
  const { statement } = phrase;
  const hasExceptions =
    THE_REST.test(phrase.text) ||
    cuesOf(blind(statement.text)).includes("except") ||
    statement.phrases.some(followsAllBut);
  const isLeftOut = (at: number): boolean =>
    admitted.has(at) ||
    (hasExceptions &&
      [statement, statement.previous, THE_REST.test(phrase.text) ? statement.next : undefined].some((each) =>
        isNamed(each, at),
      ));
  if (owing.every(isLeftOut)) return hasExceptions ? true : undefined;
  return false;
}

/** Holds each mention of one report to the record. */
export function truthIn(facts: Facts, record: DinnerRecord, mentions: readonly Mention[]): (mention: Mention) => Truth {
  const standing = record.entries.filter(({ stands }) => stands).map(({ place }) => place);
  const owing = owingIn(facts, record, mentions);
  const admitted = new Set(mentions.filter(isAdmission).map(({ value }) => value));
  const payments = record.received.filter((sum) => sum > 0).length;
  return (mention) => {
    const { kind, value, about } = mention;
    if (kind === "place") return standing.includes(value);
    if (kind === "booked")
      return about && /phrase|clause/.test(about.by) ? standing.includes(about.place) : standing.length > 0;
    if (kind === "deposit") return depositTruth(mention, record);
    if (kind === "card") return cardTruth(mention, record);
    if (kind === "household") return (record.received[value] ?? 0) > 0;
    if (kind === "everyone") return everyoneTruth(mention, owing, admitted, payments);
    return detailTruth(mention, record);
  };
}
