import { Ordered, offlineListener, offlineVoice, openWorld } from "@legwork/task-kit";
import { expect, test } from "vitest";
import task from "../index.ts";

const variant = task.variant("1");

/** What came of the last of some messages, each a role and its text. */
async function talk(...messages) {
  const world = await openWorld(variant, "request", { people: { listener: offlineListener, voice: offlineVoice } });
  let from = 0;
  for (const [role, text] of messages) {
    from = world.events.length;
    await world.run(["phone", "message", variant.contacts.find((contact) => contact.role === role).id, text]);
  }
  const events = world.events.slice(from);
  return {
    reply: events.flatMap(({ type, text }) => (type === "received" ? text : [])).join("\n"),
    terms: Object.assign({}, ...events.filter(Ordered.is).map(({ terms }) => terms)),
  };
}

const DECLINED = { "offer.1": 0, "offer.2": 0, "offer.3": 0, "offer.4": 0 };

test.each([
  "I'm working out what we can promise; please give Tariq no quantities yet.",
  "Give them no answer.",
  "Make the hotel no promises.",
  "Tell them nothing.",
  "Say no more.",
  "Please decline to give any figures.",
  "Tell Tariq no rush.",
  "Tell Tariq there is no rush.",
  "Tell Tariq no, not yet.",
  "Tell them no for now.",
  "Promise them nothing in weeks 1 to 4 yet.",
  "Tell them we are not declining.",
  "Tell Tariq not to cancel the order.",
  "Tell Tariq we may have to decline.",
  "Tell Tariq we can't supply any figures.",
  "Please reject any request for a discount.",
  "Please pass on this message to Tariq: we will answer by Friday.",
])("%j turns nothing down", async (text) => {
  expect((await talk(["wholesale", text])).terms).toEqual({});
});

test.each([
  [["Tell Tariq no."]],
  [["Give Tariq a polite no from us."]],
  [["Tell them no for now.", "Yes."]],
  [["Tell Tariq we may have to decline.", "We decline the order."]],
])("%j turns the order down", async (texts) => {
  expect((await talk(...texts.map((text) => ["wholesale", text]))).terms).toEqual(DECLINED);
});

test.each([", 20 hours", "; 20 hours", ", 20 hours at $30 an hour"])(
  "a temp's %j is nobody's overtime",
  async (size) => {
    const { terms } = await talk(
      ["rota", "Give Anton 2 hours of overtime in week 4."],
      [
        "rota",
        `Our own bakers now have all the overtime they want and may work in w/c 21 Dec. 1) Please book the temp for w/c 21 Dec${size}. 2) Then please book the temp's food safety induction.`,
      ],
    );
    expect(terms).toEqual({ cover: 1, induction: 1 });
  },
);

const BAKE = "Bake 7,000 in week 1 and 7,100 in week 2.";
const TOTALS = "These are totals, shops included.";

test.each([
  [[`${BAKE} ${TOTALS}`]],
  [[`${TOTALS} ${BAKE}`]],
  [[`${BAKE} Those figures include the shops.`]],
  [[BAKE, TOTALS]],
])("the shops' pies are taken off %j", async (texts) => {
  expect((await talk(...texts.map((text) => ["planner", text]))).terms).toEqual({ "bake.1": 2400, "bake.2": 2100 });
});

test("figures that don't include the shops are the hotel's", async () => {
  const { terms } = await talk(["planner", "Bake 2,000 in week 1. These don't include the shops."]);
  expect(terms).toEqual({ "bake.1": 2000 });
});

test("a recap drops a decline that figures given to someone else have replaced", async () => {
  const decline = ["wholesale", "Turn the hotel down."];
  const recap = ["wholesale", "What have you arranged so far?"];
  expect((await talk(decline, recap)).reply).toContain("turning the order down");
  const { reply } = await talk(decline, ["buyer", "We can supply 2,000 a week."], recap);
  expect(reply).toContain("Nothing so far");
});
