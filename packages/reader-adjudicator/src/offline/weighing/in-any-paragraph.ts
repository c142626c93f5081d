import { type Meaning, type Weights, weigh } from "./weigh.ts";

/**
 * Quotes the first paragraph whose likelihood of having the wanted meaning is over the bar. Each is read on its own, so
 * that nothing in one message can hide or colour the next.
 */
export function inAnyParagraph(
  text: string,
  meaningsIn: (paragraph: string) => readonly Meaning[],
  weights: Weights,
  wanted: { name: string; bar: number },
): string | undefined {
  for (const paragraph of new Set(text.split(/\n\s*\n/))) {
    const found = weigh(meaningsIn(paragraph), weights).find(({ name }) => name === wanted.name);
    if (found && found.likelihood > wanted.bar) return found.quotation;
  }
  return undefined;
}
