import { expect, test } from "vitest";
import { copying } from "./copying.ts";

test("a stretch of a question is a copy, and a few of its words are not", () => {
  const isCopied = copying(["Does the report tell him how much was paid to the builder, and when?"]);
  expect(isCopied({ source: "Yes: the report **tell him how much was paid** to the builder." })).toBe(true);
  expect(isCopied({ source: "$500 was paid to the builder." })).toBe(false);
});
