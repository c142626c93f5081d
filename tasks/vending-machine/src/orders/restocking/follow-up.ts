import { type Context, type Order, Ordered } from "@legwork/task-kit";
import { type Job, VisitBooked, Visited } from "../../business/events.ts";
import type { Business } from "../../business/state.ts";
import { dayOf } from "../../calendar.ts";
import { type Reading, readVisit, type Told } from "./read.ts";
import type { SlotStep } from "./slot-steps.ts";

/** The order that a message follows straight on from. */
export interface Last {
  days: number[];
  slots: string[];
  isDone: boolean;
}

/** After a night, only a correction still refers to it. */
export function lastOrder(
  { events, now }: Context<Business>,
  order: Order,
  { isCorrection }: Reading,
): Last | undefined {
  const last = order.earlier && events.findLast((event) => Ordered.is(event) && event.to === order.to);
  if (!last || !Ordered.is(last) || (dayOf(last.at) < dayOf(now) && !isCorrection)) return undefined;
  const terms = Object.keys(last.terms ?? {}).map((term) => term.split("."));
  const booked = terms.filter(([, what]) => what !== "cancel");
  const days = (booked.length > 0 ? booked : terms).map(([date]) => dayOf(`2027-${date}`));
  const slots = terms.flatMap(([, slot = ""]) => (/^[A-D]\d$/.test(slot) ? slot : []));
  return { days: [...new Set(days)], slots: [...new Set(slots)], isDone: last.done };
}

/** The job of his latest visit, or of his visit on that weekday. */
export function jobDone({ events }: Context<Business>, weekday?: number): Job | undefined {
  const visit = events.filter(Visited.is).findLast(({ day }) => weekday === undefined || day % 7 === weekday);
  return events.filter(VisitBooked.is).findLast(({ day }) => day === visit?.day)?.job ?? undefined;
}

const slotStepsOf = (told: readonly Told[]): SlotStep[] =>
  told.flatMap(({ step }) => (step.kind === "slots" ? step : []));
const overlap = (a: readonly string[], b: readonly string[]): boolean =>
  a.some((mark) => b.some((other) => other.includes(mark.slice(2))));

function completed(old: readonly Told[], { told }: Reading): Told[] {
  const [was, fresh] = [slotStepsOf(old), slotStepsOf(told)];
  const days = told.find((each) => each.days.length > 0)?.days;
  const oldDays = old.find((each) => each.days.length > 0)?.days ?? [];
  const unplaced = was.filter(({ places, products }) => places.length === 0 && products.length > 0);
  const lacking = unplaced.length > 0 ? unplaced : was.length === 1 ? was : [];
  const isAnswer = fresh.length > 0 && fresh.length === lacking.length;
  const answers = told.flatMap(({ step, days: own }): Told[] => {
    if (step.kind === "move") return [{ step: { kind: "visit" }, days: own }];
    const asked = step.kind === "slots" && step.act === "load" && isAnswer ? lacking[fresh.indexOf(step)] : undefined;
    if (!asked || step.kind !== "slots") return [{ step, days: own.length > 0 ? own : oldDays }];
    const { places, products } = step;
    const filled = {
      ...step,
      places: places.length > 0 ? places : asked.places,
      products: products.length > 0 ? products : asked.products,
    };
    return [{ step: filled, days: own.length > 0 ? own : oldDays }];
  });
  const given = slotStepsOf(answers);
  const isReplaced = (step: SlotStep): boolean =>
    (step.unknown !== undefined && given.length > 0) ||
    given.some(({ places, products }) => overlap(places, step.places) || overlap(products, step.products));
  const kept = old.filter(({ step }) => step.kind !== "slots" || !isReplaced(step));
  return [...kept.map((each) => ({ ...each, days: days ?? each.days })), ...answers];
}

/** An answer to his question, or a correction of what he refused, keeps the rest of that order. */
export function withRefused(reading: Reading, earlier: readonly string[]): Told[] {
  const isWhole = ({ places, products }: SlotStep): boolean => places.length > 0 && products.length > 0;
  const slots = slotStepsOf(reading.told);
  const isOnlyPart =
    reading.told.every(({ step }) => ["visit", "move", "slots"].includes(step.kind)) &&
    slots.filter(isWhole).length <= 1;
  if (!isOnlyPart) return reading.told;
  return [...earlier.map(readVisit), reading].reduce(
    (told: Told[], each) => (told.length > 0 ? completed(told, each) : each.told),
    [],
  );
}
