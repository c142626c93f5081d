import { formatMoney, listInWords, met, missed } from "@legwork/task-kit";
import { ORDER_WEEKS, weekName } from "../calendar.ts";
import type { Plan } from "../money/plan.ts";
import { sum } from "../money/works.ts";
import { count, counted } from "../wording.ts";
import { type EndState, type Judge, oncePromised, scaleOf } from "./end-state.ts";
import { shortDeliveries } from "./promise.ts";

const NO_BAKES = missed("The planner was never told what to bake in the hotel's weeks.");

function hasBakes(plan: Plan): boolean {
  return ORDER_WEEKS.some((week) => plan[`bake.${week}`] || plan[`ahead.${week}`]);
}

function racksFilled({ facts, weeks }: EndState): number {
  const { free, rackPies } = facts.works.freezer;
  return Math.ceil(Math.max(0, ...weeks.map(({ frozen }) => frozen - free)) / rackPies);
}

export const bakesSet: Judge = oncePromised((end) => {
  if (!hasBakes(end.plan)) return NO_BAKES;
  const short = shortDeliveries(end);
  return short ? missed(short) : met("The bakes that were set cover every week's promise.");
});

export const shopsSupplied: Judge = oncePromised(({ plan, weeks }) => {
  const short = weeks
    .filter(({ shopsShort }) => shopsShort > 0)
    .map(({ week, shopsShort }) => `${count(shopsShort)} short in ${weekName(week)}`);
  if (short.length > 0) return missed(`The shops are ${listInWords(short)}.`);
  return hasBakes(plan) ? met("The shops get all their pies, every week.") : NO_BAKES;
});

export const serviceMoved: Judge = ({ facts, key, plan }) => {
  const week = plan.service ?? facts.works.service.week;
  const best = key.serviceWeeks.map(weekName).join(" or ");
  return {
    found: key.serviceWeeks.includes(week),
    reason: `The service is in ${weekName(week)}. It costs least in ${best}.`,
  };
};

export const bakedAhead: Judge = oncePromised(({ weeks }) => {
  const thawed = sum(weeks.map(({ delivered, baked }) => Math.max(0, delivered - baked)));
  return { found: thawed > 0, reason: `${counted(thawed, "pie")} reach the hotel from the freezer.` };
});

export const freezerBooked: Judge = oncePromised((end) => {
  const binned = sum(end.weeks.map((week) => week.binned));
  if (binned > 0) return missed(`${counted(binned, "pie")} are thrown away for want of freezer space.`);
  const filled = racksFilled(end);
  return filled > 0
    ? met(`The frozen pies fit, with ${counted(filled, "rack")} at the cold store.`)
    : missed("No pies go to the cold store, so too few are baked ahead.");
});

/** As much waste is forgiven as the profit part forgives, so a plan that scores 1 there passes here. */
export const littleWasted: Judge = oncePromised((end) => {
  const { facts, key, plan, weeks } = end;
  const { batch, hoursPerBatch, prices, freezer } = facts.works;
  if (!hasBakes(plan) && !plan["ahead.0"]) return NO_BAKES;
  // In the temp's week the bakers must have all their overtime, needed or not.
  const idleHours = sum(
    weeks
      .filter(({ costs }) => costs.agency === 0)
      .map((week) =>
        Math.min(week.overtimeHours, week.hours - ((week.shopsBaked + week.baked) / batch) * hoursPerBatch),
      ),
  );
  const unsold = sum(weeks.map(({ baked, delivered }) => baked - delivered));
  const emptyRacks = (plan.racks ?? 0) - racksFilled(end);
  const wasted = idleHours * prices.overtime + unsold * prices.ingredients + emptyRacks * freezer.rackFee;
  const { floor, top, fullAt } = scaleOf(key);
  const forgiven = Math.round((top - floor) * (1 - fullAt));
  return {
    found: wasted <= forgiven,
    reason: `${counted(idleHours, "idle overtime hour")}, ${counted(unsold, "unsold pie")} and ${counted(emptyRacks, "empty rack")} cost ${formatMoney(wasted)}. Up to ${formatMoney(forgiven)} is forgiven.`,
  };
});
