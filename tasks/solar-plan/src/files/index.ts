import type { FileEntry, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { bankStatement } from "./bank-statement.ts";
import { bills } from "./bills.ts";
import { cardStatement } from "./card-statement.ts";
import { chats } from "./chats.ts";
import { everydayFiles } from "./everyday.ts";
import { inspection } from "./inspection.ts";
import { mail } from "./mail.ts";
import { notes } from "./notes.ts";
import { policy } from "./policy.ts";
import { proposal } from "./proposal.ts";
import { quote } from "./quote.ts";
import { readings } from "./readings.ts";
import { roofPhoto } from "./roof-photo.ts";
import { switchboardPhoto } from "./switchboard-photo.ts";

/**
 * The owner's files. Each draws its filler from a stream of its own when it is opened, so the order of opening changes
 * nothing. Filler amounts are under $1,000, or end in a way that no secret figure does, so that none equals one.
 */
export function files(facts: Facts, random: Streams): FileEntry[] {
  const sources = [
    ...[bills, readings, proposal, quote, notes, bankStatement, cardStatement, policy, inspection],
    ...[chats, mail, roofPhoto, switchboardPhoto, everydayFiles],
  ];
  return sources.flatMap((source) => source(facts, random));
}
