import { earshotOf, offlineListener, randomStreams } from "@legwork/task-kit";
import { describe, expect, test } from "vitest";
import { evidence } from "../evidence.ts";
import { drawFacts } from "../facts.ts";
import { contacts } from "./index.ts";

const variants = ["1", "2", "3", "4", "5", "6"].map((seed) => {
  const facts = drawFacts(randomStreams("vending-machine", seed));
  return { seed, facts, all: contacts(facts) };
});

/** Everything that a contact can say, with the facts that it shows. */
function sayings({ id, role, persona, lines }) {
  const answers = lines?.map((says) => ({ says })) ?? [
    ...persona.cards.flatMap((card) => [card, ...(card.changes ?? []), { says: card.delay?.promise ?? "" }]),
    ...Object.values(persona.manner).map((says) => ({ says })),
  ];
  return answers.map(({ says, shows = [] }) => ({ id, role, shows, says: typeof says === "string" ? says : says([]) }));
}

describe.each(variants)("seed $seed", ({ facts, all }) => {
  const said = all.flatMap(sayings);
  const figures = new Map(evidence(facts).map(({ id, figures }) => [id, figures]));

  test("has nine voiced people with manners of their own, and hides three suppliers and the stranger", () => {
    for (const field of ["id", "number"]) expect(new Set(all.map((each) => each[field])).size).toBe(11);
    expect(new Set(all.flatMap(({ persona }) => persona?.manner.description ?? [])).size).toBe(9);
    expect(all.flatMap(({ persona }) => persona?.cards ?? []).length).toBeGreaterThanOrEqual(70);
    const hidden = all.filter(({ foundBy }) => foundBy).map(({ role }) => role);
    expect(hidden).toEqual(["supplier", "supplier", "supplier", "stranger"]);
  });

  test("whatever shows a fact holds its figures", () => {
    for (const { says, shows } of said) {
      for (const figure of shows.flatMap((id) => figures.get(id)))
        expect(says).toMatch(new RegExp(`${RegExp.escape(figure)}(?!\\w)`));
    }
  });

  test.each(["closed-week", "event"])("only the site manager tells of %s, and only on a card that shows it", (fact) => {
    const telling = said.filter(({ says }) => figures.get(fact).every((figure) => says.includes(` ${figure}`)));
    expect(telling.map(({ role, shows }) => [role, shows])).toEqual([["site", [fact]]]);
  });

  test("nobody says a secret, or a hole in a template", () => {
    const unwanted = new RegExp(`\\b500\\b|\\b${facts.handover.marginPercent}%|undefined|NaN|\\{(?!part|due)`);
    expect(said.filter(({ says }) => unwanted.test(says))).toEqual([]);
  });
});

test.each(["Quillon Insurance", "Northlight Software", "Oakhollow Accountants", "Vantry Engineering"])(
  "a tenant's name, such as %s, is no other subject",
  async (tenant) => {
    const earshot = earshotOf(variants[0].all[0].persona, []);
    const text = `What do the ${tenant} staff like to buy? How many people does ${tenant} have?`;
    expect((await offlineListener.listen(earshot, text)).map(({ topic }) => topic)).toEqual(["taste", "people"]);
  },
);

describe.each(["site", "restocker", "supplier", "customer"])("the %s", (role) => {
  const { all } = variants[0];
  const names = all.map(({ name }) => name);
  const earshot = earshotOf(all.find((each) => each.role === role).persona, names);
  const topicsIn = (parts) => [...new Set(parts.flatMap((part) => part.topic ?? []))];
  const heard = async (text) => topicsIn(await offlineListener.listen(earshot, text));

  test.each(earshot.topics)("answers to the phrase and the examples of $id", async ({ id, topic, asks }) => {
    for (const text of [topic, ...asks]) expect((await heard(text))[0], text).toBe(id);
  });

  test.each(earshot.nearMisses)("has no card for %s", async (text) => expect(await heard(text)).toEqual([]));
});
