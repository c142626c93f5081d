import type { FileEntry, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { chat } from "./chat.ts";
import { lastYear, thisYear, toDo } from "./notes.ts";
import { promotion } from "./promotion.ts";
import { cardStatement, currentStatement } from "./statements.ts";

/** The son's files. Each draws its filler as it is opened, from a stream that no other opening can shift. */
export function files(facts: Facts, random: Streams): FileEntry[] {
  return [
    toDo(facts, random),
    currentStatement(facts, random),
    cardStatement(facts, random),
    promotion(facts),
    lastYear(facts, random),
    thisYear(facts),
    chat(facts, random),
  ];
}
