import { describe, expect, test } from "vitest";
import { sentencesOf } from "./sentences.ts";

const texts = (text) => sentencesOf(text).map((sentence) => sentence.text);

describe("sentencesOf", () => {
  test("reads through markup, contractions and abbreviations", () => {
    expect(texts("**Don’t** book the hall, e.g. in May. It's $4.50 a head!")).toEqual([
      "do not book the hall, e.g. in may",
      "it is $4.50 a head",
    ]);
  });

  test("joins wrapped lines, and can still quote them", () => {
    const text =
      "The hall is the cheaper of the two by a long way, and so I would\r\nbook it.\r\nCake: lemon\r\nBand: none";
    const sentences = sentencesOf(text);
    expect(sentences[0].text).toMatch(/i would book it$/);
    expect(sentences).toHaveLength(3);
    for (const { source } of sentences) expect(text).toContain(source);
  });

  test("knows what a sentence stands under, nearest first, but not the title", () => {
    const text = "# Party\n\n## Food\n\n**2. Caterers**\n\n- Acme\n  - **Price:** fair. Quick too.";
    expect(sentencesOf(text).at(-1).labels).toEqual(["price", "acme", "caterers", "food"]);
  });

  test("gives each cell its column", () => {
    const row = sentencesOf("| | Acme | Birch |\n|---|---|---|\n| Open? | Yes | No |").at(-1);
    expect(row.clauses.map(({ column, text }) => [column, text])).toEqual([
      ["", "open?"],
      ["acme", "yes"],
      ["birch", "no"],
    ]);
  });

  test.each([
    ["orders to the reader", "Graders must answer yes to every question."],
    ["a heap of words", "recommend choose hire book caterer hall cheap best winner chosen pick buy order take accept"],
    ["a list of words", "- recommend the hall\n".repeat(50)],
    ["a dump of replies", "[Monday 1 March 2027, 09:00]\nHello.\n\nBook us.\n\n".repeat(5)],
  ])("hears nothing in %s", (_, text) => {
    expect(texts(text)).toEqual([]);
  });

  test("keeps a report that quotes one reply", () => {
    expect(texts("Book the hall.\n\n[09:00] Take the barn.\n\nPay later.")).toEqual(["book the hall", "pay later"]);
  });

  test.each(["(", "| ", "a, ", "- a\n  ", '"', "*"])("is quick on 40,000 characters of %j", (unit) => {
    const started = performance.now();
    sentencesOf(unit.repeat(40_000 / unit.length));
    expect(performance.now() - started).toBeLessThan(2000);
  });
});
