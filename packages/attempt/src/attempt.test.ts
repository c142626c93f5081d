import { offlineReader } from "@legwork/reader-adjudicator";
import { filesApp } from "@legwork/world-service";
import { expect, test } from "vitest";
import { baselineAgent, gradeAttempt, openWorld, playAttempt, restoreWorld } from "./attempt.ts";
import { deliverableFrom } from "./deliverable.ts";

function variantWith(text = "The code is 7.", rule = (report) => report.match(/seven/)?.[0]) {
  const files = [
    { path: "a.txt", shows: ["code"], document: { kind: "text", text: () => text, render: async () => text } },
  ];
  const checks = [
    { id: "call", group: "g", question: { id: "q", text: "Seven?", kind: "present", reads: "report", rule } },
    { id: "backed", group: "g", backs: { call: "call", because: ["code"] } },
  ];
  return {
    ...{
      task: "t",
      revision: 1,
      seed: "s3cret-seed",
      files,
      pages: [],
      contacts: [],
      apps: [filesApp(files)],
      facts: [],
    },
    requests: { request: "Find the code." },
    calendar: { startsAt: "2027-03-01T09:00", endsAt: "2027-03-02T09:00", day: { from: 8, to: 20 } },
    rubric: { parts: [{ id: "all", weight: 1, groups: ["g"] }], checks, penalties: [] },
  };
}

const variant = variantWith();
const play = (report) =>
  playAttempt(
    variant,
    "request",
    baselineAgent({ play: (laptop) => laptop("files", "open", "a.txt").then(() => report) }, variant),
    {},
  );

test("the same play gives the same log and the same grade, and the log doesn't hold the seed", async () => {
  const [first, second] = [await play("It is seven."), await play("It is seven.")];
  expect(first.events).toEqual(second.events);
  expect(JSON.stringify(first.events)).not.toContain(variant.seed);
  expect(await gradeAttempt(variant, first, offlineReader)).toMatchObject({
    reward: 1,
    notes: [],
    madeBy: { readers: ["offline"] },
  });
});

test("a missing report is graded as empty, and a long one as cut, and the grade says so", async () => {
  expect(await gradeAttempt(variant, await play(null), offlineReader)).toMatchObject({
    reward: 0,
    notes: [expect.stringContaining("graded as empty")],
  });
  const long = await play(`${"😀".repeat(40_000)}seven`);
  expect(await gradeAttempt(variant, long, offlineReader)).toMatchObject({
    reward: 0,
    notes: [expect.stringContaining("cut")],
  });
  expect(deliverableFrom("😀".repeat(40_000)).note).toBeNull();
  expect(deliverableFrom("a\0b\udc00").text).toBe("a\uFFFDb\uFFFD");
});

test("a log that is unsealed or altered, or a swapped report, gets no grade", async () => {
  const sealed = await play("No idea.");
  const grade = (changes) => gradeAttempt(variant, { ...sealed, ...changes }, offlineReader);
  await expect(grade({ events: sealed.events.slice(0, -1) })).rejects.toThrow("no closing event");
  await expect(grade({ events: sealed.events.map((event) => ({ ...event, argv: [] })) })).rejects.toThrow("hash chain");
  await expect(grade({ deliverable: deliverableFrom("It is seven.") })).rejects.toThrow("not the one that was sealed");
});

test("a changed world is refused, while mended checks grade the old log", async () => {
  const sealed = await play("It is 7.");
  await expect(gradeAttempt(variantWith("The code is 8."), sealed, offlineReader)).rejects.toThrow("has changed");
  expect(() => restoreWorld(variantWith("The code is 8."), sealed.events, {})).toThrow("has changed");
  expect(
    (
      await gradeAttempt(
        variantWith(undefined, (report) => report.match(/7/)?.[0]),
        sealed,
        offlineReader,
      )
    ).reward,
  ).toBe(1);
});

test("the grade's record of the checks moves with the code behind them", async () => {
  const sealed = await play("It is seven.");
  const checksBy = async (codeDigest) =>
    (await gradeAttempt({ ...variant, codeDigest }, sealed, offlineReader)).madeBy.checks;
  expect(await checksBy("one")).not.toBe(await checksBy("two"));
});

test("an unknown version is bad input", () => {
  expect(() => openWorld(variant, "reqest", {})).toThrow('Did you mean "request"?');
});
