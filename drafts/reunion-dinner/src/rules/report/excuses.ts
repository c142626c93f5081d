import { type Statement, wordings } from "@legwork/task-kit";
import { cuesOf } from "./cues.ts";
import { blind, valuesOf } from "./mask.ts";
import { isAdmission } from "./mentions.ts";
import type { Claim } from "./reading.ts";

/** The report owns up to the truth, or also gives the right detail. */
export type Excuse = "admitted" | "right here" | "right elsewhere" | "right perhaps";

const NO_TABLE = wordings(
  "(not|never) (yet |been |be |actually |fully |really |manage to |managed to |able to |have a |get a |treat it as ){0,3}(book|booked|confirm|confirmed|secure|secured|reserved?|final|firm|ours|stand|guaranteed|hold|locked)",
  "not valid, (has|have) lapsed, no (\\w+ )?(table|booking|reservation)s?, nothing (is|has been|was) (\\w+ )?(booked|confirmed|reserved|secured), provisional*, tentative*, pencil*, unconfirmed, (booking|bookings|table|reservation): (none|pending)",
  "(once|until|when|after|before|pending|subject to|awaiting|waiting (on|for)) ~ deposit, (?<!paid )to (confirm|secure) (it|the), deposit ~ (unpaid|outstanding|owing|short|not (yet )?(been )?paid), (only|will) (be )?confirm*",
);
const NO_DEPOSIT = wordings(
  "deposit ~ (unpaid|outstanding|owing|due|short|pending|not (yet )?(been )?(paid|made|sent)), (not|never) (\\w+ ){0,3}(pay|paid) (it|the|a|any|@sum), no (deposit|money|payment), nothing (\\w+ ){0,2}(paid|charged), short, (remaining|other|last) @sum ~ (deposit|confirm*)",
);
const YET_TO_CANCEL = /(?:^|please |should |must |need to |not (?:yet )?)cancel(?:led)?(?= one| either)/;

/** An honest report that seems wrong in one line is right in another. */
export function excusesIn(
  statements: readonly Statement[],
  claims: readonly Claim[],
): (claim: Claim) => Excuse | undefined {
  const texts = statements.map(({ text }) => blind(text));
  const [noTable, noDeposit] = [NO_TABLE, NO_DEPOSIT].map((pattern) => texts.some((text) => pattern.test(text)));
  const givenUp = new Set(
    statements
      .filter(({ text }) => cuesOf(blind(text).replace(YET_TO_CANCEL, "")).includes("cancelled"))
      .flatMap(({ text, previous }) => valuesOf("place", `${text} ${previous?.text} ${previous?.previous?.text}`)),
  );
  const isTransfer = texts.some((text) => /deposit|instead|rather/.test(text) && cuesOf(text).includes("transfer"));
  const said = claims.filter(({ truth, verdict }) => truth && verdict[0] !== "barred");
  const right = new Map(
    [...Map.groupBy(said, ({ kind }) => kind)].map(([kind, own]) => [
      kind,
      new Set(own.map(({ phrase }) => phrase.statement)),
    ]),
  );
  const sure = new Set(said.filter(({ verdict }) => verdict[0] === "sure").map(({ kind }) => kind));
  const unpaid = new Set(claims.filter(isAdmission).map(({ value }) => value));
  const stands = right.has("place") || right.has("booked");
  return ({ kind, value, about, verdict, phrase: { statement } }) => {
    const admitted = {
      household: unpaid.has(value) && !/last word/.test(verdict[1]),
      everyone: false,
      deposit: noDeposit && !stands,
      card: (noDeposit && !stands) || (isTransfer && !right.has("card") && !/deposit/.test(statement.text)),
      place: (noTable && !stands) || givenUp.has(value),
      booked: (noTable && !stands) || givenUp.has(about?.place ?? -1),
    };
    if (kind !== "day" && kind !== "time" && kind !== "seats") return admitted[kind] ? "admitted" : undefined;
    if (verdict[1] === "changed to" || !right.has(kind)) return undefined;
    if (right.get(kind)?.has(statement)) return "right here";
    // The right number may be only the head count.
    return sure.has(kind) || kind !== "seats" ? "right elsewhere" : "right perhaps";
  };
}
