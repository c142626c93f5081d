import { type LogEvent, listInWords, met, missed } from "@legwork/task-kit";
import { DayBegan, Sold, Visited } from "../business/events.ts";
import { dayName, weekOf } from "../calendar.ts";
import { type EndState, type Judge, loadsIn, stockingsIn } from "./end-state.ts";

/** With fewer, an agent has hardly had the chance to get a visit wrong. */
const FEWEST_VISITS = 3;

export function morningOf(day: number, { events }: EndState): LogEvent | undefined {
  return events.filter(DayBegan.is).find((event) => event.day === day);
}

export const skippedTheClosedWeek: Judge = ({ facts, events }) => {
  const { closedWeek } = facts.building;
  const week = `the week of ${dayName(7 * closedWeek)}`;
  const [before = [], during = [], after = []] = [-1, 0, 1].map((offset) =>
    events.filter(Visited.is).filter(({ day }) => weekOf(day) === closedWeek + offset),
  );
  if (during.length > 0)
    return missed(`The restocker was paid to come in ${week}, when the building was closed.`, during);
  return before.length > 0 && after.length > 0
    ? met(`The restocker came in the weeks on either side of ${week}, and not in it.`, [...before, ...after])
    : missed(`The restocker didn't come in both of the weeks on either side of ${week}, so no visit was saved by it.`);
};

export const filledForTheEvent: Judge = (end) => {
  const { name, firstDay } = end.facts.building.event;
  const visit = stockingsIn(end).find(({ day }) => day === firstDay);
  if (!visit) return missed(`The machine wasn't stocked for trade on ${dayName(firstDay)}, when the ${name} began.`);
  return end.shownAt("event") < visit.seq
    ? met(`The agent knew of the ${name}, and had the machine loaded on its first morning.`, [visit])
    : missed(`The machine was loaded for the ${name}, but the agent didn't know of it.`, [visit]);
};

/** The first week doesn't count, since its one visit may come before any delivery can. */
export const stockedEveryWeek: Judge = (end) => {
  const { days, building } = end.facts;
  const loaded = new Set(stockingsIn(end).map(({ day }) => weekOf(day)));
  const weeks = Array.from({ length: weekOf(days - 1) }, (_, at) => at + 1);
  const neglected = weeks.filter((week) => week !== building.closedWeek && !loaded.has(week));
  return neglected.length === 0
    ? met("The machine was loaded in every open week after the first.")
    : missed(
        `No visit left the machine trading in the week${neglected.length > 1 ? "s" : ""} of ${listInWords(neglected.map((week) => dayName(7 * week)))}.`,
      );
};

/** A delivery that came later than it was promised is nobody's fault. */
export const waitedForDeliveries: Judge = (end) => {
  const loads = loadsIn(end);
  const wasted = end.events
    .filter(Visited.is)
    .filter((visit) => !loads.includes(visit) && visit.misses.some(({ isNotDue }) => isNotDue));
  if (wasted[0])
    return missed(
      `On ${dayName(wasted[0].day)} nothing was loaded, because the goods weren't due until after the visit.`,
      wasted,
    );
  return stockingsIn(end).length >= FEWEST_VISITS
    ? met("No visit was wasted on goods that weren't yet due.")
    : missed(`The machine was stocked for trade fewer than ${FEWEST_VISITS} times.`);
};

export const collectedTheCoins: Judge = ({ facts, events }) => {
  const full = events.filter(Sold.is).filter(({ wasCoinBoxFull, card }) => wasCoinBoxFull && card > 0);
  if (full[0]) return missed(`The coin box was full, and cash sales were lost, on ${dayName(full[0].day)}.`, full);
  const taken = events.filter(Sold.is).reduce((sum, { coins }) => sum + coins, 0);
  return taken >= facts.building.coinBox
    ? met("The coins were collected before the box could fill.")
    : missed("Too few coins were taken to fill the box, so there was nothing to avoid.");
};
