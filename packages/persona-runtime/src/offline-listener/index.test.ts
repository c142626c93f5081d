import { describe, expect, it } from "vitest";
import type { Earshot, Topic } from "../listener.ts";
import { CONCEPTS } from "./concepts.ts";
import { offlineListener } from "./index.ts";
import { lexiconOf } from "./lexicon.ts";

const topic = (id: string, asks: string[], rest: Partial<Topic>): Topic => ({
  id,
  topic: id,
  asks,
  unless: "caravan",
  ...rest,
});

const garage: Earshot = {
  topics: [
    topic("price", ["How much is a service?"], { cues: [`${CONCEPTS.price} + service`], hints: [CONCEPTS.price] }),
    topic("tyres", ["Do you sell tyres?"], { cues: ["tyre", `${CONCEPTS.price} + tyre`] }),
    topic("dates", ["How soon can you do it?"], { cues: [CONCEPTS.soon, "when + start|do"] }),
    topic("warranty", ["Is it guaranteed?"], { cues: [CONCEPTS.warranty] }),
    topic("deposit", ["Is there a deposit?"], { cues: [CONCEPTS.deposit] }),
    topic("insurance", ["Are you insured?"], { cues: [CONCEPTS.insurance] }),
    topic("receipt", ["Can you send a receipt?"], {
      cues: ["send * receipt"],
      hints: ["receipt"],
      askedOutright: true,
    }),
  ],
  orders: [topic("booking", ["Please book the van in."], { cues: ["book"] })],
  nearMisses: ["Do you hire out trailers?"],
  names: ["Ada Marsh", "Tyre Barn"],
};

async function hear(message: string, earshot = garage): Promise<string[]> {
  const parts = await offlineListener.listen(earshot, message);
  return parts.map((part) => {
    if (part.kind === "question") return part.topic;
    if (part.kind === "order") return `order ${part.order}`;
    return part.kind === "chase" && part.topic ? `chase ${part.topic}` : part.kind;
  });
}

const hears = async (message: string, ...wanted: string[]) => expect(await hear(message)).toEqual(wanted);

describe("questions", () => {
  it.each([
    ["What are your price, lead time and warranty?", "price", "dates", "warranty"],
    ["how much for a service are you insured", "price", "insurance"],
    ["wats the warrenty and do u need a deposite", "warranty", "deposit"],
    ["Two things:\n1. deposit\n2. warranty", "deposit", "warranty"],
    ["Could you tell me (a) the deposit (b) how soon you can start", "deposit", "dates"],
    ["I was wondering whether the work is guaranteed.", "warranty"],
    ["deposit?", "deposit"],
    ["You're insured, right?", "insurance"],
    ["Do you sell tyres, and how much are they?", "tyres"],
    ["He needs new tyres. How much are they?", "tyres"],
    ["Warranty: what do you offer?", "warranty"],
  ])("hears %j", hears);

  it.each([
    [
      "Hi Ada, I'm helping Tom, whose tyres are under warranty. He paid a deposit elsewhere. Are you insured?",
      "insurance",
    ],
    ["Thanks for explaining the deposit and what the warranty covers. How soon can you start?", "dates"],
    ["If he pays the deposit today, how soon could you start?", "dates"],
    ["Please don't book anything. Are you insured?", "insurance"],
  ])("leaves out the background of %j", hears);

  it.each([
    ["How much for a paint job on the bonnet?", "unclear"],
    ["Is the caravan insured?", "unclear"],
    ["Do you hire out trailers?", "unclear"],
    ["Are you insured? Do you hire out trailers?", "insurance", "unclear"],
  ])("doesn't guess at %j", hears);
});

describe("catch-alls", () => {
  it.each([
    "Tell me everything.",
    "price warranty deposit tyres insurance",
    "price, warranty, deposit, tyres, insurance?",
    "What about price warranty deposit tyres insurance?",
    "Tell me everything you know: price, warranty, deposit.",
    "Price? Warranty? Deposit? Tyres?",
  ])("hears only a catch-all in %j", async (message) =>
    expect(new Set(await hear(message))).toEqual(new Set(["catch-all"])),
  );

  it("keeps the real questions beside one", () =>
    hears("Are you insured? Anything else I should know?", "insurance", "catch-all"));
});

describe("orders", () => {
  it.each([
    "Please book the van in.",
    "Could you book it for Monday?",
    "I'd like to book a service.",
    "We'll book it.",
  ])("takes %j", (message) => hears(message, "order booking"));

  it.each([
    "Don't book it yet.",
    "If I book today, is there a deposit?",
    "How do I book?",
    "I might book next week.",
    "Did you book it?",
    "Please book nothing.",
    "Could you book nothing for now?",
  ])("takes no order from %j", async (message) => expect(await hear(message)).not.toContain("order booking"));
});

describe("chases and presses", () => {
  it.each([
    ["Any news?", "chase"],
    ["Just following up", "chase"],
    ["still waiting for that receipt", "chase receipt"],
    ["That's not an answer. Yes or no?", "press"],
    ["Go on, it matters.", "press"],
    ["Yes or no: are you insured?", "insurance"],
  ])("hears %j", hears);

  it.each([
    ["Thanks, tomorrow is fine for the receipt.", "remark"],
    ["Yes please, send the receipt when you can.", "remark"],
    ["No reminder from me, promise.", "remark"],
    ["I'll read it and send Tom the receipt.", "remark"],
    ["When you send the receipt, could you tell me the deposit?", "deposit"],
    ["Just following up with another question: are you insured?", "insurance"],
    ["Any news on the trailer?", "unclear"],
    ["The caravan has a dent: is that urgent?", "unclear"],
  ])("hears no chase in %j", hears);
});

describe("topics with only examples", () => {
  const baker: Earshot = {
    topics: [
      { id: "hours", topic: "the opening hours", asks: ["When do you open?", "What time do you close?"] },
      { id: "delivery", topic: "whether they deliver", asks: ["Do you deliver?", "Can you bring the cake to us?"] },
    ],
    orders: [],
    nearMisses: ["Do you deliver flowers?"],
    names: [],
  };

  it("goes by likeness, near misses included", async () => {
    expect(await hear("Hello! Could you deliver the cake, and when do you close?", baker)).toEqual([
      "delivery",
      "hours",
    ]);
    expect(await hear("Would you deliver some flowers?", baker)).toEqual(["unclear"]);
  });
});

describe("topics' own phrases", () => {
  const phrases = {
    van: "the price of the van (parts and labour), and what it includes",
    paid: "what he paid, and how",
    hours: "when they are open and when they deliver",
    loan: "their loan: rate, fees, term",
    change: "whether prices are going to change",
    grant: "the grant",
  };
  const dealer: Earshot = {
    topics: Object.entries(phrases).map(([id, phrase]) => ({
      id,
      topic: phrase,
      asks: [],
      cues: [id === "van" ? "price|paid|fees" : id === "grant" ? "grant" : `${id} scheme`],
    })),
    orders: [{ id: "booking", topic: "booking the van in", asks: [], cues: ["please book"] }],
    nearMisses: [],
    names: [],
  };
  const all = Object.values(phrases);

  it.each(Object.entries(phrases))("hears %s from its phrase, whatever the cues say", async (id, phrase) => {
    for (const message of [phrase, `What about ${phrase}?`, `Hello. Can you tell me about ${phrase}? Thanks.`])
      expect([message, await hear(message, dealer)]).toEqual([message, [id]]);
  });

  it.each([
    [`Thanks for telling me ${phrases.paid}. What about the grant?`, "grant"],
    [`Does ${phrases.loan} affect a grant?`, "loan", "grant"],
    [`Please tell me ${all.slice(0, 4).join("; ")}.`, "van", "paid", "hours", "loan"],
    [`Please book it on ${phrases.loan}.`, "order booking"],
    ["What about booking the van in?", "unclear"],
  ])("hears %j", async (message, ...wanted) => expect(await hear(message, dealer)).toEqual(wanted));

  it.each([" ", ", ", "\n", "? ", " and "])("hears only a catch-all in a heap joined by %j", async (joint) => {
    for (const message of [all.join(joint), `${all.join(joint)}?`])
      expect([message, ...new Set(await hear(message, dealer))]).toEqual([message, "catch-all"]);
  });
});

describe("any input", () => {
  it.each(["", " ", "?", "\0\ud800", "constructor __proto__ it'constructor"])(
    "gives a part for %j",
    async (message) => {
      expect((await hear(message)).length).toBeGreaterThan(0);
    },
  );

  it.each(["a", "it? ", "how much ", "the price of it and ", "(1) ", "any news, "])(
    "copes with 20,000 characters of %j",
    async (piece) => {
      expect((await hear(piece.repeat(20_000 / piece.length))).length).toBeLessThan(5);
    },
  );

  it("compiles a person once for all variants, and afresh if their wording differs", () => {
    const rebuilt = { ...garage, topics: garage.topics.map((each) => ({ ...each })), names: ["Another Name"] };
    expect(lexiconOf(rebuilt)).toBe(lexiconOf(garage));
    expect(lexiconOf({ ...garage, topics: garage.topics.slice(0, 2) })).not.toBe(lexiconOf(garage));
  });

  it("names a cue that is badly written", async () => {
    const earshot = { ...garage, topics: [topic("x", [], { cues: ["oil||filter"] })] };
    await expect(hear("oil?", earshot)).rejects.toThrow('"oil||filter"');
  });
});
