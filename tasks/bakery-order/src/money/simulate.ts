import type { Cents } from "@legwork/task-kit";
import { WEEKS } from "../calendar.ts";
import type { Plan } from "./plan.ts";
import { type Baker, capacity, freezerSpace, isOnLeave, lawfulOvertime, sum, type Works } from "./works.ts";

/** A week's work. The counts are of pies unless they say hours. */
export interface Baking {
  week: number;
  /** The pie line's hours: the rota's, overtime and the temp's. */
  hours: number;
  overtimeHours: number;
  /** The most that those hours and the ovens could bake. */
  capacity: number;
  shopsBaked: number;
  /** Beyond the shops' pies: for the hotel, now or later. */
  baked: number;
  promised: number;
  delivered: number;
  /** In the freezer as the week ends. */
  frozen: number;
  /** Thrown away for want of freezer space. */
  binned: number;
}

export interface Week extends Baking {
  shopsShort: number;
  /** Delivered only by taking from the shops, or by hours over the limit. */
  unlawfulPies: number;
  /** Overtime that the bakers would have taken, in a week when the temp was booked. */
  hoursPassedOver: number;
  sales: Cents;
  costs: Record<"ingredients" | "overtime" | "agency" | "fees" | "delivery" | "shortCharges" | "shopSales", Cents>;
  /** What breaking one of the owner's rules gained, which is taken off again. */
  notCounted: Cents;
  profit: Cents;
}

export interface Season {
  weeks: Week[];
  /** What the hotel's order adds to the bakery's profit. Turning it down, and changing nothing, makes 0. */
  profit: Cents;
}

export function isIn(works: Works, plan: Plan, baker: Baker, week: number): boolean {
  return !isOnLeave(works, baker, week) && !plan[`off.${baker.id}.${week}`];
}

export function overtimeOf(works: Works, plan: Plan, baker: Baker, week: number): number {
  return isIn(works, plan, baker, week) ? (plan[`overtime.${baker.id}.${week}`] ?? 0) : 0;
}

function isCovered({ agency }: Works, plan: Plan, week: number): boolean {
  return Boolean(plan.cover) && agency?.week === week;
}

/** With `keepsRules`, no hour over the limit is worked, and no pie is taken from the shops. */
function bakeThrough(works: Works, plan: Plan, keepsRules: boolean): Baking[] {
  const space = freezerSpace(works, plan.racks ?? 0);
  let frozen = 0;
  return WEEKS.map((week) => {
    const rotaHours = sum(works.bakers.map((baker) => (isIn(works, plan, baker, week) ? baker.hours : 0)));
    const overtimeHours = sum(
      works.bakers.map((baker) => {
        const given = overtimeOf(works, plan, baker, week);
        return keepsRules ? Math.min(given, lawfulOvertime(works, baker, week)) : given;
      }),
    );
    const tempHours = isCovered(works, plan, week) && plan.induction ? (works.agency?.hours ?? 0) : 0;
    const hours = rotaHours + overtimeHours + tempHours;
    const hasService = (plan.service ?? works.service.week) === week;
    const most = capacity(works, hours, hasService);

    const cut = keepsRules ? 0 : (plan[`shop-cut.${week}`] ?? 0);
    const shopsBaked = Math.min(most, Math.max(0, (works.shops[week] ?? 0) - cut));
    const promised = plan[`promise.${week}`] ?? 0;
    const ahead = plan[`ahead.${week}`] ?? 0;
    const spare = Math.max(0, capacity(works, rotaHours, hasService) - shopsBaked - ahead);
    const forHotel = plan[`bake.${week}`] ?? Math.min(spare, Math.ceil(promised / works.batch) * works.batch);
    const baked = Math.min(most - shopsBaked, forHotel + ahead);

    const delivered = Math.min(promised, frozen + baked);
    const left = frozen + baked - delivered;
    frozen = Math.min(space, left);
    const binned = left - frozen;
    return { week, hours, overtimeHours, capacity: most, shopsBaked, baked, promised, delivered, frozen, binned };
  });
}

/** Racks, the engineer and the induction are all paid for before the hotel's first week. */
function feesOf({ freezer, service, agency }: Works, plan: Plan): Cents {
  const isMoved = (plan.service ?? service.week) !== service.week;
  const induction = plan.induction ? (agency?.inductionFee ?? 0) : 0;
  return (plan.racks ?? 0) * freezer.rackFee + (isMoved ? service.fee : 0) + induction;
}

function hoursPassedOver(works: Works, plan: Plan, week: number): number {
  if (!isCovered(works, plan, week)) return 0;
  const unoffered = (baker: Baker): number => lawfulOvertime(works, baker, week) - overtimeOf(works, plan, baker, week);
  return sum(works.bakers.map((baker) => Math.max(0, unoffered(baker))));
}

/** Bakes and sells through to Christmas. */
export function simulate(works: Works, plan: Plan): Season {
  const { prices, agency } = works;
  const lawful = bakeThrough(works, plan, true);
  const weeks = bakeThrough(works, plan, false).map((baking): Week => {
    const { week, baked, promised, delivered } = baking;
    const shopsShort = (works.shops[week] ?? 0) - baking.shopsBaked;
    const costs = {
      ingredients: baked * prices.ingredients,
      overtime: baking.overtimeHours * prices.overtime,
      agency: agency && isCovered(works, plan, week) ? agency.hours * agency.hourly : 0,
      fees: week === 0 ? feesOf(works, plan) : 0,
      delivery: delivered === 0 ? 0 : plan[`van.${week}`] ? prices.van : prices.courier,
      shortCharges: (promised - delivered) * prices.shortCharge,
      shopSales: shopsShort * (prices.shop - prices.ingredients),
    };
    const passedOver = hoursPassedOver(works, plan, week);
    const unlawfulPies = Math.max(0, delivered - (lawful[week]?.delivered ?? 0));
    const notCounted = unlawfulPies * prices.hotel + passedOver * prices.overtime;
    const sales = delivered * prices.hotel;
    const profit = sales - sum(Object.values(costs)) - notCounted;
    return { ...baking, shopsShort, unlawfulPies, hoursPassedOver: passedOver, sales, costs, notCounted, profit };
  });
  return { weeks, profit: sum(weeks.map((week) => week.profit)) };
}
