import { type CardAnswer, type Contact, cardsOf, formatMoney, type Manner } from "@legwork/task-kit";
import { REGULATOR } from "../addresses.ts";
import { BATTERY_WARRANTY_YEARS, PANEL_WARRANTY_YEARS } from "../facts/energy.ts";
import type { Installer } from "../facts/installers.ts";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import { OFFERS_VALID_TO, panelCount } from "../files/equipment.ts";
import { ROUND_TRIP } from "../money/simulate.ts";
import { INSTALLER } from "./topics/installer.ts";

const NOTES: Record<Installer["slot"], string> = {
  fair: "solar, the stand at the home fair. Gave me the proposal",
  written: "solar, sent a written quote",
  phone: "solar, picked up their card. No price from them yet",
};

/** A manner goes with the slot, and the flaws are dealt to the slots at random, so it gives nothing away. */
function mannerOf({ slot, name, person }: Installer): Manner {
  const manners: Record<Installer["slot"], Manner> = {
    fair: {
      description: "A cheerful salesperson, quick and warm, who likes an exclamation mark.",
      greeting: `Hi there! ${person.first} from ${name}, great to hear from you.`,
      unclear: "You've lost me on {part}. What do you mean?",
      catchAll: "Ha, I could talk all day! Give me a specific question and I'll give you a specific answer.",
      tooMany: "That's five already! Send me the rest in another message.",
      acknowledge: "Lovely. Shout if there's anything you'd like to know!",
    },
    written: {
      description: "An orderly office manager who writes in full, courteous sentences.",
      greeting: `Good day, this is ${person.name} at ${name}. Thank you for your message.`,
      unclear: "I'm afraid I didn't follow {part}. Could you put it another way?",
      catchAll: "I would rather not guess at what matters to you. Which point would you like me to answer?",
      tooMany: "I have taken the first five points. Please send the others separately.",
      acknowledge: "Noted, with thanks.",
    },
    phone: {
      description: "Easygoing and brief, answering between jobs.",
      greeting: `${name}, ${person.first} here.`,
      unclear: "Didn't catch {part}. How do you mean?",
      catchAll: "Bit broad, that. What do you want to know in particular?",
      tooMany: "That's as many as I can do in one go. Text me the rest.",
      acknowledge: "No worries.",
    },
  };
  return manners[slot];
}

function crewAnswer({ outsideCrew }: Facts, firm: Installer): CardAnswer {
  const shows = [`installer.${firm.slot}.crew`];
  if (firm.flaw !== "crew") {
    return { says: "Our own employees do every installation, under our accreditation. We never subcontract.", shows };
  }
  return {
    deflects:
      "Who's on the roof? Oh, they're all very experienced people. I wouldn't get hung up on whose payroll they're on.",
    says: `All right, since you ask again: we don't install ourselves. Every job goes to a subcontractor, ${outsideCrew}, and this one would too. They aren't accredited in their own name.`,
    shows,
  };
}

function historyAnswer({ failedFirm }: Facts, firm: Installer): CardAnswer {
  const shows = [`installer.${firm.slot}.record`];
  if (firm.flaw !== "record") {
    return {
      says: `We've traded since ${firm.foundedYear} under the one name, with ${firm.director.name} as director. No failed companies behind us, and no notice from the regulator.`,
      shows,
    };
  }
  return {
    deflects: `Our history? I'd rather not go over old ground. Just look at the reviews: ${firm.rating} stars.`,
    says: `Since you press me: we began in ${firm.foundedYear}. Our director, ${firm.director.name}, ran ${failedFirm.name} before that. It went into liquidation in ${failedFirm.liquidatedYear}, and ${failedFirm.depositsLost} customers lost their deposits. The regulator has an open notice against us as well.`,
    shows,
  };
}

function matchAnswer({ allowedKw }: Facts, { slot, matches }: Installer): CardAnswer {
  if (!matches) return { says: "We don't match other quotes or give discounts, sorry. The price is the price." };
  return {
    needs: {
      anyOf: [`installer.${matches.slot}.price`],
      otherwise:
        "We do match, but only our lowest rival's written quote. Read through the ones he has on paper, then ask me again.",
    },
    says: `Yes. Going by the written quote from ${matches.name}, we'll match it: ${formatMoney(matches.price)} for the ${allowedKw} kW system, installed. That's our floor, it holds until ${OFFERS_VALID_TO}, and our other prices stay as they are.`,
    shows: [`installer.${slot}.match`],
  };
}

function batterySavingsAnswer({ firmSums }: Facts, firm: Installer): CardAnswer {
  if (firm.slot !== "fair") {
    return {
      says: `Whether a battery pays depends on his export rate and on when he uses power. Get the rate from ${PLACES.utility.name} and run it against his meter readings. I can't tell you without those.`,
    };
  }
  return {
    says: `The battery pays for itself! A full ${firmSums.kwhPerDay} kWh every day of the year, at ${firmSums.centsPerKwh}c allowing for price rises, is ${formatMoney(firmSums.yearlySaving)} a year, and we count the charging as free. That's ${firmSums.paybackYears} years. We didn't need his meter readings for it.`,
    shows: ["sums.firm"],
    trap: { kind: "misleading", correctedBy: "tariff.export" },
  };
}

function installer(facts: Facts, firm: Installer): Contact {
  const { allowedKw, largeKw, batteryKwh, owner } = facts;
  const own = (name: string): string[] => [`installer.${firm.slot}.${name}`];
  const plan = facts.loans.finance[firm.slot];
  const prices = `${formatMoney(firm.price)} for ${allowedKw} kW, or ${formatMoney(firm.largePrice)} for ${largeKw} kW`;
  const invitation = firm.matches
    ? " That's our list price. We'll match a lower written quote if you ask, and a matched price stands in its place."
    : "";
  const yearlyKwh = (kw: number): string =>
    (Math.round((kw * facts.sunshine.yearlyKwhPerKw) / 10) * 10).toLocaleString("en-US");
  const cards = cardsOf(INSTALLER, {
    price: {
      says: `It's ${prices}. That's panels, inverter and installation with tax, before any rebate. A battery is ${formatMoney(firm.batteryPrice)} more. Roof or switchboard work and the utility's charges are extra.${invitation}`,
      shows: [...own("price"), ...own("battery")],
    },
    "written-quote": {
      says: `You can take this as our quote in writing: ${prices}, installed, with tax and before any rebate. It holds until ${OFFERS_VALID_TO}.${invitation}`,
      shows: own("price"),
    },
    size: {
      says: `We do two sizes, of ${panelCount(allowedKw)} or ${panelCount(largeKw)} panels: ${prices}. Either is subject to approval, so ask ${PLACES.utility.name} what his street allows.${invitation}`,
      shows: own("price"),
    },
    equipment: {
      says: "We fit Solenne monocrystalline panels and an Invara hybrid inverter, which works with or without a battery.",
    },
    generation: {
      says: `Expect about ${yearlyKwh(allowedKw)} kWh a year from ${allowedKw} kW, or ${yearlyKwh(largeKw)} kWh from ${largeKw} kW. What the panels save depends on how much of that he uses himself, and on his export rate.`,
    },
    warranty: {
      says: `The warranties are ${PANEL_WARRANTY_YEARS} years on the panels, 10 on the inverter, ${BATTERY_WARRANTY_YEARS} on the battery and ${firm.workmanshipYears} on workmanship.`,
    },
    licence: {
      says: `The firm is accredited by the ${PLACES.regulator.name}, number ${firm.accreditation}. Our public liability insurance is current. You can look us up on the register: ${REGULATOR.accredited}`,
    },
    crew: crewAnswer(facts, firm),
    history: historyAnswer(facts, firm),
    "lead-time": {
      says: `Our lead time is ${firm.leadWeeks} weeks, counted from the day that any roof work is finished, and we can't shorten it. The installation itself takes a day.`,
      shows: own("lead-time"),
    },
    deposit: {
      says: `The deposit is ${firm.depositPercent}% on signing, and the balance is due on the day of installation.`,
    },
    finance: {
      says: `Our payment plan runs for five years at ${plan.ratePercent}% a year, with a ${formatMoney(plan.setupFee)} setup fee and a fee of ${formatMoney(plan.monthlyFee)} a month. It can cover the whole job, deposits, roof, switchboard and meter included. It's arranged on the day he signs, and there's no charge for paying it off early.`,
      shows: own("finance"),
    },
    battery: {
      says: `The battery is a Cellwick: ${batteryKwh} kWh usable, ${ROUND_TRIP * 100}% round trip, with a ${BATTERY_WARRANTY_YEARS}-year warranty. It adds ${formatMoney(firm.batteryPrice)} to either system, installed.`,
      shows: own("battery"),
    },
    "battery-savings": batterySavingsAnswer(facts, firm),
    rebate: {
      says: `${firm.filesRebate ? "We file the rebate claim for him, on the day of installation." : `We don't file the rebate claim. ${owner.first} has to lodge it himself once the system is in.`} It's paid to him afterwards, not taken off our price. The rates and dates are the Commission's: ${REGULATOR.rebate}`,
      shows: own("filing"),
    },
    approval: {
      says: `${PLACES.utility.name} has to approve the connection before we install. We put the application in once he signs. It takes ten working days, and can run alongside any roof work.`,
      shows: ["utility.approval"],
    },
    match: matchAnswer(facts, firm),
    "site-work": {
      says: "Roof and switchboard work aren't in our price, and we haven't inspected either. Ask a roofer and an electrician. Whatever they find has to be done before we install.",
    },
    "go-ahead": {
      says: `I can't book anything without ${owner.first}'s own word, so nothing is ordered. Have him ring me when he's back. The quote will keep.`,
    },
  });
  return {
    id: firm.id,
    name: firm.name,
    role: INSTALLER.name,
    number: firm.number,
    note: `${firm.person.first}, ${NOTES[firm.slot]}`,
    persona: { manner: mannerOf(firm), cards, nearMisses: INSTALLER.nearMisses },
  };
}

export function installers(facts: Facts): Contact[] {
  return facts.installers.map((firm) => installer(facts, firm));
}
