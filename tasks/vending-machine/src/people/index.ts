import type { Contact } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { buildingContacts } from "./building.ts";
import { setLines } from "./set-lines.ts";
import { supplierContacts } from "./suppliers/index.ts";

export function contacts(facts: Facts): Contact[] {
  return [...buildingContacts(facts), ...supplierContacts(facts), ...setLines(facts)];
}
