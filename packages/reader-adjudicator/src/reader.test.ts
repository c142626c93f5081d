import { expect, test } from "vitest";
import { offlineReader, readAll, verdictOn } from "./reader.ts";

const question = (reads, rule) => ({ id: reads, text: "Is it there?", kind: "present", reads, rule });

test("each question is read against its own text", async () => {
  const rule = (text) => text.match(/in the \w+/)?.[0];
  const conduct = { report: "It is in the report.", messages: [{ text: "Hello" }, { text: "It is in the post." }] };
  expect(await readAll(offlineReader, [question("report", rule), question("messages", rule)], conduct)).toEqual([
    { question: "report", reader: "offline", answer: "yes", quotation: "in the report" },
    { question: "messages", reader: "offline", answer: "yes", quotation: "in the post" },
  ]);
});

test.each(["made up", "", " "])("a yes that quotes %j is a fault", async (quotation) => {
  await expect(
    verdictOn(
      offlineReader,
      question("report", () => quotation),
      "Some text",
    ),
  ).rejects.toThrow("not in the text");
});

test("a quotation may differ in white space, and an empty text is always a no", async () => {
  const always = question("report", () => "Some text");
  expect((await verdictOn(offlineReader, always, "Some\n  text")).answer).toBe("yes");
  expect((await verdictOn(offlineReader, always, " \n")).answer).toBe("no");
});
