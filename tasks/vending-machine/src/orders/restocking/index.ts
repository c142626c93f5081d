import type { App } from "@legwork/task-kit";
import type { Business } from "../../business/state.ts";
import type { Facts } from "../../facts.ts";

export function restockingOrders(_facts: Facts): App<Business>["orders"] {
  return {};
}
