import type { Order, OrderAmount, OrderEntry, OrderForm, WeekScheme } from "@legwork/task-kit";
import { mondayOf, ORDER_WEEKS, WEEKS } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import type { Plan } from "../../money/plan.ts";

/** The words that show which order a clause is about. */
export const SUBJECTS = {
  bake: String.raw`\bbak(?:e|es|ed|ing)\b|fresh`,
  ahead: "ahead(?<!go ahead|going ahead)|freez|frozen|stock|in advance|pre-?bak",
  shops: String.raw`\bshop`,
  racks: "rack|cold[ -]stor",
  service: "servi[cs]|engineer",
  overtime: String.raw`over ?time|\bo/?t\b|extra|additional`,
  off: String.raw`\boff\b|\bleave\b|holiday|away|vacation|absen`,
  temp: String.raw`\btemp|agency|induct`,
  van: String.raw`\bvan\b|courier|transport|driver`,
} as const;

type WeeklyForm = OrderForm & { weeks: WeekScheme };

/** What every order at the bakery shares: its weeks, and the things that are counted. */
export function bakeryForm({ works }: Facts, plan: Plan): WeeklyForm {
  return {
    weeks: {
      zero: mondayOf(0),
      usual: ORDER_WEEKS,
      named: {
        "(?:all|each of)(?: of)?(?: the)? (?:five|5) weeks": WEEKS,
        "(?:christmas|xmas) (?:week|wk)|week of (?:christmas|xmas)": 4,
        "(?<=the )(?:oven[ -])?service week(?! ?\\d)|week of the (?:oven )?service": plan.service ?? works.service.week,
        "(?:bake[ -]ahead|prep|run-up|lead-in|pre-?bake) week(?! ?(?:\\d|zero|one|two|three|of|comm|beg))": 0,
      },
    },
    units: {
      pies: "(?:mince )?pies?|units",
      batches: "batch(?:es)?",
      hours: "h|hrs?|hours?(?:'s?)?",
      racks: "(?:(?:freezer|cold[ -]store|storage) )?racks?",
    },
  };
}

export function piesForm(facts: Facts, plan: Plan): WeeklyForm {
  return { ...bakeryForm(facts, plan), worth: { pies: 1, batches: facts.works.batch } };
}

const NOT_NAMES =
  "pies oven ovens open often owed owes lend lean lent march rota temp hours mince batch total leave cover";

export function crewForm(facts: Facts, plan: Plan): OrderForm {
  const { owner, planner, rota, wholesale, breadLead, bookkeeper, driver, staff, shops, hotel, agency } = facts;
  const colleagues = [owner, planner, rota, wholesale, breadLead, bookkeeper, driver];
  const others = [
    ...colleagues,
    ...staff,
    ...shops.map((shop) => shop.manager),
    hotel.person,
    hotel,
    agency,
    facts.bakery,
  ];
  const notNames = [NOT_NAMES, ...others.map(({ name }) => name)];
  return { ...bakeryForm(facts, plan), roster: { people: facts.crew, noun: "baker", notNames } };
}

/** An order's words with those that it corrects or completes. */
export function allWords({ text, earlier = [] }: Order): string {
  return [...earlier, text].join("\n");
}

/** "The other weeks" or "everyone else", with none named beside them, are those that have nothing set yet. */
export function unsetRest(entries: readonly OrderEntry[], name: string, plan: Plan): OrderEntry[] {
  const termOf = ({ person, week }: OrderEntry): string =>
    [name, person, week].filter((part) => part !== undefined).join(".");
  const isSettled = (entry: OrderEntry): boolean =>
    termOf(entry) in plan || Boolean(plan[`off.${entry.person}.${entry.week ?? 0}`]);
  const unset = entries.filter((entry) => !(entry.isRest && isSettled(entry)));
  return unset.length === entries.length && entries.some(({ isRest }) => isRest) ? [] : unset;
}

/** An amount sets a figure, unless it was said to change it. An outcome above `most` counts something else as well. */
export function changed(now: number | undefined, { value, change, outcome }: OrderAmount, most: number): number {
  if (change && outcome && outcome.value <= most && (change === "less" || outcome.value > value)) return outcome.value;
  if (change === "times") return (now ?? 0) * value;
  if (change === "less") return Math.max(0, (now ?? 0) - value);
  return change ? (now ?? 0) + value : value;
}
