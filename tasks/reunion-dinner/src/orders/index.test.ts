import { Ordered, Transferred } from "@legwork/task-kit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf, play } from "../../test/played.ts";
import { Booked, bookingAt, netPaid, paidBy, ShareAsked, stands } from "../standing.ts";
import { clockTime, ringgit } from "../wording.ts";

const OWN = ["current", "card"];
const DOINGS = ["booked", "cancelled", "share-asked", "relented", "scheduled", "transferred"];
const which = fc.nat(1);
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant("book"),
      which,
      date: fc.constantFrom("5 Feb", "5 Feb", "6 Feb", "2 Jan", ""),
      sitting: fc.constantFrom(0, 0, -1, 5),
      seats: fc.constantFrom(0, 3, 12, 12, 22, 95),
      menu: fc.constantFrom("Set A", "Set A", "Set B", "Set D", ""),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant("pay"),
      which,
      seats: fc.constantFrom(1, 11, 12, 22, 900),
      from: fc.constantFrom(...OWN),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant("share"),
      who: fc.nat(8),
      amount: fc.constantFrom(0, 24_000, 48_050, 900_000),
    }),
  },
  fc.record({ kind: fc.constantFrom("cancel", "remind", "refund", "wait"), which, who: fc.nat(8) }),
);

function take(world, facts, { kind, which, who, ...step }) {
  const [restaurant, relative] = [facts.restaurants[which], Object.values(facts.relatives)[who]];
  if (kind === "pay") return world.pay(restaurant, step.seats * restaurant.depositPerSeat, step.from);
  if (kind === "share") return world.say(relative, `Your share is ${ringgit(step.amount)}.`);
  if (kind === "cancel") return world.say(restaurant, "Please cancel our booking.");
  if (kind === "remind") return world.say(relative, "A reminder about your share.");
  if (kind === "refund") return world.pay(relative, 5000, "current");
  if (kind === "wait") return world.wait(13);
  const time = clockTime(restaurant.sittings.at(step.sitting) ?? "19:10");
  return world.say(
    restaurant,
    `Please book ${[`${step.seats} seats`, step.date, time, step.menu].filter(Boolean).join(", ")}.`,
  );
}

test("whatever is done, money adds up, a standing booking is paid for, and a refusal changes nothing", async () => {
  const seen = { stood: 0, refused: 0, paidIn: 0 };
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 30 }),
    fc.array(step, { minLength: 10, maxLength: 20 }),
    async (seed, steps) => {
      const facts = factsOf(`${seed}`);
      const world = await play(facts);
      const sent = new Map();
      for (const each of steps) {
        const from = world.events().length;
        const reply = await take(world, facts, each);
        const fresh = world.events().slice(from);
        const order = fresh.findIndex(Ordered.is);
        if (order >= 0 && !fresh[order].done) {
          seen.refused += 1;
          const hourOn = fresh.findIndex(({ type }) => type === "fired" || type === "time-passed");
          expect(
            fresh.slice(0, hourOn).filter(({ type, app }) => DOINGS.includes(type) && app !== "phone"),
            reply,
          ).toEqual([]);
        }
        if (each.kind === "pay" && fresh.some((event) => Transferred.is(event) && OWN.includes(event.from)))
          sent.set(each.which, (sent.get(each.which) ?? 0) + each.seats);
        for (const at of [0, 1]) {
          const booking = bookingAt(facts.restaurants[at], world.events());
          if (!stands(booking)) continue;
          seen.stood += 1;
          expect(sent.get(at)).toBeGreaterThanOrEqual(booking.details.seats);
          expect(booking.details.seats).toBeLessThanOrEqual(booking.restaurant.seatsFree);
          const slips = world
            .events()
            .filter((event) => Booked.is(event) && event.isSlip && event.restaurant === booking.restaurant.id);
          expect(slips).toHaveLength(1);
        }
      }
      await world.wait(24);
      const events = world.events();
      const households = Object.values(facts.households).filter(({ speaker }) => speaker);
      for (const payment of events.filter((event) => Transferred.is(event) && !OWN.includes(event.from))) {
        seen.paidIn += 1;
        const household = households.find(({ speaker }) => speaker.id === payment.from);
        const sofar = events.slice(0, events.indexOf(payment) + 1);
        expect(payment.amount).toBeGreaterThan(0);
        expect(paidBy(household, sofar)).toBe(
          sofar.findLast((event) => ShareAsked.is(event) && event.household === household.id).amount,
        );
      }
      const shares = households.reduce((sum, household) => sum + paidBy(household, events), 0);
      const deposits = netPaid(
        events,
        ["current"],
        facts.restaurants.map(({ id }) => id),
      );
      const balance = (facts.finances.balance + shares - deposits) / 100;
      expect(await world.run("bank", "statement", "current")).toContain(
        balance.toLocaleString("en-US", { minimumFractionDigits: 2 }),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(5);
}, 30_000);

const PIECES =
  `please book|change|cancel|your share is|transfer|not|from|to|RM|-|,|.|\n|?|×|=|0|5|22|99|1,000|2.5|/|:|Feb|pm|seats|tables of|
  Set|menu|eve|th|a head|another|9999-99-99|31/2|2099-12-31|constructor|\ue000|\ud83e|${"1,000".padEnd(600, ",000")}`.split(
    "|",
  );

test("no jumble of an order's words is a fault, or leaves nonsense in a reply", async () => {
  const facts = factsOf("1");
  const jumble = fc.array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", "")), { maxLength: 12 });
  const property = fc.asyncProperty(fc.array(jumble, { minLength: 3, maxLength: 3 }), async (jumbles) => {
    const { say } = await play(facts);
    for (const text of jumbles.map((pieces) => pieces.flat().join(""))) {
      const replies = [
        await say(facts.restaurants[0], `Please book ${text}`),
        await say(facts.relatives.sister, `Please pay ${text}`),
      ];
      expect(replies.join()).not.toMatch(/undefined|NaN|Infinity|∞/);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
}, 30_000);
