import { expect, test } from "vitest";
import { offlineListener } from "./index.ts";

const topics = ["parking", "corkage", "deposit", "menu", "aunty"].map((id) => ({
  id,
  topic: `all about the ${id}`,
  asks: [],
  cues: [id],
}));
const plain = { topics, orders: [], nearMisses: [], names: [] };
const local = {
  ...plain,
  idiom: { leadIns: "enquiry", formsOfAddress: "aunty", questionWords: "or not", withQuestionMark: "^got|suits" },
};
const heard = async (earshot, message) =>
  (await offlineListener.listen(earshot, message)).map((part) => part.topic ?? part.kind);

test.each([
  ["Enquiry:\n- parking\n- corkage\n- deposit\n- menu", ["parking", "corkage", "deposit", "menu"]],
  ["Aunty, there is parking?", ["parking"]],
  ["Is there a menu, aunty?", ["menu"]],
  ["What is the deposit, got parking?", ["deposit", "parking"]],
  ["Which menu suits you?", ["menu"]],
  ["What is the deposit? You have parking or not", ["deposit", "parking"]],
])("%s", async (message, parts) => {
  expect(await heard(local, message)).toEqual(parts);
  expect(await heard(plain, message)).not.toEqual(parts);
});

test("a form of address can still be asked about", async () => {
  expect(await heard(local, "Have you seen Aunty?")).toEqual(["aunty"]);
});
