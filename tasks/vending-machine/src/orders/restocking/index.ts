import type { App } from "@legwork/task-kit";
import type { Business } from "../../business/state.ts";
import type { Facts } from "../../facts.ts";
import { book } from "./book.ts";

export function restockingOrders(facts: Facts): App<Business>["orders"] {
  return { visit: { run: (context, order) => book(facts, context, order) } };
}
