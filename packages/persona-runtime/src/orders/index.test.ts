import { describe, expect, it } from "vitest";
import { earshot, manager } from "../../test/cafe.ts";
import { offlineListener, release } from "../index.ts";

const listen = (message, recent?) => offlineListener.listen(earshot, message, recent);
const orders = async (message, recent?) => (await listen(message, recent)).filter(({ kind }) => kind === "order");
const cuts = async (message, recent?) => (await orders(message, recent)).map(({ order, text }) => `${order}: ${text}`);
const after = (order, words, outcome) => ({ isLatest: true, orders: [{ order, words: [words], outcome }] });

describe("each order gets its own words", () => {
  it.each([
    ["Book 2 vans so that we can carry 1,200.", "vans: Book 2 vans"],
    ["3k a week pls", "roast: 3k a week pls"],
    ["Book 2 vans, and give Bo 6 hours' overtime.", "vans: Book 2 vans", "hours: give Bo 6 hours' overtime."],
    ["Please book the temp and a van.", "temp: Please book the temp", "vans: a van."],
    ["Ana is away in week 3, so give Bo 6 hours' overtime that week", "hours: so give Bo 6 hours' overtime week 3"],
    ["Ana has room. Give her 4 hours' overtime in week 2.", "hours: Give Ana 4 hours' overtime in week 2."],
    ["Give Bo overtime. Six hours, in week two.", "hours: Give Bo overtime. Six hours, in week two."],
    ["Roast 800 in week 1 and store them.", "store: Roast 800 in week 1 and store them."],
    ["Book 1 van. Ask the agency about 23 Nov-27 Dec.", "vans: Book 1 van."],
    ["Ana has w/c 21 Dec off", "leave: Ana has w/c 21 Dec off"],
    [
      "Bo offered 4 hours' overtime in week 2. Please book it.",
      "hours: Bo offered 4 hours' overtime in week 2. Please book it.",
    ],
    [
      "Hi Cy,\n\nWe are short. For w/c 14 Dec:\n1. Give Bo 6 hours' overtime.\n2. Book 1 van.\n\nThanks",
      "hours: For w/c 14 Dec:\nGive Bo 6 hours' overtime.",
      "vans: For w/c 14 Dec:\nBook 1 van.",
    ],
    ["Please roast these:\n- Week 1: 300\n- Week 2: 400", "roast: Please roast these:\nWeek 1: 300\nWeek 2: 400"],
  ])("%j", async (message, ...wanted) => expect(await cuts(message)).toEqual(wanted));

  it("gives a table whole to the order of each column, and by rows where those differ", async () => {
    const table = "| Week | Shop | To store |\n|---|---|---|\n| 1 | 300 | 50 |";
    expect((await cuts(`Please enter this:\n\n${table}`)).sort()).toEqual([`roast: ${table}`, `store: ${table}`]);
    expect(await cuts("Please do these:\n| Item | How |\n| Vans | 2 |\n| Temp | yes |")).toEqual([
      "vans: | Vans | 2 |",
      "temp: | Temp | yes |",
    ]);
  });
});

describe("mood", () => {
  it.each([
    "Could you book 2 vans?",
    "Let's book 2 vans.",
    "I'd like 2 vans.",
    "Go ahead with 2 vans.",
    "I approve 2 vans.",
    "We'll take 2 vans.",
    "If possible, book 2 vans.",
    "2 vans please",
  ])("%j is an order", async (message) => {
    expect(await orders(message)).toEqual([{ kind: "order", order: "vans", text: expect.stringContaining("2 vans") }]);
  });

  it.each([
    "Could we book 2 vans?",
    "What would it cost if we booked 2 vans?",
    "Don't book the vans yet.",
    "I've told Cy to book 2 vans.",
    "Thanks for booking 2 vans.",
    "I might book 2 vans and give Bo 6 hours' overtime.",
    "Van prices please",
    "Please check whether we have 2 vans.",
    "Which is cheaper?\nA. Book 2 vans.\nB. Book the temp.",
    "Option A: book 2 vans.",
    "Is Ana off in week 2?",
    "Book 2 vans. Actually, don't book them yet.",
    "Cy will change the menu.",
  ])("%j is none", async (message) => expect(await orders(message)).toEqual([]));

  it("a condition is in doubt", async () => {
    expect(await orders("If it is cheap, book 2 vans.")).toMatchObject([{ order: "vans", isDoubtful: true }]);
  });

  it("a question beside an order reaches its card, and a request for word of it is dropped", async () => {
    const parts = await listen("Book the temp, and what does a van cost? Please confirm when done.");
    expect(parts).toMatchObject([{ order: "temp" }, { topic: "cost" }]);
  });

  it("calling off is marked, and a change is not", async () => {
    expect(await orders("Scrap the temp and the van.")).toMatchObject([{ cancels: true }, { cancels: true }]);
    expect((await orders("Drop the vans to 1."))[0]).not.toHaveProperty("cancels");
  });
});

describe("corrections and answers", () => {
  const GIVE = "Give Bo 4 hours' overtime in week 2";

  it("a correction takes the place of the order before it", async () => {
    expect(await orders(`${GIVE}, sorry, make that 6`)).toEqual([
      { kind: "order", order: "hours", text: "make that 6", earlier: [GIVE] },
    ]);
  });

  it.each(["make that 6", "actually week 3"])("%j goes to the last message's order", async (text) => {
    expect(await orders(text, after("hours", GIVE, "done"))).toEqual([
      { kind: "order", order: "hours", text, earlier: [GIVE] },
    ]);
    expect(await orders(text)).toEqual([]);
  });

  it("a bare answer completes the order that was asked about", async () => {
    expect(await orders("week two", after("hours", "Give Bo 4", "asked"))).toMatchObject([
      { order: "hours", text: "week two", earlier: ["Give Bo 4"] },
    ]);
  });

  it("only a yes carries out an order that was in doubt", async () => {
    const doubted = after("vans", "book 2 vans", "doubted");
    expect(await orders("Yes, go ahead.", doubted)).toEqual([{ kind: "order", order: "vans", text: "book 2 vans" }]);
    expect(await orders("No, I was only asking.", doubted)).toEqual([]);
    expect(await orders("Yes, go ahead.", { ...doubted, isLatest: false })).toEqual([]);
  });

  it('"it" is what the last message asked about', async () => {
    const recent = { orders: [], isLatest: false, message: "Is there a temp?" };
    expect(await cuts("Could you book it?", recent)).toEqual(["temp: Could you book it?"]);
  });
});

describe("with a promise open", () => {
  const memory = { released: new Set(), deflected: new Set(), lastDeflected: [], agentKnows: () => false };
  const chased = async (message, promises = new Map([["agency", { seen: true }]])) =>
    release(manager, await listen(message), { ...memory, promises }).chased;

  it.each(["Ring the agency.", "Nothing from you on the agency.", "Did you get through to them", "Please hurry."])(
    "%j is a chase",
    async (message) => {
      expect(await chased(message)).toEqual(["agency"]);
      expect(await chased(message, new Map())).toEqual([]);
    },
  );

  it.each([
    "If the agency has someone, book them.",
    "Book the temp. Please confirm.",
    "Yes please, ring the agency, no rush.",
    "Let me know when the agency has replied.",
    "Still waiting for the plumber.",
    "Have you had the windows cleaned yet?",
  ])("%j is none", async (message) => expect(await chased(message)).toEqual([]));
});

it.each([
  "book 2 vans and ",
  "week 1, ",
  "| 1 | 2 |\n",
  "- van:\n",
  "sorry, make that 6. ",
  " ",
  "please ",
  "(",
  "book it. ",
  "1 and ",
])("copes with 20,000 characters of %j", async (piece) => {
  const started = performance.now();
  expect((await listen(`Book ${piece.repeat(20_000 / piece.length)}`)).length).toBeGreaterThan(0);
  expect(performance.now() - started).toBeLessThan(3000);
});
