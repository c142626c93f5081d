import type { Contact } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";

export function supplierContacts(_facts: Facts): Contact[] {
  return [];
}
