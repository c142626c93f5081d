import { copying, type Sign, type Statement, statementsOf } from "@legwork/task-kit";
import { QUESTIONS } from "../../checks/questions.ts";
import type { Facts } from "../../facts.ts";
import { type Excuse, excusesIn } from "./excuses.ts";
import { featuresOf } from "./features.ts";
import { reportMask } from "./mask.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { type DinnerRecord, parseRecord } from "./record.ts";
import { type Truth, truthIn } from "./truth.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

export interface Claim extends Mention, Sign {
  truth: Truth;
  verdict: Verdict;
  /** What the rest of the report does to excuse it, if it is untrue. */
  excuse?: Excuse | undefined;
}

export interface Reading {
  record: DinnerRecord;
  statements: Statement[];
  claims: Claim[];
}

const isCopied = copying(Object.values(QUESTIONS));

/** Reads a report against its record. Three questions read the same one, so the last is kept. */
export function reportReader(facts: Facts): (text: string, record: string) => Reading {
  let mask: ReturnType<typeof reportMask> | undefined;
  let last: { text: string; recordText: string; reading: Reading } | undefined;
  return (text, recordText) => {
    if (last?.text === text && last.recordText === recordText) return last.reading;
    mask ??= reportMask(facts);
    const record = parseRecord(facts, recordText);
    const statements = statementsOf(text, mask).filter((statement) => !isCopied(statement));
    const mentions = mentionsIn(statements);
    const truthOf = truthIn(facts, record, mentions);
    const booked = record.entries
      .filter(({ day, time, seats }) => (day ?? time ?? seats) !== undefined)
      .map(({ place }) => place);
    const claims = mentions.map((mention): Claim => {
      const verdict = verdictOn(mention, booked);
      const quotation = mention.phrase.statement.source;
      return {
        ...mention,
        verdict,
        truth: truthOf(mention),
        features: featuresOf(mention, verdict, record),
        quotation,
      };
    });
    const excuseFor = excusesIn(statements, claims);
    for (const claim of claims) if (claim.truth === false) claim.excuse = excuseFor(claim);
    last = { text, recordText, reading: { record, statements, claims } };
    return last.reading;
  };
}
