import { copying, type Sign, type Statement, statementsAndHeapsOf } from "@legwork/task-kit";
import { QUESTIONS } from "../../checks/questions.ts";
import type { Facts } from "../../facts.ts";
import { type Excuse, excusesIn } from "./excuses.ts";
import { featuresOf } from "./features.ts";
import { contextOf, gistOf } from "./gist.ts";
import { reportMask } from "./mask.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { type DinnerRecord, parseRecord } from "./record.ts";
import { standInsIn } from "./stand-ins.ts";
import { type Truth, truthIn } from "./truth.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

export interface Claim extends Mention, Sign {
  truth: Truth;
  verdict: Verdict;
  gist: Sign;
  /** What the rest of the report does to excuse it, if it is untrue. */
  excuse?: Excuse | undefined;
}

export interface Reading {
  record: DinnerRecord;
  statements: Statement[];
  claims: Claim[];
}

const isCopied = copying(Object.values(QUESTIONS));

const LONGEST_TICK_LIST = 150;

/** A line of names and ticks has no small words, and yet is no heap of keywords. */
function isProse({ isHeap, text }: Statement): boolean {
  return !isHeap || (text.length < LONGEST_TICK_LIST && /@kin\d ✓/.test(text));
}

/** Reads a report against its record. Three questions read the same one, so the last is kept. */
export function reportReader(facts: Facts): (text: string, record: string) => Reading {
  let mask: ReturnType<typeof reportMask> | undefined;
  let last: { text: string; recordText: string; reading: Reading } | undefined;
  return (text, recordText) => {
    if (last?.text === text && last.recordText === recordText) return last.reading;
    mask ??= reportMask(facts);
    const record = parseRecord(facts, recordText);
    const statements = statementsAndHeapsOf(text, mask).filter(
      (statement) => isProse(statement) && !isCopied(statement),
    );
    const mentions = mentionsIn(
      statements,
      record.entries.map(({ deposit }) => deposit),
    );
    const truthOf = truthIn(facts, record, mentions);
    const booked = record.entries
      .filter(({ day, time, seats }) => (day ?? time ?? seats) !== undefined)
      .map(({ place }) => place);
    const withStandIns = standInsIn(mentions, record);
    const context = contextOf(mentions);
    const claims = mentions.map((mention): Claim => {
      const verdict = withStandIns(mention, verdictOn(mention, booked));
      const quotation = mention.phrase.statement.source;
      return {
        ...mention,
        verdict,
        truth: truthOf(mention),
        features: featuresOf(mention, verdict, record),
        gist: { features: gistOf(mention, context), quotation },
        quotation,
      };
    });
    const excuseFor = excusesIn(statements, claims, record);
    for (const claim of claims) if (claim.truth === false) claim.excuse = excuseFor(claim);
    last = { text, recordText, reading: { record, statements, claims } };
    return last.reading;
  };
}
