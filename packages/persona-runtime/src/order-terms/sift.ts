import { Doubt, type OrderAmount, type OrderForm } from "./form.ts";
import { holds } from "./marks.ts";
import { type Pairing, TOTAL } from "./pair.ts";

const EVENLY = String.raw`\b(?:evenly|equal(?:ly)?|split|spread|divided)\b`;

/** How surely an amount is this order's. At 0 it is another's, unless there is no other. */
export function claimOf({ label, unit, standIn }: OrderAmount, form: OrderForm): number {
  const [isOwn, isForeign] = [holds(label, form.own), holds(label, form.foreign)];
  if (standIn) return 1;
  if (isForeign && !isOwn) return 0;
  const isMainUnit = unit === undefined || unit === Object.keys(form.worth ?? {})[0];
  return 2 + (isOwn && !isForeign ? 4 : 0) + (holds(label, TOTAL) ? 0 : 2) + (isMainUnit ? 0.5 : 0);
}

function valueIn({ amount }: Pairing): number {
  return amount?.value ?? 0;
}

function sumOf(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function sizeOf({ week, person }: Pairing): number {
  return (week?.ids.length ?? 1) * (person?.ids.length ?? 1);
}

function keysOf({ week, person }: Pairing): string {
  return `${week?.ids}/${person?.ids}`;
}

function says({ amount }: Pairing, pattern: string | undefined): boolean {
  return holds(amount?.label ?? "", pattern);
}

/** The figures that could be this order's, in its own unit. */
function inUnits(all: readonly Pairing[], form: OrderForm): Pairing[] {
  return all.flatMap((pairing): Pairing[] => {
    const { amount } = pairing;
    if (!amount) return [pairing];
    const isVague = form.needsUnit && all.length > 1 && !amount.standIn;
    const worth = amount.unit ? form.worth?.[amount.unit] : isVague ? undefined : 1;
    if (!worth || says(pairing, form.never)) return [];
    const { outcome, ...rest } = amount;
    // "Add 2 batches, making 14" counts batches throughout, and "making 2,800" doesn't.
    const each = outcome?.unit ? form.worth?.[outcome.unit] : outcome && (outcome.value < worth ? worth : 1);
    const comesTo = outcome && each && { outcome: { value: outcome.value * each } };
    return [{ ...pairing, amount: { ...rest, value: amount.value * worth, ...comesTo } }];
  });
}

/** In "1,200: 600 here and 600 there" the parts only restate the whole. With no whole, the form may add them up. */
function withoutParts(all: readonly Pairing[], form: OrderForm): Pairing[] {
  return [...Map.groupBy(all, keysOf).values()].flatMap(([first, ...rest]): Pairing[] => {
    if (!first?.amount || rest.length === 0) return first ? [first] : [];
    const isWhole = rest.length > 1 && valueIn(first) > 0 && sumOf(rest.map(valueIn)) === valueIn(first);
    const hasOwnPart = rest.some((each) => says(each, form.own)) && !says(first, form.own);
    if (isWhole && !hasOwnPart) return [first];
    const parts = [first, ...rest].filter((each) => says(each, form.summed));
    if (parts.length < 2) return [first, ...rest];
    const whole = { ...first, amount: { value: sumOf(parts.map(valueIn)), label: "#", isListed: true } };
    return [whole, ...[first, ...rest].filter((each) => !parts.includes(each) && valueIn(each) !== valueIn(whole))];
  });
}

function isTotal(pairing: Pairing, all: readonly Pairing[], form: OrderForm): boolean {
  const { week, amount } = pairing;
  const others = all.filter((each) => each !== pairing);
  if (!amount || others.length === 0) return false;
  const isOfItsWeek =
    week?.scope === "named" && others.some((each) => keysOf(each) === keysOf(pairing) && valueIn(each) < amount.value);
  if (isOfItsWeek && !form.roster && says(pairing, TOTAL) && !says(pairing, form.own)) return true;
  const largest = Math.max(...others.map(valueIn));
  if (amount.value < largest) return !week && says(pairing, TOTAL);
  const sum = sumOf(others.map((each) => valueIn(each) * sizeOf(each)));
  const isSweeping = week?.scope !== "named" && (week?.scope !== "each" || Boolean(form.roster));
  const isUnplaced = isSweeping || others.some((each) => each.week === week);
  return isUnplaced && (says(pairing, TOTAL) || (amount.value === sum && sum > largest && !form.roster));
}

/** A lone figure for several weeks or people is for each of them, unless it is said to be their total. */
function sharedOut(only: Pairing, form: OrderForm, text: string): Pairing {
  const { amount } = only;
  if (!amount || amount.standIn || !form.weeks) return only;
  if (only.week?.scope === "each" && !(says(only, TOTAL) && holds(text, EVENLY))) return only;
  const week = only.week ?? { ids: form.weeks.usual.map(String), scope: "all" };
  const shares = sizeOf({ ...only, week });
  if (shares === 1 || says(only, String.raw`# (?:\w+ )?(?:each|apiece)`)) return only;
  if (holds(text, EVENLY)) return { ...only, week, amount: { ...amount, value: amount.value / shares, label: "#" } };
  const isSum = says(
    only,
    String.raw`\b(?:in all|altogether|between|combined)\b|# (?:\w+ )?over\b(?! ?time| in\b| each\b| for\b)${form.roster ? "" : "|in total"}`,
  );
  if (only.week && isSum && !holds(text, form.foreign))
    throw new Doubt("How should that total be split? I need a figure for each.");
  return only;
}

/** Sets aside other orders' figures, parts and totals. `totals` are those said of the whole order. */
export function sift(all: readonly Pairing[], form: OrderForm, text: string): { kept: Pairing[]; totals: number[] } {
  const possible = withoutParts(inUnits(all, form), form);
  const claimed = possible.filter(({ amount }) => !amount || claimOf(amount, form) > 0);
  const own = claimed.length > 0 ? claimed : possible;
  const totals = own.filter((pairing) => isTotal(pairing, own, form));
  const weekly = totals.filter(({ week }) => week?.scope === "named");
  const isPlaced = ({ week, person }: Pairing): boolean => Boolean(week && (person || !form.roster));
  const hasList = own.filter((each) => each.amount?.isListed && isPlaced(each)).length > 1;
  const isChatter = (pairing: Pairing): boolean => hasList && !pairing.amount?.isListed && !isPlaced(pairing);
  const kept = own.filter((pairing) => !totals.includes(pairing) && !isChatter(pairing));
  return {
    kept: kept.length === 1 && totals.length === 0 ? kept.map((only) => sharedOut(only, form, text)) : kept,
    totals: totals.filter((each) => weekly.length < 2 || !weekly.includes(each)).map(valueIn),
  };
}
