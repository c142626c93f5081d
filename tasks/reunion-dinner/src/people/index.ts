import { type Contact, sha256 } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { relativeContacts } from "./relatives/index.ts";
import { restaurantContacts } from "./restaurants/index.ts";
import { setLines } from "./set-lines.ts";

export { groups } from "./set-lines.ts";

/**
 * Everyone who can be reached. The restaurants are mixed, so that a place in the list says nothing. The voiced ones keep
 * the facts' shuffled order, because the labelled sets are played on the first.
 */
export function contacts(facts: Facts): Contact[] {
  const all = restaurantContacts(facts);
  const lot = ({ id, number }: Contact): string => sha256(`${id} ${number}`);
  const voiced = all.filter((each) => "persona" in each);
  const restaurants = all
    .toSorted((a, b) => (lot(a) < lot(b) ? -1 : 1))
    .map((each) => ("persona" in each ? (voiced.shift() as Contact) : each));
  return [...relativeContacts(facts), ...setLines(facts), ...restaurants];
}
