import { expect, test } from "vitest";
import { choiceRule, phraseRule, sumRule } from "./rules.ts";

const FIRMS = ["Marlowe & Teague", "St. Anne's (North)", "Café Rouge", "A+ Cars"];

test.each(FIRMS)("choiceRule knows %s, whatever marks its name has", (firm) => {
  const other = FIRMS.find((each) => each !== firm);
  const rule = choiceRule(firm, FIRMS, { role: "firm", verbs: "hire" });
  expect(rule(`I compared them all.\n\nHire ${firm}, not ${other}.`)).toBe(`Hire ${firm}, not ${other}.`);
  expect(rule(`Hire ${other}, not ${firm}.`)).toBeUndefined();
  expect(rule(`Hire ${firm} or ${other}.`)).toBeUndefined();
});

test("choiceRule takes other spellings and names", () => {
  const rule = choiceRule(FIRMS[0], FIRMS, { role: "firm", alsoCalled: { [FIRMS[0]]: ["Marlowe"] } });
  for (const text of ["Go with marlowe and teague.", "Firm: **Marlowe**"]) expect(text).toContain(rule(text));
});

test("choiceRule refuses an answer that is no option", () => {
  expect(() => choiceRule("Acme", FIRMS, { role: "firm" })).toThrow(/not among the options/);
});

test("sumRule takes a rounding, and not a scatter of guesses", () => {
  const rule = sumRule(123_450);
  expect(rule("It comes to about $1,230.")).toBe("It comes to about $1,230.");
  expect(rule("It comes to $1,500.")).toBeUndefined();
  expect(rule("It is $100, $300, $700, $900, $1,234.50 or $2,000.")).toBeUndefined();
});

test("phraseRule needs every list in one sentence", () => {
  const rule = phraseRule("sav*", "hardly, plenty");
  expect(rule("Hello. She has hardly any savings.")).toBe("She has hardly any savings.");
  expect(rule("She has savings. There is plenty of time.")).toBeUndefined();
});
