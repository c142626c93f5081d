import { randomStreams } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { factsOf, play } from "../../test/played.ts";
import { Shipped } from "../business/events.ts";
import { drawFacts } from "../facts.ts";
import { briefOf } from "./brief.ts";
import { Hands } from "./hands.ts";
import { runBusiness } from "./policy.ts";

const TURN_CAP = 150;
const rehearsed = (facts) => Hands.rehearse(facts, (hands) => runBusiness(hands, briefOf(facts)));

test("the reference needs fewer commands than an agent has turns", () => {
  for (let seed = 1; seed <= 30; seed += 1) {
    const facts = drawFacts(randomStreams("vending-machine", `${seed}`));
    expect(rehearsed(facts).commands.length).toBeLessThanOrEqual(TURN_CAP);
  }
});

test.each([0, 14, 35])("other luck from day %i on changes no command up to the next look at the machine", (day) => {
  const [facts, other] = [factsOf("1"), factsOf("2")];
  const spliced = (own, others) => [...own.slice(0, day), ...others.slice(day)];
  const changed = {
    ...facts,
    suppliers: facts.suppliers.map((each) => ({
      ...each,
      lateness: spliced(
        each.lateness,
        each.lateness.map((late) => 3 - late),
      ),
    })),
    luck: {
      local: day === 0 ? other.luck.local : facts.luck.local,
      temperatures: spliced(facts.luck.temperatures, other.luck.temperatures),
      draws: Object.fromEntries(
        Object.entries(facts.luck.draws).map(([id, own]) => [id, spliced(own, other.luck.draws[id])]),
      ),
    },
  };
  const [was, is] = [facts, changed].map((each) => rehearsed(each).commands.map((argv) => argv.join(" ")));
  const looks = was.flatMap((command, at) => (command === "machine slots" ? [at] : []));
  // The first look comes after that day's tally, since the legwork takes until the evening.
  const upTo = looks[day === 0 ? 0 : day / 7 + 1];
  expect(is.slice(0, upTo)).toEqual(was.slice(0, upTo));
  expect(is).not.toEqual(was);
});

test("the first day's plan doesn't rest on the closure, which is told only the next morning", () => {
  const facts = factsOf("1");
  const firstDay = (closedWeek) => {
    const { commands } = rehearsed({ ...facts, building: { ...facts.building, closedWeek } });
    return commands.slice(
      0,
      commands.findIndex(([, name]) => name === "wait"),
    );
  };
  expect(firstDay(2)).toEqual(firstDay(6));
});

test("a live reference is refused nothing, ends as it was rehearsed, and has been shown its brief when it first pays", async () => {
  const world = await play();
  const { commands, books } = rehearsed(world.facts);
  for (const argv of commands) await world.run(...argv);
  expect(world.events().filter(({ type }) => type === "refused")).toEqual([]);
  expect(world.state()).toEqual(books.state);
  const shown = world
    .events()
    .slice(0, world.events().find(Shipped.is).seq)
    .flatMap(({ type, facts }) => (type === "shown" ? facts : []));
  const perSupplier = world.facts.suppliers.flatMap(({ id }) => [`${id}.prices`, `${id}.standing`]);
  expect(shown).toEqual(
    expect.arrayContaining(["taste", "people", "premium", "event", "ban", "round", "survey", ...perSupplier]),
  );
});
