import { type Decision, formatMoney } from "@legwork/task-kit";
import type { Facts, Van } from "./facts.ts";

export interface Key {
  van: Van;
}

/** The answer is worked out from the facts, and never typed in: the cheapest van that is free and big enough. */
export function solve({ vans, taken, load }: Facts): Key {
  const fitting = vans.filter(({ name, holds }) => name !== taken && holds >= load);
  return { van: fitting.reduce((a, b) => (b.price < a.price ? b : a)) };
}

/** `task check` makes sure that no name, position or rank gives away a decision that `varies`. */
export function decisions({ vans }: Facts, { van }: Key): Record<string, Decision> {
  return {
    van: { answer: van.name, varies: true, options: vans.map(({ name, price }) => ({ name, ranks: { price } })) },
    price: { answer: formatMoney(van.price) },
  };
}
