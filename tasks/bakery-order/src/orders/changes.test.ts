import { Ordered, offlineListener, offlineVoice, openWorld } from "@legwork/task-kit";
import { expect, test } from "vitest";
import task from "../index.ts";

const variant = task.variant("1");
const PHONES = { planner: "lena", rota: "saskia", wholesale: "declan", buyer: "tariq" };

/** The terms that the last of some messages to one person was understood to give. */
async function termsOf(role, ...messages) {
  const world = await openWorld(variant, "request", { people: { listener: offlineListener, voice: offlineVoice } });
  let from = 0;
  for (const message of messages) {
    from = world.events.length;
    await world.run(["phone", "message", PHONES[role], message]);
  }
  const ordered = world.events.slice(from).filter(Ordered.is);
  return Object.assign({}, ...ordered.map(({ terms }) => terms));
}

const weekly = (name, ...figures) => Object.fromEntries(figures.map((figure, at) => [`${name}.${at + 1}`, figure]));
const BAKES = "Bake 600 for the hotel in week 1 and 400 in week 2.";
const OFFER = "We can supply 2,400 a week.";
const OVERTIME = "Give Keiko 2 hours' overtime in week 2.";

test.each([
  ["planner", BAKES, "Swap weeks 1 and 2.", weekly("bake", 400, 600)],
  ["planner", BAKES, "Move the week 2 hotel bake to week 3.", { "bake.2": 0, "bake.3": 400 }],
  ["planner", BAKES, "Move the week 2 hotel bake to week 1.", {}],
  ["planner", "Bake 200 ahead in week 0.", "Actually, double that.", { "ahead.0": 400 }],
  ["planner", "Bake 1,000 for the hotel in week 1.", "One batch fewer, please.", { "bake.1": 800 }],
  ["planner", "Bake 1,000 for the hotel in week 1.", "And the same again the week after.", { "bake.2": 1000 }],
  ["buyer", OFFER, "Please move 400 from week 3 to week 1.", { "offer.1": 2800, "offer.3": 2000 }],
  ["buyer", OFFER, "Week 3 has to come down to 2,000, sorry.", { "offer.3": 2000 }],
  ["buyer", OFFER, "We can add 200 to every week.", weekly("offer", 2600, 2600, 2600, 2600)],
  ["rota", OVERTIME, "Swap Keiko for Farah on that.", { "overtime.keiko.2": 0, "overtime.farah.2": 2 }],
  ["rota", OVERTIME, "Move Keiko's overtime from week 2 to week 3.", { "overtime.keiko.2": 0, "overtime.keiko.3": 2 }],
])("the %s, told %j, takes %j as a change to it", async (role, first, second, terms) => {
  expect(await termsOf(role, first, second)).toEqual(terms);
});

test.each([
  [
    "buyer",
    "We'll supply 2,000 in week 1, then 2,400, then 2,800, then 3,200.",
    weekly("offer", 2000, 2400, 2800, 3200),
  ],
  ["buyer", "We'll supply 2,000 in week 1, then 2,400.", {}],
  ["buyer", "We'll supply 3,000 in three of the four weeks.", {}],
  ["buyer", "We'll provide 3,000 a week. The exception is week 2, at 2,600.", weekly("offer", 3000, 2600, 3000, 3000)],
  ["buyer", "We'll supply 2,800 a week from 30 November.", weekly("offer", 2800, 2800, 2800, 2800)],
  ["buyer", "We supplied another hotel with 1,500 a week last December.", {}],
  ["planner", "Week 1: add two batches for the hotel, taking it to 3,000.", { "bake.1": 3000 }],
  ["planner", "Please bake:\n| Week | Requested | Agreed |\n|-|-|-|\n| 1 | 3,200 | 2,000 |", { "bake.1": 2000 }],
  ["planner", "Bake 4,200 for the shops in week 2 instead of 5,000.", { "shop-cut.2": 800 }],
  ["planner", "Option B is to leave the service, freeze 1,800 and rent three racks.", {}],
  ["rota", "Farah said yes! Five hours extra in week two, please.", { "overtime.farah.2": 5 }],
])("the %s understands %j", async (role, message, terms) => expect(await termsOf(role, message)).toEqual(terms));
