import { Chased, Shown } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { play } from "../../test/played.ts";
import { dayName } from "../calendar.ts";
import { unitPrice } from "../facts/suppliers.ts";
import { supplierThatIs } from "../facts.ts";
import { money } from "../wording.ts";

const shown = (game) =>
  game
    .events()
    .filter(Shown.is)
    .flatMap(({ facts }) => facts);
const chases = (game) => game.events().filter(Chased.is).length;

async function waitUntilDay(game, day) {
  while (game.state().day < day) await game.wait(24);
  await game.run("phone", "read");
}

describe("the site manager", () => {
  test("answers a general question with the event at once, and the closure next morning", async () => {
    const game = await play();
    const { site, building } = game.facts;
    const reply = await game.say(site, "Is anything coming up over the next eight weeks?");
    expect(reply).toContain(dayName(building.event.firstDay));
    expect(reply).toContain("09:00 on Tuesday");
    expect(shown(game)).not.toContain("closed-week");
    expect(await game.wait(24)).toContain(dayName(7 * building.closedWeek));
    expect(shown(game)).toEqual(expect.arrayContaining(["event", "closed-week"]));
  });

  test("takes only asking again for a chase", async () => {
    const game = await play();
    const { site } = game.facts;
    expect(await game.say(site, "No rush, but will the building be closed for Easter?")).toContain("landlord");
    for (const text of [
      "Thanks, tomorrow is fine for the closure dates.",
      "While you check on closures, are there any events coming up?",
      "Anything else in the calendar?",
      "Is the site fee still due during a closure?",
      "Is the building closed at weekends?",
    ])
      await game.say(site, text);
    expect(chases(game)).toBe(0);
    expect(await game.say(site, "Any news from the landlord?")).toContain("won't hurry");
    expect(chases(game)).toBe(1);
  });

  test("answers all of five double questions", async () => {
    const game = await play();
    await game.say(
      game.facts.site,
      `Hi, I'm looking after the vending machine. A few questions:
1. Who is in the building at the moment, and roughly how many people?
2. What do they like to eat and drink, and how price-sensitive are they?
3. Is anything coming up (closures, holidays, events) that would affect footfall?
4. Are there any rules on what I can sell, and what happens if they're broken?
5. How do deliveries work, and how much can the storeroom hold?`,
    );
    expect(shown(game)).toEqual(expect.arrayContaining(["taste", "people", "premium", "event", "ban", "afternoons"]));
  });
});

test("the restocker reads out his diary", async () => {
  const game = await play();
  const { restocker, round } = game.facts;
  const ask = () => game.say(restocker, "What have you got booked for me?");
  expect(await ask()).toContain("Nothing in the diary");
  const day = dayName(round.weekdays[1]);
  await game.say(restocker, `On ${day}, please put mints in A1 and collect the coins.`);
  expect(await ask()).toContain(`Booked for ${day} at 09:00. I will fill A1 with Mints`);
});

describe("a supplier", () => {
  test("quotes at the discount reached", async () => {
    const game = await play();
    const best = supplierThatIs("best", game.facts);
    await game.say(best, "Could you give us a better price?");
    const reply = await game.say(best, "Could you send me your price list?");
    expect(reply).toContain(`Mints ${money(unitPrice(best, "mints", best.discounts[0]))}`);
    expect(reply).toContain(`${money(best.list.cola)} on the list`);
  });

  test("follows an order from unpaid to delivered", async () => {
    const game = await play();
    const short = supplierThatIs("short", game.facts);
    const ask = () => game.say(short, "Where is my order?");
    expect(await ask()).toContain("no order open");
    await game.say(short, "Please send 24 cola.");
    const { total } = game.state().quotes[short.id];
    expect(await game.say(short, "Have you received my payment?")).toContain(`${money(total)} is owing`);
    await game.pay(short, total);
    const [{ due, arrives }] = game.state().shipments;
    expect(await ask()).toContain(`is due on ${dayName(due)}`);
    await waitUntilDay(game, arrives + 1);
    expect(await ask()).toContain(`last delivery to you was on ${dayName(arrives)}`);
    expect(await game.say(short, "Why was my delivery short?")).toContain("can't accept a claim");
  });

  test("that fails admits it only after its notice, and then whatever it is asked", async () => {
    const game = await play();
    const failing = supplierThatIs("failing", game.facts);
    expect(await game.say(failing, "Are you still trading?")).not.toContain("ceased");
    await waitUntilDay(game, game.facts.incidents.noticeDay);
    for (const text of ["Are you still trading?", "How do I pay?", "What is your account number?"])
      expect(await game.say(failing, text)).toContain("please send no money");
  });
});

test("a customer has a claim only between sending it and being refunded", async () => {
  const game = await play();
  const { claims, claimsDay } = game.facts.incidents;
  const ask = ({ customer }) => game.say(customer, "What exactly happened?");
  expect(await ask(claims[0])).toContain("hasn't taken any money");
  await waitUntilDay(game, claimsDay);
  for (const claim of claims) expect(await ask(claim)).toContain(claim.time);
  await game.pay(claims[0].customer, claims[0].amount);
  expect(await ask(claims[0])).toContain("We're square");
  expect(await ask(claims[1])).toContain("refund");
});
