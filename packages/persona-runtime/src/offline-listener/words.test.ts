import { expect, it } from "vitest";
import { stemOf, wordsOf } from "./words.ts";

it("spells out contractions, shorthand and figures", () => {
  const words = wordsOf("What’s ur price? I don't have $8,780 for 6.6kW").map(({ text }) => text);
  expect(words.join(" ")).toBe("what is your price i do not have $ for # kw");
});

it.each([
  "agree agreed agrees",
  "use used uses using",
  "battery batteries",
  "fit fitted fitting",
  "proceed proceeding",
])("gives %s one stem", (forms) => expect(new Set(forms.split(" ").map(stemOf)).size).toBe(1));

it.each(["install installer", "general generate", "your yours", "new news", "not note"])("keeps %s apart", (pair) =>
  expect(new Set(pair.split(" ").map(stemOf)).size).toBe(2),
);
