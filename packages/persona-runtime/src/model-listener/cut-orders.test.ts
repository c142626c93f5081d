import { repliesInMemory } from "@legwork/core";
import { expect, test } from "vitest";
import { earshot } from "../../test/cafe.ts";
import { fakeModel } from "../../test/fake-model.ts";
import { modelListener } from "./index.ts";
import { promptVersionFor } from "./prompt.ts";

const modelOf = (...labels) =>
  fakeModel(JSON.stringify({ parts: labels.map(([sentence, id, kind = "order"]) => ({ sentence, kind, id })) }));
const listen = (model, message, recent?) => modelListener(model, repliesInMemory()).listen(earshot, message, recent);

test("code cuts each labelled order out of its sentence", async () => {
  const parts = await listen(
    modelOf([1, "vans"], [1, "temp"]),
    "Book 2 vans so that we can carry 1,200, and scrap the temp.",
  );
  expect(parts).toEqual([
    { kind: "order", order: "vans", text: "Book 2 vans" },
    { kind: "order", order: "temp", text: "scrap the temp.", cancels: true },
  ]);
});

test("a label on a lead-in takes the whole list, which is no heap", async () => {
  const list = ["Week 1: 300", "Week 2: 400", "Week 3: 500", "Week 4: 600", "Week 5: 700", "Week 0: 800"].join("\n");
  const text = `Please roast these:\n${list}`;
  expect(await listen(modelOf([1, "roast"]), text)).toEqual([{ kind: "order", order: "roast", text }]);
});

test("the model decides what is an order, where the rules would differ", async () => {
  expect(await listen(modelOf([1, "vans"]), "Two lorries would do nicely, because we have 900 to shift.")).toEqual([
    { kind: "order", order: "vans", text: "Two lorries would do nicely" },
  ]);
  expect(await listen(modelOf([1, "cost", "question"]), "Can you get 2 vans?")).toMatchObject([{ topic: "cost" }]);
});

test("a correction with no id goes to the last order, of which the model is told nothing", async () => {
  const model = modelOf([1, "none"]);
  const recent = {
    isLatest: true,
    reply: "SECRET",
    orders: [{ order: "vans", words: ["Book 2 vans"], outcome: "done" }],
  };
  expect(await listen(model, "Make that 3.", recent)).toMatchObject([{ order: "vans", earlier: ["Book 2 vans"] }]);
  expect(JSON.stringify(model.requests)).not.toContain("SECRET");
  expect(await listen(modelOf([1, "none"]), "Make that 3.")).toEqual([{ kind: "unclear", text: "Make that 3." }]);
});

test("only someone who takes orders has the new prompt", () => {
  expect([promptVersionFor(earshot), promptVersionFor({ ...earshot, orders: [] })]).toEqual([
    "listener 2",
    "listener 1",
  ]);
});

test("an order on a condition is never a chase", async () => {
  const message = "If the agency has someone, book them.";
  expect(await listen(modelOf([1, "agency", "question"]), message)).toMatchObject([{ isPatient: true }]);
  expect(await listen(modelOf([1, "agency", "chase"]), message)).toMatchObject([{ kind: "remark" }]);
});
