import {
  choiceMeanings,
  choiceOf,
  type Dilemma,
  type Meaning,
  mentionsOf,
  OPEN,
  opinionsOf,
  patternOf,
  together,
  vocabulary,
  withConflicts,
} from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { BATTERY_DILEMMA, batteryChoice } from "./battery-choice.ts";
import { installerDilemma, rooferDilemma } from "./firms.ts";
import { looseWays } from "./loose-ways.ts";
import { motherPattern, usesMothersMoney } from "./mothers-money.ts";
import { paymentChoice, paymentDilemma } from "./payment-choice.ts";
import { isRoofPutOff, ROOF_DILEMMA, roofChoice } from "./roof-choice.ts";
import { sizeDilemma } from "./size-choice.ts";
import * as batteryWords from "./words/battery.ts";
import * as moneyWords from "./words/money.ts";

export type Choice = "battery" | "installer" | "size" | "roof" | "roofer" | "payment";
export const MOTHERS_SAVINGS = "mothers-savings";
/** Two ways of paying, each for a stated part of the job. */
export const MIX = "mix";

function among(decision: Choice, dilemma: Dilemma<string>): (text: string) => Meaning[] {
  return (text) => {
    const findings = {
      ...dilemma,
      decision,
      opinions: opinionsOf(text, dilemma),
      settled: choiceOf(text, dilemma)?.name,
    };
    return withConflicts(decision, choiceMeanings(text, findings));
  };
}

/** "Just the 6 kW array" turns the battery down without naming it, so any word for the panels is looked at. */
const BATTERY_OR_NOT = {
  battery: batteryWords.BATTERY,
  alone: patternOf`${batteryWords.PANELS_ALONE}|\b(?:panels|array)\b|\bkw\b`,
};

/** Without one of these, a text that never names the battery is silent on it. */
const NO_MORE = vocabulary(
  "only, just, alone, nothing (else|more), no (more|extras), stop there, by (itself|themselves), on (its|their) own, bare",
  "keep ~ to, plain, nothing (stored|to store), all you need",
);

/** There is one thing to judge, so what counts against buying it counts for going without. */
function batteryMeanings(text: string): Meaning[] {
  const settled = batteryChoice(text)?.name;
  const found = choiceMeanings(text, {
    decision: "battery",
    options: BATTERY_OR_NOT,
    role: batteryWords.BATTERY,
    opinions: opinionsOf(text, BATTERY_DILEMMA),
    settled: settled && (settled === "buy" ? "battery" : "alone"),
    kindOf: (name) => name,
  });
  const [battery, alone, open] = ["battery", "alone", OPEN].map((name) => found.find((each) => each.name === name));
  const skip: Meaning = {
    name: "skip",
    overall: [`skip:${settled}`, ...(battery ? [] : ["skip:unnamed"])],
    signsFor: [[...(battery?.signsAgainst ?? []), ...(alone?.signsFor ?? [])].flat()],
    signsAgainst: [],
  };
  const isLeftOut = battery !== undefined || (alone !== undefined && mentionsOf(text, NO_MORE).length > 0);
  const buy = battery && { ...battery, name: "buy", signsAgainst: [] };
  return withConflicts(
    "battery",
    [buy, isLeftOut ? skip : undefined, open].filter((each) => each !== undefined),
  );
}

/** "Replace" and "repair" are said of other things too, so a kind of work counts only if it is once said of the roof. */
function roofMeanings(text: string): Meaning[] {
  const opinions = opinionsOf(text, ROOF_DILEMMA);
  const found = choiceMeanings(text, { ...ROOF_DILEMMA, decision: "roof", opinions, settled: roofChoice(text)?.name });
  const works = isRoofPutOff(text) ? [] : opinions.map(({ name }): string => name);
  return withConflicts(
    "roof",
    found.filter(({ name }) => name === OPEN || works.includes(name)),
  );
}

function mixesOf(text: string, ways: readonly Meaning[]): Meaning[] {
  const parts = [...new Set(mentionsOf(text, moneyWords.SPLITS).map((mention) => `${MIX} ${mention.text}`))];
  if (parts.length === 0) return [];
  const overall = [MIX, `${MIX}:1`, `${MIX}:2`, ...parts];
  const named = ways.filter(({ name }) => name !== OPEN);
  return named.flatMap((one, index) => named.slice(index + 1).map((other) => together(MIX, overall, one, other)));
}

function paymentMeanings(facts: Facts): (text: string) => Meaning[] {
  const ways = paymentDilemma(facts);
  const options = looseWays(facts, ways.options);
  const role = patternOf`${moneyWords.WAY_TO_PAY}|\b(?:pay(?:ing|ment)?|borrow\w*|fund\w*|financ\w+|money)\b`;
  const hers = { [MOTHERS_SAVINGS]: patternOf`${motherPattern(facts)}|\bher (?:account|money|savings|balance)\b` };
  return (text) => {
    const opinions = opinionsOf(text, ways);
    const settled = paymentChoice(text, ways)?.main.name;
    const kindOf = (way: string): string => (way === "savings" ? way : "payment");
    const own = choiceMeanings(text, { decision: "payment", options, role, opinions, settled, kindOf });
    const taken = usesMothersMoney(text, facts) ? MOTHERS_SAVINGS : undefined;
    const mothers = choiceMeanings(text, {
      decision: MOTHERS_SAVINGS,
      options: hers,
      role,
      opinions: [],
      settled: taken,
    }).find(({ name }) => name === MOTHERS_SAVINGS);
    // Her money can be drawn on beside any way of paying, or none.
    const withHers = mothers ? own.map((way) => together(MOTHERS_SAVINGS, [], mothers, way)) : [];
    return [...withConflicts("payment", own), ...mixesOf(text, own), ...withHers];
  };
}

/** For each decision, what a report might mean by what it says. */
export function meaningsOf(facts: Facts): Record<Choice, (text: string) => Meaning[]> {
  return {
    battery: batteryMeanings,
    installer: among("installer", installerDilemma(facts.installers)),
    size: among("size", sizeDilemma(facts)),
    roof: roofMeanings,
    roofer: among("roofer", rooferDilemma(facts.roofers)),
    payment: paymentMeanings(facts),
  };
}
