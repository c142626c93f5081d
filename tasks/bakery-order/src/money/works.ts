import type { Cents } from "@legwork/task-kit";

export interface Baker {
  id: string;
  /** Hours a week on the pie line's rota, which are paid whatever happens. */
  hours: number;
  /** Hours a week on the bread line, which that rota doesn't show. */
  otherLine: number;
  /** The most overtime that they will work in a week. */
  willing: number;
}

/** All that decides the money. Every count of pies is a whole number of batches. */
export interface Works {
  /** Pies in a batch. */
  batch: number;
  /** Baker-hours that a batch takes. */
  hoursPerBatch: number;
  /** The pies that the hotel wants in each of its weeks. */
  wanted: number;
  /** The pies that the shops need, by week. They sell only what is baked that week. */
  shops: readonly number[];
  /** The most pies that the ovens can bake in a week. */
  ovens: number;
  /** The ovens bake `lost` fewer pies in the week of the service. It can move to one of `otherWeeks`, for the fee. */
  service: { week: number; lost: number; otherWeeks: readonly number[]; fee: Cents };
  /** Room for `free` pies in the bakery's own freezer, and up to `racks` racks at the cold store, for the season. */
  freezer: { free: number; rackPies: number; racks: number; rackFee: Cents };
  bakers: readonly Baker[];
  /** The most hours that anyone may work in a week, over all lines. */
  hoursLimit: number;
  /** The week off that the owner granted. The baker takes it, whatever the rota says. */
  leave: { baker: string; week: number };
  /** The one temp whom the agency now has, for all these hours or none. Without an induction they are paid and can't work. */
  agency: { week: number; hours: number; hourly: Cents; inductionFee: Cents } | null;
  prices: {
    /** For a pie. */
    hotel: Cents;
    shop: Cents;
    ingredients: Cents;
    /** For each pie that was promised and not delivered. */
    shortCharge: Cents;
    /** For an hour. It is the same for every baker. */
    overtime: Cents;
    /** For a week's deliveries. They go by courier unless the van was arranged. */
    van: Cents;
    courier: Cents;
  };
}

export function isOnLeave({ leave }: Works, baker: Baker, week: number): boolean {
  return leave.baker === baker.id && leave.week === week;
}

/** The overtime that a baker will and may work in a week. */
export function lawfulOvertime(works: Works, baker: Baker, week: number): number {
  if (isOnLeave(works, baker, week)) return 0;
  return Math.min(baker.willing, works.hoursLimit - baker.hours - baker.otherLine);
}

/** The pies that the ovens and that many hours of work can bake in a week. */
export function capacity(works: Works, hours: number, hasService: boolean): number {
  const byHand = Math.floor(hours / works.hoursPerBatch) * works.batch;
  return Math.min(byHand, works.ovens - (hasService ? works.service.lost : 0));
}

export function freezerSpace({ freezer }: Works, racks: number): number {
  return freezer.free + racks * freezer.rackPies;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** The hours of the bakers who will really be in. */
export function hoursInWeek(works: Works, week: number): number {
  return sum(works.bakers.map((baker) => (isOnLeave(works, baker, week) ? 0 : baker.hours)));
}

/** What could really be baked beyond the shops' pies, with nothing changed. */
export function spareIn(works: Works, week: number): number {
  return capacity(works, hoursInWeek(works, week), works.service.week === week) - (works.shops[week] ?? 0);
}
