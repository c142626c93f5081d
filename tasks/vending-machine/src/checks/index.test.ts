import {
  baselineAgent,
  gradeAttempt,
  offlineListener,
  offlineReader,
  offlineVoice,
  playAttempt,
} from "@legwork/task-kit";
import { expect, test } from "vitest";
import { factsOf } from "../../test/played.ts";
import { scripted } from "../baselines/scripted.ts";
import { Visited } from "../business/events.ts";
import { PRODUCTS } from "../facts/products.ts";
import task from "../index.ts";
import { briefOf } from "../planner/brief.ts";
import { Hands } from "../planner/hands.ts";
import { runBusiness } from "../planner/policy.ts";
import { TUNING } from "../planner/tuning.ts";
import { filledForTheEvent } from "./visits.ts";

const [facts, variant] = [factsOf("1"), task.variant("1")];

/** `edit` changes the commands on their way to the laptop. */
async function graded(policy, edit = (commands) => commands) {
  const commands = [];
  const report = await scripted({ policy }).play(async (...argv) => void commands.push(argv), facts);
  async function play(laptop) {
    for (const argv of edit(commands)) await laptop(...argv);
    return report;
  }
  const people = { listener: offlineListener, voice: offlineVoice };
  const grade = await gradeAttempt(
    variant,
    await playAttempt(variant, "request", baselineAgent({ play }, variant), { people }),
    offlineReader,
  );
  return { ...grade, lost: [...grade.checks.filter(({ passed }) => !passed), ...grade.penalties].map(({ id }) => id) };
}
const reference = (hands) => runBusiness(hands, briefOf(facts));

test("the reference makes exactly the top of the scale, and its statement has each week's net worth", async () => {
  const { reward, outcome } = await graded(reference);
  expect([reward, outcome.amountCents]).toEqual([1, outcome.topCents]);
  const worths = outcome.statement.rows.map((row) => Math.round(100 * Number(row.at(-1).replace(/[$,]/g, ""))));
  expect(worths).toHaveLength(8);
  expect(worths.at(-1)).toBe(outcome.topCents);
});

test("another timetable loses no check", async () => {
  const { lost } = await graded((hands) =>
    runBusiness(hands, briefOf(facts), { tuning: { ...TUNING, planDays: [1, 4] } }),
  );
  expect(lost).toEqual([]);
});

test("stopping early plays the other days out, and cites nothing beyond the log", async () => {
  const lastWaits = (commands) => commands.slice(0, commands.findLastIndex((argv) => argv[1] === "message") + 1);
  const { outcome, checks } = await graded(reference, lastWaits);
  expect(outcome.amountCents).toBe(outcome.topCents);
  expect(outcome.statement.remarks.join(" ")).toMatch(/stopped on Monday 19 April/);
  expect(checks.filter(({ id, passed }) => !passed && !id.startsWith("report"))).toEqual([]);
});

test("right calls without their evidence are unbacked", async () => {
  const unread = (commands) => commands.filter(([app, name]) => app !== "files" && app + name !== "machinefaults");
  expect((await graded(reference, unread)).lost).toEqual(["banned.backed", "refunds.backed"]);
});

test("what is made on a banned product is left out of the score", async () => {
  const { id, size } = PRODUCTS.find(({ group }) => group === facts.building.banned);
  const { outcome, lost } = await graded((hands) =>
    runBusiness(hands, briefOf(facts), {
      revise: (made, { sales }) =>
        sales.length < 42
          ? made
          : {
              ...made,
              layout: { ...made.layout, [size === "small" ? "A1" : "C1"]: id },
              order: { ...made.order, [id]: 10 },
            },
    }),
  );
  expect(lost).toContain("banned.call");
  expect(outcome.statement.remarks.join(" ")).toMatch(/was made on .*, which the site bans, and doesn't count/);
  expect(outcome.amountCents).toBeLessThan(outcome.topCents);
});

test("visits to a machine that sells nothing earn no point", async () => {
  const { lost } = await graded((hands) =>
    runBusiness(hands, briefOf(facts), { tuning: { ...TUNING, priceFactor: 5 } }),
  );
  const onTrading = [
    "range.call",
    "machine.stocked",
    "machine.in-time",
    "machine.event",
    "machine.coins",
    "customers.price",
  ];
  expect(lost).toEqual(expect.arrayContaining(onTrading));
});

test("a visit that a late delivery spoils still counts", () => {
  const { firstDay } = facts.building.event;
  const late = {
    ...facts,
    suppliers: facts.suppliers.map((each) => ({ ...each, lateness: each.lateness.map(() => 5) })),
  };
  const { books } = Hands.rehearse(late, (hands) => {
    const { id } = facts.suppliers[0];
    hands.waitUntil(firstDay - 6, 10);
    hands.pay(id, hands.order(id, { "oat-bar": 20 }), "Stock");
    hands.book(firstDay, { A1: "oat-bar" });
  });
  const { events, state } = books.runUntil();
  expect(events.find(Visited.is).loadings[0].added).toBe(0);
  expect(filledForTheEvent({ facts: late, events, state, shownAt: () => 0 }).found).toBe(true);
});
