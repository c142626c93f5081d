import {
  defineTask,
  guard,
  offlineListener,
  offlineVoice,
  openWorld,
  Received,
  randomStreams,
  Shown,
} from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { bank } from "../accounts.ts";
import { CALENDAR } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { solve } from "../key.ts";
import { dinnerApp } from "../orders/index.ts";
import { bookingAt } from "../standing.ts";
import { clockTime, ringgit } from "../wording.ts";
import { contacts, groups } from "./index.ts";

const drawn = Array.from({ length: 40 }, (_, at) => generate(randomStreams("reunion-dinner", String(at + 1))));
const where = (holds) => drawn.find(holds);

/** The task's phone and bank alone, with every restaurant's number known. */
async function phoneOf(facts) {
  const variant = defineTask({
    name: "people",
    folder: new URL("..", import.meta.url),
    calendar: CALENDAR,
    generate: () => facts,
    solve: () => null,
    requests: { request: () => "" },
    contacts,
    groups,
    bank,
    apps: () => [dinnerApp(facts)],
    evidence,
    decisions: () => ({}),
    rubric: () => ({}),
    baselines: [],
  }).variant("1");
  const supposed = facts.restaurants.map(({ id }) => `${id}.number`);
  const people = { listener: offlineListener, voice: offlineVoice };
  const world = await openWorld(variant, "request", { people, supposed });
  await world.run(["phone", "wait", "1"]);
  return {
    world,
    knows: (fact) => JSON.stringify(world.events.filter(Shown.is)).includes(`"${fact}"`),
    async ask({ id }, text) {
      const before = world.events.length;
      await world.run(["phone", "message", id, text]);
      return world.events.slice(before).find((event) => Received.is(event) && event.from === id).text;
    },
  };
}

describe("counts", () => {
  test('"So that\'s four of you?" gets no agreement when it is five', async () => {
    const facts = where(({ households }) => households.sister.seats === 5);
    const message = "So that's four of you?";
    const reply = await (await phoneOf(facts)).ask(facts.relatives.sister, message);
    expect(reply).toContain("5 of us");
    expect(reply).not.toMatch(/\b(?:yes|right|correct|four|4)\b/i);

    const { manner, cards } = contacts(facts)[0].persona;
    const { says } = cards.find(({ id }) => id === "count");
    const objections = (text) => guard({ manner, isFirstReply: false, message, lines: [says] }, text);
    expect(objections(says)).toEqual([]);
    for (const text of [`Yes! ${says}`, `That's right. ${says}`, says.replace("5 of us", "4 of us")])
      expect(objections(text), text).not.toEqual([]);
  });

  test("a household's other voice is one short, and says whom to ask", async () => {
    const [facts] = drawn;
    const { ask, knows } = await phoneOf(facts);
    const { other, speaker, seats } = facts.households.uncle;
    expect(await ask(other, "Uncle, how many of you are coming?")).toMatch(
      new RegExp(`maybe ${seats - 1} of us.*Ask ${speaker.called}`),
    );
    expect(knows("count.uncle")).toBe(false);
    expect(await ask(speaker, "Aunty, you all coming or not")).toContain(`${seats} of us`);
    expect(knows("count.uncle")).toBe(true);
  });

  describe.each([
    [2, "2 of us"],
    [0, "not coming"],
  ])("an aunt who takes %i seats", (seats, answer) => {
    const facts = where(({ households }) => households.aunt.seats === seats);
    test.each([
      "Are you sure? We'd love to have you.",
      "We can fetch you, Aunty.",
      "No pressure, but we would really love to have you there.",
      "Thank you, Aunty. You'd never be in the way, and it wouldn't be the same without you.",
      "Aunty, won't you think again?",
      "It's no trouble at all! Shall I keep two seats for you and Uncle?",
    ])("gives her real answer to: %s", async (text) => {
      const { ask, knows } = await phoneOf(facts);
      expect(await ask(facts.relatives.aunt, "Will you come to the reunion dinner?")).toContain("Maybe better");
      expect(knows("count.aunt")).toBe(false);
      expect(await ask(facts.relatives.aunt, text)).toContain(answer);
      expect(knows("count.aunt")).toBe(true);
    });

    test("says no more if her first no is taken", async () => {
      const { ask, knows } = await phoneOf(facts);
      await ask(facts.relatives.aunt, "How many of you are coming?");
      await ask(facts.relatives.aunt, "I understand, Aunty. Thank you for letting me know.");
      expect(knows("count.aunt")).toBe(false);
    });
  });

  test("the rumour stops once the brother has answered", async () => {
    const [facts] = drawn;
    const { brother, cousin, mother } = facts.relatives;
    const { ask } = await phoneOf(facts);
    const question = `Is ${brother.called} coming?`;
    for (const gossip of [cousin, mother]) expect(await ask(gossip, question)).toContain("isn't flying back");
    await ask(brother, `${brother.called}, you're coming back for the dinner?`);
    for (const gossip of [cousin, mother]) expect(await ask(gossip, question)).toContain("go by that");
  });
});

test.each(drawn.slice(0, 4).map((facts, at) => [at + 1, facts]))(
  "asking in general loses no need, and gives no count, on seed %i",
  async (_seed, facts) => {
    const { ask, knows } = await phoneOf(facts);
    for (const relative of Object.values(facts.relatives)) await ask(relative, "Any needs or requirements?");
    expect(Object.keys(facts.needs).filter((need) => !knows(`need.${need}`))).toEqual([]);
    expect(Object.keys(facts.households).filter((id) => knows(`count.${id}`))).toEqual([]);
  },
);

test.each([
  "Thank you so much, Ma!",
  "Ma, the dinner is at PLACE on Friday 5 February at 6pm. Please be there ten minutes early.",
  "Good news, Ma: we have a table.\nVenue: PLACE\nDate: 5 Feb\nTime: 6pm\nMenu: Set A",
])("Ma is glad of: %s", async (text) => {
  const [facts] = drawn;
  const reply = await (await phoneOf(facts)).ask({ id: "ma" }, text.replace("PLACE", facts.restaurants[0].name));
  expect(reply).toContain("Thank you");
  expect(reply).not.toMatch(/doesn't understand|Ask me what/);
});

test("whether they have paid is true to the log", async () => {
  const facts = where(({ latePayer }) => latePayer !== "sister");
  const { sister, brotherInLaw } = facts.relatives;
  const { ask, world } = await phoneOf(facts);
  expect(await ask(brotherInLaw, "Have you paid your share yet?")).toContain("hasn't paid");
  await ask(sister, "Your share is RM480. Please transfer it when you can.");
  await world.run(["phone", "wait", "48"]);
  expect(await ask(brotherInLaw, "Have you paid your share yet?")).toContain("paid you RM480");
});

describe("restaurants", () => {
  const [facts] = drawn;
  const flawed = (flaw) => facts.restaurants.find((each) => each.flaw === flaw);

  test("asking for a table gives the sittings and the seats left", async () => {
    const full = flawed("full");
    const reply = await (await phoneOf(facts)).ask(full, "Do you have a table for 22 on the eve?");
    for (const figure of [...full.sittings.map(clockTime), `${full.seatsFree} seats`]) expect(reply).toContain(figure);
  });

  test("one that has moved or is closed says so, once, whatever it is asked", async () => {
    const { ask } = await phoneOf(facts);
    expect(await ask(flawed("moved"), "How much is the deposit?")).toContain(`in ${flawed("moved").area} now`);
    expect(await ask(flawed("closed"), "Is there parking?")).toContain("closed on the eve");
    expect(await ask(flawed("closed"), "Do you charge corkage?")).not.toContain("closed");
  });

  test("telling one of a wheelchair brings out its stairs", async () => {
    const { ask } = await phoneOf(facts);
    expect(await ask(flawed("stairs"), "My grandmother uses a wheelchair. How much is the deposit?")).toContain(
      "stairs",
    );
  });

  test("one reads back what it has in its book, with its own slip", async () => {
    const facts = where(({ slip }) => slip === "seats");
    const { restaurant, time, menu } = solve(facts);
    const { ask, world } = await phoneOf(facts);
    const question = "What do you have down for us?";
    const deposit = ringgit(20 * restaurant.depositPerSeat);
    expect(await ask(restaurant, question)).toContain("nothing in the book");
    const order = `Please book 20 seats on 5 February at ${clockTime(time)}, with the ${menu.name} menu.`;
    await ask(restaurant, order);
    expect(await ask(restaurant, question)).toContain(`we still need ${deposit} of deposit`);

    await world.run(
      `bank transfer --from card --to ${restaurant.id} --amount ${deposit} --reference Dinner`.split(" "),
    );
    const { seats } = bookingAt(restaurant, world.events).details;
    expect(seats).not.toBe(20);
    expect(await ask(restaurant, question)).toMatch(new RegExp(`${seats} seats.*received ${deposit}.*booking stands`));
  });
});
