import { modelListener, repliesInMemory } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { fakeModel } from "../../../../../packages/persona-runtime/test/fake-model.ts";
import { play } from "../../../test/played.ts";

const labels = (...parts) => JSON.stringify({ parts: parts.map(([sentence, kind, id]) => ({ sentence, kind, id })) });

async function termsOf(message, ...replies) {
  const world = await play(
    "1",
    replies.length > 0 ? modelListener(fakeModel(...replies), repliesInMemory()) : undefined,
  );
  return world.termsOf(world.facts.restocker, [message]);
}

test.each([
  ["Could you come on Thursday?", { "03-04.refill": 1, "03-04.collect": 1 }],
  ["The delivery comes on Thursday afternoon, so please refill everything on Monday.", { "03-08.refill": 1 }],
  ["The nachos aren't selling. Please swap them for yogurt.", { "03-04.C1": "yogurt" }],
  ["Current layout:\n- A2: Cheese crackers\nFor Thursday:\n- A1: Oat bar", { "03-04.A1": "oat-bar" }],
  [
    "| Slot | Now | New | Qty | Price |\n|---|---|---|---|---|\n| C1 | Nachos | Yogurt | 9 | 2 |",
    { "03-04.C1": "yogurt", "03-04.C1.most": 9 },
  ],
])("%j is an order", async (message, terms) => {
  expect(await termsOf(message)).toEqual(terms);
});

test.each([
  "What would you charge to come on Thursday?",
  "Can you load a delivery on the day that it comes?",
  "I'm thinking of this:\n- A1: Oat bar\n- C1: Yogurt",
  "Thanks for putting the oat bars in A1.",
  "See you on Thursday!",
])("%j is no order", async (message) => {
  expect(await termsOf(message)).toBe("none");
});

test("a question beside an order is answered", async () => {
  const { say, facts, state } = await play("1");
  const alone = await say(facts.restocker, "Hello.").then(() =>
    say(facts.restocker, "What happens to out-of-date stock?"),
  );
  const answer = alone.slice(-40).trim();
  expect(await say(facts.restocker, "Please put yogurt in C1, and what happens to out-of-date stock?")).toContain(
    answer,
  );
  expect(state().jobs[3].slots).toEqual({ C1: { product: "yogurt" } });
});

test("a model's label takes in the list under it, and makes an order of what the rules pass over", async () => {
  const order = labels([1, "order", "visit"]);
  expect(await termsOf("On Monday, please load:\n- A1: Oat bar", order)).toEqual({ "03-08.A1": "oat-bar" });
  const oblique = "Might Monday suit you for a full top-up?";
  expect(await termsOf(oblique)).toBe("none");
  expect(await termsOf(oblique, order)).toEqual({ "03-08.refill": 1 });
});

test("what a model takes for a question books nothing", async () => {
  expect(await termsOf("Can you come on Thursday?", labels([1, "question", "days"]))).toBe("none");
});
