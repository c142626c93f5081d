import type { Persona } from "@legwork/task-kit";
import type { Supplier } from "../../facts/suppliers.ts";
import type { Facts } from "../../facts.ts";

export function supplierOrders(_facts: Facts, _supplier: Supplier): Pick<Persona, "orders" | "notTheirs"> {
  return {};
}
