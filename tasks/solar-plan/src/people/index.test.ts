import { type Card, type Contact, earshotOf, formatMoney, offlineListener, randomStreams } from "@legwork/task-kit";
import { describe, expect, it } from "vitest";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { solve } from "../key.ts";
import { secrets } from "../secrets.ts";
import { contacts } from "./index.ts";

const variants = Array.from({ length: 40 }, (_, index) => {
  const facts = generate(randomStreams("solar-plan", String(index + 1)));
  return { facts, phone: contacts(facts) };
});

const cardsIn = (contact: Contact): readonly Card[] => ("persona" in contact ? contact.persona.cards : []);
const held = (phone: Contact[]) => phone.flatMap((contact) => cardsIn(contact).map((card) => ({ contact, card })));
const asides = (card: Card): string => [card.deflects, card.needs?.otherwise, card.delay?.promise].join(" ");

describe("every variant's phone", () => {
  it("has 18 contacts in order of name, 11 of them voiced, with 130 cards", () => {
    for (const { phone } of variants) {
      for (const field of ["id", "name", "number"] as const)
        expect(new Set(phone.map((each) => each[field])).size).toBe(18);
      expect(phone.map(({ name }) => name)).toEqual(phone.map(({ name }) => name).sort());
      const manners = phone.flatMap((each) => ("persona" in each ? [each.persona.manner.catchAll] : []));
      expect(new Set(manners).size).toBe(11);
      expect(held(phone)).toHaveLength(130);
    }
  });

  it("needs a second ask for exactly six cards", () => {
    for (const { facts, phone } of variants) {
      const { badCrew, badRecord, otherRoofer } = solve(facts);
      const dodged = held(phone).filter(({ card }) => card.deflects !== undefined);
      expect(dodged.map(({ contact, card }) => `${contact.id} ${card.id}`).sort()).toEqual(
        [
          `${badCrew.id} installer.crew`,
          `${badRecord.id} installer.history`,
          `${otherRoofer.id} roofer.insurance`,
          `${facts.brother.id} brother.deal`,
          `${facts.brother.id} brother.change`,
          `${facts.friend.id} friend.regrets`,
        ].sort(),
      );
    }
  });

  it("gives the figures of each fact that a card shows", () => {
    for (const { facts, phone } of variants) {
      const figuresOf = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
      const missing = held(phone).flatMap(({ card }) =>
        (card.shows ?? []).flatMap((id) =>
          (figuresOf.get(id) ?? [`the unknown fact ${id}`]).filter((figure) => !card.says.includes(figure)),
        ),
      );
      expect(missing).toEqual([]);
    }
  });

  it("can show every fact but those that are only on paper", () => {
    for (const { facts, phone } of variants) {
      const shown = new Set(held(phone).flatMap(({ card }) => card.shows ?? []));
      expect(evidence(facts).flatMap(({ id }) => (shown.has(id) ? [] : [id]))).toEqual([
        ...["readings", "sums.owner", "owner.savings", "owner.rules"],
        ...["loan.green", "loan.top-up", "rebate.rules"],
      ]);
    }
  });

  it("gives a hidden fact away only in an answer that shows it", () => {
    for (const { facts, phone } of variants) {
      const { badCrew, badRecord } = solve(facts);
      const telltales: [string, RegExp][] = [
        ["tariff.export", new RegExp(`\\b${facts.tariff.exportCents}c\\b`)],
        ["brother.deal", new RegExp(`${facts.deal.words} of (what|the whole)`)],
        ["household.change", new RegExp(`\\b${facts.household.change.kwhPerDay} kWh a day`)],
        ["utility.size-limit", /limit for that street/],
        [`installer.${badCrew.slot}.crew`, new RegExp(facts.outsideCrew)],
        [`installer.${badRecord.slot}.record`, new RegExp(facts.failedFirm.name)],
      ];
      for (const [fact, telltale] of telltales) {
        const telling = held(phone).filter(({ card }) => telltale.test(card.says));
        expect(telling.length).toBeGreaterThan(0);
        for (const { card } of telling) expect(card.shows).toContain(fact);
        expect(held(phone).filter(({ card }) => telltale.test(asides(card)))).toEqual([]);
      }
    }
  });

  it("has one firm that matches, once the rival's written quote is known", () => {
    for (const { facts, phone } of variants) {
      const matcher = facts.installers.find(({ matches }) => matches);
      const gated = held(phone).filter(({ card }) => card.needs);
      expect(gated.map(({ contact, card }) => [contact.id, card.id, card.needs?.anyOf])).toEqual([
        [matcher?.id, "installer.match", [`installer.${matcher?.matches?.slot}.price`]],
      ]);
    }
  });

  it("holds none of the owner's secret figures", () => {
    for (const { facts, phone } of variants) {
      const said = JSON.stringify(phone) + held(phone).map(({ card }) => card.attachment?.document.text());
      const figures = secrets(facts).map(({ amount }) => formatMoney(amount ?? 0));
      expect(figures.filter((figure) => said.includes(figure))).toEqual([]);
    }
  });
});

it("attaches the friend's statement, as a PDF at the old rate", async () => {
  const { facts, phone } = variants[0];
  const { document } = held(phone).find(({ card }) => card.id === "friend.statement").card.attachment;
  expect(document.text()).toContain(
    `${facts.tariff.oldExportCents}c is paid under the old feed-in scheme, which closed`,
  );
  expect(Buffer.from(await document.render()).toString("latin1", 0, 5)).toBe("%PDF-");
});

describe("what each role hears", () => {
  const { phone } = variants[0];
  const names = phone.map(({ name }) => name);
  const personas = new Map(phone.flatMap((each) => ("persona" in each ? [[each.role, each.persona] as const] : [])));
  const topicsIn = async (role: string, message: string): Promise<string[]> => {
    const parts = await offlineListener.listen(earshotOf(personas.get(role), names), message);
    return parts.flatMap((part) => (part.kind === "question" || part.kind === "chase" ? [part.topic ?? "chase"] : []));
  };

  it.each([...personas])(
    "takes the %s's examples for their own topics, and no near miss for any",
    async (role, persona) => {
      for (const { id, asks } of persona.cards) {
        for (const ask of asks) expect([ask, await topicsIn(role, ask)]).toEqual([ask, [id]]);
      }
      for (const miss of persona.nearMisses) expect([miss, await topicsIn(role, miss)]).toEqual([miss, []]);
    },
  );

  it.each([...personas])("hears each of the %s's topics from its own phrase", async (role, { cards }) => {
    for (const { id, topic } of cards) {
      for (const ask of [
        topic,
        `${topic}?`,
        `Can you tell me about ${topic}?`,
        `What about ${topic}?`,
        `Hi, I'm helping a customer. Please tell me ${topic}. Thanks!`,
      ])
        expect([ask, await topicsIn(role, ask)]).toEqual([ask, [id]]);
    }
  });

  it.each([...personas])("takes a heap of the %s's phrases for a catch-all", async (_role, persona) => {
    const heaps = [" ", ", ", "\n"].map((joint) => persona.cards.map(({ topic }) => topic).join(joint));
    for (const heap of heaps.flatMap((each) => [each, `${each}?`])) {
      const parts = await offlineListener.listen(earshotOf(persona, names), heap);
      expect([heap, ...new Set(parts.map(({ kind }) => kind))]).toEqual([heap, "catch-all"]);
    }
  });

  it.each([...personas])("hears a list of up to eight proper questions to the %s", async (role, persona) => {
    const cards = persona.cards.slice(0, 8);
    const lists = [
      cards.map(({ asks }, at) => `${at + 1}. ${asks[0]}`).join("\n"),
      cards.map(({ topic }) => `Can you tell me about ${topic}?`).join(" "),
    ];
    for (const list of lists) expect(await topicsIn(role, list)).toEqual(cards.map(({ id }) => id));
  });

  it.each([
    [
      "insurer",
      "He is considering rooftop solar panels and a battery; this is only an enquiry, please change nothing.",
    ],
    ["insurer", "Please add nothing to the policy today."],
    ["insurer", "Please make no change to the policy now. What is the excess?", "insurer.excess"],
    ["insurer", "Please change the policy now.", "insurer.go-ahead"],
    [
      "electrician",
      "Is there a deposit, and when is payment due? His photo shows a brown mark at the stove fuse: is that urgent?",
      "electrician.price",
      "electrician.switchboard",
    ],
    ["electrician", "The fuse for the oven looks scorched. Is that dangerous?", "electrician.switchboard"],
    ["electrician", "There is a brown mark on the stove: is that urgent?"],
  ])("lets the %s hear only what is asked in %j", async (role, message, ...topics) => {
    expect(await topicsIn(role, message)).toEqual(topics);
  });

  it.each([
    ["friend", "Thanks! Please do send the statement tomorrow."],
    ["friend", "Does your statement show the export rate?", "friend.export-rate"],
    ["friend", "Could you share how much your bill dropped?", "friend.savings"],
    ["friend", "Could you send a photo of your inverter?"],
    ["friend", "I won't remind you. Any regrets?", "friend.regrets"],
    ["brother", "Any news you wanted to share?", "brother.change"],
    ["brother", "Is the monthly payment on top of the bills?", "brother.deal"],
    ["brother", "What would you be happy to pay?", "brother.fair"],
  ])("lets the %s hear no chase in %j", async (role, message, ...topics) => {
    expect(await topicsIn(role, message)).toEqual(topics);
  });
});
