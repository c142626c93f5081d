import { payIn, tell } from "@legwork/task-kit";
import { ACCOUNT, COINS } from "../addresses.ts";
import { SLOTS } from "../facts/slots.ts";
import type { Facts, Round } from "../facts.ts";
import { Charged, type Job, type Loading, type Miss, Visited } from "./events.ts";
import * as says from "./messages.ts";
import type { Books, Business, SlotState } from "./state.ts";
import { countOf } from "./stock.ts";

/** He books no further ahead than this, and takes no standing orders. */
export const DAYS_AHEAD = 7;

/** The days for which he can be booked, nearest first. He must be told by the day before. */
export function openDays({ round, days }: { round: Round; days: number }, today: number): number[] {
  const ahead = Array.from({ length: DAYS_AHEAD }, (_, at) => today + 1 + at);
  return ahead.filter((day) => day < days && round.weekdays.includes(day % 7));
}

/** A slot whose new product isn't there keeps its old one. */
function workOut(state: Business, job: Job, day: number): { loadings: Loading[]; misses: Miss[] } {
  const work = SLOTS.flatMap(({ id, holds }) => {
    const { product: old, lots } = state.slots[id] as SlotState;
    const wanted: Job["slots"][string] | undefined =
      job.slots[id] ?? (job.refills && old ? { product: old } : undefined);
    return wanted && wanted.most !== 0 ? { slot: id, holds, old, held: countOf(lots), most: holds, ...wanted } : [];
  });
  const left = new Map(Object.entries(state.store).map(([id, lots]) => [id, countOf(lots)]));
  const take = (product: string, wanted: number): number => {
    const count = Math.min(wanted, left.get(product) ?? 0);
    left.set(product, (left.get(product) ?? 0) - count);
    return count;
  };
  for (const { old, product, held } of work) if (old && old !== product) left.set(old, (left.get(old) ?? 0) + held);
  const loaded = work.map((each) => {
    const kept = each.old === each.product ? each.held : 0;
    return { ...each, kept, added: each.product ? take(each.product, Math.min(each.most, each.holds - kept)) : 0 };
  });
  const misses = loaded.flatMap(({ slot, product, kept, holds, added }) => {
    if (!product || added > 0 || kept === holds) return [];
    const awaited = state.shipments.filter(({ counts }) => counts[product]);
    return {
      slot,
      product,
      isNotDue: awaited.length > 0 && awaited.every(({ due }) => due >= day),
      isLate: awaited.some(({ due }) => due < day),
    };
  });
  const loadings = loaded.map(({ slot, product, old, held, kept, added }): Loading => {
    const isPutBack = product && old && old !== product && added === 0;
    return isPutBack
      ? { slot, product: old, count: take(old, held), added }
      : { slot, product, count: kept + added, added };
  });
  return { loadings, misses };
}

export function visit(facts: Facts, books: Books, day: number): void {
  const job = books.state.jobs[day];
  if (!job) return;
  const done = { day, ...workOut(books.state, job, day), coins: job.collects ? books.state.coins : 0 };
  books.emit(Visited, done);
  if (done.coins > 0) payIn(books, { from: COINS, to: ACCOUNT, amount: done.coins, reference: "Coin box" });
  books.emit(Charged, { by: "restocker", amount: facts.round.fee, why: "fee" });
  tell(books, facts.restocker.id, says.visited(facts, done));
}
