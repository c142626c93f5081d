import type { Persona } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";

export function restockerOrders(_facts: Facts): Pick<Persona, "orders" | "notTheirs"> {
  return {};
}
