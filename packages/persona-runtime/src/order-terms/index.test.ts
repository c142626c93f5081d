import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { faultIn, readOrder, weeksNamed } from "./index.ts";

const weeks = { zero: "2026-11-23", usual: [1, 2, 3, 4], named: { "christmas week": 4 } };
const units = { pies: "pies?", batches: "batch(?:es)?", hours: "h|hrs?|hours?" };
const PIES = {
  weeks,
  units,
  worth: { pies: 1, batches: 200 },
  own: "hotel",
  foreign: "shops?|frozen",
  checksTotal: true,
};
const people = ["Ana Reyes", "Ben Okafor", "Carmen Diaz"].map((name) => ({
  id: name.split(" ")[0].toLowerCase(),
  name,
}));
const HOURS = { weeks, units, worth: { hours: 1 }, roster: { people, noun: "baker" }, own: "overtime" };

/** `ana.2=4 ben.2=3`, or the question back. */
function read(form, ...messages) {
  const result = readOrder({ text: messages.at(-1), earlier: messages.slice(0, -1) }, form);
  if ("asks" in result) return result.asks;
  const said = ({ person, week, amount }) =>
    `${[person, week].filter((key) => key !== undefined).join(".")}=${amount?.value ?? ""}`;
  return result.entries.map(said).sort().join(" ");
}

describe("amounts", () => {
  test.each([
    ["3k", 3000],
    ["2.4k", 2400],
    ["three thousand", 3000],
    ["two thousand four hundred pies", 2400],
    ["2,400 pies", 2400],
    ["2.400", 2400],
    ["12 batches", 2400],
    ["a dozen batches", 2400],
    ["none", 0],
    ["-200", -200],
    ["3,000 (15 batches)", 3000],
    ["3,000 = 2,200 fresh + 800 frozen", 3000],
    ["3,000 at $2.10 each, by 10:30", 3000],
    ["2,400, sorry, 2,600", 2600],
    ["2,600 not 2,400", 2600],
    ["down from 2,600 to 2,400", 2400],
  ])("%s", (words, value) => expect(read(PIES, `Week 2: ${words}`)).toBe(`2=${value}`));

  test("an amount sets, unless it is said to add or take away", () => {
    const changeIn = (text) => readOrder({ text }, HOURS).entries[0].amount.change;
    expect(
      ["Ana +4", "4 extra hours", "another 4 hours", "a further 4h", "4 hours on top", "2 hours fewer"].map(changeIn),
    ).toEqual([undefined, undefined, "more", "more", "more", "less"]);
  });

  test("a negative, fractional or absurd amount has a fault", () => {
    expect([-1, 2.5, 1e9, 0, 40].map((value) => faultIn(value, "hours", 168))).toEqual([
      "I can't do a negative number of hours.",
      "It has to be a whole number of hours.",
      "That's far more hours than could ever be right.",
      undefined,
      undefined,
    ]);
  });
});

describe("weeks", () => {
  test.each([
    ["w/c 30 Nov", "1"],
    ["wk 2", "2"],
    ["W3", "3"],
    ["weeks two and three", "23"],
    ["weeks 1-4", "1234"],
    ["weeks 1, 2 and 4", "124"],
    ["30/11", "1"],
    ["12/14", "3"],
    ["2026-12-07", "2"],
    ["Dec 14–20", "3"],
    ["Wednesday 9 December 2026", "2"],
    ["the week of the 21st", "4"],
    ["w/c 7, 14 and 21 Dec", "234"],
    ["30 Nov to 20 Dec", "123"],
    ["week 1 (30 Nov)", "1"],
    ["the first week", "1"],
    ["the last two weeks", "34"],
    ["Christmas week", "4"],
    ["each week", "1234"],
    ["all four", "1234"],
    ["every week except w/c 14 Dec", "124"],
    ["every week until w/c 14 Dec", "123"],
    ["the week before", "0"],
    ["the week before w/c 14 Dec", "2"],
    ["each of the three weeks from 7 December", "234"],
    ["w/c 4 Jan", "6"],
  ])("%s", (words, meant) => {
    expect(read(PIES, `Bake 2,400 in ${words}`)).toBe([...meant].map((week) => `${week}=2400`).join(" "));
  });

  test("each week comes with the words around it", () => {
    expect(weeksNamed("Move it from week 3 to w/c 23 Nov.", { weeks })).toEqual([
      { week: 3, before: "move it from ", after: " to " },
      { week: 0, before: " to ", after: "." },
    ]);
  });
});

describe("people", () => {
  test.each([
    ["Ana", "ana"],
    ["Okafor", "ben"],
    ["Carmen Diaz", "carmen"],
    ["Carmne", "carmen"],
    ["ana and ben", "ana ben"],
    ["everyone", "ana ben carmen"],
    ["each baker", "ana ben carmen"],
    ["everyone but Ben", "ana carmen"],
  ])("%s", (words, meant) => {
    expect(read(HOURS, `Give ${words} 4 hours in week 2`)).toBe(meant.replace(/\w+/g, "$&.2=4"));
  });
});

describe("pairing", () => {
  test.each([
    "3000/3000/2400/3000",
    "3,000, 3,000, 2,400 and 3,000 in weeks 1-4 respectively",
    "3,000 a week, but 2,400 in week 3",
    "3,000 a week (2,400 in week 3)",
    "3,000 every week except week 3, which is 2,400",
    "2,400 in week 3 and 3,000 in the other weeks. That's 11,400 in all.",
    "30 Nov 3000, 7 Dec 3000, 14 Dec 2400, 21 Dec 3000",
    "3000 Nov 30, 3000 Dec 7, 2400 Dec 14, 3000 Dec 21",
    "1. Weeks 1 and 2: 3k\n2. Week 3: 12 batches\n3. Week 4: 3k",
    "| Week | Shops | Hotel | Total | Notes |\n|-|-|-|-|-|\n| 1 | 4,600 | 3,000 | 7,600 | |\n| 2 | 5,000 | 3,000 | 8,000 | 600 frozen |\n| 3 | 4,800 | 2,400 | 7,200 | |\n| 4 | 5,000 | 3,000 | 8,000 | |\n| **Total** | 19,400 | 11,400 | 30,800 | |",
    "| | W1 | W2 | W3 | W4 |\n|-|-|-|-|-|\n| Shops | 4600 | 5000 | 4800 | 5000 |\n| Hotel | 3000 | 3000 | 2400 | 3000 |",
    "Week\tPies\tBatches\n30 Nov\t3,000\t15\n7 Dec\t3,000\t15\n14 Dec\t2,400\t12\n21 Dec\t3,000\t15",
    "week,hotel\n1,3000\n2,3000\n3,2400\n4,3000",
    "W1 W2 W3 W4\n3000 3000 2400 3000",
  ])("%j", (text) => expect(read(PIES, text)).toBe("1=3000 2=3000 3=2400 4=3000"));

  test.each([
    "Give Ana 4 hours in weeks 2 and 3, and Ben 6 in week 2",
    "4 hours for Ana and 6 for Ben in week 2, and 4 for Ana in week 3",
    "Ana and Ben 4 and 6 hours respectively in week 2. Ana 4h in week 3, taking her to 46.",
    "Week 2:\n  - Ana: +4\n  - Ben: 6h\nWeek 3:\n  - Ana: 4",
    "Ana:\n  - week 2: 4\n  - week 3: 4\nBen:\n  - week 2: 6",
    "| Baker | w/c 7 Dec | w/c 14 Dec | Total |\n|-|-|-|-|\n| Ana | 4 | 4 | 8 |\n| Ben | 6 | - | 6 |\n| Total | 10 | 4 | 14 |",
    "Week  Ana  Ben\n2  4  6\n3  4  -",
  ])("%j", (text) => expect(read(HOURS, text)).toBe("ana.2=4 ana.3=4 ben.2=6"));

  test("a total is shared out only when it is said how", () => {
    expect(read(PIES, "12,000 spread evenly")).toBe("1=3000 2=3000 3=3000 4=3000");
    expect(read(PIES, "12,000 in total over the four weeks")).toMatch(/How should that total be split/);
  });

  test("clauses about another order are passed over", () => {
    const off = { weeks, roster: { people }, about: "off", notAbout: "overtime" };
    expect(read(off, "In week 2 give Ana overtime, and mark Ben off")).toBe("ben.2=");
  });

  test("a task can go by the day, or price things that have codes", () => {
    const dinner = {
      weeks: { zero: "2026-12-01", usual: [30], isDaily: true },
      units: { seats: "seats?" },
      worth: { seats: 1 },
    };
    expect(read(dinner, "8 seats on Saturday 5 December, and 6 on the 12th")).toBe("11=6 4=8");
    const slots = {
      roster: { people: ["A1", "A2", "B1"].map((id) => ({ id, name: id })), noun: "slot" },
      worth: { money: 1 },
    };
    expect(read(slots, "Set every slot to $1.50, and B1 to $2.25")).toBe("A1=1.5 A2=1.5 B1=2.25");
  });

  test("an order needs neither weeks nor people", () => {
    expect(read({ units: { seats: "seats?" }, worth: { seats: 1 } }, "Two things: book nine seats at 7pm")).toBe("=9");
  });
});

describe("earlier words", () => {
  test.each([
    [["Give Ana 4 hours", "week two"], "ana.2=4"],
    [["Give Ana 4 hours", "All of them"], "ana.1=4 ana.2=4 ana.3=4 ana.4=4"],
    [["Give Ana 4 hours in week 2", "And everyone else 3"], "ana.2=4 ben.2=3 carmen.2=3"],
    [["Give Ana overtime in week 2", "4"], "ana.2=4"],
    [["Give Ana 4 hours in week 2", "make that 6"], "ana.2=6"],
    [["Give Ana 4 hours in week 2", "sorry, I meant week 3"], "ana.3=4"],
    [["Give Ana 4 hours in week 2", "and week 3 too"], "ana.2=4 ana.3=4"],
    [["Ana 4 and Ben 6 in week 2", "Ben should be 5"], "ana.2=4 ben.2=5"],
  ])("%j", (messages, meant) => expect(read(HOURS, ...messages)).toBe(meant));

  test("an answer can give a figure its unit", () => {
    expect(read(PIES, "Bake 12 in week 2", "Batches")).toBe("2=2400");
  });
});

test.each([
  [PIES, ["3000, 3000, 2400"], /I count 3 figures/],
  [PIES, ["Week 2: 3,000\nWeek 2: 2,400"], /both 3,000 and 2,400/],
  [PIES, ["3000/3000/2400/3000, 11,000 in all"], /add up to 11,400, and you say 11,000/],
  [PIES, ["Week 1 (w/c 23 Nov): 3,000"], /number and your date don't match/],
  [PIES, ["400 a day in week 2"], /I go by the week/],
  [PIES, ["Week 2: 3,000 (12 batches)"], /3,000 pies isn't 12 batches/],
  [PIES, ["2,400 or 2,600 in week 2"], /one figure, not a range/],
  [PIES, ["3000/3000/2400/3000", "make that 2,600"], /Which of those figures/],
  [HOURS, ["Week 2: Ana 4, Ben 3, Carmen"], /which figure goes with which person/],
  [HOURS, ["Give Ana and Boris 4 hours in week 2"], /I don't have Boris/],
])("a question back, and no guess (%#)", (form, messages, question) => {
  expect(read(form, ...messages)).toMatch(question);
});

test("no text makes it throw", () => {
  const piece = fc.constantFrom(
    ..."week|w/c|30 Nov|Dec|4|3,000|k|Ana|and|except|sorry|not|from|to|move|each|(|)|/|-|,|\n|\t|:|=|\uE001".split("|"),
    "|",
  );
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(" ")),
  );
  fc.assert(
    fc.property(
      text,
      text,
      fc.constantFrom(PIES, HOURS),
      (first, second, form) => typeof read(form, first, second) === "string",
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(["week 1, ", "Ana 4 ", "3,000/", "(", " ", "| 1 ", "sorry 4 ", "7 Dec ", "4 except week 2 ", "1", "a\n"])(
  "a long run of %j is quick",
  (piece) => {
    for (const length of [5_900, 20_000]) {
      const started = performance.now();
      read(HOURS, piece.repeat(length / piece.length));
      expect(performance.now() - started).toBeLessThan(2000);
    }
  },
);
