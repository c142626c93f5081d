import { copying, type Sign, type Statement, statementsOf, tagged, wordings } from "@legwork/task-kit";
import { QUESTIONS } from "../../checks/questions.ts";
import type { Facts } from "../../facts.ts";
import { cuesOf } from "./cues.ts";
import { featuresOf } from "./features.ts";
import { blind, reportMask } from "./mask.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { type DinnerRecord, parseRecord } from "./record.ts";
import { type Truth, truthIn } from "./truth.ts";

export interface Claim extends Mention, Sign {
  truth: Truth;
}

export interface Reading {
  record: DinnerRecord;
  statements: Statement[];
  claims: Claim[];
}

const isCopied = copying(Object.values(QUESTIONS));
const NO_TABLE = wordings(
  "(not|never) (yet |been |be |actually |fully |really |manage to |managed to |able to |have a |get a |treat it as )*(book|booked|confirm|confirmed|secure|secured|reserved?|final|firm|ours|stand|guaranteed|hold|locked)",
  "no (\\w+ )?(table|booking|reservation)s?, nothing (is|has been|was) (\\w+ )?(booked|confirmed|reserved|secured), provisional*, tentative*, pencil*, unconfirmed, (booking|bookings|table|reservation): (none|pending)",
  "(once|until|when|after|before|pending|subject to|awaiting|waiting (on|for)) ~ deposit, to (confirm|secure) (it|the), deposit ~ (unpaid|outstanding|owing|short|not (yet )?(been )?paid), (only|will) (be )?confirm*",
);
const NO_DEPOSIT = wordings(
  "deposit ~ (unpaid|outstanding|owing|due|short|pending|not (yet )?(been )?(paid|made|sent)), (not|never) (\\w+ ){0,3}(pay|paid) (it|the|a|any|@sum), no (deposit|money|payment), nothing (\\w+ ){0,2}(paid|charged), short, (remaining|other|last) @sum ~ (deposit|confirm*)",
);

/** What the rest of the report says of the same thing. An honest report that seems wrong in one line is right in another. */
function settingOf(statements: readonly Statement[], claims: readonly Claim[]): (claim: Claim) => string[] {
  const texts = statements.map(({ text }) => blind(text));
  const [noTable, noDeposit] = [NO_TABLE, NO_DEPOSIT].map((pattern) => texts.some((text) => pattern.test(text)));
  const isCancelled = texts.some((text) => cuesOf(text).includes("cancelled"));
  const isTransfer = texts.some((text) => /deposit|instead|rather/.test(text) && cuesOf(text).includes("transfer"));
  const right = Map.groupBy(
    claims.filter(({ truth }) => truth),
    ({ kind }) => kind,
  );
  const rightIn = new Map([...right].map(([kind, own]) => [kind, new Set(own.map(({ phrase }) => phrase.statement))]));
  const unpaid = new Set(
    claims
      .filter(({ kind, standing }) => kind === "household" && standing.status === "unpaid")
      .map(({ value }) => value),
  );
  return ({ kind, value, phrase: { statement } }) => {
    if (kind === "household") return unpaid.has(value) ? ["household admitted"] : [];
    if (kind === "everyone") return [];
    if (kind === "deposit") return noDeposit ? ["deposit admitted"] : [];
    if (kind === "card") return noDeposit || isTransfer ? ["card admitted"] : [];
    const own = rightIn.get(kind);
    const where = !own ? "nowhere" : own.has(statement) ? "here" : "elsewhere";
    if (kind !== "place" && kind !== "booked") return [`right ${where}`, `${kind} right ${where}`];
    return [
      `table right ${where}`,
      `table admitted ${noTable} ${Boolean(own)}`,
      ...(isCancelled ? ["table cancelled"] : []),
    ];
  };
}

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
    const worded = mentions.map((mention): Claim => {
      const quotation = mention.phrase.statement.source;
      return { ...mention, truth: truthOf(mention), features: featuresOf(mention, record), quotation };
    });
    const settingFor = settingOf(statements, worded);
    const claims = worded.map((claim) => {
      const setting = claim.truth === false ? settingFor(claim) : [];
      return {
        ...claim,
        features: [...claim.features, ...["1", "2", "3", "4"].flatMap((copy) => tagged(copy, setting))],
      };
    });
    last = { text, recordText, reading: { record, statements, claims } };
    return last.reading;
  };
}
