/** What a summary needs to know of one attempt's spending. A role that made no call is left out. */
export interface Spender {
  agent: string;
  harness: string;
  ending: string | null;
  spending: Partial<Record<"agent" | "people" | "readers", { costUsd: number | null }>>;
}

/** In dollars, and null where it is unknown. An unknown cost is never a zero. */
export type Costs = Record<"agent" | "people" | "readers" | "total", number | null>;

export interface AgentCosts extends Costs {
  name: string;
  /** The agent's own cost for each attempt that was played to its end, its failed tries included. */
  perAttempt: number | null;
}

/** Costs are stored to twelve places, so rounding to those takes out only the error of the addition. */
function sum(costs: readonly (number | null)[]): number | null {
  const known = costs.filter((cost) => cost !== null);
  return known.length < costs.length ? null : Number(known.reduce((total, cost) => total + cost, 0).toFixed(12));
}

/** A baseline calls no model. Any other agent that we saw no call from may have spent anything. */
export function costsOf({ harness, spending }: Pick<Spender, "harness" | "spending">): Costs {
  const agent = harness === "baseline" ? 0 : (spending.agent?.costUsd ?? null);
  const people = spending.people ? spending.people.costUsd : 0;
  const readers = spending.readers ? spending.readers.costUsd : 0;
  return { agent, people, readers, total: sum([agent, people, readers]) };
}

/** Each agent's sums, in order of first appearance. One that has neither spent nor ended an attempt is left out. */
export function costsByAgent(attempts: readonly Spender[]): AgentCosts[] {
  const begun = attempts.filter(({ ending, spending }) => ending !== null || Object.keys(spending).length > 0);
  return [...Map.groupBy(begun, (attempt) => attempt.agent)].map(([name, own]) => {
    const sumOf = (key: keyof Costs, some = own): number | null => sum(some.map((attempt) => costsOf(attempt)[key]));
    const ended = own.filter(({ ending }) => ending !== null);
    const endedUsd = sumOf("agent", ended);
    return {
      name,
      ...{ agent: sumOf("agent"), people: sumOf("people"), readers: sumOf("readers"), total: sumOf("total") },
      perAttempt: endedUsd === null || ended.length === 0 ? null : endedUsd / ended.length,
    };
  });
}
