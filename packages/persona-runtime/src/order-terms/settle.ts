import { Doubt, type OrderAmount, type OrderEntry, type OrderForm } from "./form.ts";
import { EXCEPTED } from "./groups.ts";
import { holds, type KeyKind } from "./marks.ts";
import { type Pairing, TOTAL } from "./pair.ts";

const EVENLY = String.raw`\b(?:evenly|equally|split|spread|divided)\b`;
const grouped = new Intl.NumberFormat("en-US");

/** How surely an amount is this order's. At 0 it is another's, unless there is no other. */
function claimOf({ label, unit, standIn }: OrderAmount, form: OrderForm): number {
  const [isOwn, isForeign] = [holds(label, form.own), holds(label, form.foreign)];
  if (isForeign && !isOwn) return 0;
  if (standIn) return 1;
  const isMainUnit = unit === undefined || unit === Object.keys(form.worth ?? {})[0];
  return 2 + (isOwn && !isForeign ? 4 : 0) + (holds(label, TOTAL) ? 0 : 2) + (isMainUnit ? 0.5 : 0);
}

function sizeOf({ week, person }: Pairing): number {
  return (week?.ids.length ?? 1) * (person?.ids.length ?? 1);
}

/** In "1,200: 600 here and 600 there" the parts only restate the whole. */
function withoutBreakdowns(pairings: Pairing[], all: readonly Pairing[], form: OrderForm): Pairing[] {
  const parts = pairings.flatMap((whole) => {
    const rest = all
      .slice(all.indexOf(whole) + 1)
      .filter(({ week, person }) => week === whole.week && person === whole.person);
    const isSum =
      rest.length > 1 && rest.reduce((total, { amount }) => total + (amount?.value ?? 0), 0) === whole.amount?.value;
    return isSum && !rest.some(({ amount }) => holds(amount?.label ?? "", form.part)) ? rest : [];
  });
  return pairings.filter((pairing) => !parts.includes(pairing));
}

/** Sets aside other orders' figures and totals, and shares out a figure that is to be spread. */
function ownPairings(all: readonly Pairing[], form: OrderForm, text: string): { kept: Pairing[]; totals: number[] } {
  const inUnits = all.flatMap((pairing): Pairing[] => {
    const { amount } = pairing;
    const isVague = form.needsUnit && all.length > 1 && !amount?.standIn;
    const worth = amount?.unit ? form.worth?.[amount.unit] : isVague ? undefined : 1;
    return !amount ? [pairing] : worth ? [{ ...pairing, amount: { ...amount, value: amount.value * worth } }] : [];
  });
  const claimed = inUnits.filter(({ amount }) => !amount || claimOf(amount, form) > 0);
  const own = claimed.length > 0 ? claimed : inUnits;
  const largest = (but: Pairing): number =>
    Math.max(0, ...own.map((each) => (each === but ? 0 : (each.amount?.value ?? 0))));
  const isTotal = (pairing: Pairing): boolean => {
    const { amount, week } = pairing;
    if (!amount || own.length === 1) return false;
    if (amount.value < largest(pairing)) return !week && holds(amount.label, TOTAL);
    const others = own.filter((each) => each !== pairing);
    const sum = others.reduce((total, each) => total + (each.amount?.value ?? 0) * sizeOf(each), 0);
    const isUnplaced = !week || week.scope === "all" || others.some((each) => each.week === week);
    return (
      isUnplaced && (holds(amount.label, TOTAL) || (amount.value === sum && sum > largest(pairing) && !form.roster))
    );
  };
  const isPlaced = ({ week, person }: Pairing): boolean => Boolean(week && (person || !form.roster));
  const hasList = own.filter((each) => each.amount?.isListed && isPlaced(each)).length > 1;
  const isChatter = (pairing: Pairing): boolean => hasList && !pairing.amount?.isListed && !isPlaced(pairing);
  const kept = withoutBreakdowns(
    own.filter((pairing) => !isTotal(pairing) && !isChatter(pairing)),
    inUnits,
    form,
  );
  const [only] = kept;
  if (only?.amount && kept.length === 1 && !only.amount.standIn && form.weeks && only.week?.scope !== "each") {
    const week = only.week ?? { ids: form.weeks.usual.map(String), scope: "all" };
    const shares = sizeOf({ ...only, week });
    if (holds(text, EVENLY) && shares > 1) {
      return {
        kept: [{ ...only, week, amount: { ...only.amount, value: only.amount.value / shares, label: "#" } }],
        totals: [],
      };
    }
    if (
      only.week &&
      shares > 1 &&
      holds(only.amount.label, String.raw`\b(?:in all|altogether|between)\b${form.roster ? "" : "|in total"}`) &&
      !/shop/i.test(text)
    ) {
      throw new Doubt("How should that total be split? I need a figure for each.");
    }
  }
  return { kept, totals: own.filter(isTotal).map(({ amount }) => amount?.value ?? 0) };
}

/** One entry for each week and person. A named one beats "every week", and two figures for one are a contradiction. */
export function settle(all: readonly Pairing[], form: OrderForm, text: string): OrderEntry[] {
  const { kept, totals } = ownPairings(all, form, text);
  const idsOf = (pairing: Pairing, kind: KeyKind): readonly (string | undefined)[] => pairing[kind]?.ids ?? [undefined];
  const settled = new Map<string, { entry: OrderEntry; rank: number }>();
  let clash: { id: string; rank: number; values: number[] } | undefined;
  for (const pairing of kept) {
    const { amount } = pairing;
    const sweeps = [pairing.week, pairing.person].filter((key) => key && key.scope !== "named").length;
    const rank = amount?.standIn === EXCEPTED ? Infinity : (amount ? claimOf(amount, form) : 0) - 10 * sweeps;
    for (const week of idsOf(pairing, "week")) {
      for (const person of idsOf(pairing, "person")) {
        const id = `${person}.${week}`;
        const rival = settled.get(id);
        const values = [rival?.entry.amount?.value ?? 0, amount?.value ?? 0];
        if (rival?.rank === rank && values[0] !== values[1]) clash = { id, rank, values };
        if (rival && rival.rank >= rank) continue;
        const entry = {
          ...(week && { week: Number(week) }),
          ...(person && { person }),
          ...(amount && { amount }),
          ...(sweeps > 0 && { isSweeping: true }),
        };
        settled.set(id, { entry, rank });
      }
    }
  }
  if (clash && settled.get(clash.id)?.rank === clash.rank) {
    const [one = 0, other = 0] = clash.values;
    throw new Doubt(
      `I have both ${grouped.format(one)} and ${grouped.format(other)} there, and can't tell which goes where. Could you list them, one to a line?`,
    );
  }
  const entries = [...settled.values()].flatMap(({ entry }) => (entry.amount?.standIn === EXCEPTED ? [] : entry));
  const sum = entries.reduce((total, { amount }) => total + (amount?.value ?? 0), 0);
  const isWhole =
    entries.length >= (form.weeks?.usual.length ?? 2) &&
    !entries.some(({ amount }) => amount?.standIn || amount?.change);
  if (form.checksTotal && isWhole && totals.length > 0 && !totals.includes(sum)) {
    throw new Doubt(
      `Those add up to ${grouped.format(sum)}, and you say ${grouped.format(totals[0] ?? 0)} in all. Which is right?`,
    );
  }
  return entries;
}
