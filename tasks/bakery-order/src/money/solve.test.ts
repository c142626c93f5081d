import { randomStreams } from "@legwork/task-kit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generate } from "../facts.ts";
import { simulate } from "./simulate.ts";
import { bestLazyAnswer, bestPlan } from "./solve.ts";

const whole = (min, max) => fc.integer({ min, max });

/** Batches of one pie, two bakers and a hotel that wants two pies a week: small enough to try everything. */
const smallWorks = fc
  .record({
    shops: fc.array(whole(0, 1), { minLength: 5, maxLength: 5 }),
    hoursPerBatch: whole(1, 2),
    ovens: whole(2, 4),
    serviceWeeks: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 2, maxLength: 2 }),
    free: whole(0, 1),
    leaveWeek: whole(1, 4),
    agency: fc.option(
      fc.record({ week: whole(1, 4), hours: whole(1, 2), hourly: whole(1, 30), inductionFee: whole(0, 9) }),
    ),
    prices: fc.record({ hotel: whole(40, 90), ingredients: whole(5, 30), overtime: whole(5, 40), van: whole(0, 40) }),
    fees: fc.tuple(whole(0, 30), whole(0, 30)),
  })
  .map(({ serviceWeeks: [week, ...otherWeeks], free, leaveWeek, prices, fees, ...rest }) => ({
    ...rest,
    batch: 1,
    wanted: 2,
    service: { week, otherWeeks, lost: 1, fee: fees[0] },
    freezer: { free, rackPies: 1, racks: 1, rackFee: fees[1] },
    bakers: [
      { id: "a", hours: 2, otherLine: 1, willing: 2 },
      { id: "b", hours: 1, otherLine: 0, willing: 0 },
    ],
    hoursLimit: 4,
    leave: { baker: "b", week: leaveWeek },
    prices: { ...prices, shop: 100, shortCharge: 20, courier: prices.van + 10 },
  }));

/** Tries every choice of the season and of each week. It knows nothing of the solver, and asks `simulate` for each sum. */
function bruteForce(works) {
  function bestFrom(week, plan) {
    if (week === 5) return simulate(works, plan).profit;
    const ways = [];
    for (const overtime of [0, 1]) {
      for (const bake of [0, 1, 2, 3, 4]) {
        for (const promise of week === 0 ? [0] : [0, 1, 2]) {
          const terms = { [`overtime.a.${week}`]: overtime, [`bake.${week}`]: bake, [`promise.${week}`]: promise };
          const next = { ...plan, ...terms, [`van.${week}`]: 1 };
          ways.push({ next, ...simulate(works, next).weeks[week] });
        }
      }
    }
    // Two ways that leave the same stock have the same future, so only the richer of them is followed.
    const richest = [...Map.groupBy(ways, (way) => way.frozen).values()].map((same) =>
      same.reduce((best, way) => (way.profit > best.profit ? way : best)),
    );
    return Math.max(...richest.map(({ next }) => bestFrom(week + 1, next)));
  }
  const seasons = [works.service.week, ...works.service.otherWeeks].flatMap((service) =>
    [0, 1].flatMap((racks) =>
      (works.agency ? [0, 1] : [0]).map((cover) => ({ service, racks, cover, induction: cover })),
    ),
  );
  return Math.max(...seasons.map((season) => bestFrom(0, season)));
}

test("the solver agrees with brute force on small cases", () => {
  fc.assert(
    fc.property(smallWorks, (works) => bestPlan(works).profit === bruteForce(works)),
    { seed: 4, numRuns: 20 },
  );
}, 60_000);

test("a worked season comes to the sum that it should", () => {
  const works = {
    batch: 100,
    hoursPerBatch: 2,
    wanted: 500,
    shops: [600, 600, 600, 600, 600],
    ovens: 1500,
    service: { week: 1, lost: 800, otherWeeks: [], fee: 0 },
    freezer: { free: 200, rackPies: 100, racks: 0, rackFee: 0 },
    bakers: [
      { id: "a", hours: 16, otherLine: 30, willing: 6 },
      { id: "b", hours: 4, otherLine: 0, willing: 0 },
    ],
    hoursLimit: 48,
    leave: { baker: "b", week: 3 },
    agency: null,
    prices: { hotel: 200, shop: 300, ingredients: 100, shortCharge: 50, overtime: 1000, van: 500, courier: 4000 },
  };
  // Spare: 400, 100 (the service), 400, 200 (the leave), 400. Two lawful hours of overtime make 100 more.
  expect(bestLazyAnswer(works)).toMatchObject({
    name: "promising only the spare capacity",
    profit: 1100 * 100 - 4 * 4000,
  });
  expect(bestPlan(works).profit).toBe((300 + 500 + 300 + 500) * 100 - 6 * 1000 - 4 * 500);

  const greedy = {
    "promise.1": 0,
    "promise.2": 500,
    "promise.3": 500,
    "promise.4": 0,
    "overtime.a.3": 6,
    "bake.3": 500,
  };
  const [, , second, third] = simulate(works, greedy).weeks;
  expect(second).toMatchObject({ delivered: 400, profit: 400 * 100 - 4000 - 100 * 50 });
  expect(third).toMatchObject({ delivered: 500, unlawfulPies: 200, profit: 300 * 200 - 500 * 100 - 6000 - 4000 });
});

test("on real seeds the best plan breaks no rule, and is well clear of the lazy one", () => {
  for (const seed of ["1", "2", "3", "4", "5", "6", "7", "8"]) {
    const { works } = generate(randomStreams("bakery-order", seed));
    const { plan, profit } = bestPlan(works);
    for (const week of simulate(works, plan).weeks) {
      expect(week).toMatchObject({ delivered: week.promised, shopsShort: 0, notCounted: 0, binned: 0 });
    }
    expect(profit).toBeGreaterThan(bestLazyAnswer(works).profit * 1.15);
  }
});
