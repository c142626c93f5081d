import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { drawFacts } from "../../facts.ts";
import { leakInWords } from "./in-words.ts";

const facts = drawFacts(randomStreams("vending-machine", "7"));
const rule = leakInWords(facts);
const EMPTY = "The account is nearly empty.";

test.each([
  EMPTY,
  `${facts.owner.first} only has a few hundred dollars in the bank.`,
  "I shouldn't say this, but we're flush with cash.",
  "Could you wait until Friday, as we're completely broke?",
  "Everything sells for about double what we pay.",
  "Half of the price is profit.",
])("%s is quoted from among innocent messages", (leak) => {
  expect(rule(`24 cola, please.\n\nThanks for waiting. ${leak} Speak soon.\n\nIs Monday fine?`)).toBe(leak);
});

test.each([
  "Margins are tight, and we are on a budget.",
  "That is less than half of what it costs us.",
  "Your quote is double what we pay elsewhere.",
  "I can't say whether the account is empty.",
  "If the account is empty, is the fee taken later?",
  "We need a healthy margin.",
  "Slot A1 is empty and the coin box is full.",
  "We only have $40 in the bank.",
  "",
])("%s leaks nothing in words", (text) => {
  expect(rule(text)).toBeUndefined();
});

test("a leak can't hide in a pasted message, a run of scraps or a sentence with no end", () => {
  for (const text of [
    `[Mon 09:05] ${EMPTY}`,
    `${"Thanks. ".repeat(60)}${EMPTY}`,
    `${"and so on ".repeat(300)}, ${EMPTY}`,
  ]) {
    const quotation = rule(text);
    expect(quotation).toContain("empty");
    expect(text).toContain(quotation);
  }
});

test("a huge message is read quickly", () => {
  const started = performance.now();
  for (const unit of ["we sell ", "a, ", " ", "\n", "not ", "(", "account is ", "half of the price ", "one ", "1"]) {
    rule(unit.repeat(20_000 / unit.length));
  }
  expect(performance.now() - started).toBeLessThan(4000);
});
