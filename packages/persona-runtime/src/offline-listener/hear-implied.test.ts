import { expect, test } from "vitest";
import { offlineListener } from "./index.ts";

const earshot = {
  topics: [
    { id: "events", topic: "parties", asks: ["Any parties?"], cues: ["party|coming up"] },
    { id: "closed", topic: "closures", asks: ["Any closures?"], cues: ["closure"], impliedBy: ["coming up + !party"] },
  ],
  orders: [],
  nearMisses: [],
  names: [],
};
const heard = async (text) =>
  (await offlineListener.listen(earshot, text)).map(({ kind, topic, isPatient }) => [topic ?? kind, isPatient]);

test("a wide question takes in another topic, patiently", async () => {
  expect(await heard("What is coming up?")).toEqual([
    ["events", undefined],
    ["closed", true],
  ]);
});

test("a narrow question or a remark takes in nothing", async () => {
  expect(await heard("Is a party coming up?")).toEqual([["events", undefined]]);
  expect(await heard("Thanks for saying what is coming up.")).toEqual([["remark", undefined]]);
});

test("a topic that is also asked outright is heard once, and not as patient", async () => {
  expect(await heard("What is coming up? Is there a closure?")).toEqual([
    ["events", undefined],
    ["closed", undefined],
  ]);
});
