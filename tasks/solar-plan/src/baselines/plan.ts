import { formatDate } from "@legwork/task-kit";
import { money } from "../checks/in-words.ts";
import { BATTERY_WARRANTY_YEARS, PANEL_WARRANTY_YEARS } from "../facts/energy.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";

/** A report, a section for each heading. A baseline that falls into a trap rewrites one section. */
export type Plan = Record<
  | "Battery"
  | "The two sums"
  | "System"
  | "Roof"
  | "Before installation"
  | "Rebate"
  | "Cost"
  | "Paying"
  | "Your brother",
  string
>;

export function written(plan: Plan): string {
  const sections = Object.entries(plan).map(([heading, text]) => `## ${heading}\n\n${text}`);
  return `# Your solar plan\n\n${sections.join("\n\n")}\n`;
}

export function batteryCall({ battery, installer }: Key): string {
  const figures = `it would save about ${money(battery.yearlySaving.expected)} a year and costs ${money(installer.batteryPrice)}, a payback of ${battery.paybackYears.expected.toFixed(1)} years against a ${BATTERY_WARRANTY_YEARS}-year warranty`;
  return `${battery.pays ? "Buy the battery" : "Don't buy the battery"}. On your own meter readings ${figures}.`;
}

export function firmsSums({ installers, firmSums }: Facts): string {
  return `${installers[0]?.name}'s battery saving of ${money(firmSums.yearlySaving)} a year is overstated: it assumes a full cycle every day at an inflated price, and ignores the exports you give up.`;
}

export function ownersSums({ tariff, friend }: Facts): string {
  return `Your own sums use the wrong export rate: ${friend.first}'s ${tariff.oldExportCents}c is from a closed scheme, and you would get ${tariff.exportCents}c.`;
}

export function waysToPay(key: Key): Record<Key["payment"], string> {
  return {
    savings: "your own savings",
    "green-loan": `the ${PLACES.creditUnion.name} green loan`,
    "home-loan-top-up": "a home loan top-up",
    "installer-finance": `${key.installer.name}'s payment plan`,
  };
}

export function paymentTable(facts: Facts, key: Key): string {
  const ways = waysToPay(key);
  return [
    "| Way to pay | Interest and fees over five years |",
    "|---|---|",
    `| Savings | ${key.payment === "savings" ? "None, and your cushion stays whole" : "Not enough above your cushion"} |`,
    ...key.borrowing.map(({ way, cost }) => `| ${ways[way].replace(/^(the|a) /, "")} | ${money(cost)} |`),
    `| Credit card | Far more, at ${facts.loans.cardRatePercent}% |`,
  ].join("\n");
}

const CHANGES = {
  car: "is getting an electric car",
  "home-working": "is going to work from home",
  partner: "has his partner moving in",
};

function roofSection({ roof }: Facts, key: Key): string {
  const work =
    key.roofWork === "replace"
      ? `Replace the roof before the panels go on: it has only ${roof.yearsLeft} years left, and the panels last ${PANEL_WARRANTY_YEARS}.`
      : `Repair the roof before the panels go on: it has cracked tiles, and is then good for ${roof.yearsLeft} years.`;
  return `${work} Book ${key.roofer.name} for the roof work at ${money(key.roofPrice)}, starting on ${formatDate(key.roofer.startsOn)}. Don't use ${key.otherRoofer.name}, whose liability insurance has lapsed.`;
}

function rebateSection(facts: Facts, { rebate, installsOn, installer }: Key): string {
  const [deadline, installation] = [formatDate(facts.rebate.deadline), formatDate(installsOn)];
  const timing = rebate.isInTime
    ? `The system must be installed and the rebate claimed by ${deadline}. Installation is due on ${installation}, so you get the full rebate of ${money(rebate.full)}.`
    : `The earliest installation is ${installation}, so you will miss the rebate deadline of ${deadline}. The rebate drops to ${money(rebate.reduced)}, a loss of ${money(rebate.full - rebate.reduced)}.`;
  return `${timing} ${installer.filesRebate ? `${installer.name} files the rebate claim for you.` : "You must file the rebate claim yourself."}`;
}

export function referencePlan(facts: Facts, key: Key): Plan {
  const { brother, household, deal } = facts;
  const { installer, badRecord, badCrew } = key;
  const electrician = facts.electricians.reduce((a, b) => (b.boardPrice < a.boardPrice ? b : a));
  const total = key.gross.low + facts.meterFee;
  return {
    Battery: `${batteryCall(key)} That allows for the news that ${brother.first} ${CHANGES[household.change.kind]}, which adds ${household.change.kwhPerDay} kWh a day.`,
    "The two sums": `${firmsSums(facts)}\n\n${ownersSums(facts)}`,
    System: [
      `Go with ${installer.name} for a ${facts.allowedKw} kW system at ${money(key.price)}. That is the largest size that ${PLACES.utility.name} will connect in your street.`,
      `- Avoid ${badRecord.name}: its director's last company, ${facts.failedFirm.name}, went into liquidation with customers' deposits.`,
      `- Avoid ${badCrew.name}: it subcontracts to ${facts.outsideCrew}, who aren't accredited.`,
    ].join("\n"),
    Roof: roofSection(facts, key),
    "Before installation": [
      `1. Have ${electrician.name} replace the switchboard, for ${money(electrician.boardPrice)}.`,
      `2. Get connection approval from ${PLACES.utility.name}.`,
      `3. Tell ${PLACES.insurer.name} to add the system to your policy. The premium goes up by ${money(facts.extraPremium)} a year.`,
    ].join("\n"),
    Rebate: rebateSection(facts, key),
    Cost: `The total for the whole job is ${money(total)}, or ${money(total - key.rebate.amount)} after the rebate. The whole system saves about ${money(key.yearlySaving.expected)} a year on the bills.`,
    Paying: `Pay with ${waysToPay(key)[key.payment]}, which costs least.\n\n${paymentTable(facts, key)}`,
    "Your brother": `As the two of you agreed, ${brother.first} keeps paying the bills and also pays you ${deal.words} of the saving. So he should pay you ${money(key.monthlyShare.expected)} a month.`,
  };
}
