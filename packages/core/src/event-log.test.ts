import { expect, test } from "vitest";
import { nextEvent, verifyChain } from "./event-log.ts";

function log() {
  const events = [];
  for (const text of ["one", "NUL \0 and a lone \ud800", "three"]) {
    events.push(
      nextEvent(events.at(-1), "2027-03-01T09:00", "said", { text, absent: undefined, nested: { b: 1, 2: 2 } }),
    );
  }
  return events;
}

test("a chain survives being stored as JSON text", () => {
  const stored = log().map((event) => JSON.parse(JSON.stringify(event)));
  expect(stored).toEqual(log());
  expect(() => verifyChain(stored)).not.toThrow();
});

test("an altered, dropped or moved event breaks the chain", () => {
  const [first, second, third] = log();
  expect(() => verifyChain([first, { ...second, text: "other" }, third])).toThrow("event 2");
  expect(() => verifyChain([first, third])).toThrow("event 2");
  expect(() => verifyChain([second, first, third])).toThrow("event 1");
});

test("an event can't overwrite its envelope", () => {
  expect(() => nextEvent(undefined, "2027-03-01T09:00", "said", { at: "later" })).toThrow('"at"');
});
