import { type Cents, dollars, redraw, type Streams } from "@legwork/task-kit";
import { drawEnergy, type Energy } from "./facts/energy.ts";
import { drawHousehold, type Household } from "./facts/household.ts";
import { drawInstallers, type Installers } from "./facts/installers.ts";
import { type Accounts, drawAccounts, drawLoans, type Loans } from "./facts/money.ts";
import { type Cast, drawCast } from "./facts/names.ts";
import { drawRebate, type Rebate } from "./facts/rebate.ts";
import { drawSunshine, type Sunshine } from "./facts/sunshine.ts";
import { drawWorks, type Works } from "./facts/works.ts";
import { solveCosts, solveWorks } from "./key.ts";

/**
 * The brother pays the power bills in place of rent. If the owner spends his own money to bring them down, the
 * brother goes on paying them, and each month also hands over this part of what he is saved. Only he remembers it.
 */
export interface Deal {
  fraction: number;
  words: "a third" | "half" | "two thirds" | "three quarters";
}

/** All that is true of the house and the firms, before money comes into it. */
export interface Situation
  extends Pick<Cast, "owner" | "brother" | "mother" | "friend" | "extras">,
    Energy,
    Installers,
    Works {
  household: Household;
  sunshine: Sunshine;
}

export interface Facts extends Situation {
  rebate: Rebate;
  loans: Loans;
  accounts: Accounts;
  deal: Deal;
  /** What the owner has jotted down as the brother's monthly share, without asking him. It is far from right. */
  ownersGuess: Cents;
}

const DEALS: readonly Deal[] = [
  { fraction: 1 / 3, words: "a third" },
  { fraction: 1 / 2, words: "half" },
  { fraction: 2 / 3, words: "two thirds" },
  { fraction: 3 / 4, words: "three quarters" },
];

/** Each part is drawn against what the solver makes of the parts before it, so that no decision is a near tie. */
export function generate(random: Streams): Facts {
  const cast = drawCast(random("cast"));
  const sunshine = drawSunshine(random("sunshine"));
  const [householdStream, energyStream] = [random("household"), random("energy")];
  const { household, energy } = redraw("the household", () => {
    const household = drawHousehold(householdStream);
    const energy = drawEnergy(energyStream, household, sunshine);
    return energy && { household, energy };
  });
  const { owner, brother, mother, friend } = cast;
  const situation: Situation = {
    ...{ owner, brother, mother, friend, household, sunshine },
    extras: cast.extras.slice(cast.installers.length),
    ...energy,
    ...drawInstallers(random("installers"), cast, energy),
    ...drawWorks(random("works"), cast),
  };

  const works = solveWorks(situation);
  const rebate = drawRebate(random("rebate"), works.installsOn);
  const { gross, net, rebate: claim } = solveCosts(situation, works, rebate);
  const prices = [
    ...situation.installers.flatMap(({ price, largePrice, batteryPrice }) => [
      ...[price, largePrice, batteryPrice],
      ...[price + batteryPrice, largePrice + batteryPrice],
    ]),
    ...situation.roofers.flatMap((roofer) => [roofer.repairPrice, roofer.replacePrice]),
    ...situation.electricians.map((electrician) => electrician.boardPrice),
    ...[claim.full, claim.reduced, claim.full - claim.reduced, situation.roof.refitCost],
    ...[energy.firmSums.yearlySaving, gross.low, gross.high, net.low, net.high],
  ];
  const deal = random("deal").pick(DEALS);
  const monthlyShare = (works.yearlySaving.expected * deal.fraction) / 1200;
  return {
    ...situation,
    rebate,
    loans: drawLoans(random("loans"), works.installer.slot, net.low, gross.high),
    accounts: drawAccounts(random("accounts"), gross.high, prices),
    deal,
    ownersGuess: dollars(Math.round((monthlyShare * (deal.fraction > 0.6 ? 0.45 : 1.8)) / 10) * 10),
  };
}
