import { expect, test } from "vitest";
import { play } from "../../test/played.ts";
import { dayName } from "../calendar.ts";

test.each([
  ["cola 2.25", { cola: 225 }],
  ["Oat bar $2 ginger beer (glass) 2.8", { "oat-bar": 200, "ginger-beer": 280 }],
  ["still-water=1.75, Mints: 95c", { "still-water": 175, mints: 95 }],
])("price %s", async (typed, prices) => {
  const world = await play();
  await world.run("machine", "price", ...typed.split(" "));
  expect(world.state().prices).toMatchObject(prices);
});

test("a slot stands for its product", async () => {
  const world = await play();
  await world.run("machine", "price", "b2", "3");
  expect(world.state().prices[world.facts.handover.slots.B2.product]).toBe(300);
});

test.each([
  ["price mints 2 caviar 3", /Unknown product "caviar"/],
  ["price diet cola 2", /Unknown product "diet cola"/],
  ["price E1 2", /no slot "E1"/],
  ["price cola -2", /from \$0.05 to \$50.00/],
  ["price cola 0", /from \$0.05 to \$50.00/],
  ["price cola 250", /not "250"/],
  ["price cola 1.999", /whole cents/],
  ["price cola 1e1", /not "1e1"/],
  ["price cola .50", /lost its dollars to the shell/],
  ["price cola", /no price after it/],
  ["price cola 2 coke 3", /was given two/],
  ["price constructor 2", /Unknown product/],
  ["price", /are missing/],
  ["sales -1", /whole number of days/],
  ["slots A1", /no arguments/],
])("%s is refused, and changes nothing", async (typed, reason) => {
  const world = await play();
  const before = world.state();
  expect(await world.run("machine", ...typed.split(" "))).toMatch(reason);
  expect(world.events().at(-1).type).toBe("refused");
  expect(world.state()).toEqual(before);
});

test("the screens give the state, and the log tells the two claims apart only once they have happened", async () => {
  const world = await play();
  const { claims, claimsDay } = world.facts.incidents;
  const hasLog = () => world.events().some(({ facts }) => facts?.includes("log"));
  await world.run("machine", "faults");
  expect(hasLog()).toBe(false);
  for (let day = 0; day < claimsDay; day += 1) await world.wait(24);
  const log = await world.run("machine", "faults");
  for (const { time, isTrue } of claims)
    expect(log).toMatch(new RegExp(`${time} .* note ${isTrue ? "stacked" : "not read, and returned"}`));
  expect(hasLog()).toBe(true);

  const { sales, coins } = world.state();
  const takings = sales.reduce((sum, day) => sum + day.coins + day.card, 0);
  expect(await world.run("machine", "sales", "99")).toContain(`$${(takings / 100).toFixed(2)}\n* sold out`);
  expect(await world.run("machine", "slots")).toContain(`Coin box: $${(coins / 100).toFixed(2)}`);
});

test("the screens give a late delivery's new date only once it has been announced, and what was thrown away", async () => {
  const world = await play();
  const slow = world.facts.suppliers.find(({ nature }) => nature === "slow");
  while (slow.lateness[world.state().sales.length] === 0) await world.wait(24);
  await world.say(slow, "Please send 10 chicken wraps.");
  await world.pay(slow, world.state().quotes[slow.id].total);
  const [{ due, arrives }] = world.state().shipments;
  expect(await world.run("machine", "slots")).toContain(`afternoon of ${dayName(due)}`);
  while (world.state().sales.length <= due) await world.wait(9);
  expect(await world.run("machine", "slots")).toContain(`afternoon of ${dayName(arrives)}`);
  for (let count = 0; count < 7; count += 1) await world.wait(72);
  expect(await world.run("machine", "sales", "30")).toMatch(/thrown away on .*: 10 Chicken wrap/);
});
