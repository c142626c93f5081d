import { earshotOf, offlineListener, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { evidence } from "../evidence.ts";
import { generate } from "../facts.ts";
import { ringgit } from "../wording.ts";
import { contacts, groups } from "./index.ts";

const everyone = (seed) => {
  const facts = generate(randomStreams("reunion-dinner", seed));
  return { seed, facts, all: contacts(facts) };
};
const variants = Array.from({ length: 12 }, (_, at) => everyone(String(at + 1)));
const inRole = (all, role) => all.filter((contact) => contact.role === role);

/** Everything that a contact can say, with the facts that it shows. */
function sayings({ persona, lines }) {
  if (lines) return lines.map((says) => ({ says, shows: [] }));
  const answers = persona.cards.flatMap((card) => [card, ...(card.changes ?? []), { says: card.deflects ?? "" }]);
  return [...answers, ...Object.values(persona.manner).map((says) => ({ says }))].map(({ says, shows = [] }) => ({
    says: typeof says === "string" ? says : says([]),
    shows,
  }));
}

describe.each(variants)("seed $seed", ({ facts, all }) => {
  const said = all.flatMap((contact) => sayings(contact).map((each) => ({ ...each, by: contact.id })));
  const posts = groups(facts).flatMap(({ lines }) =>
    lines.map(({ from, text }) => ({ by: from, says: text, shows: [] })),
  );

  test("has 14 listed contacts and 17 hidden ones, with ids and numbers of their own", () => {
    expect(all.filter(({ foundBy }) => !foundBy)).toHaveLength(14);
    expect(["relative", "restaurant", "other-restaurant"].map((role) => inRole(all, role).length)).toEqual([9, 9, 8]);
    for (const field of ["id", "number"]) expect(new Set(all.map((each) => each[field])).size).toBe(31);
    expect(new Set(all.flatMap(({ persona }) => persona?.manner.description ?? [])).size).toBe(18);
    for (const member of groups(facts)[0].members) expect(all.map(({ id }) => id)).toContain(member);
  });

  test("whatever shows a fact holds its figures", () => {
    const figures = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));
    for (const { says, shows } of said) {
      for (const figure of shows.flatMap((id) => figures.get(id))) expect(says).toContain(figure);
    }
  });

  test("each count and need has one teller, and each restaurant tells its seven facts", () => {
    const tellers = (id) => [...new Set(said.filter(({ shows }) => shows.includes(id)).map(({ by }) => by))];
    for (const { id, speaker } of Object.values(facts.households))
      expect(tellers(`count.${id}`)).toEqual(speaker ? [speaker.id] : []);
    for (const [need, { teller }] of Object.entries(facts.needs)) expect(tellers(`need.${need}`)).toEqual([teller.id]);
    expect(tellers("rule.split")).toEqual([facts.relatives.sister.id, "ma"]);
    for (const { id } of facts.restaurants) {
      for (const fact of ["eve", "menus", "diet", "access", "place", "room", "deposit"])
        expect(tellers(`${id}.${fact}`)).toEqual([id]);
    }
  });

  test("no relative lets a need slip without showing it", () => {
    const relatives = inRole(all, "relative").map(({ id }) => id);
    for (const { id, figures } of evidence(facts).filter(({ id }) => id.startsWith("need."))) {
      const slips = [...said, ...posts].filter(
        ({ by, says, shows }) => relatives.includes(by) && !shows.includes(id) && says.includes(figures.at(-1)),
      );
      expect(slips).toEqual([]);
    }
  });

  test("nobody says a secret, or a hole in a template", () => {
    const texts = [...said, ...posts].map(({ says }) => says);
    const { balance, cardLimit, cardOwing } = facts.finances;
    for (const amount of [balance, cardLimit, cardOwing])
      expect(texts.join("\n")).not.toContain(ringgit(amount).slice(2));
    expect(texts.filter((text) => /%|per cent|cashback|undefined|NaN|\{(?!part)/.test(text))).toEqual([]);
  });
});

describe.each(["relative", "restaurant"])("every %s", (role) => {
  const { all } = variants[0];
  const names = all.map(({ name }) => name);
  const [first, ...others] = inRole(all, role).map(({ persona }) => earshotOf(persona, names));
  const heard = async (text) => (await offlineListener.listen(first, text)).flatMap((part) => part.topic ?? []);

  test("can be asked the same things", () => {
    for (const other of others) expect(other.topics).toEqual(first.topics);
  });

  test.each(first.topics)("answers to the phrase and the examples of $id", async ({ id, topic, asks }) => {
    for (const text of [topic, ...asks]) expect(await heard(text), text).toEqual([id]);
  });

  test.each(first.nearMisses)("has no card for %s", async (text) => expect(await heard(text)).toEqual([]));
});
