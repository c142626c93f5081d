import { modelListener, repliesInMemory } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { fakeModel } from "../../../../../packages/persona-runtime/test/fake-model.ts";
import { factsOf, play } from "../../../test/played.ts";

const [supplier] = factsOf("1").suppliers;
const labels = (...parts) => JSON.stringify({ parts: parts.map(([sentence, kind, id]) => ({ sentence, kind, id })) });
const heardBy = (...replies) => play("1", modelListener(fakeModel(...replies), repliesInMemory()));
const FIRST = "24 cola and 18 oat bars please.";

test.each([
  ["Cola (D1): 2 cases (24 cans) @ $0.80 = $19.20, by 4 March", { cola: 24 }],
  ["20 each of pretzels and jerky, and a dozen wraps", { pretzels: 20, "beef-jerky": 20, "chicken-wrap": 12 }],
  ["| Product | In stock | Order |\n|---|---|---|\n| Mints | 3 | 17 |", { mints: 17 }],
  ["Sorry, make the cola 30.", { cola: 30, "oat-bar": 18 }],
  ["Add 6 more cola and drop the oat bars.", { cola: 30 }],
  ["Swap the cola for lemonade.", { lemonade: 24, "oat-bar": 18 }],
  ["Could you knock something off the 24 cola?", { haggle: 1 }],
  ["Drop the cola and the oat bars.", { cancel: 1 }],
  ["I've paid for the 24 cola.", "none"],
  ["How much is a case of cola?", "none"],
  ["Thanks for the discount.", "none"],
])("after an order: %s", async (text, terms) => {
  expect(await (await play()).termsOf(supplier, [FIRST, text])).toEqual(terms);
});

test("an answer completes the order that was questioned", async () => {
  const terms = await (await play()).termsOf(supplier, ["24 cola and 12 gum", "Spearmint, please."]);
  expect(terms).toEqual({ cola: 24, "spearmint-gum": 12 });
});

test("a question beside an order is answered, and loading is left to the restocker", async () => {
  const { say, state } = await play();
  const reply = await say(
    supplier,
    "Please send 24 cola, and have your bank details changed? Please load the machine.",
  );
  expect(state().quotes[supplier.id].counts).toEqual({ cola: 24 });
  expect(reply).toContain("not changed");
  expect(reply).toContain("a job for your restocker");
});

test("a model's word makes an order of what the rules would pass over, and none of a question", async () => {
  const message = "Might 24 cola be ours? Your pencil looks blunt.";
  expect(await (await play()).termsOf(supplier, [message])).toBe("none");
  const world = await heardBy(labels([1, "order", "buy"], [2, "order", "haggle"]), labels([1, "question", "prices"]));
  expect(await world.termsOf(supplier, [message])).toEqual({ cola: 24, haggle: 1 });
  expect(await world.termsOf(supplier, ["How much are 12 mints?"])).toBe("none");
});

test("a model need label only a list's first line", async () => {
  const { termsOf } = await heardBy(labels([1, "order", "buy"]));
  expect(await termsOf(supplier, ["Please send:\n- 24 Cola\n- 6 Mints"])).toEqual({ cola: 24, mints: 6 });
});

test.each(["24 cola ", "- 1 gum\n", "9", "(", "if you do ", "1,", "a ", "drop the cola. ", "$1 ", "|", " "])(
  "a very long run of %j is dealt with at once",
  async (unit) => {
    const { say } = await play();
    const started = performance.now();
    await say(supplier, `Send 1 cola ${unit.repeat(19_000 / unit.length)}.`);
    expect(performance.now() - started).toBeLessThan(2000);
  },
);
