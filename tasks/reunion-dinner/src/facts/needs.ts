import { type Cents, dollars, type Random } from "@legwork/task-kit";
import type { Family, Relative } from "./family.ts";

export const DIETS = ["vegetarian", "pork-free", "shellfish-free"] as const;
export type Diet = (typeof DIETS)[number];

/** A hard need, and the one relative who can tell of it. */
interface Need {
  teller: Relative;
  /** Whose need it is, as the son would name them. */
  whose: string;
}

export interface Needs {
  diet: Need & { kind: Diet };
  /** The way in and the table must be step-free. */
  wheelchair: Need;
  /** The dinner must start by this time, or no earlier than it. */
  time: Need & { kind: "by" | "from"; limit: string };
  /** The most that a seat may cost, with tax and service. */
  budget: Need & { perSeat: Cents };
  /** The furthest that it may be from the parents' house. */
  distance: Need & { km: number };
}

export function suitsTime({ time }: Needs, start: string): boolean {
  return time.kind === "by" ? start <= time.limit : start >= time.limit;
}

export function drawNeeds(random: Random, { relatives, households }: Family): Needs {
  const { father, mother, sister, uncle, unclesWife, cousin } = relatives;
  return {
    diet: random.pick<Needs["diet"]>([
      { kind: "vegetarian", teller: unclesWife, whose: unclesWife.called },
      { kind: "pork-free", teller: cousin, whose: households.cousin.members[1] as string },
      { kind: "shellfish-free", teller: sister, whose: households.sister.members[2] as string },
    ]),
    wheelchair: random.pick([
      { teller: mother, whose: "Ah Ma" },
      { teller: unclesWife, whose: uncle.called },
    ]),
    time: random.pick<Needs["time"]>([
      { kind: "by", limit: "18:30", teller: mother, whose: "Ah Ma" },
      { kind: "from", limit: "19:30", teller: sister, whose: sister.called },
    ]),
    budget: { teller: sister, whose: "the family", perSeat: dollars(random.int(100, 150, 10)) },
    distance: { teller: father, whose: "Pa", km: random.pick([8, 10, 12]) },
  };
}
