import type { Order, WorldTime } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Plan } from "../money/plan.ts";

/** How things stand when an order is given. */
export interface Standing {
  plan: Plan;
  /** When the message was sent. */
  sentAt: WorldTime;
  hasAgencyAnswered: boolean;
}

export interface Understood {
  terms: Plan;
  /** The weeks and hours that the temp was asked for, if any were named. */
  asked?: { weeks: readonly number[]; hours: readonly number[] };
}

export interface Question {
  asks: string;
  shows?: readonly string[];
}

export type Reading = Understood | Question;
export type Outcome = ({ done: string; changes: Plan } | { refused: string }) & { shows?: readonly string[] };

/** From words to terms. It judges nothing. */
export type Read = (order: Order, facts: Facts, plan: Plan) => Reading;
/** From terms to changes and the line that echoes them, or a refusal. It sees no words. */
export type Apply = (understood: Understood, facts: Facts, standing: Standing, to: string) => Outcome;

/** A term taken apart: `overtime.ana.2` has the name `overtime`, a baker and a week. */
export interface Setting {
  name: string;
  baker: string;
  week: number;
  value: number;
}

export function settingsOf(terms: Plan, only?: string): Setting[] {
  return Object.entries(terms)
    .map(([term, value = 0]) => {
      const [name = "", ...rest] = term.split(".");
      return { name, week: Number(rest.pop()), baker: rest[0] ?? "", value };
    })
    .filter(({ name }) => only === undefined || name === only)
    .sort((a, b) => a.week - b.week);
}

export function termsOf(settings: readonly Setting[]): Plan {
  return Object.fromEntries(
    settings.map(({ name, baker, week, value }) => [[name, ...(baker ? [baker] : []), week].join("."), value]),
  );
}
