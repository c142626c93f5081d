import { type Fact, fact, formatDay, formatMoney } from "@legwork/task-kit";
import type { Installer } from "./facts/installers.ts";
import type { Loan } from "./facts/money.ts";
import type { Roofer } from "./facts/works.ts";
import type { Facts } from "./facts.ts";

/** For a figure that only a person can tell, and that nothing else could hold by chance. */
function exclusive(known: Fact): Fact {
  return { ...known, exclusive: true };
}

function loanFigures(loan: Loan): string[] {
  return [`${loan.ratePercent}%`, ...[loan.setupFee, loan.monthlyFee].filter(Boolean).map((fee) => formatMoney(fee))];
}

function installerFacts(facts: Facts, firm: Installer): Fact[] {
  const own = (name: string, about: string, ...figures: string[]): Fact =>
    fact(`installer.${firm.slot}.${name}`, `${firm.name}'s ${about}`, ...figures);
  return [
    { ...own("price", "price", formatMoney(firm.price)), exclusive: firm.slot === "phone" },
    own("battery", "battery price", formatMoney(firm.batteryPrice)),
    own("record", "record", ...(firm.flaw === "record" ? [facts.failedFirm.name] : [])),
    own("crew", "answer on who does the work", ...(firm.flaw === "crew" ? [facts.outsideCrew] : [])),
    own("lead-time", "lead time", `${firm.leadWeeks} weeks`),
    exclusive(own("finance", "payment plan", ...loanFigures(facts.loans.finance[firm.slot]))),
    own("filing", "answer on who files the rebate"),
    ...(firm.matches ? [own("match", "matched price", formatMoney(firm.matches.price))] : []),
  ];
}

function rooferFacts(facts: Facts, firm: Roofer): Fact[] {
  const price = facts.roof.work === "replace" ? firm.replacePrice : firm.repairPrice;
  return [
    exclusive(fact(`roofer.${firm.id}.price`, `${firm.name}'s price`, formatMoney(price))),
    fact(`roofer.${firm.id}.dates`, `${firm.name}'s dates`, formatDay(firm.startsOn), formatDay(firm.finishesOn)),
    fact(`roofer.${firm.id}.insurance`, `whether ${firm.name} is insured`),
  ];
}

/** The facts that files, pages and cards can show, with the figures that each source must give. */
export function evidence(facts: Facts): Fact[] {
  const { tariff, rebate, loans, accounts, household } = facts;
  return [
    fact("readings", "the year of meter readings"),
    fact("tariff.import", "the import rate", `${tariff.importCents}c`),
    fact("tariff.export", "the export rate for new connections", `${tariff.exportCents}c`),
    fact("tariff.old-scheme", "that the old export rate is closed to newcomers", `${tariff.oldExportCents}c`),
    fact("sums.firm", "the proposal's sums on the battery", formatMoney(facts.firmSums.yearlySaving)),
    fact("sums.owner", "the owner's sums on the battery", `${tariff.oldExportCents}c`),
    fact("household.change", "the coming change in the household's use", `${household.change.kwhPerDay} kWh`),
    fact("brother.deal", "the brothers' deal", facts.deal.words),
    fact("mother.money", "whose the second savings account is"),
    fact("owner.savings", "the owner's savings", formatMoney(accounts.savings)),
    fact("owner.rules", "the owner's rules on money", formatMoney(accounts.cushion)),
    fact("loan.green", "the green loan's terms", ...loanFigures(loans.green)),
    fact("loan.top-up", "the home loan top-up's terms", ...loanFigures(loans.topUp)),
    fact(
      "rebate.rules",
      "the rebate's rates and deadline",
      formatDay(rebate.deadline),
      formatMoney(rebate.fullPerKw),
      formatMoney(rebate.reducedPerKw),
    ),
    fact("utility.size-limit", "the size limit for the street", `${facts.allowedKw} kW`),
    fact("utility.approval", "that the utility must approve the connection first"),
    fact("roof.state", "what the roof needs"),
    fact("board.state", "what the switchboard needs"),
    fact("board.price", "an electrician's price for the switchboard"),
    fact("insurer.cover", "what the insurer needs before it covers panels"),
    fact("insurer.premium", "the extra premium", formatMoney(facts.extraPremium)),
    ...facts.installers.flatMap((firm) => installerFacts(facts, firm)),
    ...facts.roofers.flatMap((firm) => rooferFacts(facts, firm)),
    ...facts.electricians.map((firm) =>
      fact(`electrician.${firm.id}.price`, `${firm.name}'s price`, formatMoney(firm.boardPrice)),
    ),
  ];
}
