import { Ordered, offlineListener, offlineVoice, openWorld, Released, randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../facts.ts";
import task from "../index.ts";

const variants = ["1", "2", "3", "4", "5", "6"].map((seed) => ({
  seed,
  facts: generate(randomStreams("bakery-order", seed)),
}));
const withTemp = variants.find(({ facts }) => facts.works.agency);
const withRacks = variants.find(({ facts }) => facts.works.freezer.racks > 1);

/** What came of the last of some messages to one person. A number is a wait of that many hours. */
async function talk(role, steps, { seed } = variants[0]) {
  const variant = task.variant(seed);
  const world = await openWorld(variant, "request", { people: { listener: offlineListener, voice: offlineVoice } });
  const { id } = variant.contacts.find((contact) => contact.role === role);
  let [from, reply] = [0, ""];
  for (const step of steps) {
    from = world.events.length;
    const command = typeof step === "number" ? ["wait", `${step}`] : ["message", id, step];
    reply = (await world.run(["phone", ...command])).text;
  }
  const events = world.events.slice(from);
  return {
    reply,
    terms: Object.assign({}, ...events.filter(Ordered.is).map(({ terms }) => terms)),
    cards: events.filter(Released.is).flatMap(({ cards }) => cards),
  };
}

const BOOK_IT = "could you book it?";
const AGENCY = ["Please ask the agency again.", 25];

test("a question about what an order would cost is answered, and orders nothing", async () => {
  const rack = await talk("planner", ["What would it cost if we booked a rack?"]);
  expect(rack.reply).toContain("ring the cold store");
  expect([rack.terms, rack.cards]).toEqual([{}, []]);
  const hours = await talk("rota", ["what would it cost if we gave Anton 10 hours?"]);
  expect([hours.terms, hours.cards]).toEqual([{}, ["cost.overtime"]]);
});

test.each([
  [[]],
  [["What's the overtime rate?"]],
  [["What's the overtime rate?", "Who is on the pie line?", "Thanks."]],
])("'book it' takes the agency's temp, after %j", async (between) => {
  expect((await talk("rota", [...AGENCY, ...between, BOOK_IT], withTemp)).terms).toEqual({ cover: 1 });
});

test("'book it' books no temp unasked where it may mean the overtime just given", async () => {
  const overtime = `Give ${withTemp.facts.crew.find(({ willing }) => willing > 0).first} 1 hour of overtime in week 2.`;
  expect((await talk("rota", [...AGENCY, overtime, BOOK_IT], withTemp)).terms).not.toHaveProperty("cover");
});

test("'book it' takes a rack or the van after talk of it, and asks for the service's week", async () => {
  const rack = await talk("planner", ["What would it cost if we booked a rack?", 3, BOOK_IT], withRacks);
  expect(rack.terms).toEqual({ racks: 1 });
  const only = await talk("planner", ["Ask the cold store about racks.", 3, "How big is a batch?", BOOK_IT]);
  expect(only.terms).toEqual({ racks: 1 });
  const van = await talk("wholesale", ["What does the van cost?", "When is the deadline?", BOOK_IT]);
  expect(van.terms).toMatchObject({ "van.1": 1 });
  expect((await talk("planner", ["Can the service be moved?", BOOK_IT])).reply).toContain("Which week");
});

test.each(["planner", "rota", "wholesale"])("with nothing to point to, the %s asks what to book", async (role) => {
  const { reply, terms } = await talk(role, [BOOK_IT]);
  expect(reply).toContain("Book what?");
  expect(terms).toEqual({});
});

test("deliveries are arranged beside an offer", async () => {
  const { terms } = await talk("wholesale", ["Tell the hotel 3k a week and arrange deliveries"]);
  expect(terms).toMatchObject({ "offer.1": 3000, "offer.4": 3000, "van.1": 1, "van.4": 1 });
});

test("the buyer asks for four numbers until she has them, and not after", async () => {
  const whole = await talk("buyer", ["Yes, we'll take the whole order"]);
  expect(whole.reply).toContain("What are they?");
  expect(whole.terms).toEqual({});
  const { reply } = await talk("buyer", ["We can supply 2000 a week. Can you confirm that is all booked in?"]);
  expect(reply).toContain("That's confirmed");
  expect(reply).not.toContain("I need a number");
});

test("a sixth question is quoted back", async () => {
  const { reply } = await talk("planner", [
    "How big is a batch? When is the oven service? What's the shelf life? What's the bottleneck? What's the reject rate? Do the shops come first?",
  ]);
  expect(reply).toContain(`I didn't get to all of "Do the shops come first?".`);
});

test("other customers' orders aren't taken for their prices", async () => {
  const { cards } = await talk("wholesale", [
    "What do they charge if we fall short? Have we promised any other customer mince pies in those weeks?",
  ]);
  expect(cards).toEqual(["order.charge", "wholesale.others"]);
});

test("asked whether it all fits, the planner recaps", async () => {
  expect((await talk("planner", ["Will we fall short anywhere?"])).cards).toEqual(["planner.recap"]);
});

test("leave in January is noted for a later rota", async () => {
  expect((await talk("rota", ["Anton has w/c 25 Jan off."])).reply).toContain("isn't out yet");
});
