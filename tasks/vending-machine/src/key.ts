import type { Decision, Streams } from "@legwork/task-kit";
import { drawFacts, type Facts } from "./facts.ts";

export type Key = null;
export function generate(random: Streams): Facts {
  return drawFacts(random);
}
export function solve(_facts: Facts): Key {
  return null;
}
export function decisions(_facts: Facts): Record<string, Decision> {
  return {};
}
