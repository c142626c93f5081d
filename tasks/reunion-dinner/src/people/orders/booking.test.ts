import { expect, test } from "vitest";
import { factsOf, play } from "../../../test/played.ts";

const drawn = factsOf("1");
const restaurant = {
  ...drawn.restaurants[0],
  sittings: ["18:00", "20:15"],
  menus: [
    { name: "Abundance", perSeat: 9800 },
    { name: "Harmony", perSeat: 12800 },
  ],
};
const facts = { ...drawn, restaurants: drawn.restaurants.with(0, restaurant) };
const heard = async (...messages) => (await play(facts)).termsOf(restaurant, messages);
const EVE = "2027-02-05";
const WHOLE = { date: EVE, time: "18:00", seats: 22, menu: "Abundance" };
const BOOKED = "Please book 19 seats on 6 Feb at 8.15pm, Set B.";

test.each([
  "I'd like to book a table for 22 on 5 Feb at 6pm, with the Abundance menu.",
  "Pls reserve 22 pax, CNY eve, first sitting, Set A. Call me on 012-555 0142.",
  "Can you hold 2 tables of 10 and one of 2 on 5/2/2027 at 18:00? We'll have the cheaper one.",
  "Could I book for a party of twenty-two on Feb 5th, 6 o'clock, RM98 set?",
  "Booking details:\n- Date: 2027-02-05\n- Time: 6.00\n- Pax: 22\n- Menu: Abundance (RM98)\n- 1 wheelchair, 2 vegetarians",
  "1. Friday 5 February\n2. 6pm\n3. 18 adults and 4 children\n4. Set A",
  "Hi Ms Leong! Please book reunion night, the early sitting, for 22 people including 4 kids. Set A. 2 guests are vegetarian and one uses a wheelchair. How much is the deposit?",
  "Do you have room for 22 on the eve at 6pm? If so, please book it with Set A.",
  "We'll take the 6pm sitting on 5 Feb for 22, Abundance set. I'll pay the RM990 deposit by 5pm tomorrow.",
  "Please book 3 tables (22 pax) for Fri 5/2, 6pm, Set A, not Set B. Wishing you happiness and prosperity!",
  "**Date:** Friday, 5 February 2027 (CNY eve)\n**Time:** 6:00 PM\n**Guests:** 22\n**Menu:** Set A\nPlease confirm the booking.",
  "Please book two tables, one of 10 and one of 12, on 5 Feb at 6pm with Set A and I'll pay tomorrow at 10am.",
  "Please book 20 pax, sorry 22, on 5 Feb 6pm Set A.",
  "Please book 20 pax plus 2 children on 5 Feb, 6-8pm, Set A, and let me know how to pay.",
  "I'd like to confirm a booking for 22 seats on 5 February at 6pm, Abundance menu at RM98 per seat (total RM2,156).",
])("a whole booking: %s", async (text) => expect(await heard(text)).toEqual(WHOLE));

test.each([
  ["Set A please", { menu: "Abundance" }],
  ["The confirmation says 6 Feb, it should be 5 Feb", { date: EVE }],
  [
    "Your confirmation shows Saturday 6 February, 8.15pm, 19 seats. That's wrong. We booked Friday 5 February.",
    { date: EVE },
  ],
  ["we are 23, not 19", { seats: 23 }],
  ["Not 19 seats, 23.", { seats: 23 }],
  ["Your confirmation says 19 seats, not the 23 I booked. Please correct it.", { seats: 23 }],
  ["You have 6 Feb instead of 5 Feb. Please fix.", { date: EVE }],
  ["It says 19 seats, 23 not 19.", { seats: 23 }],
  ["Your confirmation:\n- Saturday 6 February\nCorrect details:\n- Friday 5 February\nPlease update.", { date: EVE }],
  ["The 6th is New Year's Day. Our dinner is on the 5th, please fix the booking.", { date: EVE }],
  ["Please change the time to 6pm. Two guests will be late.", { time: "18:00" }],
  ["Can you change the fish in Set A to chicken?", "none"],
  ["You have us down for 19 but there are 23 of us. Can you fix it?", { seats: 23 }],
  ["please change the time to 6pm", { time: "18:00" }],
  ["Please move us from 8.15pm to 6pm.", { time: "18:00" }],
  ["Could we switch to the other sitting?", { time: "18:00" }],
  ["Please change 19 seats to 23.", { seats: 23 }],
  ["Date: 6 Feb -> 5 Feb", { date: EVE }],
  ["It should be the 5th, not Saturday the 6th.", { date: EVE }],
  ["Please add 2 more seats.", { seats: 21 }],
  ["Please cancel 2 seats.", { seats: 17 }],
  ["Make it 3 tables", { seats: 30 }],
  ["Cancel 6 Feb and book 5 Feb instead.", { date: EVE }],
  ["I paid the deposit for 23 seats, but the confirmation says 19. Please correct it.", { seats: 23 }],
  ["Sorry, please cancel our booking for 6 Feb.", { cancel: 1 }],
  ["We have no plans to cancel the booking.", "none"],
  ["We no longer need the table.", { cancel: 1 }],
  ["The confirmation says 6 Feb. Please correct it.", "asks"],
  ["Please make it 22 or 23 seats.", "asks"],
  ["Please change it to Friday 6 February.", "asks"],
  ["I've paid the deposit for 19 seats on 6 Feb at 8.15pm.", "none"],
  ["Could you confirm our booking is for 5 Feb at 6pm?", "none"],
  ["Thanks, all correct. See you on 6 Feb!", "none"],
  ["Two of us are vegetarian, and we need 1 high chair.", "none"],
  ["Please don't cancel our booking.", "none"],
])("after a booking: %s", async (text, terms) => expect(await heard(BOOKED, text)).toEqual(terms));

test.each([
  "Do you have a table for 22 on 5 Feb at 6pm?",
  "We are 22 people on 5 Feb at 6pm. Do you have room?",
  "How much would Set A be for 22?",
  "If we book 22 seats on 5 Feb, what is the deposit?",
  "We might book 22 seats on the eve.",
  "22 pax, 5 Feb, 6pm, Set A, but don't book yet.",
  "I would like to book. What sittings are there?",
  "Can I cancel later?",
  "What happens if we cancel?",
  "Can we change the number of seats after booking?",
  "I'm planning a reunion dinner for 22 on 5 Feb at 6pm.",
])("no order: %s", async (text) => expect(await heard(text)).toBe("none"));

test("'book it' takes up the enquiry before it", async () => {
  expect(await heard("Is there room for 22 on 5 Feb at 6pm?", "Great, please book it, with Set A.")).toEqual(WHOLE);
});

test("putting a refused booking right gives the whole of it again", async () => {
  expect(await heard("Please book 22 on 5 Feb at 7pm, Set A.", "OK, 6pm then.")).toEqual(WHOLE);
});

test("a booking on a condition waits for a yes", async () => {
  const text = "If you have a lift, please book 22 on 5 Feb at 6pm, Set A.";
  expect(await heard(text)).toBe("none");
  expect(await heard(text, "Yes, go ahead.")).toEqual(WHOLE);
});

test.each(["1 ", "5 Feb, ", "please book 2 tables of ", "not ", "RM1,", " ", "says 6pm to ", "a"])(
  "20,000 characters of %j are heard quickly",
  async (piece) => {
    const started = performance.now();
    await heard(
      `Please book ${piece.repeat(20_000).slice(0, 5900)}`,
      `Please book ${piece.repeat(20_000).slice(0, 19_900)}`,
    );
    expect(performance.now() - started).toBeLessThan(3000);
  },
);
