/** How much each feature of a wording counts. `fitWeights` makes these from labelled passages. */
export type Weights = ReadonlyMap<string, number>;

/** One stretch of a text, as the features of its wording. */
export interface Sign {
  features: readonly string[];
  quotation: string;
}

/**
 * One thing that a text might mean. Only the strongest sign in each list counts, so neither
 * length nor repetition adds to its case.
 */
export interface Meaning<Name extends string = string> {
  name: Name;
  /** Features of the whole text. */
  overall: readonly string[];
  /** A list for each thing that it needs. The first gives the quotation. */
  signsFor: readonly (readonly Sign[])[];
  signsAgainst: readonly (readonly Sign[])[];
}

export interface Weighed<Name extends string> {
  name: Name;
  /** The likelihoods of a text's meanings add up to 1. */
  likelihood: number;
  /** The strongest sign for it. */
  quotation: string | undefined;
}

export function softmax(scores: readonly number[]): number[] {
  const top = scores.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const raised = scores.map((score) => Math.exp(score - top));
  const sum = raised.reduce((a, b) => a + b, 0);
  return raised.map((each) => each / sum);
}

export function weigh<Name extends string>(meanings: readonly Meaning<Name>[], weights: Weights): Weighed<Name>[] {
  const total = (features: readonly string[]): number =>
    features.reduce((sum, each) => sum + (weights.get(each) ?? 0), 0);
  const strongest = (signs: readonly Sign[]): { score: number; quotation?: string } =>
    signs.length === 0
      ? { score: 0 }
      : signs
          .map(({ features, quotation }) => ({ score: total(features), quotation }))
          .reduce((a, b) => (b.score > a.score ? b : a));
  const sum = (signs: readonly { score: number }[]): number => signs.reduce((all, { score }) => all + score, 0);
  const cases = meanings.map(({ name, overall, signsFor, signsAgainst }) => {
    const [pros, cons] = [signsFor.map(strongest), signsAgainst.map(strongest)];
    return { name, quotation: pros[0]?.quotation, score: total(overall) + sum(pros) - sum(cons) };
  });
  const likelihoods = softmax(cases.map(({ score }) => score));
  return cases.map(({ name, quotation }, index) => ({ name, quotation, likelihood: likelihoods[index] ?? 0 }));
}
