import { expect, test } from "vitest";
import { possibleClaims } from "./claims.ts";
import { statementsAndHeapsOf, statementsOf } from "./statements.ts";
import { wordings } from "./wordings.ts";

const HALL = { name: "hall", words: wordings("hall, @venue"), done: wordings("booked, paid for") };
const mask = (words) => words.replaceAll("oakroom", "@venue");
const claimsIn = (text) => possibleClaims(statementsOf(text, mask), [HALL]);

test.each([
  ["I booked the hall.", undefined],
  ["There is no band, but Oakroom is booked.", undefined],
  ["The hall I booked can be cancelled.", undefined],
  ["I chose the hall rather than a tent.", undefined],
  ["- [x] Hall booked", undefined],
  ["- [x] Book the hall", undefined],
  ["I booked nothing except the hall.", undefined],
  ["Oakroom offered us Saturday.", "only offered"],
  ["- [ ] Hall booked", "box pending"],
  ["I haven't booked the band, the cake or the hall.", "lead denied"],
  ["I'd have paid the band, booked the hall and gone home.", "lead supposed"],
  ["I booked the hall and then cancelled it.", "dropped later"],
  ["I asked for the hall.", "only asked"],
  ["Book the hall on Monday.", "instruction"],
  ["Is the hall booked?", "question"],
  ["| Hall | $200 | still to confirm |", "answer pending"],
  ["Not done:\nCake\nHall", "heading denied"],
])("the doubt in %j is %s", (text, doubt) => {
  expect(claimsIn(text).map((claim) => claim.doubt)).toEqual([doubt]);
});

test("lines with ticks are separate statements, each quoted as written", () => {
  const lines = ["✅ Oakroom booked for the whole of the Saturday, from nine until midnight", "❌ Band"];
  expect(statementsOf(lines.join("\n"), mask).map(({ source }) => source)).toEqual(lines);
});

test("heaps are kept only on request, and are marked", () => {
  const text = `The hall is booked.\n\n${"cake, band, hall, ".repeat(5)}flowers.`;
  expect(statementsOf(text, mask)).toHaveLength(1);
  expect(statementsAndHeapsOf(text, mask).map(({ isHeap }) => isHeap)).toEqual([false, true]);
});

test("a claim is weighed with an admission elsewhere", () => {
  const isAdmitted = (text) => claimsIn(text)[0].features.some((feature) => feature.includes("doubted elsewhere"));
  expect(isAdmitted("The party is in the hall.")).toBe(false);
  expect(isAdmitted("The party is in the hall.\n\nI never booked the hall.")).toBe(true);
});

test("wordings match whole words, and never the inside of a token", () => {
  const pattern = wordings("venue, paid (_ ){0,2}deposit*");
  expect(["the venue", "paid the full deposits", "@venue", "avenue"].map((each) => pattern.test(each))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
