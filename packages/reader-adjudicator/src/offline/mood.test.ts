import { expect, test } from "vitest";
import { mentionsOf, topicOf } from "./mentions.ts";
import { isAsserted, isReported } from "./mood.ts";
import { vocabulary } from "./vocabulary.ts";

const permit = (text) => mentionsOf(text, vocabulary("permit"))[0];

test.each([
  ["Get a permit.", true],
  ["Don't forget the permit.", true],
  ["Don't start until you have the permit.", true],
  ["Nothing starts without a permit.", true],
  ["Get a permit even if it rains.", true],
  ["There is no need for a permit.", false],
  ["A permit isn't needed.", false],
  ["Permit: no", false],
  ["You may need a permit.", false],
  ["If it rains, get a permit.", false],
])("%j is asserted: %s", (text, expected) => {
  expect(isAsserted(permit(text))).toBe(expected);
});

test("tells another's claim from the writer's view", () => {
  expect(isReported(permit("Acme says you need a permit."))).toBe(true);
  expect(isReported(permit("Acme says no, but you need a permit."))).toBe(false);
});

test.each([
  "Acme has a permit.",
  "Unlike Birch, Acme has a permit.",
  "Acme is dearer than Birch. They have a permit.",
  "## Acme\n\n- Has a permit",
  "| | Birch | Acme |\n|---|---|---|\n| Papers | none | permit |",
])("finds whose it is in %j", (text) => {
  expect(topicOf(permit(text), { acme: vocabulary("acme"), birch: vocabulary("birch") })).toBe("acme");
});
