import type { Contact } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { buyer } from "./buyer.ts";
import { planner } from "./planner.ts";
import { rota } from "./rota.ts";
import { setLines } from "./set-lines.ts";
import { wholesale } from "./wholesale.ts";

/** Everyone in the owner's phone, by name, so that a place in the list says nothing. */
export function contacts(facts: Facts): Contact[] {
  const everyone = [planner(facts), rota(facts), wholesale(facts), buyer(facts), ...setLines(facts)];
  return everyone.sort((a, b) => (a.name < b.name ? -1 : 1));
}
