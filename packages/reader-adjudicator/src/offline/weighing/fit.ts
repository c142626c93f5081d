import { type Random, randomStreams } from "@legwork/core";
import { type Meaning, type Sign, softmax } from "./weigh.ts";

/** A labelled passage: what it might mean, and the meanings that its labels leave possible. */
export interface Lesson {
  meanings: readonly Meaning[];
  possible: readonly string[];
}

const PASSES = 50;
const RATE = 0.06;
/** Keeps the first steps small for a feature that has hardly been seen. */
const FIRST_SQUARE = 0.3;
/** Leaving out most of the features at each step keeps any one word from deciding. */
const DROPPED_SHARE = 0.7;
/** A feature in fewer lessons than this, or with less weight than this, is left out. */
const LEAST_LESSONS = 3;
const LEAST_WEIGHT = 0.03;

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

const TOSSES = 2 ** 16;

/** Drops features from rows. Tossing a coin for each would take most of the time, so a long run of tosses is reused. */
function dropper(random: Random): (row: readonly number[]) => number[] {
  const tosses = Array.from({ length: TOSSES }, () => !random.chance(DROPPED_SHARE));
  return (row) => {
    const from = random.int(0, TOSSES - 1);
    return row.filter((_, index) => tosses[(from + index) % TOSSES]);
  };
}

/** For each row of features, how the log of the likelihood of the possible meanings changes with its score. */
function slopesOf(
  lesson: readonly Numbered[],
  weights: Float64Array,
  drop: ReturnType<typeof dropper>,
): { row: number[]; slope: number }[] {
  const sample = ({
    direction,
    rows,
  }: Pool): { score: number; rows: { row: number[]; share: number }[]; pull: number } => {
    const kept = rows.map(drop);
    const scores = kept.map(
      (row) => row.reduce((sum, feature) => sum + (weights[feature] ?? 0), 0) / (1 - DROPPED_SHARE),
    );
    // While learning, every sign shares in its pool's score, or a sign that starts weak could never rise.
    const shares = softmax(scores).map((share) => direction * share);
    const score = scores.reduce((sum, each, index) => sum + each * (shares[index] ?? 0), 0);
    return { score, rows: kept.map((row, index) => ({ row, share: shares[index] ?? 0 })), pull: 0 };
  };
  const sampled = new Map([...new Set(lesson.flatMap(({ pools }) => pools))].map((pool) => [pool, sample(pool)]));
  const cases = lesson.map(({ pools }) => pools.flatMap((pool) => sampled.get(pool) ?? []));
  const likelihoods = softmax(cases.map((pools) => pools.reduce((sum, { score }) => sum + score, 0)));
  const right = likelihoods.reduce((sum, each, index) => sum + (lesson[index]?.isPossible ? each : 0), 1e-12);
  cases.forEach((pools, index) => {
    const likelihood = likelihoods[index] ?? 0;
    for (const pool of pools) pool.pull += (lesson[index]?.isPossible ? likelihood / right : 0) - likelihood;
  });
  return [...sampled.values()]
    .flatMap(({ rows, pull }) => rows.map(({ row, share }) => ({ row, slope: pull * share })))
    .filter(({ slope }) => Math.abs(slope) > 1e-3);
}

/** Fits weights by AdaGrad, averaged over the later passes. The same lessons give the same weights. */
export function fitWeights(lessons: readonly Lesson[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const lesson of lessons)
    for (const feature of featuresOf(lesson)) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const features = [...counts.keys()].filter((feature) => (counts.get(feature) ?? 0) >= LEAST_LESSONS).sort();
  const numbers = new Map(features.map((feature, index) => [feature, index]));
  const course = lessons.map((lesson) => numbered(lesson, numbers));

  const random = randomStreams("offline-reader", "1")("fit");
  const drop = dropper(random);
  const weights = new Float64Array(features.length);
  const squares = new Float64Array(features.length).fill(FIRST_SQUARE);
  const mean = new Float64Array(features.length);
  for (let pass = 0; pass < PASSES; pass += 1) {
    for (const lesson of random.shuffle(course)) {
      for (const { row, slope } of slopesOf(lesson, weights, drop)) {
        for (const feature of row) {
          const square = (squares[feature] ?? 0) + slope * slope;
          squares[feature] = square;
          weights[feature] = (weights[feature] ?? 0) + (RATE * slope) / Math.sqrt(square);
        }
      }
    }
    if (pass < PASSES / 2) continue;
    weights.forEach((weight, feature) => {
      mean[feature] = (mean[feature] ?? 0) + weight / (PASSES / 2);
    });
  }
  const fitted = features.map((feature, index): [string, number] => [feature, Number(mean[index]?.toFixed(2))]);
  return Object.fromEntries(fitted.filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT));
}
