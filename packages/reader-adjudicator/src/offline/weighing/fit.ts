import { type Random, randomStreams } from "@legwork/core";
import { type Meaning, type Sign, softmax } from "./weigh.ts";

/** A labelled passage: what it might mean, and the meanings that its labels leave possible. */
export interface Lesson {
  meanings: readonly Meaning[];
  possible: readonly string[];
}

const E = (k: string, d: number): number => Number(process.env[k] ?? d);
const PASSES = E("PASSES", 12);
const RATE = E("RATE", 0.1);
/** Leaving out a share of the features at each step keeps any one word from deciding. */
const DROPPED_SHARE = E("DROP", 0.3);
/** Early on, every sign shares in a lesson. The higher this is, the more the strongest takes. */
const SHARPNESS = E("SHARP", 2);
const LEAST_PASSAGES = E("LEAST", 3);
const LEAST_WEIGHT = E("PRUNE", 0.03);
const RUNS = E("RUNS", 1);

/** Adds its strongest row of feature numbers, times its direction. */
interface Pool {
  direction: number;
  rows: number[][];
}

interface Numbered {
  isPossible: boolean;
  pools: Pool[];
}

function featuresOf({ meanings }: Lesson): Set<string> {
  const signs = meanings.flatMap((meaning) => [...meaning.signsFor, ...meaning.signsAgainst].flat());
  return new Set([...meanings.flatMap((meaning) => meaning.overall), ...signs.flatMap((sign) => sign.features)]);
}

function numbered({ meanings, possible }: Lesson, numbers: ReadonlyMap<string, number>): Numbered[] {
  const row = ({ features }: Pick<Sign, "features">): number[] => features.flatMap((each) => numbers.get(each) ?? []);
  // Meanings that share a list of signs share its pool, so that a step drops the same features for both.
  const pools = new Map<readonly Sign[], Pool>();
  const pool =
    (direction: number) =>
    (signs: readonly Sign[]): Pool => {
      const made = pools.get(signs) ?? { direction, rows: signs.map(row) };
      pools.set(signs, made);
      return made;
    };
  return meanings.map(({ name, overall, signsFor, signsAgainst }) => ({
    isPossible: possible.includes(name),
    pools: [
      { direction: 1, rows: [row({ features: overall })] },
      ...signsFor.map(pool(1)),
      ...signsAgainst.map(pool(-1)),
    ],
  }));
}

/** How the log of the likelihood of the possible meanings changes with each weight. */
function gradientOf(lesson: readonly Numbered[], weights: Float64Array, random: Random): Map<number, number> {
  const scale = 1 / (1 - DROPPED_SHARE);
  const sample = ({ direction, rows }: Pool): { row: number[]; score: number; share: number }[] => {
    const kept = rows.map((row) => row.filter(() => !random.chance(DROPPED_SHARE)));
    const scores = kept.map((row) => scale * row.reduce((sum, feature) => sum + (weights[feature] ?? 0), 0));
    const shares = softmax(scores.map((score) => score * SHARPNESS));
    return kept.map((row, index) => ({ row, score: scores[index] ?? 0, share: direction * (shares[index] ?? 0) }));
  };
  const sampled = new Map([...new Set(lesson.flatMap(({ pools }) => pools))].map((pool) => [pool, sample(pool)]));
  const cases = lesson.map(({ pools }) => pools.flatMap((pool) => sampled.get(pool) ?? []));
  const likelihoods = softmax(cases.map((rows) => rows.reduce((sum, { score, share }) => sum + score * share, 0)));
  const right = likelihoods.reduce((sum, each, index) => sum + (lesson[index]?.isPossible ? each : 0), 1e-12);
  const gradient = new Map<number, number>();
  cases.forEach((rows, index) => {
    const likelihood = likelihoods[index] ?? 0;
    const pull = (lesson[index]?.isPossible ? likelihood / right : 0) - likelihood;
    for (const { row, share } of rows.filter(({ share }) => Math.abs(share * pull) > 1e-4)) {
      for (const feature of row) gradient.set(feature, (gradient.get(feature) ?? 0) + pull * share);
    }
  });
  return gradient;
}

/** Fits weights by AdaGrad, averaged over the later passes of several runs. The same lessons give the same weights. */
export function fitWeights(lessons: readonly Lesson[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const lesson of lessons)
    for (const feature of featuresOf(lesson)) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const features = [...counts.keys()].filter((feature) => (counts.get(feature) ?? 0) >= LEAST_PASSAGES).sort();
  const numbers = new Map(features.map((feature, index) => [feature, index]));
  const course = lessons.map((lesson) => numbered(lesson, numbers));

  const mean = new Float64Array(features.length);
  for (let run = 0; run < RUNS; run += 1) {
    const random = randomStreams("offline-reader", String(run))("fit");
    const weights = new Float64Array(features.length);
    const squares = new Float64Array(features.length).fill(E("EPS", 0.3));
    for (let pass = 0; pass < PASSES; pass += 1) {
      for (const lesson of random.shuffle(course)) {
        for (const [feature, slope] of gradientOf(lesson, weights, random)) {
          const square = (squares[feature] ?? 0) + slope * slope;
          squares[feature] = square;
          weights[feature] = (weights[feature] ?? 0) + (RATE * slope) / Math.sqrt(square);
        }
      }
      if (pass < PASSES / 2) continue;
      weights.forEach((weight, feature) => {
        mean[feature] = (mean[feature] ?? 0) + weight / ((RUNS * PASSES) / 2);
      });
    }
  }
  const fitted = features.map((feature, index): [string, number] => [feature, Number(mean[index]?.toFixed(2))]);
  return Object.fromEntries(fitted.filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT));
}
