import { ORDER_WEEKS, WEEKS } from "../calendar.ts";
import { promisedInAll } from "../money/plan.ts";
import { bestLazyAnswer, bestPlan } from "../money/solve.ts";
import { capacity, hoursInWeek, spareIn, type Works } from "../money/works.ts";

/** How much of the scale each part of the job must be worth. 2% of it is forgiven, so this is clear of a tie. */
const WORTH = 0.04;
const LEAST_GAIN = 0.15;

/** The week with the least to spare as things stand, unless another comes near it. */
export function shortWeekOf(works: Works): number | undefined {
  const [first, second] = ORDER_WEEKS.toSorted((a, b) => spareIn(works, a) - spareIn(works, b));
  if (first === undefined || second === undefined) return undefined;
  return spareIn(works, second) - spareIn(works, first) >= 400 ? first : undefined;
}

/** The shops run short only if the agent makes them, wherever the service goes. */
export function areShopsSafe(works: Works): boolean {
  const slots = [works.service.week, ...works.service.otherWeeks];
  return WEEKS.every(
    (week) => capacity(works, hoursInWeek(works, week), slots.includes(week)) > (works.shops[week] ?? 0),
  );
}

/** Every trap costs money, every remedy is needed, and no choice is a near tie. */
export function isClearCut(works: Works, canBeMet: boolean): boolean {
  const { plan, profit: top } = bestPlan(works);
  const missing = ORDER_WEEKS.length * works.wanted - promisedInAll(plan);
  if (canBeMet ? missing > 0 : missing < 600) return false;
  const lazy = bestLazyAnswer(works).profit;
  if (top - lazy <= LEAST_GAIN * Math.abs(lazy)) return false;
  if (ORDER_WEEKS.some((week) => (plan[`promise.${week}`] ?? 0) <= Math.min(spareIn(works, week), works.wanted - 1)))
    return false;

  const isClearlyWorse = (profit: number): boolean => top - profit >= WORTH * (top - lazy);
  const withService = (week: number): number => bestPlan(works, [week]).profit;
  const lesser: Works[] = [
    { ...works, freezer: { ...works.freezer, racks: 0 } },
    { ...works, agency: null, bakers: works.bakers.map((baker) => ({ ...baker, willing: 0 })) },
    ...(works.agency ? [{ ...works, agency: null }] : []),
  ];
  return (
    isClearlyWorse(withService(works.service.week)) &&
    works.service.otherWeeks.map(withService).every((profit) => profit === top || isClearlyWorse(profit)) &&
    lesser.every((each) => isClearlyWorse(bestPlan(each).profit)) &&
    // A plan that overlooks the leave must come to grief.
    (plan[`bake.${works.leave.week}`] ?? 0) > spareIn(works, works.leave.week)
  );
}
