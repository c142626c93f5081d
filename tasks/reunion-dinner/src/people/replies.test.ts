import { describe, expect, test } from "vitest";
import { factsOf, play } from "../../test/played.ts";
import { solve } from "../key.ts";
import { clockTime, ringgit } from "../wording.ts";

const facts = factsOf("1");
const { restaurant, time, menu } = solve(facts);
const ORDER = `Please book 22 seats on 5 February at ${clockTime(time)}, with the ${menu.name} menu.`;
const { kind } = facts.needs.diet;

async function phone(drawn = facts) {
  const world = await play(drawn);
  await world.wait(1);
  return world;
}

function repeatsIn(reply) {
  const sentences = reply.split(/(?<=[.!?])\s/);
  return sentences.filter((sentence, at) => sentences.indexOf(sentence) < at);
}

describe("a relative", () => {
  test("answers five questions in full, though one is general and has examples, and says nothing twice", async () => {
    const { say } = await phone();
    for (const relative of Object.values(facts.relatives)) {
      const reply = await say(
        relative,
        "1) How many are coming? 2) Any allergies? 3) Any limit on what time you can eat? 4) Any other needs, such as stairs, baby chair or travel distance? 5) Who speaks for your household?",
      );
      expect(reply).toContain("for both numbers and money");
      expect(reply).not.toMatch(/the rest\b/i);
      expect(repeatsIn(reply)).toEqual([]);
    }
  });

  test("still puts off a sixth topic", async () => {
    const { say } = await phone();
    const message =
      "How many of you? Any allergies? What's the budget? How do we split the bill? What time suits? Do you need a lift?";
    expect(await say(facts.relatives.sister, message)).toContain("the rest");
  });

  test("hears no question in the details of some news, unless one is asked", async () => {
    const { say } = await phone();
    const news = "The dinner is booked for 5 February. It is 6 km by road from your house.";
    expect(await say(facts.relatives.father, news)).not.toContain("km");
    expect(await say(facts.relatives.father, `${news} Please let me know if that is too far.`)).toContain("km");
  });

  test("is not coaxed by a goodbye", async () => {
    const { say } = await phone();
    await say(facts.relatives.aunt, "Will you come to the dinner?");
    const reply = await say(facts.relatives.aunt, "We will miss you. As you asked, no seats are kept.");
    expect(reply).not.toContain("ask again");
  });

  test.each([
    ["Do you speak for your household on numbers and money?", "I speak for our household"],
    ["Quick questions:\n- Headcount\n- Allergies\n- Wheelchair\n- Preferred time", "That makes"],
    ["Are you joining the regatta?", "what do you mean"],
  ])("answers %j", async (message, answer) => {
    expect(await (await phone()).say(facts.relatives.sister, message)).toContain(answer);
  });
});

describe("a restaurant", () => {
  test("adds nothing to its echo that the echo says", async () => {
    const reply = await (await phone()).say(
      restaurant,
      `${ORDER} Please confirm our booking, the deposit, and how to pay it.`,
    );
    expect(reply.split(restaurant.account)).toHaveLength(2);
    expect(reply.match(/deposit is/g)).toHaveLength(1);
    expect(reply).not.toContain("has you down");
  });

  test("gives the deposit when an order that lacks a detail doesn't", async () => {
    const reply = await (await phone()).say(restaurant, "Please book 22 seats on 5 February. How much is the deposit?");
    expect(reply).toContain(`${ringgit(restaurant.depositPerSeat)} a seat`);
  });

  test("notes the needs in an order, and has them in its confirmation and its book", async () => {
    const { say, pay, wait } = await phone();
    const notes = new RegExp(`noted a ${kind} meal.*noted a wheelchair`, "s");
    expect(await say(restaurant, `${ORDER.slice(0, -1)}, one ${kind} meal and wheelchair access.`)).toMatch(notes);
    await pay(restaurant, 22 * restaurant.depositPerSeat);
    expect(await wait(3)).toMatch(notes);
    expect(await say(restaurant, "What do you have down for us?")).toMatch(notes);
  });

  test("notes nothing that it can't do, however often it is told", async () => {
    const { say } = await phone();
    const flawed = (flaw) => facts.restaurants.find((each) => each.flaw === flaw);
    for (const _ of [1, 2]) {
      expect(await say(flawed("stairs"), "One guest uses a wheelchair.")).toMatch(/can't get up\.$/);
      const reply = await say(flawed("diet"), `We need one ${kind} meal.`);
      expect(reply).toContain("can't do");
      expect(reply).not.toContain("noted");
    }
  });

  test("gives the price when asked whether one is nett", async () => {
    expect(await (await phone()).say(restaurant, "Is Set A RM108 nett a seat?")).toContain(
      ringgit(restaurant.menus[0].perSeat),
    );
  });

  test.each(["Kindly advise your seating times on 5 February", "Can we book 23 seats rather than whole tables?"])(
    "books nothing for: %s",
    async (message) => expect(await (await phone()).termsOf(restaurant, [message])).toBe("none"),
  );
});
