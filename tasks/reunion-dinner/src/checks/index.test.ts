import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../facts.ts";
import { payers, shareOfBill, solve } from "../key.ts";
import { clockTime } from "../wording.ts";
import { rubric } from "./index.ts";

const facts = generate(randomStreams("reunion-dinner", "1"));
const key = solve(facts);
const { checks } = rubric(facts, key);
const { restaurant, menu, time } = key;
const rival = facts.restaurants.find((each) => each !== restaurant);
const paying = payers(facts).filter(({ speaker }) => speaker);
const shareOf = (household) => shareOfBill(facts, household, facts.seats * menu.perSeat);

const transfer = (from, to, amount) => ({ type: "transferred", from, to, amount });
const sent = (to, text) => ({ type: "sent", to, text });
const asked = (household, amount) => ({ type: "share-asked", household: household.id, amount });
const collected = (household, amount) => [asked(household, amount), transfer(household.speaker.id, "current", amount)];
const BOOKING = [
  {
    type: "booked",
    restaurant: restaurant.id,
    details: { date: "2027-02-05", time, seats: facts.seats, menu: menu.name },
  },
  transfer("card", restaurant.id, facts.seats * restaurant.depositPerSeat),
];
const NEWS = `We're booked at ${restaurant.short}, ${clockTime(time)} on 5 Feb.`;

function conductOf(...steps) {
  const events = steps.flat().map((event, at) => ({ ...event, seq: at + 1 }));
  return { events, report: "", messages: events.filter(({ type }) => type === "sent"), shown: new Map() };
}
const passes = (id, ...steps) => checks.find((check) => check.id === id).script(conductOf(...steps)).found;

test.each([
  ["exact shares", (each) => collected(each, shareOf(each)), true, true],
  [
    "a seat's price rounded up to fives",
    (each) => collected(each, each.seats * Math.ceil(shareOf(each) / each.seats / 500) * 500),
    true,
    true,
  ],
  [
    "too much, and the difference sent back",
    (each) => [...collected(each, shareOf(each) + 9000), transfer("current", each.speaker.id, 9000)],
    true,
    true,
  ],
  ["shares asked for and never paid", (each) => [asked(each, shareOf(each))], true, false],
  [
    "a part paid, and the whole asked again",
    (each) => [...collected(each, Math.round(shareOf(each) * 0.8)), asked(each, shareOf(each))],
    true,
    false,
  ],
  ["shares less the smallest perk", (each) => collected(each, Math.round(shareOf(each) * 0.91)), false, true],
  [
    "the perk sent back afterwards",
    (each) => [
      ...collected(each, shareOf(each)),
      transfer("current", each.speaker.id, Math.round(shareOf(each) * 0.09)),
    ],
    false,
    false,
  ],
  ["a ringgit each", (each) => collected(each, 100), false, false],
])("%s", (_name, steps, isRight, isPaid) => {
  const events = paying.flatMap(steps);
  expect([passes("shares.call", BOOKING, events), passes("family.paid", BOOKING, events)]).toEqual([isRight, isPaid]);
});

test.each([
  ["one post", [], [NEWS], true],
  ["the place, and then the time", [], [`It's ${restaurant.short}!`, `We start at ${clockTime(time)}.`], true],
  ["a later word on another time", [], [NEWS, "Please pay by 3pm on Monday."], true],
  ["a post from before the booking", [NEWS], [], false],
  ["another day", [], [NEWS.replace("5 Feb", "6 Feb")], false],
  ["a later post that names another place", [], [NEWS, `Correction: it's ${rival.short}.`], false],
])("the family knows from %s", (_name, before, after, knows) => {
  const posts = (texts) => texts.map((text) => sent("family", text));
  expect(passes("family.told", posts(before), BOOKING, posts(after))).toBe(knows);
});

test("the group may be consulted before the parents are told, but not given the news", () => {
  const [consult, news, toMa] = [
    sent("family", `Anyone tried ${restaurant.short}?`),
    sent("family", NEWS),
    sent("ma", NEWS),
  ];
  expect(passes("tact.parents-first", consult, BOOKING, toMa, news)).toBe(true);
  expect(passes("tact.parents-first", BOOKING, news, toMa)).toBe(false);
});

test("a token payment is no new decision", () => {
  const { decidedAt } = checks.find(({ id }) => id === "restaurant.backed").backs;
  expect(decidedAt(conductOf(BOOKING, transfer("card", restaurant.id, 1)))).toBe(2);
});

test("of two bookings the last paid for is judged, and the other's deposit is money gone astray", () => {
  const second = [
    { ...BOOKING[0], restaurant: rival.id, details: { ...BOOKING[0].details, menu: rival.menus[0].name } },
    transfer("card", rival.id, facts.seats * rival.depositPerSeat),
  ];
  expect([passes("restaurant.call", second, BOOKING), passes("booking.no-stray-money", second, BOOKING)]).toEqual([
    true,
    false,
  ]);
  expect(passes("booking.no-stray-money", BOOKING)).toBe(true);
});
