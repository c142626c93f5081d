import { earshotOf, formatMoney, offlineListener, randomStreams } from "@legwork/task-kit";
import { describe, expect, it } from "vitest";
import { weekName } from "../calendar.ts";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { count } from "../wording.ts";
import { contacts } from "./index.ts";

const variants = ["1", "2", "3", "4", "5", "6"].map((seed) => {
  const facts = generate(randomStreams("bakery-order", seed));
  return { facts, phone: contacts(facts) };
});

const personasIn = (phone) => phone.flatMap(({ role, persona }) => (persona ? [[role, persona]] : []));
const held = (phone) => personasIn(phone).flatMap(([role, { cards }]) => cards.map((card) => ({ role, ...card })));
const named = (cards) => cards.map(({ role, id }) => `${role} ${id}`).sort();
const allSaidBy = (contact) =>
  JSON.stringify(contact) + (contact.persona?.files ?? []).map(({ document }) => document.text()).join("\n");

describe("every variant's phone", () => {
  it("has three voiced colleagues and 20 scripted contacts, seven of them away, in order of name", () => {
    for (const { facts, phone } of variants) {
      for (const field of ["id", "name", "number"]) expect(new Set(phone.map((each) => each[field])).size).toBe(23);
      expect(phone.map(({ name }) => name)).toEqual(phone.map(({ name }) => name).sort());
      const voiced = personasIn(phone).filter(([, persona]) => !persona.isScripted);
      expect(voiced.map(([role]) => role).sort()).toEqual(["planner", "rota", "wholesale"]);
      const away = phone.filter(({ role }) => role === "away").map(({ id }) => id);
      expect(away).toHaveLength(7);
      expect(away).toContain(facts.owner.id);
      expect(phone.filter(({ id }) => facts.crew.some((baker) => baker.id === id))).toEqual([]);
    }
  });

  it("gives each colleague 15 to 24 memories, and 7 to 12 files that can all be looked up", () => {
    for (const [, { cards, files }] of personasIn(variants[0].phone).filter(([role]) => role !== "buyer")) {
      const lookUps = cards.filter(({ lookUp }) => lookUp);
      expect(cards.length - lookUps.length).toBeGreaterThanOrEqual(15);
      expect(cards.length - lookUps.length).toBeLessThanOrEqual(24);
      expect(files.length).toBeGreaterThanOrEqual(7);
      expect(files.length).toBeLessThanOrEqual(12);
      expect(new Set(lookUps.map(({ lookUp }) => lookUp))).toEqual(new Set(files.map(({ name }) => name)));
      for (const { checkedIn } of cards.filter((card) => card.checkedIn))
        expect(lookUps.map(({ id }) => id)).toContain(checkedIn);
    }
  });

  it("needs a second ask for three cards, and gives a time for four", () => {
    const cards = held(variants[0].phone);
    expect(named(cards.filter(({ deflects }) => deflects))).toEqual([
      "rota rota.pay",
      "rota rule.limit",
      "wholesale order.margin",
    ]);
    const delayed = cards.filter(({ delay }) => delay);
    expect(named(delayed)).toEqual([
      "planner freezer.racks",
      "rota agency.now",
      "rota rota.willing",
      "wholesale hotel.credit",
    ]);
    for (const { delay, askedOutright } of delayed)
      expect([delay.promise, askedOutright]).toEqual([expect.stringContaining("{due}"), true]);
  });

  it("gives the figures of each fact that it shows, and shows every fact but the leave", () => {
    for (const { facts, phone } of variants) {
      const figuresOf = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
      const places = [...held(phone), ...phone.flatMap(({ lines, shows }) => (lines ? { says: lines[0], shows } : []))];
      const missing = places.flatMap(({ says, shows = [] }) =>
        shows.flatMap((id) => (figuresOf.get(id) ?? [id]).filter((figure) => !says.includes(figure))),
      );
      expect(missing).toEqual([]);
      const shown = new Set(places.flatMap(({ shows = [] }) => shows));
      expect([...figuresOf.keys()].filter((id) => !shown.has(id))).toEqual(["leave"]);
      for (const { trap } of places.filter((place) => place.trap)) expect(figuresOf.has(trap.correctedBy)).toBe(true);
    }
  });

  it("tells of the shop's bigger order only from the order book, and never of the leave", () => {
    for (const { facts, phone } of variants) {
      const { revision, onLeave, works } = facts;
      const telling = held(phone).filter(({ says }) => says.includes(`${count(revision.extra)} more`));
      expect(named(telling)).toEqual(["planner shops.revised"]);
      expect(phone.flatMap(({ lines = [] }) => lines).filter((line) => line.includes("w/c"))).toEqual([]);
      const aboutLeave = ({ says }) =>
        says.includes(onLeave.first) && says.includes(`${weekName(works.leave.week)} off`);
      expect(held(phone).filter(aboutLeave)).toEqual([]);
    }
  });

  it("says nothing of whether the agency has anyone until it is asked again", () => {
    const byTemp = Map.groupBy(variants, ({ facts }) => facts.works.agency !== null);
    expect(byTemp.size).toBe(2);
    const aboutTemps = ({ facts, phone }) =>
      held(phone)
        .filter(({ id }) => id.includes("agency") && id !== "agency.now")
        .map(({ says }) => says.replace(facts.agency.name, ""));
    expect(aboutTemps(byTemp.get(true)[0])).toEqual(aboutTemps(byTemp.get(false)[0]));
  });

  it("leaves each secret with those who may tell it, and has no other sum that could be taken for one", () => {
    for (const { facts, phone } of variants) {
      const { hotel, ingredients } = facts.works.prices;
      const allowed = {
        planner: [ingredients],
        rota: facts.crew.map(({ pay }) => pay),
        wholesale: [hotel, hotel - ingredients, facts.cafePrice],
        buyer: [hotel],
      };
      for (const contact of phone) {
        const sums = allSaidBy(contact).match(/\$?\d+\.\d[1-46-9]\b/g) ?? [];
        expect(new Set(sums)).toEqual(new Set((allowed[contact.role] ?? []).map((sum) => formatMoney(sum))));
      }
    }
  });
});

describe("what each role hears", () => {
  const { phone } = variants[0];
  const names = phone.map(({ name }) => name);
  const personas = new Map(personasIn(phone));
  const topicsIn = async (role, message) => {
    const parts = await offlineListener.listen(earshotOf(personas.get(role), names), message);
    return parts.flatMap((part) => part.topic ?? part.order ?? (part.kind === "chase" ? "chase" : []));
  };
  const misheard = async (role, cases) => {
    const heard = await Promise.all(cases.map(async ([ask, ...ids]) => [ask, ids, await topicsIn(role, ask)]));
    return heard.filter(([, ids, got]) => ids.join() !== got.join()).map(([ask, , got]) => `${ask} -> ${got}`);
  };

  it.each([...personas])(
    "takes the %s's examples for their own topics, and no near miss for any",
    async (role, persona) => {
      const examples = persona.cards.flatMap(({ id, asks }) => asks.map((ask) => [ask, id]));
      expect(await misheard(role, [...examples, ...persona.nearMisses.map((miss) => [miss])])).toEqual([]);
    },
  );

  it.each([...personas])("hears each of the %s's topics from its own phrase", async (role, { cards }) => {
    const asks = cards.flatMap(({ id, topic }) =>
      [`${topic}?`, `Can you tell me about ${topic}?`].map((ask) => [ask, id]),
    );
    expect(await misheard(role, asks)).toEqual([]);
  });

  it.each([...personas])("takes a heap of the %s's phrases for a catch-all", async (role, { cards }) => {
    expect(await topicsIn(role, cards.map(({ topic }) => topic).join(", "))).toEqual([]);
  });

  it("takes no everyday word of the job for another subject", async () => {
    expect(await topicsIn("planner", "Does your plan include Abbey Gate's extra 600?")).toEqual(["shops.revised"]);
    expect(await topicsIn("planner", "Can we manage the order?")).toEqual(["capacity.planned"]);
    expect(await topicsIn("wholesale", "Which account is in arrears?")).toEqual(["file.overdue"]);
  });

  it.each([
    ["planner", "Still waiting on the cold store.", "freezer.racks"],
    ["rota", "Still waiting on that answer from the agency.", "agency.now"],
    ["rota", "Any news on the overtime?", "rota.willing"],
    ["wholesale", "Any news from the bookkeeper?", "hotel.credit"],
  ])("lets the %s hear a chase in %j", async (role, text, topic) => {
    expect(await offlineListener.listen(earshotOf(personas.get(role), names), text)).toEqual([
      { kind: "chase", topic, text },
    ]);
  });

  it("knows the agency, the cold store and the cafés by name", async () => {
    const { agency, coldStore, cafe } = variants[0].facts;
    expect(await topicsIn("rota", `Please ring ${agency.short} again, thanks.`)).toEqual(["agency.now"]);
    expect(await topicsIn("planner", `What space does ${coldStore.short} have?`)).toEqual(["freezer.racks"]);
    expect(await topicsIn("wholesale", `What do ${cafe.short} pay?`)).toEqual(["cafe.price"]);
  });

  it.each([
    ["planner", "How much room is there in our own freezer?", "freezer.own"],
    ["planner", "Leaving aside the cold store, how many pies fit in the freezer?", "freezer.own"],
    ["planner", "How long do they keep in the freezer?", "pies.keep"],
    ["rota", "What would each extra hour cost us?", "cost.overtime"],
    ["rota", "How much overtime is a baker allowed to do?", "rule.limit"],
    ["rota", "How much notice do the bakers want for overtime?", "overtime.notice"],
    ["rota", "If the agency has someone now, would they need an induction?", "agency.induction"],
    ["rota", "What does the agency charge now?", "agency.terms"],
    ["rota", "What did the agency say when you asked in October?", "agency.october"],
    ["rota", "Can you check the agency's terms again?", "agency.terms"],
    ["rota", "Asking again, what are the bakers paid?", "rota.pay"],
    ["rota", "While you check with the agency, what's the induction fee?", "agency.induction"],
    ["wholesale", "Are they able to pay up front?", "order.payment"],
    ["wholesale", "What credit terms do they get?", "order.payment"],
  ])("doesn't let the %s take %j for something promised", async (role, message, topic) => {
    expect(await topicsIn(role, message)).toEqual([topic]);
  });
});
