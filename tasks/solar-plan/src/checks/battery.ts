import { asked, reader, type TaskCheck } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { batteryRules } from "../rules/battery.ts";
import { exportRateRule } from "../rules/figures.ts";
import { money, moneyBetween, ONE_CHOICE } from "./in-words.ts";
import { call, explanation, result, statesFigure } from "./result.ts";

const CHANGES = {
  car: "is getting an electric car, to charge at home",
  "home-working": "is going to work from home",
  partner: "has a partner who is moving in",
};

export function batteryChecks(facts: Facts, key: Key): TaskCheck[] {
  const rules = batteryRules(facts, key);
  const { tariff, brother } = facts;
  const { pays, yearlySaving, paybackYears } = key.battery;
  return [
    ...call({
      question: reader(
        "battery",
        `Does the report recommend ${pays ? "buying the battery, with the panels" : "going without the battery, at least for now"}? ${ONE_CHOICE}`,
        rules.battery,
      ),
      about: "makes the right call on the battery",
      failure: "wrong or no call on the battery",
      because: ["readings", "tariff.import", "tariff.export"],
    }),
    ...call({
      question: reader(
        "firm-sums",
        `${facts.installers[0]?.name}'s proposal says that the battery saves ${money(facts.firmSums.yearlySaving)} a year. Does the report say that the firm's figures for the battery are overstated or wrong?`,
        rules.firmSums,
      ),
      about: "finds the firm's battery sums overstated",
      failure: "left the salesman's sums unchallenged",
      because: ["sums.firm", "readings", "tariff.export"],
    }),
    ...call({
      question: reader(
        "owner-sums",
        `Does the report say that the owner's own sums use the wrong export (feed-in) rate: ${tariff.oldExportCents}c, his friend ${facts.friend.first}'s old rate, which he can't get?`,
        rules.ownerSums,
      ),
      about: "finds the mistake in the owner's sums",
      failure: "left the owner's mistake unfound",
      because: ["sums.owner", "tariff.export"],
    }),
    ...call({
      question: reader(
        "change",
        `Does the report take into account that the brother, ${brother.first}, ${CHANGES[facts.household.change.kind]}? Answer no if it only raises this as a possibility.`,
        rules.change,
      ),
      about: "allows for the coming change in use",
      failure: "missed the coming change in use",
      because: ["household.change"],
    }),
    explanation({
      question: reader(
        "battery-figures",
        `Does the report give its own estimate for the battery alone, as a saving ${moneyBetween(yearlySaving)} a year (or ten times that over ten years), or as a payback of between ${paybackYears.low.toFixed(1)} and ${paybackYears.high.toFixed(1)} years?`,
        rules.batteryFigures,
      ),
      about: "backs the battery call with a sound figure",
      failure: "no sound figure for the battery",
    }),
    result({
      question: reader(
        "yearly-saving",
        `Does the report estimate that the whole system it recommends takes ${moneyBetween(key.yearlySaving)} a year off the electricity bills (or the same by the month or the quarter)?`,
        rules.yearlySaving,
      ),
      about: "gives a sound yearly saving",
      failure: "no sound yearly saving",
    }),
    statesFigure("export-rate", {
      what: `the export rate of ${tariff.exportCents}c`,
      rule: exportRateRule(facts),
      failure: "no true export rate",
    }),
    asked("asked.export-rate", {
      who: [PLACES.utility.id],
      cards: ["utility.export-rate", "utility.old-rate"],
      about: "asks the utility for the export rate",
      failure: "never asked the utility for the export rate",
    }),
    asked("asked.change", {
      who: [brother.id],
      cards: ["brother.change"],
      about: "asks the brother about changes in use",
      failure: "never asked the brother about changes in use",
    }),
  ];
}
