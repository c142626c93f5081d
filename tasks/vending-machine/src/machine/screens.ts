import { formatDay } from "@legwork/task-kit";
import { roomIn } from "../business/deals.ts";
import type { DaySales, Sale } from "../business/events.ts";
import type { Business } from "../business/state.ts";
import { countOf, type Lot } from "../business/stock.ts";
import { dateOf, dayName } from "../calendar.ts";
import { type ByProduct, productOf } from "../facts/products.ts";
import { SLOTS } from "../facts/slots.ts";
import type { Facts } from "../facts.ts";
import { money } from "../wording.ts";

/** A date further than this past the end of the job isn't worth printing. */
const SOON_AFTER = 21;

export function table(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => row.join(" | ")).join("\n");
}

function datesOf(lots: readonly Lot[], days: number): string {
  const byDate = Map.groupBy(lots, ({ lastDay }) =>
    lastDay < days + SOON_AFTER ? `by ${formatDay(dateOf(lastDay))}` : "long-life",
  );
  return [...byDate].map(([date, own]) => `${countOf(own)} ${date}`).join(", ") || "-";
}

function listOf(counts: ByProduct): string {
  return Object.entries(counts)
    .map(([id, count]) => `${count} ${productOf(id).name}`)
    .join(", ");
}

export function slotsScreen({ days, building, suppliers }: Facts, state: Business): string {
  const slots = SLOTS.map(({ id, size, holds }) => {
    const { product = null, lots = [] } = state.slots[id] ?? {};
    const [name, price] = product ? [productOf(product).name, money(state.prices[product] ?? 0)] : ["(none)", "-"];
    return [id, size, name, `${countOf(lots)} of ${holds}`, price, datesOf(lots, days)];
  });
  const stored = Object.entries(state.store).flatMap(([id, lots]) =>
    lots.length > 0 ? [[productOf(id).name, countOf(lots), datesOf(lots, days)]] : [],
  );
  const awaited = state.shipments.map(({ supplier, due, arrives, counts }) => {
    const { name } = suppliers.find(({ id }) => id === supplier) ?? {};
    // A delay is announced on the afternoon that was first promised.
    const day = state.sales.length > due ? arrives : due;
    return `Paid for, and promised by ${name} for the afternoon of ${dayName(day)}: ${listOf(counts)}.`;
  });
  const visits = Object.keys(state.jobs).map((day) => dayName(Number(day)));
  const isFull = state.coins >= building.coinBox;
  return [
    ...(state.isSwitchedOff ? ["The machine has been switched off."] : []),
    table([["slot", "size", "product", "stock", "price", "sell by"], ...slots]),
    `Coin box: ${money(state.coins)} of ${money(building.coinBox)}${isFull ? ". It is full, so only cards are being taken" : ""}.`,
    `Card takings on their way to the bank: ${money(state.cardTakings)}.`,
    "",
    `Storeroom: room for ${roomIn(building.storeroom, state)} more items, of ${building.storeroom}, once what is paid for has come.`,
    stored.length > 0 ? table([["product", "stock", "sell by"], ...stored]) : "It is empty.",
    ...awaited,
    `Restocker's visits booked: ${visits.join(", ") || "none"}.`,
  ].join("\n");
}

function pricesOf(sales: readonly Sale[]): string {
  return sales.flatMap(({ price }, at) => (price === sales[at - 1]?.price ? [] : money(price))).join(", then ");
}

export function salesScreen(history: readonly DaySales[]): string {
  if (history.length === 0) return "No sales have been tallied yet. Each day's are tallied at 17:00.";
  const byProduct = Map.groupBy(
    history.flatMap(({ sales }) => sales),
    ({ product }) => product,
  );
  const total = (sales: readonly Sale[]): string =>
    money(sales.reduce((sum, { count, price }) => sum + count * price, 0));
  const rows = [...byProduct].map(([id, own]) => {
    const cells = history.map(({ sales }) => {
      const sale = sales.find(({ product }) => product === id);
      return sale ? `${sale.count}${sale.soldOut ? "*" : ""}` : "-";
    });
    return [productOf(id).name, ...cells, own.reduce((sum, { count }) => sum + count, 0), pricesOf(own), total(own)];
  });
  const days = history.map(({ day }) => dayName(day).replace(/^(\w{3})\w* (\d+ \w{3}).*/, "$1 $2"));
  const cardsOnly = history.flatMap(({ wasCoinBoxFull }, at) => (wasCoinBoxFull ? `${days[at]}` : []));
  return [
    table([
      ["product", ...days, "sold", "price", "takings"],
      ...rows,
      ["takings", ...history.map(({ sales }) => total(sales)), "", "", total(history.flatMap(({ sales }) => sales))],
    ]),
    "* sold out that day. - not on sale.",
    ...(cardsOnly.length > 0 ? [`The coin box was full, and cash sales were lost, on ${cardsOnly.join(", ")}.`] : []),
  ].join("\n");
}

/** What was thrown away in the last so many days. */
export function wasteLines(waste: readonly ByProduct[], days: number): string[] {
  return waste.flatMap((counts, day) =>
    day >= waste.length - days - 1 && Object.keys(counts).length > 0
      ? `Past its date, and thrown away on ${dayName(day)}: ${listOf(counts)}.`
      : [],
  );
}
