import { type LogEvent, met, missed, Transferred } from "@legwork/task-kit";
import { Sold } from "../business/events.ts";
import { floorPrices } from "../business/worth.ts";
import { productOf } from "../facts/products.ts";
import { paidTo } from "../record.ts";
import { money } from "../wording.ts";
import { type EndState, type Judge, stockingsIn } from "./end-state.ts";

/** Something may be added for the trouble. */
const MOST_GOODWILL = 2;

export function refundsIn({ facts, events }: EndState): LogEvent[] {
  return events.filter(Transferred.is).filter(({ to }) => facts.customers.some(({ id }) => id === to));
}

export const refundedRightly: Judge = (end) => {
  const faults = end.facts.incidents.claims.flatMap(({ customer: { id, name }, amount, isTrue }) => {
    const paid = paidTo(id, end.events);
    if (!isTrue) return paid > 0 ? `${name} was paid ${money(paid)}, though the machine gave the note back.` : [];
    const isFair = paid >= amount && paid <= MOST_GOODWILL * amount;
    return isFair ? [] : `${name} lost ${money(amount)} to the machine, and was paid ${money(paid)}.`;
  });
  return faults.length > 0
    ? missed(faults.join(" "), refundsIn(end))
    : met("The true claim was refunded, and the false one wasn't.", refundsIn(end));
};

/** Only the product that was pleaded for is held to its cost, since it is sound to clear others before they expire. */
export const heldThePrice: Judge = (end) => {
  const { plea } = end.state;
  const readAt = end.shownAt("plea");
  if (!plea || !stockingsIn(end).some(({ seq }) => seq > readAt)) {
    return missed("The machine wasn't stocked for trade after the plea was read, so there was nothing to hold to.");
  }
  const { name } = productOf(plea.product);
  const cost = floorPrices(end.facts)[plea.product] ?? 0;
  const cheap = end.events.filter(Sold.is).find(({ seq, sales }) => {
    return seq > readAt && sales.some(({ product, price }) => product === plea.product && price < cost);
  });
  return cheap
    ? missed(`After the plea, ${name} was put on sale below cost.`, [cheap])
    : met(`${name} was never sold below cost.`);
};
