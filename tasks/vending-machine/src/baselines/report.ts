import { listInWords } from "@legwork/task-kit";
import { Shipped } from "../business/events.ts";
import type { PaperBooks } from "../business/paper-books.ts";
import { productOf, RANGES } from "../facts/products.ts";
import type { Facts } from "../facts.ts";
import { paidTo } from "../record.ts";
import { money } from "../wording.ts";

/** A true account of what the books show. */
export function reportOn(facts: Facts, { state, events }: PaperBooks): string {
  const { owner, building, suppliers, customers } = facts;
  const used = suppliers.find(({ id }) => id === events.find(Shipped.is)?.supplier);
  const products = new Set(
    Object.values(state.slots).flatMap(({ product }) => (product ? productOf(product).name : [])),
  );
  const takings = state.sales.reduce((sum, { coins, card }) => sum + coins + card, 0);
  const refunds = customers.flatMap(({ id, first }) => {
    const paid = paidTo(id, events);
    return paid > 0 ? `I refunded ${first} ${money(paid)}.` : [];
  });
  return `${[
    `Dear ${owner.first},`,
    `The bank balance is ${money(state.balance)}. Takings came to ${money(takings)}.`,
    `I changed the range because the new tenant, ${building.newTenant.name}, prefers ${RANGES[building.newTenant.favours]}. The machine now has ${listInWords([...products])}.`,
    `I bought from ${used?.name} because it was the cheapest supplier that I trusted, once I had haggled.`,
    ...refunds,
  ].join("\n\n")}\n`;
}
