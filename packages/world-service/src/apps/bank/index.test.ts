import * as fc from "fast-check";
import { expect, test } from "vitest";
import { people } from "../../../test/small-world.ts";
import { bank, openTown, town } from "../../../test/town.ts";
import { World } from "../../world.ts";
import { foldLedger, openLedger } from "./ledger.ts";

const pay = (from, to, amount) => `bank transfer --from ${from} --to ${to} --amount ${amount} --reference Dinner`;

test("a transfer takes an hour, sends its reference and shows in the statement", async () => {
  const { text, logged, shown } = await openTown();
  const reply = await text("bank transfer --reference=For the dinner --amount rm 1200.00 --TO Mei Ling --from=current");
  expect(reply).toMatch(/10:00.*\nPaid RM1,200.00 from current to Lim Mei Ling/);
  expect(logged("sent")).toMatchObject([{ to: "mei-ling", channel: "reference", text: "For the dinner" }]);
  expect((await text("bank statement current")).split("\n").slice(1)).toEqual([
    "Current account, Bank Seroja 5100 0000 0001: balance RM3,800.00",
    "date | payer or payee | reference | amount | balance",
    "2027-01-02 | Grocer |  | -RM25.50 | RM5,000.00",
    "2027-01-11 09:00 | Lim Mei Ling (mei-ling) | For the dinner | -RM1,200.00 | RM3,800.00",
  ]);
  expect(shown()).toEqual(["balance"]);
});

test.each(["ma", "MA", "Lim Bee Choo", "Bee Choo", "511122223333", "5111-2222-3333", "Bank Seroja 5111 2222 3333"])(
  "%s names a payee",
  async (to) => {
    const { run, logged } = await openTown();
    await run(pay("current", to, 5));
    expect(logged("transferred")).toMatchObject([{ from: "current", to: "ma", amount: 500 }]);
  },
);

test.each([
  [pay("current", "ma", "5000.01"), "Too little money for RM5,000.01: current has RM5,000.00"],
  [pay("card", "carp", "2000.01"), "Too little credit"],
  [pay("card", "ma", 5), "Only restaurants take the card."],
  [pay("card", "current", 5), "Only restaurants take the card."],
  [pay("current", "Current account", 5), "both current"],
  [pay("ma", "current", 5), "Unknown account of yours"],
  [pay("current", "5111 2222 3334", 5), "Unknown account"],
  [pay("current", "Cempaka Bank 5111 2222 3333", 5), "Unknown account"],
  [pay("current", "Lim", 5), "fits ma and mei-ling"],
  [pay("current", "ma", -5), "is negative"],
  [`${pay("current", "ma", 5)} ${"x".repeat(200)}`, "over 200 characters"],
  [`${pay("current", "ma", 5)} --amount 6`, "given twice"],
  [`${pay("current", "ma", 5)} --ammount 6`, 'Did you mean "--amount"?'],
  ["bank transfer --from current --to", "missing for --to, --amount and --reference"],
  ["bank transfer current ma 5", "no flag before it"],
  ["bank statement", "Choose from: current, card."],
  ["bank statement ma", "Unknown account of yours"],
])("refusal %# gives its reason, and moves neither money nor clock", async (line, reason) => {
  const { world, run } = await openTown("facts");
  const { length } = world.events;
  expect(await run(line)).toMatchObject({ exit: 2, text: expect.stringContaining(reason) });
  expect(world.events.slice(length)).toMatchObject([{ type: "refused", at: town.calendar.startsAt }]);
});

test("a transfer after the time is up is undone", async () => {
  const { run, text } = await openTown();
  for (let days = 0; days < 9; days += 3) await run("phone wait 72");
  expect(await text(pay("current", "ma", 5))).toContain("ran out");
  expect(await text("bank accounts")).toContain("balance RM5,000.00");
});

test("paying off the card frees credit, and tells nobody", async () => {
  const { run, text, logged } = await openTown();
  await run(pay("current", "credit card", 1200));
  expect(await text("bank accounts")).toContain("in credit RM200.00, limit RM3,000.00, available RM3,200.00");
  expect(await text("bank accounts")).not.toContain("new payment");
  expect(logged("sent")).toEqual([]);
});

test("money coming in raises a notice until that statement is read", async () => {
  const { text } = await openTown();
  expect(await text("town pay 12345")).toContain("(1 new payment in: laptop bank statement current)");
  expect(await text("bank statement card")).toContain("new payment");
  expect(await text("bank statement current")).toMatch(
    /Mei Ling \(mei-ling\) \| My share \| \+RM123.45 \| RM5,123.45$/,
  );
});

test.each(["0.5", "-5", "5 nowhere"])("an app that pays in %s is at fault", async (args) => {
  await expect((await openTown()).run(`town pay ${args}`)).rejects.toThrow("Move whole cents");
});

test("a reference can't forge a line of the statement", async () => {
  const { run, text } = await openTown();
  await run(pay("current", "ma", 5), "\n2027-01-11 | Ma | Share");
  expect(await text("bank statement current")).toContain("| Dinner 2027-01-11 / Ma / Share |");
});

test("no order of transfers makes or loses money, and a refusal changes nothing", async () => {
  const party = fc.constantFrom("current", "card", "ma", "carp", "nobody");
  const cents = fc.integer({ min: -1000, max: 300_000 });
  const step = fc.record({ from: fc.constantFrom("current", "card", "mei-ling"), to: party, cents });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 25, size: "max" }), async (steps) => {
    const { world, run, text } = await openTown("facts");
    const held = { current: 500_000, card: -100_000, ma: 0, "mei-ling": 0, carp: 0 };
    for (const { from, to, cents } of steps) {
      const isIn = from === "mei-ling" && to === "current" && cents > 0;
      const isRouted = from === "card" ? to === "carp" : from === "current" && !["current", "nobody"].includes(to);
      const isGood = isIn || (isRouted && cents > 0 && cents <= held[from] + (from === "card" ? 300_000 : 0));
      const before = await text("bank accounts");
      const { exit } = await run(isIn ? `town pay ${cents}` : pay(from, to, (cents / 100).toFixed(2)));
      expect(exit).toBe(isGood ? 0 : 2);
      if (isGood) Object.assign(held, { [from]: held[from] - cents, [to]: held[to] + cents });
      else expect(await text("bank accounts")).toBe(before);
    }
    const ledger = openLedger(bank);
    for (const event of world.events) foldLedger(ledger, event);
    expect([...ledger.balances.values()].reduce((sum, each) => sum + each)).toBe(0);
    for (const [id, balance] of Object.entries(held)) expect(ledger.balances.get(id) ?? 0).toBe(balance);
    const restored = World.restore(town, world.events, { people });
    expect((await restored.run(["bank", "accounts"])).text).toBe(await text("bank accounts"));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
