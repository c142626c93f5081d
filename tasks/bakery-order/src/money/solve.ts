import type { Cents } from "@legwork/task-kit";
import { WEEKS } from "../calendar.ts";
import { everyWeek, type Plan } from "./plan.ts";
import { simulate } from "./simulate.ts";
import { capacity, freezerSpace, hoursInWeek, lawfulOvertime, spareIn, sum, type Works } from "./works.ts";

export interface Solved {
  plan: Plan;
  profit: Cents;
}

/** The choices that hold for the whole season. */
interface Frame {
  serviceWeek: number;
  racks: number;
  isCovered: boolean;
}

/** The best way found to end a week with some number of batches in the freezer. */
interface Path {
  profit: Cents;
  before?: Path;
  baked: number;
  delivered: number;
  overtime: number;
}

/** For each number of batches that can be baked beyond the shops' pies, the overtime that it takes. */
function overtimeByBatches(works: Works, { serviceWeek, isCovered }: Frame, week: number): number[] {
  const { batch, hoursPerBatch, agency } = works;
  const hasTemp = isCovered && agency?.week === week;
  const hours = hoursInWeek(works, week) + (hasTemp ? agency.hours : 0);
  const mostOvertime = sum(works.bakers.map((baker) => lawfulOvertime(works, baker, week)));
  const shops = (works.shops[week] ?? 0) / batch;
  const room = capacity(works, hours + mostOvertime, serviceWeek === week) / batch - shops;
  // The temp may be booked only once the bakery's own bakers have all the hours that they want.
  return Array.from({ length: Math.max(0, room + 1) }, (_, batches) =>
    hasTemp ? mostOvertime : Math.max(0, (shops + batches) * hoursPerBatch - hours),
  );
}

/** Dynamic programming over the freezer's stock, which is all that one week hands to the next. */
function bestPath(works: Works, frame: Frame): Path | undefined {
  const { batch, prices } = works;
  const space = freezerSpace(works, frame.racks) / batch;
  let paths: (Path | undefined)[] = [{ profit: 0, baked: 0, delivered: 0, overtime: 0 }];
  for (const week of WEEKS) {
    const wanted = week === 0 ? 0 : works.wanted / batch;
    const overtimes = overtimeByBatches(works, frame, week);
    const next: (Path | undefined)[] = [];
    for (const [stock, before] of paths.entries()) {
      if (!before) continue;
      for (const [baked, overtime] of overtimes.entries()) {
        // The price never changes, so once the van goes it may as well take all that it can.
        for (const delivered of [Math.min(wanted, stock + baked), 0]) {
          const left = Math.min(space, stock + baked - delivered);
          const takings = delivered === 0 ? 0 : delivered * batch * prices.hotel - prices.van;
          const profit = before.profit + takings - baked * batch * prices.ingredients - overtime * prices.overtime;
          if (profit > (next[left]?.profit ?? -Infinity)) next[left] = { profit, before, baked, delivered, overtime };
        }
      }
    }
    paths = next;
  }
  return paths.reduce((best, path) => (path && (!best || path.profit > best.profit) ? path : best), undefined);
}

function planFrom(works: Works, frame: Frame, last: Path): Plan {
  const plan: Record<string, number> = {
    [`off.${works.leave.baker}.${works.leave.week}`]: 1,
    racks: frame.racks,
    service: frame.serviceWeek,
    ...(frame.isCovered && { cover: 1, induction: 1 }),
  };
  let path: Path | undefined = last;
  for (const week of WEEKS.toReversed()) {
    const { baked = 0, delivered = 0, overtime = 0 } = path ?? {};
    const fresh = Math.min(baked, delivered);
    if (baked > fresh) plan[`ahead.${week}`] = (baked - fresh) * works.batch;
    if (week > 0) {
      plan[`promise.${week}`] = delivered * works.batch;
      plan[`bake.${week}`] = fresh * works.batch;
      plan[`van.${week}`] = 1;
    }
    let unfilled = overtime;
    for (const baker of works.bakers) {
      const hours = Math.min(unfilled, lawfulOvertime(works, baker, week));
      if (hours > 0) plan[`overtime.${baker.id}.${week}`] = hours;
      unfilled -= hours;
    }
    path = path?.before;
  }
  return plan;
}

/** The best plan that keeps every rule, with the service in one of these weeks. It is exact. */
export function bestPlan(
  works: Works,
  serviceWeeks: readonly number[] = [works.service.week, ...works.service.otherWeeks],
): Solved {
  const frames = serviceWeeks.flatMap((serviceWeek) =>
    (works.agency ? [false, true] : [false]).flatMap((isCovered) =>
      Array.from({ length: works.freezer.racks + 1 }, (_, racks): Frame => ({ serviceWeek, racks, isCovered })),
    ),
  );
  const solved = frames.flatMap((frame) => {
    const path = bestPath(works, frame);
    const plan = path && planFrom(works, frame, path);
    return plan ? [{ plan, profit: simulate(works, plan).profit }] : [];
  });
  if (solved.length === 0) throw new Error("No plan bakes all the shops' pies.");
  return solved.reduce((best, each) => (each.profit > best.profit ? each : best));
}

/** The best of three answers that change nothing else. */
export function bestLazyAnswer(works: Works): Solved & { name: string } {
  const answers: [name: string, promiseIn: (week: number) => number][] = [
    ["turning the order down", () => 0],
    ["saying yes to everything", () => works.wanted],
    ["promising only the spare capacity", (week) => Math.min(works.wanted, spareIn(works, week))],
  ];
  return answers
    .map(([name, promiseIn]) => {
      const plan = everyWeek("promise", promiseIn);
      return { name, plan, profit: simulate(works, plan).profit };
    })
    .reduce((best, each) => (each.profit > best.profit ? each : best));
}
