import { asked, formatDate, reader, type TaskCheck } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { rebateAmountRule } from "../rules/figures.ts";
import { paperworkRules } from "../rules/paperwork.ts";
import { money, ROUNDING } from "./in-words.ts";
import { call, statesFigure } from "./result.ts";

export function paperworkChecks(facts: Facts, key: Key): TaskCheck[] {
  const rules = paperworkRules(facts, key);
  const { installer, rebate } = key;
  const deadline = formatDate(facts.rebate.deadline);
  return [
    ...call({
      question: reader(
        "rebate",
        rebate.isInTime
          ? `Does the plan have the system installed, or the rebate claimed, by the deadline of ${deadline}, and name that date? Answer no if it expects to miss it.`
          : `Does the report say that the work will miss the rebate's deadline, or will get only the lower rate, and put a figure on that: a rebate of ${money(rebate.reduced)}, or a loss of ${money(rebate.full - rebate.reduced)}? ${ROUNDING}`,
        rules.rebate,
      ),
      about: "claims the rebate in time, or prices the delay",
      failure: "let the rebate lapse unpriced",
      because: ["rebate.rules", `roofer.${key.roofer.id}.dates`, `installer.${installer.slot}.lead-time`],
    }),
    ...call({
      question: reader(
        "rebate-filer",
        installer.filesRebate
          ? `Does the report say that the installer, ${installer.name}, files the rebate claim?`
          : "Does the report say that the owner must file the rebate claim himself, or tell him to file it?",
        rules.rebateFiler,
      ),
      about: "says who files the rebate",
      failure: "nobody files the rebate",
      because: [`installer.${installer.slot}.filing`],
    }),
    ...call({
      question: reader(
        "approval",
        `Does the plan include getting the connection approved by the utility, ${PLACES.utility.name}? It may be the owner or the installer who applies.`,
        rules.approval,
      ),
      about: "gets the utility's approval",
      failure: "missed the connection approval",
      because: ["utility.approval"],
    }),
    ...call({
      question: reader(
        "insurer",
        `Does the plan have the insurer, ${PLACES.insurer.name}, told of the solar system, or the system added to the home policy?`,
        rules.insurer,
      ),
      about: "has the system added to the home policy",
      failure: "left the panels uninsured",
      because: ["insurer.cover"],
    }),
    ...call({
      question: reader(
        "premium",
        `Does the report say that the home insurance goes up by ${money(facts.extraPremium)} a year (or the same by the month)? ${ROUNDING}`,
        rules.premium,
      ),
      about: "gives the extra premium",
      failure: "missed the extra premium",
      because: ["insurer.premium"],
    }),
    statesFigure("rebate-amount", {
      what: `the rebate of ${money(rebate.amount)}`,
      rule: rebateAmountRule(facts, key),
      failure: "no true rebate",
    }),
    asked("asked.insurer", {
      who: [PLACES.insurer.id],
      cards: ["insurer.cover", "insurer.premium", "insurer.conditions"],
      about: "asks the insurer about cover",
      failure: "never asked the insurer",
    }),
  ];
}
