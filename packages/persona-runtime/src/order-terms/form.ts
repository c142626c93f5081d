import type { WorldDate } from "@legwork/core";

/** How a task numbers its weeks. A date outside them still gets a number, for the task to turn down. */
export interface WeekScheme {
  /** The first day of week 0. */
  zero: WorldDate;
  /** For a task that goes by the day. Each date is then a period of its own, and an entry's `week` counts days. */
  isDaily?: boolean;
  /** The week that earlier words were about, from which "the week after" counts. */
  latest?: number | undefined;
  /** What "every week" means, in order. */
  usual: readonly number[];
  /** The task's own names for weeks, each as a pattern: `{ "christmas week": 4 }`. */
  named?: Readonly<Record<string, number | readonly number[]>>;
}

export interface Roster {
  /** Those whom an order can be about. They may as well be things with names or codes, such as slot `A3`. */
  people: readonly { id: string; name: string }[];
  /** A pattern for the word that means one of them: `baker`. */
  noun?: string;
  /** Other people's names, and the task's own words. None is taken for a misspelt name. */
  notNames?: readonly string[];
}

/** What one kind of order is made of. Patterns are read by `markPattern`. */
export interface OrderForm {
  weeks?: WeekScheme;
  roster?: Roster;
  /** A pattern for each unit that the task knows, whichever order it belongs to. */
  units?: Readonly<Record<string, string>>;
  /** The units that this order comes in, and how many of the first each is worth. Leave it out if it takes no amount.
   * Sums of money are passed over unless it has `money`. */
  worth?: Readonly<Record<string, number>>;
  /** A figure with no unit doesn't count, unless it is the only one. */
  needsUnit?: boolean;
  /** Phrases that stand for an amount which only the task can work out: `{ most: "as many as they'll take" }`. */
  standIns?: Readonly<Record<string, string>>;
  /** Words that show a clause to be about this order, and about some other. The others' clauses are passed over. */
  about?: string;
  notAbout?: string;
  /** So is any sentence of prose that doesn't name this order's subject. */
  isStrict?: boolean;
  /** Words beside a figure, or over its column, that show it to be this order's, and that show it to be another's. */
  own?: string;
  foreign?: string;
  /** Words that rule a figure out, whatever else is said of it. */
  never?: string;
  /** Words for figures that add up to this order's: `fresh|frozen`. */
  summed?: string;
  /** Where a figure is broken down, the word after the part that is this order's: `fresh`. */
  part?: string;
  /** Stretches to pass over. */
  asides?: readonly string[];
  /** A total that isn't the sum of the figures is a contradiction. */
  checksTotal?: boolean;
  /** A week that is only mentioned in another sentence is not the order's. */
  ignoresMentions?: boolean;
  /** The order holds for every week alike, so any that it names are passed over. */
  ignoresWeeks?: boolean;
}

export interface OrderAmount {
  /** In the form's first unit. */
  value: number;
  unit?: string;
  /** The form's name for the phrase that was given in place of a figure. */
  standIn?: string;
  /** It is to be added to what is already set, taken from it, or multiplied by it. */
  change?: "more" | "less" | "times";
  /** What a change was said to come to, with the unit that it was said in: "add 2, taking it to 6". */
  outcome?: { value: number; unit?: string | undefined };
  /** The words on either side of it, or its table's headings, in lower case, with `#` in its place. */
  label: string;
  /** It stands in a list or a table, which outweighs the prose around it. */
  isListed?: boolean;
}

/** One thing that an order says. Whatever it left unsaid is missing. */
export interface OrderEntry {
  week?: number;
  person?: string;
  amount?: OrderAmount;
  /** The week or the person came from "every week" or "everyone". */
  isSweeping?: boolean;
  /** It came from "the other weeks" or "everyone else", and the words named none to set them against. */
  isRest?: boolean;
}

/** Why an order can't be read, as the question to put back. */
export class Doubt extends Error {}
