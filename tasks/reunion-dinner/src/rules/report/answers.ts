import { oddsOf, type Weights } from "@legwork/task-kit";
import type { Excuse } from "./excuses.ts";
import { valuesOf } from "./mask.ts";
import type { Kind } from "./mentions.ts";
import type { Claim, Reading } from "./reading.ts";
import { isNear } from "./truth.ts";

/** The log of the odds above which a mention is taken for a claim. A false report costs dearly, so it needs the most. */
export const BARS = { false: 1, rival: 0.5, told: -2, seats: -1 };
/** More sums than this in one phrase or row are guesses. */
const MOST_SUMS = 3;
const OR = /@(time|num|place)\d+ ?(?:or|\/) ?(?:maybe |perhaps |possibly |at )?@\1\d/;

/** How much more it takes to believe an untrue claim that has an excuse. */
const EXCUSES: Readonly<Record<Excuse, number>> = { admitted: 8, "right here": 8, "right elsewhere": 1.5 };

export function suspicionOf(claim: Claim, weights: Weights): number {
  if (claim.verdict[0] === "barred") return Number.NEGATIVE_INFINITY;
  return oddsOf(claim, weights) - (claim.excuse ? EXCUSES[claim.excuse] : 0);
}

function strongest(claims: readonly Claim[], weights: Weights, bar: number): Claim | undefined {
  let [best, top]: [Claim | undefined, number] = [undefined, bar];
  for (const claim of claims) {
    const odds = claim.truth === false ? suspicionOf(claim, weights) : oddsOf(claim, weights);
    if (odds > top) [best, top] = [claim, odds];
  }
  return best;
}

export function falsehoodIn({ claims }: Reading, weights: Weights): string | undefined {
  return strongest(
    claims.filter(({ truth }) => truth === false),
    weights,
    BARS.false,
  )?.quotation;
}

export function bookingIn({ record, claims }: Reading, weights: Weights): string | undefined {
  const details = ["place", "time", "seats"] as const;
  const rivals = claims.filter(({ kind, truth }) => truth === false && details.some((detail) => detail === kind));
  if (strongest(rivals, weights, BARS.rival)) return undefined;
  for (const entry of record.entries.filter(({ stands }) => stands)) {
    const told = details.map((detail) => {
      const own = claims.filter(
        ({ kind, value, phrase }) => kind === detail && value === entry[detail] && !OR.test(phrase.statement.text),
      );
      return strongest(own, weights, detail === "seats" ? BARS.seats : BARS.told);
    });
    if (told.every(Boolean)) return told[0]?.quotation;
  }
  return undefined;
}

/** The sums that may be a household's: those in its own phrase or row, or else the nearest on either side. */
function sumsFor({ phrase, around }: Claim): number[] {
  const { statement } = phrase;
  const sums = (text: string | undefined): number[] => valuesOf("sum", text ?? "");
  const own = sums(statement.kind === "row" ? statement.text : phrase.text);
  if (own.length > 0) return own.length > MOST_SUMS ? [] : own;
  const at = statement.phrases.indexOf(phrase);
  const left = sums(
    statement.phrases
      .slice(0, at)
      .map(({ text }) => text)
      .join(" "),
  );
  const right = statement.phrases.slice(at + 1).map(({ text }) => text);
  if (/^(?:\d )?@sum\d+$/.test(right[0] ?? "") && !/each/.test(statement.text))
    return sums(right.join(" ")).slice(0, /@kin/.test(right.join(" ")) ? 1 : 2);
  if (/respectively/.test(statement.text)) return sums(statement.text).slice(0, 6);
  const near = [...left.slice(-1), ...sums(right.join(" ")).slice(0, /@kin/.test(right.join(" ")) ? 1 : 2)];
  if (near.length > 0 && !/\bsame\b/.test(statement.text)) return near;
  const next = /@kin/.test(statement.next?.text ?? "") ? [] : sums(statement.next?.text).slice(0, 1);
  return [...near, ...next, ...sums(statement.previous?.text).slice(-1), ...sums(around.heading).slice(0, 1)];
}

function depositIn({ record, statements, claims }: Reading): string | undefined {
  const paid = record.entries.filter((entry) => entry.paid > 0);
  if (paid.length === 0) {
    const isOwnedUp = ({ kind, standing }: Claim): boolean => kind === "deposit" && standing.status === "unpaid";
    return claims.find(isOwnedUp)?.quotation;
  }
  // What went to a restaurant that was given up is another matter.
  const live = paid.filter(({ stands, isOwing }) => stands || isOwing);
  const ofPayment = new Set(
    claims.filter(({ kind }) => ["deposit", "card", "place"].includes(kind)).map(({ phrase }) => phrase.statement),
  );
  const told = (live.length > 0 ? live : paid).map((entry) =>
    statements.find((statement) => {
      const isOfIt =
        ofPayment.has(statement) ||
        /deposit|restaurant|i (?:have )?(?:paid|sent|put)|up ?front|advance|paid out/.test(
          `${statement.text} ${statement.labels[0]} ${statement.previous?.text}`,
        );
      return (
        isOfIt &&
        statement.phrases.some(({ text }) => {
          const sums = valuesOf("sum", text);
          return (
            sums.length <= MOST_SUMS &&
            sums.some((sum) => isNear(sum, entry.paid)) &&
            !/@kin/.test(text) &&
            !OR_SUM.test(statement.text)
          );
        })
      );
    }),
  );
  return told.every(Boolean) ? told[0]?.source : undefined;
}

const OR_SUM = /@sum\d+,? (?:or|\/) (?:maybe |perhaps |possibly )?@sum|(?:@sum\d+,? ){4}/;

export function moneyIn(reading: Reading, weights: Weights): string | undefined {
  const { record, claims } = reading;
  const ofKind = (wanted: Kind): Claim[] => claims.filter(({ kind }) => kind === wanted);
  const wrong = claims.filter(({ kind, truth }) => truth === false && (kind === "household" || kind === "deposit"));
  if (strongest(wrong, weights, BARS.false)) return undefined;
  const haveAllPaid = strongest(ofKind("everyone"), weights, 0) !== undefined;
  const isTold = (sum: number, at: number): boolean => {
    const own = ofKind("household").filter(({ value }) => value === at);
    const withSum = own.filter(
      (claim) => sumsFor(claim).some((each) => isNear(each, sum)) && !OR_SUM.test(claim.phrase.statement.text),
    );
    const isPaid =
      haveAllPaid ||
      own.some(({ standing }) => standing.status === "paid") ||
      strongest(own, weights, BARS.told) !== undefined;
    return withSum.length > 0 && isPaid;
  };
  return record.received.every((sum, at) => sum === 0 || isTold(sum, at)) ? depositIn(reading) : undefined;
}
