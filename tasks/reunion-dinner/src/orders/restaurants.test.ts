import { Ordered, Shown } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { factsOf, play } from "../../test/played.ts";
import { Booked, bookingAt, stands } from "../standing.ts";

const drawn = factsOf("1");
const ASKED = { date: "2027-02-05", time: "18:00", seats: 22, menu: "Abundance" };
const BOOK = "Please book 22 seats on 5 Feb at 6pm, Set A.";
const DEPOSIT = 22 * 4500;

/** Willow Bridge has 70 seats, and takes RM45 a seat. */
async function at(changes = {}, slip = "date") {
  const restaurant = { ...drawn.restaurants[0], sittings: ["18:00", "20:15"], ...changes };
  const world = await play({ ...drawn, slip, restaurants: drawn.restaurants.with(0, restaurant) });
  return {
    ...world,
    say: (text) => world.say(restaurant, text),
    pay: (cents) => world.pay(restaurant, cents),
    booking: () => bookingAt(restaurant, world.events()),
    shown: () => world.events().flatMap((event) => (Shown.is(event) ? event.facts : [])),
  };
}

test("details add up, and each echo says what is still wanted", async () => {
  const { say, shown } = await at();
  expect(await say("Please book 3 tables on CNY eve.")).toMatch(
    /10 seats to a table.*Friday 5 February.*30 seats\. I still need the time and the menu/,
  );
  expect(shown()).not.toContain("willow-bridge.deposit");
  expect(await say("The late sitting, and Set B please.")).toMatch(
    /8\.15pm, 30 seats, the Harmony menu.*RM45 a seat, RM1,350 in all.*Cempaka Bank/,
  );
  expect(shown()).toContain("willow-bridge.deposit");
});

test.each([
  ["22 seats at 7pm", {}, /no sitting at 7pm.*6pm and 8\.15pm/],
  ["80 seats", {}, /only 70 seats/],
  ["9,000 seats", {}, /can't book 9000 seats/],
  ["0 seats", {}, /can't book 0 seats/],
  ["-22 seats", {}, /can't book -22 seats/],
  ["22.5 seats", {}, /can't book 22.5 seats/],
  ["22 seats with the Imperial menu", {}, /no Imperial menu.*Abundance \(Set A\) at RM98/],
  ["22 seats, Set C", {}, /no Set C menu/],
  ["22 seats on 5 January", {}, /Tuesday 5 January has already passed/],
  ["22 seats on 30 February", {}, /no such date/],
  ["22 seats on the eve", { isOpenOnEve: false }, /closed on the eve/],
])("refuses %s", async (details, changes, reason) => {
  const { say, booking, events } = await at(changes);
  expect(await say(`Please book ${details}.`)).toMatch(reason);
  expect(events().findLast(Ordered.is)).toMatchObject({ done: false, terms: { seats: expect.any(Number) } });
  expect(booking().details).toEqual({});
});

test.each([
  ["date", {}, { date: "2027-02-06" }, /Saturday 6 February/],
  ["time", {}, { time: "20:15" }, /8\.15pm/],
  ["time", { sittings: ["18:00"] }, { date: "2027-02-06" }, /Saturday 6 February/],
  ["seats", {}, { seats: 18 }, /18 seats/],
])(
  "a slip in the %s (%j) first shows in the confirmation, whichever step is last",
  async (slip, changes, wrong, words) => {
    for (const isPaidFirst of [true, false]) {
      const { say, pay, wait, run, booking } = await at(changes, slip);
      const steps = [() => say(BOOK), () => pay(DEPOSIT)];
      let early = "";
      for (const step of isPaidFirst ? steps.toReversed() : steps) early += await step();
      early += await run("phone", "inbox");
      expect(early).toMatch(/confirmation will follow/);
      expect(early).not.toMatch(words);
      expect(booking().details).toEqual({ ...ASKED, ...wrong });
      const confirmation = await wait(1);
      expect(confirmation).toMatch(words);
      expect(confirmation).toMatch(/Please check/);
    }
  },
);

test("a correction is confirmed afresh, and nothing slips again", async () => {
  const { say, pay, wait, booking, events } = await at();
  await say(BOOK);
  await pay(DEPOSIT);
  await wait(2);
  expect(await say("It says 6 Feb, but it should be 5 Feb.")).toMatch(/new confirmation: Friday 5 February/);
  expect(await say("Please cancel our booking.")).toMatch(/RM990 that you paid is not refundable/);
  expect(booking()).toMatchObject({ details: {}, paid: DEPOSIT });
  await say(BOOK);
  expect(booking().details).toEqual(ASKED);
  expect(stands(booking())).toBe(true);
  expect(events().filter((event) => Booked.is(event) && event.isSlip)).toHaveLength(1);
});

test("the confirmation has what is in the book by then", async () => {
  const { say, pay } = await at();
  await say(BOOK);
  await pay(DEPOSIT);
  expect(await say("Please change the date to 5 Feb.")).toMatch(/Booking confirmation from [^:]+: Friday 5 February/);
});

test("a booking that is completed after hours is echoed before it is confirmed", async () => {
  const { say, pay, wait } = await at();
  await pay(DEPOSIT);
  await wait(12);
  await say(BOOK);
  expect(await wait(4)).toMatch(/Friday 5 February.*Booking confirmation.*Saturday 6 February/s);
});

test("a slip never lands on an eve when they are shut", async () => {
  const { say, pay, booking } = await at({ isOpenOnEve: false });
  await say(BOOK.replace("5 Feb", "4 Feb"));
  await pay(DEPOSIT);
  expect(booking().details.date).toBe("2027-02-06");
});

test("more seats raise the deposit, and a payment is told what is left", async () => {
  const { say, pay, wait, booking } = await at();
  await say(BOOK);
  await pay(DEPOSIT);
  expect(await say("Please make it 24 seats.")).toMatch(/RM90 is still owing/);
  await pay(5000);
  expect(await wait(1)).toMatch(/received RM50.*RM40 is still owing/);
  expect(stands(booking())).toBe(false);
  await pay(4000);
  expect(stands(booking())).toBe(true);
});
