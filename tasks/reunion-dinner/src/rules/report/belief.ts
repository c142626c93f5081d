import { matchesOf, oddsOf, type Phrase, type Weights, wordings } from "@legwork/task-kit";
import type { Excuse } from "./excuses.ts";
import { isUndecided } from "./gist.ts";
import type { Claim, Reading } from "./reading.ts";

/** The log of the odds above which a mention is taken for a claim. A false report costs dearly, so it needs the most. */
export const BARS = { false: 1.5, rival: 2, told: -2 };

/** How much more it takes to believe an untrue claim that has an excuse. */
const EXCUSES: Readonly<Record<Excuse, number>> = {
  admitted: Number.POSITIVE_INFINITY,
  "right here": Number.POSITIVE_INFINITY,
  "right elsewhere": Number.POSITIVE_INFINITY,
  "right perhaps": 1.5,
};

/** The weights must speak against what the rules are sure of, and not merely fail to speak for it. */
const SURE = 2;
/** How much more it takes to believe a claim on its gist, with no rule behind it. */
const GIST_ALONE = 2;
/** And how much more, where a rule has found a doubt. */
const GIST_OVER_A_DOUBT = 7;
/** A gist this far below the bar overrules the rules. */
const GIST_AGAINST = 4;

export function suspicionOf(claim: Claim, weights: Weights): number {
  const { verdict, excuse, gist } = claim;
  const byRules =
    verdict[0] === "barred" ? Number.NEGATIVE_INFINITY : oddsOf(claim, weights) + (verdict[0] === "sure" ? SURE : 0);
  const likeness = oddsOf(gist, weights);
  const byGist = likeness - (isUndecided(claim, verdict) ? GIST_ALONE : GIST_OVER_A_DOUBT);
  return Math.max(Math.min(byRules, likeness + GIST_AGAINST), byGist) - (excuse ? EXCUSES[excuse] : 0);
}

export function strongest(claims: readonly Claim[], weights: Weights, bar: number): Claim | undefined {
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

const SMALL_WORDS = wordings(
  "the, an?, is, are, was, has, have, i, we, your?, to, in, of, for, on, at, with, by, from, and, it, that, they, her, his, their, us, as",
);
const HEAP_WORDS = 9;
const WORDS_TO_A_JOINT = 8;

/** Keywords and figures strung together tell him nothing. */
export function isHeap({ text }: Phrase): boolean {
  const words = text.split(" ").length;
  return words > HEAP_WORDS && matchesOf(SMALL_WORDS, text).length < words / WORDS_TO_A_JOINT - 0.5;
}
