import type { Contact } from "@legwork/task-kit";
import type { Nature } from "../../facts/suppliers.ts";
import type { Facts } from "../../facts.ts";
import { knowing } from "../cards.ts";
import { supplierOrders } from "../orders/buying.ts";
import { repAnswers } from "./answers.ts";
import { repManner } from "./manners.ts";
import { SUPPLIER } from "./topics.ts";

/** The suppliers that she has bought from are in her phone already. */
const HER_NOTES: Partial<Record<Nature, string>> = { usual: "My usual wholesaler", short: "Wholesaler. Tried once" };

export function supplierContacts(facts: Facts): Contact[] {
  return facts.suppliers.map((supplier, at): Contact => {
    const { id, name, rep, nature } = supplier;
    const note = HER_NOTES[nature];
    return {
      id,
      name: `${name} (${rep.name})`,
      role: "supplier",
      number: rep.number,
      ...(note ? { note } : { note: "Wholesaler", foundBy: `${id}.number` }),
      persona: {
        manner: repManner(supplier, at),
        ...knowing(SUPPLIER, repAnswers(facts, supplier, at)),
        ...supplierOrders(facts, supplier),
      },
    };
  });
}
