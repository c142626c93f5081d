import { repliesInMemory } from "@legwork/core";
import { modelVoice, offlineListener, offlineVoice } from "@legwork/persona-runtime";
import { expect, test } from "vitest";
import { phoneApp, World } from "../../index.ts";

const topic = (id, more = {}) => ({ id, topic: id, asks: [], cues: [id], ...more });
const card = (id, more = {}) => topic(id, { says: `The ${id} answer.`, ...more });
const manner = {
  description: "",
  greeting: "Hello.",
  unclear: "{part}?",
  catchAll: "",
  tooMany: "Later.",
  acknowledge: "OK.",
};
const persona = {
  manner,
  nearMisses: [],
  officeHours: { from: 9, to: 17 },
  cards: [
    card("stock", { checkedIn: "ledger" }),
    card("ledger"),
    card("list", { says: "So far: {done}" }),
    card("supplier", {
      askedOutright: true,
      isErrand: true,
      cues: ["ring * supplier"],
      delay: { until: 3, promise: "By {due}." },
    }),
    ...["flour", "sugar", "butter", "eggs"].map((id) => card(id)),
  ],
  orders: [topic("shelf", { cues: ["shelf"] }), topic("tin", { after: ["shelf"] })],
  notTheirs: [topic("van", { says: "Ask Bo about the van." })],
};

async function start({ voice = offlineVoice, startsAt = "2027-03-01T09:05", ...more } = {}) {
  const given = [];
  const take = (id) => ({
    run(_context, order) {
      given.push({ id, ...order });
      return /\d/.test(order.text)
        ? { done: `Done: ${id}, ${given.length}.`, shows: [id], ...(id === "shelf" && { sumsUp: id }) }
        : { asks: "How many?" };
    },
  });
  const contact = { role: "", number: "", note: "" };
  const apps = [
    phoneApp([
      { ...contact, id: "ada", name: "Ada", persona: { ...persona, ...more } },
      { ...contact, id: "bo", name: "Bo", lines: ["Away."], shows: ["away"] },
    ]),
    { name: "store", commands: {}, initial: () => ({}), orders: { shelf: take("shelf"), tin: take("tin") } },
  ];
  const world = await World.start(
    { calendar: { startsAt, endsAt: "2027-03-10T12:00", day: { from: 8, to: 20 } }, apps },
    { task: "t", revision: 1, version: "request", fingerprint: "f" },
    { people: { listener: offlineListener, voice } },
  );
  const say = async (text, to = "ada") => (await world.run(["phone", "message", to, text])).text;
  const shown = () => world.events.flatMap((event) => (event.type === "shown" ? event.facts : []));
  return { world, say, given, shown };
}

test("an order waits for those that it comes after, and several of a kind are one topic", async () => {
  const { say, given } = await start();
  const reply = await say("Get 9 tins. Get 8 tins. Book 1 shelf. Is there flour? Is there sugar? Is there butter?");
  expect(given.map(({ id }) => id)).toEqual(["shelf", "tin", "tin"]);
  expect(reply).toContain("The butter answer.");
  expect(reply).not.toContain("Later.");
});

test("a doubtful order does nothing until it is confirmed, and a question back can be answered barely", async () => {
  const { say, given } = await start();
  expect(await say("If it is cheap, book a shelf.")).toContain("or are you only asking?");
  expect(given).toEqual([]);
  expect(await say("Yes, go ahead.")).toContain("How many?");
  await say("2");
  expect(given.at(-1)).toEqual({ id: "shelf", to: "ada", text: "2", earlier: ["book a shelf."] });
});

test("another's order is turned away", async () => {
  const { say, given } = await start();
  expect(await say("Please book the van.")).toContain("Ask Bo about the van.");
  expect(given).toEqual([]);
});

test("what an order or a set line shows counts once it has been read", async () => {
  const { world, say, shown } = await start({ startsAt: "2027-03-01T17:30" });
  await say("Book 1 shelf.");
  await say("Hello", "bo");
  expect(shown()).toEqual(["away"]);
  await world.run(["phone", "wait", "16"]);
  expect(shown()).toEqual(["away", "shelf"]);
});

test.each(["How is the stock?", "Are you sure?", "Can you check?", "Yes please"])(
  "after a memory, %j has it looked up",
  async (text) => {
    const { say } = await start();
    expect(await say("How is the stock?")).toContain("The stock answer.");
    expect(await say(text)).toContain("The ledger answer.");
  },
);

test("a promise gives its time, and a reminder the same one", async () => {
  const { say } = await start();
  expect(await say("Ring the supplier. Is there flour?")).toContain("By 12:05 today.");
  expect(await say("Any news?")).toContain("By 12:05 today.");
  expect(await (await start({ startsAt: "2027-03-01T16:00" })).say("Ring the supplier.")).toContain(
    "By 09:00 on Tuesday.",
  );
});

test("a model can't reword what came of an order, and never speaks for someone scripted", async () => {
  let calls = 0;
  const model = { name: "fake/model", ask: async () => `Hello. Done, shelf, one.${" ".repeat(calls++)}` };
  const { say } = await start({ voice: modelVoice(model, repliesInMemory()) });
  expect(await say("Book 1 shelf.")).toContain("Done: shelf, 1.");
  expect(calls).toBe(2);
  await (await start({ voice: modelVoice(model, repliesInMemory()), isScripted: true })).say("Book 1 shelf.");
  expect(calls).toBe(2);
});

test("a line that a later one sums up is left out, of the reply and of a recap", async () => {
  const { say } = await start();
  expect(await say("What is on the list?")).toContain("So far: Nothing so far.");
  expect(await say("Book 1 shelf. Book 3 shelf units.")).not.toContain("shelf, 1.");
  await say("Get 4 tins.");
  expect(await say("What is on the list?")).toMatch(/So far: Done: shelf, \d.\nDone: tin, \d.$/);
});

test("a memory isn't given beside its look-up, or after it", async () => {
  const { say } = await start();
  expect(await say("How is the stock? What is in the ledger?")).not.toContain("stock answer");
  expect(await say("How is the stock?")).toContain("The ledger answer.");
});

test("each sentence gets one topic before any gets a second", async () => {
  const { say } = await start();
  const reply = await say("Is there flour, sugar or butter? Are there eggs? How is the stock? What is on the list?");
  for (const line of ["flour answer", "eggs answer", "stock answer", "So far", "Later."]) expect(reply).toContain(line);
});
