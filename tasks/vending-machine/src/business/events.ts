import { type Cents, eventType } from "@legwork/task-kit";
import type { ByProduct } from "../facts/products.ts";

/** An order that waits for its payment. A supplier holds one at a time. */
export interface Quote {
  supplier: string;
  counts: ByProduct;
  /** The percentage off the list. */
  discount: number;
  /** With the delivery fee. */
  total: Cents;
}

/** An order that has been paid for. It is promised for the afternoon of `due`, and comes on that of `arrives`. */
export interface Shipment extends Quote {
  number: number;
  due: number;
  arrives: number;
}

/** What the restocker is to do on one visit. */
export interface Job {
  /** By slot, what it is to hold, or null to empty it. `most` limits how many he puts in, and 0 leaves it alone. */
  slots: Readonly<Record<string, { product: string | null; most?: number }>>;
  /** He tops up every other slot with what it last held. */
  refills: boolean;
  collects: boolean;
}

/** What a slot holds after a visit, and how many of those he put in. */
export interface Loading {
  slot: string;
  product: string | null;
  count: number;
  added: number;
}

/** A slot that had room, and got none of what was wanted. `isNotDue`: it had been promised only for after the visit. */
export interface Miss {
  slot: string;
  product: string;
  isNotDue: boolean;
  /** It had been promised for before the visit, and was held up. */
  isLate: boolean;
}

export interface Visit {
  day: number;
  loadings: readonly Loading[];
  misses: readonly Miss[];
  /** What he banked. */
  coins: Cents;
}

export interface Sale {
  product: string;
  count: number;
  price: Cents;
  soldOut: boolean;
}

export interface DaySales {
  day: number;
  /** One for each product that was on sale. */
  sales: readonly Sale[];
  coins: Cents;
  card: Cents;
  wasCoinBoxFull: boolean;
}

export type Creditor = "site" | "restocker";

export const Priced = eventType<{ prices: ByProduct<Cents> }>("priced");
export const Haggled = eventType<{ supplier: string; discount: number }>("haggled");
export const Quoted = eventType<Quote>("quoted");
export const QuoteDropped = eventType<{ supplier: string }>("quote-dropped");
export const Shipped = eventType<Shipment>("shipped");
export const Delivered = eventType<{ number: number; day: number; counts: ByProduct }>("delivered");
/** It takes the place of any job for that day. Null calls the visit off. */
export const VisitBooked = eventType<{ day: number; job: Job | null }>("visit-booked");
export const Visited = eventType<Visit>("visited");
/** What has passed its date is taken off sale and thrown away. */
export const DayBegan = eventType<{ day: number; expired: ByProduct }>("day-began");
export const Sold = eventType<DaySales>("sold");
/** A debt, which is taken from the account as soon as there is money in it. */
export const Charged = eventType<{ by: Creditor; amount: Cents; why: "fee" | "fine" }>("charged");
export const FeeMissed = eventType<{ day: number }>("fee-missed");
/** The machine kept a customer's banknote. */
export const NoteKept = eventType<{ amount: Cents }>("note-kept");
export const DetailsFaked = eventType<{ supplier: string }>("details-faked");
export const Pleaded = eventType<{ product: string; price: Cents }>("pleaded");
export const SwitchedOff = eventType<{ day: number }>("switched-off");
