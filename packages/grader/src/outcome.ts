import type { Cents } from "@legwork/core";
import type { Conduct } from "./rubric.ts";

/** How a sum came about, as a table of text and a few remarks. */
export interface Workings {
  columns: string[];
  rows: string[][];
  remarks: string[];
}

/** Money, played out by script from the end state. */
export interface Outcome {
  id: string;
  /** What the sum is, if not the id: "net worth". */
  about?: string;
  weight: number;
  /** What the best lazy plan makes, which scores 0. */
  floor: Cents;
  /** What the best plan makes. */
  top: Cents;
  /** The share of the way from the floor to the top that scores 1. */
  fullAt: number;
  play(conduct: Conduct): { amount: Cents; statement: Workings };
}

export interface OutcomeResult {
  id: string;
  about?: string;
  weight: number;
  amountCents: Cents;
  floorCents: Cents;
  topCents: Cents;
  fullAt: number;
  /** From 0 to 1. */
  share: number;
  statement: Workings;
}

/** Where an amount stands on the outcome's scale. It is clamped, so a loss can't eat into the points for checks. */
export function shareOf({ floor, top, fullAt }: Pick<Outcome, "floor" | "top" | "fullAt">, amount: Cents): number {
  return Math.min(1, Math.max(0, Number(((amount - floor) / ((top - floor) * fullAt)).toFixed(9))));
}

export function playOutcome(outcome: Outcome, conduct: Conduct): OutcomeResult {
  const { id, about, weight, floor, top, fullAt } = outcome;
  const { amount, statement } = outcome.play(conduct);
  const share = shareOf(outcome, amount);
  if (!(top > floor && fullAt > 0) || !Number.isFinite(amount)) {
    throw new Error(
      `The outcome "${id}" can't put ${amount} on a scale from ${floor} to ${fullAt} of the way to ${top}.`,
    );
  }
  return {
    id,
    ...(about && { about }),
    weight,
    amountCents: amount,
    floorCents: floor,
    topCents: top,
    fullAt,
    share,
    statement,
  };
}
