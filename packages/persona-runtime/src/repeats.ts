import type { Card } from "./persona.ts";

/** Whether what came of some orders says as much as a card would. */
export function isCovered({ coveredBy = [] }: Card, outcomes: readonly string[]): boolean {
  return coveredBy.some((phrase) => outcomes.some((line) => line.includes(phrase)));
}

/** The lines of a reply, with each sentence said once. Those that are `exact` stay whole. */
export function saidOnce(lines: readonly string[], exact: readonly string[]): string[] {
  const sentencesIn = (line: string): string[] => line.split(/(?<=[.!?]) /);
  const said = new Set(exact.flatMap(sentencesIn));
  const isNew = (sentence: string): boolean => !said.has(sentence) && Boolean(said.add(sentence));
  return lines.map((line) => (exact.includes(line) ? line : sentencesIn(line).filter(isNew).join(" "))).filter(Boolean);
}
