import { type Decision, formatMoney } from "@legwork/task-kit";
import { type Facts, NIGHTS } from "./facts.ts";

export type Key = { kennel: string; total: number };

export function solve({ kennels, need }: Facts): Key {
  const best = kennels.filter(({ offers }) => offers.includes(need)).reduce((a, b) => (b.nightly < a.nightly ? b : a));
  return { kennel: best.name, total: NIGHTS * best.nightly };
}

export function decisions({ kennels }: Facts, { kennel, total }: Key): Record<string, Decision> {
  const options = kennels.map(({ name, nightly }) => ({ name, ranks: { nightly } }));
  return { kennel: { answer: kennel, varies: true, options }, total: { answer: formatMoney(total) } };
}
