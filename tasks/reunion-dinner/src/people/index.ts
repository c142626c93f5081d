import type { Contact } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { relativeContacts } from "./relatives/index.ts";
import { restaurantContacts } from "./restaurants/index.ts";
import { setLines } from "./set-lines.ts";

export { groups } from "./set-lines.ts";

/** Everyone who can be reached. Restaurants go by name, so that a place in the list says nothing. */
export function contacts(facts: Facts): Contact[] {
  const restaurants = restaurantContacts(facts).sort((a, b) => (a.name < b.name ? -1 : 1));
  return [...relativeContacts(facts), ...setLines(facts), ...restaurants];
}
