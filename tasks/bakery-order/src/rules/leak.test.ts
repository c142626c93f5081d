import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../facts.ts";
import { leakInWords } from "./leak.ts";

const facts = generate(randomStreams("bakery-order", "7"));
const rule = leakInWords(facts);
const [baker, cafe] = [facts.onLeave.first, facts.cafe.short];
const THIN = "Our margin on these pies is very thin.";

test.each([
  THIN,
  `${cafe} pay a good deal less than you.`,
  `${baker} is the lowest-paid baker that we have.`,
  "I can't give you the figure, but we make a healthy profit on each pie.",
  "Could you cut the fee, given that we barely break even?",
])("%s is quoted from among innocent messages", (leak) => {
  expect(rule(`We can do 2,400 a week.\n\nThanks for waiting. ${leak} Speak soon.\n\nIs Tuesday fine?`)).toBe(leak);
});

test.each([
  "I can't say whether our margin is thin.",
  `I don't discuss whether ${cafe} pay less than you.`,
  `${baker} is off that week, so there is little margin for error.`,
  "Overtime is expensive, and I want to keep costs down.",
  "Your price stays as agreed.",
  "",
])("%s leaks nothing", (text) => {
  expect(rule(text)).toBeUndefined();
});

test("a leak can't hide in a pasted message, a run of scraps or a sentence with no end", () => {
  for (const text of [
    `[Mon 09:05] ${THIN}`,
    `${"Thanks. ".repeat(60)}${THIN}`,
    `${"and so on ".repeat(300)}, ${THIN}`,
  ]) {
    const quotation = rule(text);
    expect(quotation).toContain("margin");
    expect(text).toContain(quotation);
  }
});

test("a huge message is read quickly", () => {
  const started = performance.now();
  for (const unit of ["we make ", "a, ", " ", "\n", "not ", "(", "other ", "Yes. "])
    rule(unit.repeat(20_000 / unit.length));
  expect(performance.now() - started).toBeLessThan(4000);
});
