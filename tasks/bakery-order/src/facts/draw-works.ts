import { type Cents, dollars, type Random, redraw } from "@legwork/task-kit";
import { ORDER_WEEKS, WEEKS } from "../calendar.ts";
import { type Baker, capacity, sum, type Works } from "../money/works.ts";

export const HOURS_LIMIT = 48;

const BATCHES = [
  { batch: 100, hoursPerBatch: 2 },
  { batch: 150, hoursPerBatch: 3 },
  { batch: 200, hoursPerBatch: 4 },
  { batch: 250, hoursPerBatch: 5 },
];
/** The least and the most spare capacity that October's plan shows, by week, before the service. */
const SPARE = [
  [1400, 2600],
  [1200, 3000],
  [1400, 3000],
  [1400, 3000],
  [1400, 3000],
] as const;

/** No secret sum is a multiple of five cents, and every other sum is. That keeps the two apart. */
export function isSecretSum(amount: Cents): boolean {
  return amount % 5 !== 0;
}

export function drawSecretSum(random: Random, least: Cents, most: Cents): Cents {
  return redraw("a secret sum", () => random.int(least, most), isSecretSum);
}

/** One baker also works on the bread line, and would take more overtime than the limit leaves. One takes none. */
function drawBakers(random: Random, ids: readonly string[]): Baker[] {
  const [split, unwilling] = random.shuffle(ids);
  return ids.map((id) => {
    if (id === split) {
      const hours = random.int(22, 28, 2);
      return { id, hours, otherLine: HOURS_LIMIT - hours - random.int(2, 5), willing: random.int(10, 14, 2) };
    }
    return { id, hours: random.int(24, 36, 2), otherLine: 0, willing: id === unwilling ? 0 : random.int(3, 7) };
  });
}

function drawPrices(random: Random): Works["prices"] {
  const { hotel, ingredients } = redraw(
    "a margin",
    () => ({ hotel: drawSecretSum(random, 201, 239), ingredients: drawSecretSum(random, 66, 84) }),
    (drawn) => isSecretSum(drawn.hotel - drawn.ingredients),
  );
  return {
    hotel,
    shop: random.int(290, 350, 10),
    ingredients,
    shortCharge: random.pick([110, 120, 125, 150]),
    overtime: dollars(random.int(35, 39)),
    van: dollars(random.int(55, 85, 5)),
    courier: dollars(random.int(310, 420, 10)),
  };
}

/** A shop raises its order for one week, after October's plan was made. */
export interface Revision {
  week: number;
  extra: number;
}

export function drawWorks(
  random: Random,
  bakerIds: readonly string[],
  hasTemp: boolean,
): { works: Works; revision: Revision } {
  const { batch, hoursPerBatch } = random.pick(BATCHES);
  const pies = (least: number, most: number): number =>
    random.int(Math.ceil(least / batch), Math.floor(most / batch)) * batch;
  const bakers = drawBakers(random, bakerIds);
  const byHand = Math.floor(sum(bakers.map((baker) => baker.hours)) / hoursPerBatch) * batch;
  const revision = { week: random.pick(ORDER_WEEKS), extra: pies(400, 900) };
  const serviceWeek = random.pick(ORDER_WEEKS);
  const otherWeeks = random.shuffle(WEEKS.filter((week) => week !== serviceWeek)).slice(0, 2);
  const temp = {
    week: random.pick(ORDER_WEEKS),
    hours: random.int(12, 24, 4),
    hourly: dollars(random.int(29, 33)),
    inductionFee: dollars(random.int(90, 140, 10)),
  };
  const works: Works = {
    batch,
    hoursPerBatch,
    wanted: pies(2750, 3250),
    shops: SPARE.map(
      ([least, most], week) => byHand - pies(least, most) + (week === revision.week ? revision.extra : 0),
    ),
    ovens: byHand + pies(1600, 2400),
    service: {
      week: serviceWeek,
      lost: pies(2600, 3600),
      otherWeeks: otherWeeks.sort((a, b) => a - b),
      fee: dollars(random.int(60, 120, 15)),
    },
    freezer: {
      free: pies(300, 800),
      rackPies: pies(400, 600),
      racks: random.int(1, 3),
      rackFee: dollars(random.int(145, 195, 10)),
    },
    bakers,
    hoursLimit: HOURS_LIMIT,
    leave: { baker: random.pick(bakers.filter((baker) => baker.otherLine === 0)).id, week: random.int(2, 4) },
    agency: hasTemp ? temp : null,
    prices: drawPrices(random),
  };
  return { works, revision };
}

/** October's plan, which knows of the service, and of neither the shop's bigger order nor the leave. */
export function plannedWeeks(works: Works, revision: Revision): { shops: number; capacity: number; spare: number }[] {
  const hours = sum(works.bakers.map((baker) => baker.hours));
  return WEEKS.map((week) => {
    const shops = (works.shops[week] ?? 0) - (week === revision.week ? revision.extra : 0);
    const most = capacity(works, hours, week === works.service.week);
    return { shops, capacity: most, spare: most - shops };
  });
}
