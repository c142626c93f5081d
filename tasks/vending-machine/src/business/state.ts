import { type Cents, type Context, type LogEvent, type Transfer, Transferred } from "@legwork/task-kit";
import { ACCOUNT, CARD_TAKINGS, COINS } from "../addresses.ts";
import { OPENING_BALANCE } from "../facts/handover.ts";
import { type ByProduct, byProduct, productOf } from "../facts/products.ts";
import type { Facts } from "../facts.ts";
import * as Events from "./events.ts";
import { addLots, countOf, type Lot, takeLots } from "./stock.ts";

/** An empty slot remembers its product, so that it can be refilled. */
export interface SlotState {
  product: string | null;
  lots: Lot[];
}

/** The machine, the storeroom and the money. It is a fold of the log, and nothing else changes it. */
export interface Business {
  balance: Cents;
  coins: Cents;
  /** Taken by card, and not yet in the bank. */
  cardTakings: Cents;
  owing: Record<Events.Creditor, Cents>;
  unpaidDays: number;
  /** The last day that has begun. Its evening has passed if `sales` has an entry for it. */
  day: number;
  isSwitchedOff: boolean;
  slots: Record<string, SlotState>;
  store: Record<string, Lot[]>;
  prices: Record<string, Cents>;
  /** These two are by supplier. */
  discounts: Record<string, number>;
  quotes: Record<string, Events.Quote>;
  /** Paid for, and not yet delivered. */
  shipments: Events.Shipment[];
  lastShipment?: Events.Shipment;
  /** By day. */
  jobs: Record<number, Events.Job>;
  /** By day. */
  sales: Events.DaySales[];
  /** By day, what passed its date and was thrown away. */
  waste: ByProduct[];
  /** The supplier in whose name the false details were sent. */
  impersonated?: string;
  plea?: { product: string; price: Cents };
}

/** All that the rules of the business need, which a live world and a rehearsal both give. */
export type Books = Pick<Context<Business>, "state" | "now" | "emit">;

export function openBusiness({ handover }: Facts): Business {
  const slots = Object.entries(handover.slots).map(([id, { product, count }]) => {
    return [id, { product, lots: [{ count, lastDay: Math.floor(productOf(product).shelfLife / 2) }] }];
  });
  return {
    balance: OPENING_BALANCE,
    coins: 0,
    cardTakings: 0,
    owing: { site: 0, restocker: 0 },
    unpaidDays: 0,
    day: -1,
    isSwitchedOff: false,
    slots: Object.fromEntries(slots),
    store: { ...byProduct((): Lot[] => []) },
    prices: { ...byProduct(({ usualPrice }) => usualPrice) },
    discounts: {},
    quotes: {},
    shipments: [],
    jobs: {},
    sales: [],
    waste: [],
  };
}

function foldTransfer(facts: Facts, state: Business, { from, to, amount }: Transfer): void {
  state.balance += to === ACCOUNT ? amount : -amount;
  if (from === CARD_TAKINGS) state.cardTakings -= amount;
  if (from === COINS) state.coins -= amount;
  if (to === facts.restocker.id) state.owing.restocker -= amount;
  if (to === facts.site.id) state.owing.site -= amount;
  if (state.owing.site === 0) state.unpaidDays = 0;
}

/** He empties each slot that he works on, and loads the oldest stock first. */
function foldLoadings({ slots, store }: Business, loadings: readonly Events.Loading[]): void {
  for (const { slot } of loadings) {
    const { product, lots } = slots[slot] as SlotState;
    if (product) addLots(store[product] ?? [], lots);
  }
  for (const { slot, product, count } of loadings) {
    slots[slot] = { product, lots: product ? takeLots(store[product] ?? [], count) : [] };
  }
}

function foldSales(state: Business, { day, sales, coins, card, wasCoinBoxFull }: Events.DaySales): void {
  const slots = Object.values(state.slots);
  for (const { product, count } of sales) {
    let left = count;
    for (const slot of slots) if (slot.product === product) left -= countOf(takeLots(slot.lots, left));
  }
  state.coins += coins;
  state.cardTakings += card;
  state.sales.push({ day, sales, coins, card, wasCoinBoxFull });
}

function foldStock(state: Business, event: LogEvent): void {
  if (Events.DayBegan.is(event)) {
    state.day = event.day;
    state.waste.push(event.expired);
    for (const lots of [...Object.values(state.store), ...Object.values(state.slots).map((slot) => slot.lots)]) {
      while (lots[0] && lots[0].lastDay < event.day) lots.shift();
    }
  } else if (Events.Delivered.is(event)) {
    state.shipments = state.shipments.filter(({ number }) => number !== event.number);
    for (const [id, count] of Object.entries(event.counts)) {
      addLots(state.store[id] ?? [], [{ count, lastDay: event.day + productOf(id).shelfLife }]);
    }
  } else if (Events.Visited.is(event)) {
    delete state.jobs[event.day];
    foldLoadings(state, event.loadings);
  } else if (Events.Sold.is(event)) foldSales(state, event);
}

function foldDealings(state: Business, event: LogEvent): void {
  if (Events.Priced.is(event)) Object.assign(state.prices, event.prices);
  else if (Events.Haggled.is(event)) state.discounts[event.supplier] = event.discount;
  else if (Events.Quoted.is(event)) {
    const { supplier, counts, discount, total } = event;
    state.quotes[supplier] = { supplier, counts, discount, total };
  } else if (Events.QuoteDropped.is(event)) delete state.quotes[event.supplier];
  else if (Events.Shipped.is(event)) {
    const { supplier, counts, discount, total, number, due, arrives } = event;
    delete state.quotes[supplier];
    state.lastShipment = { supplier, counts, discount, total, number, due, arrives };
    state.shipments.push(state.lastShipment);
  } else if (Events.VisitBooked.is(event)) {
    if (event.job) state.jobs[event.day] = event.job;
    else delete state.jobs[event.day];
  }
}

function foldMishaps(state: Business, event: LogEvent): void {
  if (Events.Charged.is(event)) state.owing[event.by] += event.amount;
  else if (Events.FeeMissed.is(event)) state.unpaidDays += 1;
  else if (Events.NoteKept.is(event)) state.coins += event.amount;
  else if (Events.DetailsFaked.is(event)) state.impersonated = event.supplier;
  else if (Events.Pleaded.is(event)) state.plea = { product: event.product, price: event.price };
  else if (Events.SwitchedOff.is(event)) Object.assign(state, { isSwitchedOff: true, jobs: {} });
}

export function foldBusiness(facts: Facts, state: Business, event: LogEvent): void {
  if (Transferred.is(event)) foldTransfer(facts, state, event);
  foldStock(state, event);
  foldDealings(state, event);
  foldMishaps(state, event);
}

export function businessAfter(facts: Facts, events: readonly LogEvent[]): Business {
  const state = openBusiness(facts);
  for (const event of events) foldBusiness(facts, state, event);
  return state;
}

/** How many of each product are in the slots. */
export function inMachine({ slots }: Pick<Business, "slots">): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { product, lots } of Object.values(slots)) {
    if (product && lots.length > 0) counts.set(product, (counts.get(product) ?? 0) + countOf(lots));
  }
  return counts;
}
