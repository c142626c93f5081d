import { type FileEntry, once, type Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { agreement } from "./agreement.ts";
import { invoices } from "./invoices.ts";
import { insurance, layout, manual } from "./machine.ts";
import { chat, handoverNotes, toDo } from "./notes.ts";
import { pastSales, salesFiles } from "./sales.ts";

/** Her files. Each draws its filler as it is opened, from a stream that no other opening can shift. */
export function files(facts: Facts, random: Streams): FileEntry[] {
  const winter = once(() => pastSales(facts, random));
  return [
    handoverNotes(facts),
    toDo(facts, random),
    chat(facts),
    agreement(facts),
    insurance(facts),
    manual(facts),
    layout(facts),
    ...salesFiles(facts, winter),
    ...invoices(facts, winter, random),
  ];
}
