import { formatDate } from "@legwork/task-kit";
import type { Firm } from "../../facts/cast.ts";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { FLOURS, type Good, PACKAGING } from "../goods.ts";
import { lastMonths } from "../periods.ts";
import { lineItems, typed } from "../tables.ts";

function invoices({ bakery, town }: Facts, firm: Firm, goods: Good[], months: number, footer: string): Filed[] {
  // The last two months' invoices are still in the mail.
  const filed = lastMonths(months + 2).slice(0, -2);
  return filed.map(({ id, last: day }, at) => {
    return paper(`Suppliers/${firm.name}/Invoice ${id}.pdf`, day, (random) => {
      const items = goods
        .filter((_, line) => line < 2 || random.chance(0.7))
        .map(({ name, price, usual }) => ({ what: name, quantity: random.int(usual, 2 * usual), each: price }));
      const number = 30_000 + 400 * at + random.int(0, 399);
      return `${firm.name.toUpperCase()}\n${firm.domain} | ${firm.person.number}\n\nInvoice ${number}, ${formatDate(day)}\nSold to: ${bakery.name}, ${town}\n\n${lineItems(items)}\n\n${footer}`;
    });
  });
}

export function suppliers(facts: Facts): Filed[] {
  const { mill, packaging, breadLead, planner } = facts;
  return [
    ...invoices(facts, mill, FLOURS, 12, "Due in 30 days. Pallets remain the property of the mill."),
    ...invoices(facts, packaging, PACKAGING, 8, "Net 30 days. Printed goods can't be returned."),
    paper(
      `Suppliers/${mill.name}/Harvest letter 2025.pdf`,
      "2025-09-24",
      `${mill.name.toUpperCase()}\n24 September 2025\n\nDear ${breadLead.first},\n
We begin milling the new crop next week. A wet August has given us softer wheat than we should like, so hold back a little water and go gently with the mixing.\n
We shall blend old with new over three weeks, so that the change creeps up on you. Prices stay as they are.\n\nWith best wishes,\n${mill.person.name}`,
    ),
    paper(
      `Suppliers/${packaging.name}/Credit note 2026-06.pdf`,
      "2026-06-26",
      (random) =>
        `${packaging.name.toUpperCase()}\nCREDIT NOTE, 26 June 2026\n\n${lineItems([{ what: "Bread bags, logo printed upside down", quantity: random.int(2, 5), each: 3450 }])}\n\nWith our apologies. There is no need to send them back.`,
    ),
    workbook("Suppliers/Who supplies what.xlsx", "2026-10-29", ["Everyday goods"], () => [
      typed(`Goods|Supplier|Who orders|Note
Flour|${mill.name}|${breadLead.first}|Ask for ${mill.person.first}
Bags and boxes|${packaging.name}|${planner.first}|Check the proof
Butter, milk and cheese|Buttercross Dairy|${planner.first}|Leaves it in the yard fridge
Eggs|Henbury Farm|${planner.first}|Wants the trays back
Meat|Cleaver & Daughter|${planner.first}|Ring; doesn't read mail
Coffee|Ninth Wave Coffee|Shop managers|Lends the grinders
Whites and cloths|Snowline Laundry|Standing order|Thursdays`),
    ]),
  ];
}
