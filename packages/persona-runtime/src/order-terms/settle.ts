import { Doubt, type OrderEntry, type OrderForm } from "./form.ts";
import { EXCEPTED } from "./groups.ts";
import type { KeyKind } from "./marks.ts";
import type { Pairing } from "./pair.ts";
import { claimOf, sift } from "./sift.ts";

const grouped = new Intl.NumberFormat("en-US");

/** One entry for each week and person. A named one beats "every week", and two figures for one are a contradiction. */
export function settle(all: readonly Pairing[], form: OrderForm, text: string): OrderEntry[] {
  const { kept, totals } = sift(all, form, text);
  const idsOf = (pairing: Pairing, kind: KeyKind): readonly (string | undefined)[] => pairing[kind]?.ids ?? [undefined];
  const isOnlyRest = kept.every(({ week, person }) => week?.scope === "others" || person?.scope === "others");
  if (kept.some(({ week }) => week?.scope === "some") && !kept.some(({ week }) => week?.scope === "named"))
    throw new Doubt("Which weeks are those? Could you list them, one to a line?");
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
          ...(isOnlyRest && { isRest: true }),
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
