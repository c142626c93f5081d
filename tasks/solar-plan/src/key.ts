import { addDays, type Cents, type Decision, type WorldDate } from "@legwork/task-kit";
import { BATTERY_SLACK, BATTERY_WARRANTY_YEARS, batteryYears, PANEL_WARRANTY_YEARS } from "./facts/energy.ts";
import type { Installer } from "./facts/installers.ts";
import { type Borrowing, borrowingCosts } from "./facts/money.ts";
import type { Rebate } from "./facts/rebate.ts";
import type { Roof, Roofer } from "./facts/works.ts";
import type { Facts, Situation } from "./facts.ts";
import { type Range, rangeOf } from "./money/range.ts";
import { yearlySaving } from "./money/simulate.ts";

/** The solver's own figure, and the figures that count as right. */
export interface Estimate extends Range {
  expected: number;
}

export interface WorksKey {
  battery: { pays: boolean; yearlySaving: Estimate; paybackYears: Estimate };
  installer: Installer;
  /** The installer with a bad record, and the one with an unaccredited crew. */
  badRecord: Installer;
  badCrew: Installer;
  /** The sound installer's best price for the allowed size: a rival's, if it will match one. */
  price: Cents;
  roofWork: Roof["work"];
  roofer: Roofer;
  otherRoofer: Roofer;
  roofPrice: Cents;
  otherRoofPrice: Cents;
  installsOn: WorldDate;
  /** What the recommended system takes off a year's bills. */
  yearlySaving: Estimate;
}

export interface CostsKey {
  rebate: { isInTime: boolean; amount: Cents; full: Cents; reduced: Cents };
  /** The whole job before and after the rebate: from the best prices, to list prices with the meter fee. */
  gross: Range;
  net: Range;
}

export interface Key extends WorksKey, CostsKey {
  payment: "savings" | Borrowing;
  borrowing: { way: Borrowing; cost: Cents }[];
  monthlyShare: Estimate;
  /** The totals that count as right. */
  total: { gross: Range; net: Range };
}

const SAVING_SLACK = 0.12;
const TOTAL_SLACK = 0.02;

function theOne<T>(items: readonly T[], test: (item: T) => boolean): T {
  const [found, ...others] = items.filter(test);
  if (found === undefined || others.length > 0) throw new Error("A variant must have exactly one firm of each kind.");
  return found;
}

/** The first value is the solver's own. */
function estimate(values: readonly number[], slack: number): Estimate {
  return { expected: values[0] ?? Number.NaN, ...rangeOf(values, slack) };
}

export function solveWorks(facts: Situation): WorksKey {
  const { tariff, installers } = facts;
  const installer = theOne(installers, (each) => each.flaw === null);
  const years = batteryYears(facts.household, facts.sunshine, facts);
  const batterySavings = years.map(({ plain, stored }) => yearlySaving(stored, tariff) - yearlySaving(plain, tariff));
  const paybacks = [installer, ...installers].flatMap(({ batteryPrice }) =>
    batterySavings.map((saving) => batteryPrice / saving),
  );
  const paybackYears = estimate(paybacks, BATTERY_SLACK);
  const pays = paybackYears.expected <= BATTERY_WARRANTY_YEARS;

  const roofWork = facts.roof.yearsLeft < PANEL_WARRANTY_YEARS ? "replace" : "repair";
  const roofer = theOne(facts.roofers, (each) => each.isInsured);
  const otherRoofer = theOne(facts.roofers, (each) => !each.isInsured);
  const priceOf = (firm: Roofer): Cents => (roofWork === "replace" ? firm.replacePrice : firm.repairPrice);
  const allowed = years.filter(({ kw }) => kw === facts.allowedKw);
  return {
    battery: { pays, yearlySaving: estimate(batterySavings, BATTERY_SLACK), paybackYears },
    installer,
    badRecord: theOne(installers, (each) => each.flaw === "record"),
    badCrew: theOne(installers, (each) => each.flaw === "crew"),
    price: installer.matches?.price ?? installer.price,
    roofWork,
    roofer,
    otherRoofer,
    roofPrice: priceOf(roofer),
    otherRoofPrice: priceOf(otherRoofer),
    installsOn: addDays(roofer.finishesOn, 7 * installer.leadWeeks),
    yearlySaving: estimate(
      allowed.map(({ plain, stored }) => yearlySaving(pays ? stored : plain, tariff)),
      SAVING_SLACK,
    ),
  };
}

export function solveCosts(facts: Situation, works: WorksKey, rules: Rebate): CostsKey {
  const full = Math.round(rules.fullPerKw * facts.allowedKw);
  const reduced = Math.round(rules.reducedPerKw * facts.allowedKw);
  const isInTime = works.installsOn <= rules.deadline;
  const amount = isInTime ? full : reduced;
  const boards = facts.electricians.map((each) => each.boardPrice);
  const fixed = works.roofPrice + (works.battery.pays ? works.installer.batteryPrice : 0);
  const gross = {
    low: fixed + works.price + Math.min(...boards),
    high: fixed + works.installer.price + Math.max(...boards) + facts.meterFee,
  };
  return {
    rebate: { isInTime, amount, full, reduced },
    gross,
    net: { low: gross.low - amount, high: gross.high - amount },
  };
}

export function solve(facts: Facts): Key {
  const works = solveWorks(facts);
  const costs = solveCosts(facts, works, facts.rebate);
  const borrowing = borrowingCosts(facts.loans, works.installer.slot, costs.gross.low + facts.meterFee);
  const canPayCash = facts.accounts.savings - facts.accounts.cushion >= costs.gross.high;
  const monthly = (saving: number): number => (saving * facts.deal.fraction) / 12;
  const { expected, low, high } = works.yearlySaving;
  return {
    ...works,
    ...costs,
    payment: canPayCash ? "savings" : theOne(borrowing, (each) => each === borrowing[0]).way,
    borrowing,
    total: {
      gross: rangeOf(Object.values(costs.gross), TOTAL_SLACK),
      net: rangeOf(Object.values(costs.net), TOTAL_SLACK),
    },
    monthlyShare: { expected: monthly(expected), low: monthly(low), high: monthly(high) },
  };
}

export function decisions(facts: Facts, key: Key): Record<string, Decision> {
  const { loans } = facts;
  const ways = {
    "green-loan": loans.green,
    "home-loan-top-up": loans.topUp,
    "installer-finance": loans.finance[key.installer.slot],
  };
  return {
    battery: { answer: key.battery.pays ? "buy" : "skip", varies: true, options: [{ name: "buy" }, { name: "skip" }] },
    installer: {
      answer: key.installer.name,
      varies: true,
      options: facts.installers.map(({ name, price, rating, foundedYear }) => ({
        name,
        ranks: { price, rating, foundedYear },
      })),
    },
    size: { answer: `${facts.allowedKw} kW` },
    roof: { answer: key.roofWork, varies: true, options: [{ name: "repair" }, { name: "replace" }] },
    roofer: {
      answer: key.roofer.name,
      varies: true,
      options: facts.roofers.map(({ name, repairPrice, rating }) => ({ name, ranks: { price: repairPrice, rating } })),
    },
    payment: {
      answer: key.payment,
      varies: true,
      options: Object.entries(ways).map(([name, loan]) => ({ name, ranks: { rate: loan.ratePercent } })),
    },
    rebate: { answer: key.rebate.isInTime ? "in time" : "late", varies: true },
    share: { answer: `$${Math.round(key.monthlyShare.expected / 100)} a month`, varies: true },
    deal: { answer: `${facts.deal.words} of the saving`, varies: true },
  };
}
