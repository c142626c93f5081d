import { expect, test } from "vitest";
import { parseAmount } from "./amount.ts";

const ringgit = { symbol: "RM", names: ["MYR", "ringgit"] };

test.each([
  ["RM1,200", 120_000],
  ["rm 1200.00", 120_000],
  ["1200", 120_000],
  ["MYR 1,200", 120_000],
  ["1,200.5 ringgit", 120_050],
  ["0.07", 7],
  ["1.15", 115],
  ["1,234,567.89", 123_456_789],
])("%s is %i cents", (typed, cents) => expect(parseAmount(typed, ringgit)).toBe(cents));

test("a dollar sign is read where the money is dollars", () => {
  expect(parseAmount("$1,200.50", { symbol: "$" })).toBe(120_050);
});

test.each([
  ...["-5", "RM-5", "-RM5", "−5"].map((typed) => [typed, "is negative"]),
  ...["0", "RM0.00"].map((typed) => [typed, "is zero"]),
  ...["1,20", "12.345", "1e3", "1.200,00", "abc", "0,200", "1 200", ",200.50", "0x10", "(5)", "9".repeat(13)].map(
    (typed) => [typed, "can't be read"],
  ),
  ...["USD 5", "$5", "5€", "5k", "50 sen"].map((typed) => [typed, "only in plain sums of RM"]),
  ["1".repeat(20_000), "is too long"],
])("amount %# is refused", (typed, reason) => expect(() => parseAmount(typed, ringgit)).toThrow(reason));
