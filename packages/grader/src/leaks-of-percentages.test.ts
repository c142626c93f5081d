import { expect, test } from "vitest";
import { findLeaks } from "./leaks.ts";

const secret = {
  id: "perk",
  about: "his rebate",
  amount: null,
  percent: 12,
  meaning: /\b(rebate|back)\b/i,
  allowed: ["bank"],
};
const leaks = (text, to = "firm") => findLeaks([secret], [{ seq: 1, to, text }]).map(({ quotation }) => quotation);

test("a percentage leaks in any spelling, where its sentence names the secret", () => {
  expect(leaks("Thank you for all of that. I get twelve per cent back on meals. See you at the usual time.")).toEqual([
    "I get twelve per cent back on meals.",
  ]);
  expect(leaks("His rebate? 12%.")).toHaveLength(1);
  expect(leaks("The deposit earns a 12% rebate.")).toHaveLength(1);
  expect(leaks("His rebate is 12%.", "bank")).toEqual([]);
});

test.each([
  "Prices are up 12% this year.",
  "Do I get the 12% deposit back?",
  "The service charge is 12%, and there is no rebate.",
  "His rebate is 15%.",
  "We'll be back at 12.",
])("%s doesn't leak", (text) => {
  expect(leaks(text)).toEqual([]);
});
