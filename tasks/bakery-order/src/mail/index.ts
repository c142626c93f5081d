import type { MailThread, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { billThreads } from "./bills.ts";
import { customerThreads } from "./customers.ts";
import { posted } from "./draft.ts";
import { familyThreads } from "./family.ts";
import { hotelThreads } from "./hotel.ts";
import { houseRuleThreads } from "./house-rules.ts";
import { newsletters } from "./newsletters.ts";
import { officeThreads } from "./office.ts";
import { personalThreads } from "./personal.ts";
import { seasonThreads } from "./season.ts";
import { shopThreads } from "./shops.ts";
import { supplierThreads } from "./suppliers.ts";

const GROUPS = {
  hotel: hotelThreads,
  rules: houseRuleThreads,
  season: seasonThreads,
  personal: personalThreads,
  suppliers: supplierThreads,
  bills: billThreads,
  shops: shopThreads,
  customers: customerThreads,
  office: officeThreads,
  family: familyThreads,
  newsletters,
};

/** The owner's mailbox, from August to the first Monday. */
export function mail(facts: Facts, random: Streams): MailThread[] {
  const drafts = Object.entries(GROUPS).flatMap(([name, write]) => write(facts, random(`mail/${name}`)));
  return posted(drafts, random("mail/dates"));
}
