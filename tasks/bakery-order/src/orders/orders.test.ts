import { findFigures, Ordered, offlineListener, offlineVoice, openWorld, randomStreams } from "@legwork/task-kit";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { ORDER_WEEKS, WEEKS, weekName } from "../calendar.ts";
import { generate } from "../facts.ts";
import task from "../index.ts";
import { Arranged, planOf } from "../money/plan.ts";
import { simulate } from "../money/simulate.ts";
import { bestPlan } from "../money/solve.ts";
import { freezerSpace, sum } from "../money/works.ts";
import { settingsOf, termsOf } from "./desk.ts";
import { ORDERS } from "./orders.ts";

vi.setConfig({ testTimeout: 60_000 });

const seasons = Array.from({ length: 12 }, (_, at) => {
  const facts = generate(randomStreams("bakery-order", `${at + 1}`));
  return { facts, best: bestPlan(facts.works) };
});

/** A plan as the orders that would arrange it, hours and room before bakes. */
function ordersFor(plan) {
  const named = (name) => termsOf(settingsOf(plan, name));
  const single = (term) => (plan[term] === undefined ? {} : { [term]: plan[term] });
  const offers = termsOf(settingsOf(plan, "promise").map((each) => ({ ...each, name: "offer" })));
  return [
    ["time-off", named("off")],
    ["overtime", named("overtime")],
    ...["cover", "induction", "service", "racks"].map((id) => [id, single(id)]),
    ["offer", offers],
    ["bake-ahead", named("ahead")],
    ["bake", named("bake")],
    ["van", named("van")],
  ].filter(([, terms]) => Object.keys(terms).length > 0);
}

function play(facts, orders) {
  let plan = {};
  const outcomes = orders.map(([id, terms]) => {
    const standing = { plan: Object.freeze(plan), sentAt: "2026-11-10T09:00", hasAgencyAnswered: true };
    const outcome = ORDERS[id].apply({ terms }, facts, standing, "someone");
    plan = { ...plan, ...outcome.changes };
    return outcome;
  });
  return { plan, outcomes };
}

function anOrder({ works, crew }) {
  const whole = (min, max) => fc.integer({ min, max });
  const pies = fc.oneof(
    whole(0, 12).map((batches) => batches * works.batch),
    whole(-100, works.wanted + 200),
  );
  const baker = fc.constantFrom(...crew.map(({ id }) => id));
  const some = (id, term, value) => fc.dictionary(term, value, { minKeys: 1, maxKeys: 4 }).map((terms) => [id, terms]);
  const weekly = (name, weeks = WEEKS) => fc.constantFrom(...weeks.map((week) => `${name}.${week}`));
  const personal = (name) => baker.chain((id) => weekly(`${name}.${id}`));
  const one = (id, most) => whole(0, most).map((value) => [id, { [id]: value }]);
  return fc.oneof(
    some("bake", weekly("bake", ORDER_WEEKS), pies),
    some("bake-ahead", weekly("ahead"), pies),
    some("shop-cut", weekly("shop-cut"), pies),
    some("offer", weekly("offer", ORDER_WEEKS), fc.oneof(pies, fc.constant(works.wanted))),
    some("van", weekly("van", ORDER_WEEKS), whole(0, 1)),
    some("overtime", personal("overtime"), fc.oneof(whole(0, 4), whole(0, 14))),
    some("time-off", personal("off"), whole(0, 1)),
    one("racks", 4),
    one("service", 5),
    one("cover", 1),
    one("induction", 1),
  );
}

/** Random orders, alone or after the best plan's, since only a plan that is near the best could beat it. */
const aRun = fc
  .constantFrom(...seasons)
  .chain(({ facts, best }) =>
    fc
      .tuple(
        fc.constantFrom([], ordersFor(best.plan)),
        fc.array(anOrder(facts), { maxLength: 30 }),
        fc.integer({ min: 1, max: 30 }),
      )
      .map(([start, orders, most]) => ({ facts, best, orders: [...start, ...orders.slice(0, most)] })),
  );
const holdsFor = (check, numRuns = 600) => fc.assert(fc.property(aRun, check), { seed: 1, numRuns });

test("the best plan's own orders are all accepted, and make its profit", () => {
  for (const { facts, best } of seasons) {
    const { plan, outcomes } = play(facts, ordersFor(best.plan));
    expect(outcomes.filter((outcome) => "refused" in outcome)).toEqual([]);
    expect(simulate(facts.works, plan).profit).toBe(best.profit);
  }
});

test("the best plan's figures are read back from prose, a list and a table", () => {
  for (const { facts, best } of seasons) {
    const orders = ordersFor(best.plan).filter(([id]) => ["overtime", "offer", "bake-ahead", "bake"].includes(id));
    for (const [id, terms] of orders) {
      const rows = settingsOf(terms).map(({ baker, week, value }) => {
        const who = facts.crew.find((each) => each.id === baker)?.name ?? "";
        return [who, weekName(week), `${value.toLocaleString("en-US")} ${who ? "hours" : "pies"}`];
      });
      for (const text of [
        rows.map(([who, when, amount]) => `${amount}${who && ` for ${who}`} in ${when}`).join(", "),
        rows.map(([who, when, amount]) => `- ${who} ${when}: ${amount}`).join("\n"),
        ["| Who | Week | Amount |", "|-|-|-|", ...rows.map((row) => `| ${row.join(" | ")} |`)].join("\n"),
      ]) {
        expect(ORDERS[id].read({ to: "someone", text }, facts, {}), text).toEqual({ terms });
      }
    }
  }
});

test("no orders beat the best plan", () => {
  holdsFor(({ facts, best, orders }) => simulate(facts.works, play(facts, orders).plan).profit <= best.profit, 2000);
});

test("pies, freezer stock and hours add up", () => {
  holdsFor(({ facts, orders }) => {
    const { works } = facts;
    const { plan } = play(facts, orders);
    let stock = 0;
    for (const { week, baked, shopsBaked, delivered, promised, frozen, binned, hours, overtimeHours } of simulate(
      works,
      plan,
    ).weeks) {
      expect(stock + baked).toBe(delivered + frozen + binned);
      expect(frozen).toBeLessThanOrEqual(freezerSpace(works, plan.racks ?? 0));
      expect(delivered).toBeLessThanOrEqual(Math.min(promised, works.wanted));
      expect((baked + shopsBaked) % works.batch).toBe(0);
      expect(((baked + shopsBaked) / works.batch) * works.hoursPerBatch).toBeLessThanOrEqual(hours);
      const rota = works.bakers.filter(({ id }) => !plan[`off.${id}.${week}`]);
      expect(overtimeHours).toBeLessThanOrEqual(sum(rota.map(({ willing }) => willing)));
      expect(hours - overtimeHours).toBeLessThanOrEqual(
        sum(rota.map((baker) => baker.hours)) + (plan.induction ? works.agency.hours : 0),
      );
      stock = frozen;
    }
  }, 300);
});

test("an order that is refused changes nothing, and what follows goes as if it were never given", () => {
  holdsFor(({ facts, orders }) => {
    const { plan, outcomes } = play(facts, orders);
    expect(
      play(
        facts,
        orders.filter((_, at) => "done" in outcomes[at]),
      ).plan,
    ).toEqual(plan);
  }, 300);
});

test("nothing that is said depends on the leave, or holds a secret sum", () => {
  holdsFor(({ facts, orders }) => {
    const { outcomes } = play(facts, orders);
    const without = { ...facts, onLeave: undefined, works: { ...facts.works, leave: { baker: "nobody", week: 9 } } };
    expect(play(without, orders).outcomes).toEqual(outcomes);
    const said = outcomes.map((outcome) => outcome.done ?? outcome.refused).join("\n");
    expect(findFigures(said).filter(({ value }) => Math.round(value * 100) % 5 !== 0)).toEqual([]);
  }, 200);
});

test("no text makes an order throw, or sets anything but a whole number", () => {
  const { facts } = seasons[0];
  const words =
    "week|2|w/c|7 Dec|Keiko|Anton|everyone|hours|racks|batches|3,000|-5|1e9|2.5|another|all|total|shops|but|not|from|to|sorry|\n|,|(|)";
  const pieces = fc.array(fc.constantFrom(...words.split("|")), { maxLength: 12 });
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    pieces.map((each) => each.join(" ")),
  );
  const order = fc.record({
    to: fc.constant("someone"),
    text,
    cancels: fc.boolean(),
    earlier: fc.array(text, { maxLength: 2 }),
  });
  const property = fc.property(fc.constantFrom(...Object.values(ORDERS)), order, ({ read, apply }, given) => {
    const reading = read(given, facts, {});
    if ("asks" in reading) return;
    const outcome = apply(reading, facts, { plan: {}, sentAt: "2026-11-10T09:00", hasAgencyAnswered: true }, "someone");
    expect(outcome.done ?? outcome.refused).not.toMatch(/undefined|NaN/);
    expect(Object.values(outcome.changes ?? {}).filter((value) => !Number.isInteger(value) || value < 0)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("by phone, only an order that is done changes the plan, and none beats the best", async () => {
  const [{ facts, best }] = seasons;
  const variant = task.variant("1");
  const week = fc.constantFrom(...WEEKS.map(weekName), "every week", "");
  const baker = fc.constantFrom(...facts.crew.map(({ first }) => first), "everyone");
  const message = fc
    .tuple(week, baker, fc.integer({ min: 0, max: 3400 }), fc.nat(5))
    .chain(([when, who, pies, few]) =>
      fc.constantFrom(
        [facts.planner.id, `Please bake ${pies} for the hotel ${when}.`],
        [facts.planner.id, `Book ${few} racks, and bake ${pies} ahead ${when}.`],
        [facts.planner.id, `Move the oven service to ${when}.`],
        [facts.rota.id, `Give ${who} ${few} hours of overtime ${when}.`],
        [facts.rota.id, `Mark ${who} off ${when}. Book the temp.`],
        [facts.wholesale.id, `Offer the hotel ${pies} ${when}, and book the van.`],
      ),
    );
  let changes = 0;
  const property = fc.asyncProperty(fc.array(message, { minLength: 4, maxLength: 12 }), async (messages) => {
    const world = await openWorld(variant, "request", { people: { listener: offlineListener, voice: offlineVoice } });
    for (const [to, text] of messages) await world.run(["phone", "message", to, text]);
    const ordered = world.events.filter(Ordered.is);
    expect(ordered.map(({ seq }) => Arranged.is(world.events.find((each) => each.seq === seq - 1)))).toEqual(
      ordered.map(({ done }) => done),
    );
    expect(simulate(facts.works, planOf(world.events)).profit).toBeLessThanOrEqual(best.profit);
    changes += world.events.filter(Arranged.is).length;
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
  expect(changes).toBeGreaterThan(20);
});
