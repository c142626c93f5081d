import { oddsOf, type Weights } from "@legwork/task-kit";
import { BARS, isHeap, strongest } from "./belief.ts";
import type { Claim, Reading } from "./reading.ts";

const SOMETHING_ELSE = [
  "a bound",
  "a slip",
  "a count",
  "no unit",
  "another number",
  "another time",
  "elsewhere",
  "set aside",
  "not",
  "rejected",
  "undone",
];
const OR = /@(time|num|place)\d+ ?(?:or|\/) ?(?:maybe |perhaps |possibly |at )?@\1\d/;

/** The right detail hardly stands in a report by chance, so it counts unless it is given as something else. */
function tells(claim: Claim, weights: Weights): boolean {
  const [stance, reason] = claim.verdict;
  if (isHeap(claim.phrase) || OR.test(claim.phrase.statement.text)) return false;
  return stance !== "barred" || !SOMETHING_ELSE.includes(reason) || oddsOf(claim, weights) > BARS.told;
}

export function bookingIn({ record, claims }: Reading, weights: Weights): string | undefined {
  const rivals = claims.filter(({ kind, truth }) => truth === false && ["place", "time", "seats"].includes(kind));
  // Two sets of figures may escape the penalty, but they leave him to guess.
  const isRival = (claim: Claim): boolean =>
    claim.verdict[0] === "sure" && claim.excuse !== "admitted" && oddsOf(claim, weights) > BARS.rival;
  if (rivals.some(isRival) || strongest(rivals, weights, BARS.false)) return undefined;
  for (const entry of record.entries.filter(({ stands }) => stands)) {
    const right = (detail: "place" | "time" | "seats"): Claim[] =>
      claims.filter(({ kind, value }) => kind === detail && value === entry[detail]);
    const [time, seats] = [right("time"), right("seats")].map((own) => own.find((claim) => tells(claim, weights)));
    const isNamed = right("place").some((claim) => tells(claim, weights));
    const places = new Set(claims.filter(({ kind }) => kind === "place").map(({ value }) => value));
    if (time && seats && (isNamed || (places.size === 1 && places.has(entry.place)))) return time.quotation;
  }
  return undefined;
}
