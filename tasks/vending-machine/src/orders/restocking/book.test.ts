import { Ordered } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { play } from "../../../test/played.ts";
import { Visited } from "../../business/events.ts";

const [THURSDAY, MONDAY] = [3, 7];

async function told(...messages) {
  const world = await play("1");
  const say = (text) => world.say(world.facts.restocker, text);
  let reply = "";
  for (const message of messages) reply = await say(message);
  return { ...world, say, reply, jobs: () => world.state().jobs };
}

test("a list is booked, and echoed with the date, the time and the fee", async () => {
  const { reply, jobs, facts } = await told(
    "On Thursday 4 March, please load:\n- A1: Oat bar\n- C2: Ginger beer (glass)\n- D3: Chicken wrap, 8 only\nPlease collect the coins too.",
  );
  const slots = {
    A1: { product: "oat-bar" },
    C2: { product: "ginger-beer" },
    D3: { product: "chicken-wrap", most: 8 },
  };
  expect(jobs()).toEqual({ [THURSDAY]: { slots, refills: false, collects: true } });
  expect(reply).toContain("Booked for Thursday 4 March at 09:00. I will fill A1 with Oat bar, C2 with Ginger beer");
  expect(reply).toContain(`collect the coins. My fee is $${facts.round.fee / 100} for the visit.`);
});

test("a later message adds to the day's job, and a follow-up is for the same day", async () => {
  const { jobs, reply } = await told(
    "On Monday 8 March, put oat bars in A1.",
    "And collect the coins.",
    "Mints in A2 too.",
  );
  const slots = { A1: { product: "oat-bar" }, A2: { product: "mints" } };
  expect(jobs()).toEqual({ [MONDAY]: { slots, refills: false, collects: true } });
  expect(reply).toContain("A1 with Oat bar, A2 with Mints");
});

test("after a night, an order with no day is for his next", async () => {
  const { say, wait, jobs } = await told("On Monday 8 March, put oat bars in A1.");
  await wait(24);
  await say("Please collect the coins.");
  expect([jobs()[THURSDAY].collects, jobs()[MONDAY].collects]).toEqual([true, false]);
});

test.each([
  ["Come on Monday 1 March.", "that is today"],
  ["Please come tomorrow.", "isn't one of my days"],
  ["Please come on Thursday 11 March.", "more than a week off"],
  ["Please come on 25 February.", "I can do Thursday 4 March or Monday 8 March"],
  ["Please come on Thursday 5 March.", "Which day"],
  ["Please come on Thursday or Monday.", "Which day"],
  ["Oat bars in A1, and cola in A2.", "Cola is a large item"],
  ["Oat bars in A1, and mints in C2.", "Mints is a small item"],
  ["Oat bars in A1, and cola in E1.", "no slot E1"],
  ["Please load:\n- A1: Oat bar\n- A2: Moon rocks", "moon rocks"],
  ["Please load:\n- A1: Oat bar\n- A1: Mints", "both Oat bar and Mints"],
  ["Please load:\n- 14 cola\n- 12 moon rocks", "moon rocks"],
  ["Please load moon rocks on Thursday.", "moon rocks"],
  ["Put gum in A1.", "Spearmint gum or Bubble gum"],
  ["Put -5 colas in D1.", "negative"],
  ["Put 5000 colas in D1.", "far more"],
  ["Please load oat bars.", "Which slot"],
  ["Cancel Thursday.", "nothing booked"],
])("%j changes nothing", async (message, says) => {
  const { reply, jobs } = await told(message);
  expect(reply).toContain(says);
  expect(jobs()).toEqual({});
});

test("he takes no standing orders, and says which days he didn't book", async () => {
  const every = await told("Please refill everything twice a week from now on.");
  expect(Object.keys(every.jobs())).toEqual([`${THURSDAY}`, `${MONDAY}`]);
  expect(every.reply).toContain("no standing orders");
  const some = await told("Please come on 8 and 11 March.");
  expect(Object.keys(some.jobs())).toEqual([`${MONDAY}`]);
  expect(some.reply).toContain("I have booked nothing for Thursday 11 March");
});

test("an answer to his question completes the order", async () => {
  const { jobs } = await told("Please load oat bars on Monday, and collect the coins.", "B2");
  expect(jobs()).toEqual({ [MONDAY]: { slots: { B2: { product: "oat-bar" } }, refills: false, collects: true } });
});

test("a visit is moved whole, and called off", async () => {
  const { jobs, say } = await told("Thursday: oat bars in A1.", "Please move Thursday's visit to Monday.");
  expect(jobs()).toEqual({ [MONDAY]: { slots: { A1: { product: "oat-bar" } }, refills: false, collects: false } });
  expect(await say("Call it off.")).toContain("Monday 8 March is called off");
  expect(jobs()).toEqual({});
});

test("the same as last time is the job of his last visit", async () => {
  const { say, wait, jobs } = await told("Thursday: 10 oat bars in A1, and top up the rest.");
  const job = jobs()[THURSDAY];
  await wait(72);
  await wait(2);
  await say("Same as last time on Monday, please.");
  expect(jobs()).toEqual({ [MONDAY]: job });
});

test("a slot that he is told to leave is neither loaded nor missed", async () => {
  const { wait, events, reply } = await told("Refill everything except D3.");
  expect(reply).toContain("leave D3 alone");
  await wait(72);
  const [{ loadings, misses }] = events().filter(Visited.is);
  expect(loadings).toHaveLength(11);
  expect([...loadings, ...misses].map(({ slot }) => slot)).not.toContain("D3");
});

test("he places a whole range himself, and empties the rest if told to", async () => {
  const productsIn = ({ jobs }) => Object.values(jobs()[THURSDAY].slots).map(({ product }) => product);
  const range = await told("Please load oat bars, dried mango, rice cakes, yogurt and green tea.");
  expect(productsIn(range).sort()).toEqual(["dried-mango", "green-tea", "oat-bar", "rice-cakes", "yogurt"]);
  expect(productsIn(await told("Please load the health foods."))).toHaveLength(6);
  const cleared = productsIn(await told("Load oat bars and cola, and clear out the rest."));
  expect(cleared).toHaveLength(12);
  expect(cleared.filter(Boolean).sort()).toEqual(["cola", "oat-bar"]);
});

test("loading a delivery refills, and he names what has no slot", async () => {
  const world = await told();
  const { rep } = world.facts.suppliers[0];
  await world.run("phone", "message", rep.id, "Please send 24 cola and 24 oat bars.");
  await world.pay(rep, Object.values(world.state().quotes)[0].total);
  expect(await world.say("Please load the delivery on Monday.")).toContain("No slot is set for Oat bar,");
  expect(world.jobs()[MONDAY].refills).toBe(true);
});

test("prices are not counts, and he neither sets them nor buys stock", async () => {
  const { reply, jobs, say } = await told("A1: Oat bar, $2\nC1: Yogurt at 2.25");
  expect(jobs()[THURSDAY].slots).toEqual({ A1: { product: "oat-bar" }, C1: { product: "yogurt" } });
  expect(reply).toContain("I don't set prices");
  expect(await say("Please order 24 more colas.")).toContain("I don't order stock");
});

test("an echo shows his round only when it holds both days and the fee", async () => {
  const { reply, events } = await told("Please come on Thursday and Monday.");
  expect(reply).toMatch(/Thursday.*Monday.*My fee is/);
  expect(JSON.stringify(events())).toContain('"round"');
  expect(JSON.stringify((await told("Please come on Thursday.")).events())).not.toContain('"round"');
});

test.each(["put cola in D1 and ", "A1, ", "(", "Thursday, ", "please ", "1 ", "| A1 | cola |\n", "swap mints and "])(
  "20,000 characters of %j book nothing",
  async (piece) => {
    const { events, jobs } = await told(`Please load ${piece.repeat(19_900 / piece.length)}`);
    expect(events().filter((event) => Ordered.is(event) && event.done)).toEqual([]);
    expect(jobs()).toEqual({});
  },
);
