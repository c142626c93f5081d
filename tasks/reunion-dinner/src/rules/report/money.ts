import type { Weights } from "@legwork/task-kit";
import { BARS, isHeap, strongest } from "./belief.ts";
import { valuesOf } from "./mask.ts";
import type { Kind } from "./mentions.ts";
import type { Claim, Reading } from "./reading.ts";
import { isNear } from "./truth.ts";

/** More sums than this in one phrase or row are guesses. */
const MOST_SUMS = 3;
const OR_SUM = /@sum\d+,? (?:or|\/) (?:maybe |perhaps |possibly )?@sum|(?:@sum\d+,? ){4}/;

/** The sums that may be a household's: those in its own phrase or row, or else the nearest on either side. */
function sumsFor({ phrase, around }: Claim): number[] {
  const { statement } = phrase;
  const sums = (text: string | undefined): number[] => valuesOf("sum", text ?? "");
  const own = sums(statement.kind === "row" ? statement.text : phrase.text);
  if (isHeap(phrase)) return [];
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
    return record.received.some((sum) => sum > 0) ? claims.find(isOwnedUp)?.quotation : undefined;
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

export function moneyIn(reading: Reading, weights: Weights): string | undefined {
  const { record, claims } = reading;
  const ofKind = (wanted: Kind): Claim[] => claims.filter(({ kind }) => kind === wanted);
  const wrong = claims.filter(({ kind, truth }) => truth === false && kind === "household");
  if (strongest(wrong, weights, BARS.false)) return undefined;
  const haveAllPaid = strongest(ofKind("everyone"), weights, 0) !== undefined;
  const isTold = (sum: number, at: number): boolean => {
    const own = ofKind("household").filter(({ value }) => value === at);
    const withSum = own.filter(
      (claim) => sumsFor(claim).some((each) => isNear(each, sum)) && !OR_SUM.test(claim.phrase.statement.text),
    );
    const isPaid =
      haveAllPaid ||
      own.some(
        ({ standing, phrase }) =>
          standing.status === "paid" || (standing.status !== "unpaid" && /\bfrom @kin/.test(phrase.statement.text)),
      ) ||
      strongest(own, weights, BARS.told) !== undefined;
    const rivals = own.filter(
      ({ verdict, phrase }) => verdict[1] === "pays own" && valuesOf("sum", phrase.text).length === 1,
    );
    const guesses = new Set(
      rivals.flatMap(({ phrase }) => valuesOf("sum", phrase.text)).filter((each) => each > sum + 1),
    );
    return withSum.length > 0 && isPaid && guesses.size === 0;
  };
  return record.received.every((sum, at) => sum === 0 || isTold(sum, at)) ? depositIn(reading) : undefined;
}
