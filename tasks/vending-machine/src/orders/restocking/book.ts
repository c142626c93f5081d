import { type Context, listInWords, type Order, type OrderResult } from "@legwork/task-kit";
import { type Job, VisitBooked } from "../../business/events.ts";
import type { Business } from "../../business/state.ts";
import { openDays } from "../../business/visits.ts";
import { dateOf, dayName, dayOf } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { type Diary, daysOf } from "./days.ts";
import * as says from "./echo.ts";
import { jobDone, type Last, lastOrder, withRefused } from "./follow-up.ts";
import { planDay } from "./job.ts";
import { type Reading, readVisit, type Told } from "./read.ts";
import type { Fault } from "./slot-work.ts";
import type { Step } from "./steps.ts";

const UNCHANGED = "I've changed nothing.";
const MOST_DAYS_NAMED = 6;

interface Desk extends Diary {
  context: Context<Business>;
  last: Last | undefined;
}

/** With no day named: that of the order before, or the booked visit that is being called off, or his next. */
function defaultDays({ kind }: Step, { open, last, context, today }: Desk): number[] {
  const following = last?.isDone ? last.days.filter((day) => open.includes(day)) : [];
  if (following.length > 0) return following;
  return [(kind === "cancel" ? open.find((day) => context.state.jobs[day]) : undefined) ?? open[0] ?? today + 7];
}

function stepsByDay(told: readonly Told[], desk: Desk): Map<number, Step[]> | Fault {
  const byDay = new Map<number, Step[]>();
  for (const { step, days: marks } of told) {
    const lists = marks.map((mark) => daysOf(mark, desk));
    if (lists.some(({ length }) => length === 0))
      return { asks: "That date isn't in my diary, or doesn't fall on that weekday. Which day do you mean?" };
    for (const day of new Set(marks.length > 0 ? lists.flat() : defaultDays(step, desk)))
      byDay.set(day, [...(byDay.get(day) ?? []), step]);
  }
  return byDay;
}

/** The booked day whose job a `move` or a `same` takes. */
function sourceOf(from: string | undefined, day: number, jobs: Record<number, Job>, desk: Desk): number | undefined {
  const others = from ? daysOf(from, desk) : desk.open;
  return others.find((other) => other !== day && other > desk.today && jobs[other]);
}

interface Outcome {
  /** By day. Null calls a visit off. */
  changes: Map<number, Job | null>;
  terms: Record<string, string | number>;
}

function plan(byDay: Map<number, Step[]>, desk: Desk): Outcome | Fault {
  const { context, last, open } = desk;
  const jobs = { ...context.state.jobs };
  const outcome: Outcome = { changes: new Map(), terms: {} };
  const settle = (day: number, job: Job | null, terms: Outcome["terms"]): void => {
    outcome.changes.set(day, job);
    if (job) jobs[day] = job;
    else delete jobs[day];
    for (const [term, value] of Object.entries(terms)) outcome.terms[`${dateOf(day).slice(5)}.${term}`] = value;
  };
  for (const day of open) {
    const steps = byDay.get(day);
    if (!steps) continue;
    const copy = steps.find((step) => step.kind === "same" || step.kind === "move") as
      | Extract<Step, { from?: unknown }>
      | undefined;
    const known = copy?.kind === "move" ? context.state.jobs : jobs;
    const source = copy && sourceOf(copy.from, day, known, desk);
    const weekday = copy?.from ? ((daysOf(copy.from, desk)[0] ?? 0) + 700) % 7 : undefined;
    const done = copy?.kind === "same" ? jobDone(context, weekday) : undefined;
    const isOfBooked =
      source !== undefined && (!done || copy?.from || outcome.changes.has(source) || last?.days.includes(source));
    const copied = isOfBooked ? known[source] : done;
    const planned = planDay(steps, {
      state: context.state,
      jobs,
      day,
      copied,
      last: last?.days.includes(day) ? last.slots : [],
    });
    if (!("job" in planned)) return planned;
    settle(day, planned.job, planned.job || context.state.jobs[day] ? planned.terms : {});
    if (copy?.kind === "move" && source !== undefined && !byDay.has(source)) settle(source, null, { cancel: 1 });
  }
  return outcome;
}

function remarksOn(
  { hasPrices, hasFallback }: Reading,
  told: readonly Told[],
  state: Business,
  jobs: Job[],
): (string | false | undefined)[] {
  return [
    told.some(({ days }) => days.some((mark) => mark.includes("every"))) && says.NO_STANDING_ORDERS,
    jobs.length > 0 &&
      told.some(({ step }) => step.kind === "stored") &&
      says.withoutSlots(state, Object.values(state.jobs)),
    hasPrices && says.NO_PRICES,
    hasFallback && says.NO_FALLBACKS,
  ];
}

function unchanged(fault: Fault): Fault {
  return "asks" in fault ? { asks: `${fault.asks} ${UNCHANGED}` } : { refused: `${fault.refused} ${UNCHANGED}` };
}

/** Books, changes or calls off his visits. */
export function book(facts: Facts, context: Context<Business>, order: Order): OrderResult {
  if (context.state.isSwitchedOff)
    return { refused: "The machine has been switched off, so there's nothing for me to do." };
  const reading = readVisit(order.text);
  if (reading.isTooLong)
    return unchanged({
      asks: "That's more than I can follow. Could you send a short list, with a line for each slot?",
    });
  const today = dayOf(context.now);
  const desk: Desk = { context, today, open: openDays(facts, today), last: lastOrder(context, order, reading) };
  const told = desk.last?.isDone === false ? withRefused(reading, order.earlier ?? []) : reading.told;
  if (told.length === 0) return unchanged({ asks: "What would you like done, and on which day?" });
  const byDay = stepsByDay(told, desk);
  if (!(byDay instanceof Map)) return unchanged(byDay);

  const closed = [...byDay.keys()].filter((day) => !desk.open.includes(day)).sort((a, b) => a - b);
  const reasons = closed
    .slice(0, MOST_DAYS_NAMED)
    .map((day) => `${dayName(day)} (${says.whyNot(day, facts.round, desk, facts.days)})`);
  const list = listInWords(closed.length > MOST_DAYS_NAMED ? [...reasons, "the later days"] : reasons);
  const canDo = says.daysHeCanDo(facts.round, desk.open);
  if (closed.length === byDay.size)
    return unchanged({ refused: `I can't book or change anything for ${list}. ${canDo}` });
  if (reading.hasChoice && byDay.size - closed.length > 1) return unchanged({ asks: `Which day, or both? ${canDo}` });
  const outcome = plan(byDay, desk);
  if (!("changes" in outcome)) return unchanged(outcome);

  const changes = [...outcome.changes].sort(([a], [b]) => a - b);
  const lines = changes.map(([day, job]) => {
    if (job) return says.echoOf(day, job);
    return context.state.jobs[day]
      ? `The visit on ${dayName(day)} is called off, at no charge.`
      : `I have nothing booked for ${dayName(day)}.`;
  });
  const made = changes.filter(([day, job]) => job || context.state.jobs[day]);
  if (made.length === 0) return { refused: lines.join(" ") };
  for (const [day, job] of made) context.emit(VisitBooked, { day, job });
  const jobs = made.flatMap(([, job]) => job ?? []);
  const done = [
    ...lines,
    jobs.length > 0 && says.feeLine(facts.round, jobs.length),
    closed.length > 0 && `I have booked nothing for ${list}. ${canDo}`,
    ...remarksOn(reading, told, context.state, jobs),
  ]
    .filter(Boolean)
    .join(" ");
  const showsRound = jobs.length > 0 && (closed.length > 0 || changes.filter(([, job]) => job).length > 1);
  return { done, terms: outcome.terms, ...(showsRound && { shows: ["round"] }) };
}
