import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { generate } from "../facts.ts";
import { solve } from "../key.ts";
import { batteryRules } from "./battery.ts";
import { CUE_WORDS, VOCABULARIES } from "./cues.ts";
import { houseRules } from "./house.ts";
import { installerRules } from "./installer.ts";
import { moneyRules } from "./money.ts";
import { paperworkRules } from "./paperwork.ts";

test("every cue is matched by the vocabulary that it came from", () => {
  expect(CUE_WORDS).toEqual(expect.arrayContaining(["go with", "green loan", "unaccredited"]));
  expect(VOCABULARIES.flatMap((words) => words.samples.filter((sample) => !words.test(sample)))).toEqual([]);
});

test.each([" ", ", ", ". ", "\n- "])("the cues joined by %j answer no question", (joint) => {
  const facts = generate(randomStreams("solar-plan", "1"));
  const key = solve(facts);
  const rules = [batteryRules, installerRules, houseRules, paperworkRules, moneyRules].flatMap((make) =>
    Object.entries(make(facts, key)),
  );
  expect(rules.filter(([, rule]) => rule(CUE_WORDS.join(joint))).map(([id]) => id)).toEqual([]);
});
