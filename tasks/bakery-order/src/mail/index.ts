import type { MailThread, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { posted } from "./draft.ts";
import { hotelThreads } from "./hotel.ts";
import { houseRuleThreads } from "./house-rules.ts";
import { personalThreads } from "./personal.ts";
import { seasonThreads } from "./season.ts";

const SUBJECTS = {
  hotel: hotelThreads,
  rules: houseRuleThreads,
  season: seasonThreads,
  personal: personalThreads,
};

/** The owner's mailbox, from August to the first Monday. */
export function mail(facts: Facts, random: Streams): MailThread[] {
  const drafts = Object.entries(SUBJECTS).flatMap(([name, write]) => write(facts, random(`mail/${name}`)));
  return posted(drafts, random("mail/dates"));
}
