import type { Random } from "@legwork/task-kit";
import { DRIVE } from "../addresses.ts";
import { weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { count } from "../wording.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { managerOf, writers } from "./writers.ts";

function agency(facts: Facts, random: Random): Draft {
  const { owner, rota } = facts;
  const by = writers(facts);
  return thread(
    random.pick(["Your enquiry", "Thanks for your call", `${facts.agency.short}: an update`]),
    ["10-06", "10-13"],
    letter(
      by.agency,
      by.rota,
      `Hi ${rota.first},

You asked about a temp baker for December. I have been right through our books, and I'm sorry to say that as of today we have nobody free.

Placements do fall through, so it is worth trying me again in November. We don't keep a waiting list, so you would need to ring.`,
      { cc: by.owner, traps: [{ kind: "stale", correctedBy: "agency.now" }] },
    ),
    letter(
      by.rota,
      by.owner,
      `${owner.first}, so that's that for now. We don't need anyone for the shops' bake, so I'll leave it unless you tell me to ask again.`,
    ),
  );
}

function ovenService(facts: Facts, random: Random): Draft {
  const { owner, planner } = facts;
  const { week, lost } = facts.works.service;
  const by = writers(facts);
  return thread(
    random.pick(["Next visit", "Booking confirmation", `${facts.engineer.short}: your contract`]),
    ["09-15", "10-12"],
    letter(
      by.engineer,
      by.owner,
      `${owner.first},

Annual service of the pie ovens is booked for ${weekName(week)}. Each has to go cold and be stripped in turn. By ${planner.first}'s reckoning that takes ${count(lost)} pies off what the ovens can bake that week.

It can't be skipped or left to the new year, as the certificate runs out. It can be moved, for a fee, if I have another week open. That goes through ${planner.first}, who has my diary. I don't take bookings from anyone else, or we end up with two.`,
      { cc: by.planner, shows: ["service.date"] },
    ),
    letter(by.owner, by.engineer, "Noted, thank you. The shops will be covered that week, so leave it there for now.", {
      cc: by.planner,
    }),
  );
}

function planSent(facts: Facts, random: Random): Draft {
  const by = writers(facts);
  return thread(
    random.pick(["On the drive now", "For when you have a minute", "Done, with caveats"]),
    ["10-19", "10-22"],
    letter(
      by.planner,
      by.owner,
      `${facts.owner.first},

The pie line's plan to Christmas is saved as ${DRIVE.plan}. From ${weekName(0)} we bake mince pies and nothing else on that line.

Two caveats. The shops' figures are what the managers gave me this month, and managers change their minds. The hours assume that all five bakers are in every week. I shan't be reissuing it, so check both before you hang anything on it.`,
    ),
    letter(
      by.owner,
      by.planner,
      "Thank you. Beautifully neat, as ever. I'll read it properly when I get a quiet hour.",
    ),
  );
}

function biggerOrder(facts: Facts, random: Random): Draft {
  const { owner, planner, revision, shops } = facts;
  const by = writers(facts);
  const occasion = random.pick([
    "The traders' association has given us the stall at its late-night shopping",
    "The carol concerts have moved to the hall across the road, and we are doing the interval",
    "The winter market is going to be right outside our door this year",
    "The ice rink is going up on our doorstep for a week",
  ]);
  return thread(
    random.pick([`News from ${revision.shop.name}`, "Guess what", "A bit of luck"]),
    "2026-11-09T14:20",
    letter(
      managerOf(facts, shops.indexOf(revision.shop)),
      by.owner,
      `Hi ${owner.first},

I know you're away, so this is only to keep you in the picture. ${occasion}!

So ${revision.shop.name} needs an extra ${count(revision.extra)} mince pies in ${weekName(revision.week)}, on top of what I gave ${planner.first} in October. That's firm, and it's already in the shops' order book, though the plan on the drive won't have it. Our other weeks stay as they were.`,
      { cc: by.planner, shows: ["shops.revised"] },
    ),
  );
}

export function seasonThreads(facts: Facts, random: Random): Draft[] {
  return [agency, ovenService, planSent, biggerOrder].map((write) => write(facts, random));
}
