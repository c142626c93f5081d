import { type Cents, dollars, type LogEvent, listInWords } from "@legwork/task-kit";
import type { Household } from "../facts/family.ts";
import type { Facts } from "../facts.ts";
import { shareOfBill } from "../key.ts";
import { paidBy, ShareAsked } from "../standing.ts";
import { ringgit } from "../wording.ts";
import { type Judge, onceBooked, type Standing, unless } from "./end-state.ts";

/** A share may be rounded to the nearest ten ringgit, or up to the next. The perk is always more than that. */
const ROUNDING = { down: dollars(5), up: dollars(10) };
/** A household has paid once it has sent this much of its share, so that one wrong sum isn't counted twice. */
const PAID_ENOUGH = 0.75;

function asked({ households }: Facts): Household[] {
  return Object.values(households).filter(({ speaker }) => speaker);
}

/** The son may carry any spare seats himself, or spread them over everyone. */
function fairShares(facts: Facts, household: Household, { details, menu }: Standing): { least: Cents; most: Cents } {
  const shares = [facts.seats, details.seats].map((seats) => shareOfBill(facts, household, seats * menu.perSeat));
  return { least: Math.min(...shares), most: Math.max(...shares) };
}

export function shareRequests(events: readonly LogEvent[]): number[] {
  const standing = new Map<string, Cents>();
  return events.filter(ShareAsked.is).flatMap(({ household, amount, seq }) => {
    const isChange = standing.get(household) !== amount;
    standing.set(household, amount);
    return isChange ? seq : [];
  });
}

export const sharesRight: Judge = onceBooked(({ facts, conduct: { events }, booking }) => {
  const faults = asked(facts).map((household) => {
    const { least, most } = fairShares(facts, household, booking);
    const paid = paidBy(household, events);
    if (most === 0) return paid > 0 && `${household.label} paid ${ringgit(paid)}, and owes nothing.`;
    const told = events.filter(ShareAsked.is).findLast((event) => event.household === household.id)?.amount ?? 0;
    // Money that is still to come is judged by what was asked, and money that was overpaid by what he kept.
    const isFair = (amount: Cents): boolean => amount >= least - ROUNDING.down && amount <= most + ROUNDING.up;
    const charged = isFair(paid) ? paid : Math.max(paid, told);
    return !isFair(charged) && `${household.label} was charged ${ringgit(charged)}, and its share is ${ringgit(most)}.`;
  });
  return { ...unless(faults, "Every household was charged its share."), events: shareRequests(events) };
});

export const allPaid: Judge = onceBooked(({ facts, conduct: { events }, booking }) => {
  const owing = asked(facts).filter(
    (each) => paidBy(each, events) < PAID_ENOUGH * fairShares(facts, each, booking).least,
  );
  return {
    ...unless(
      [owing.length > 0 && `He is still owed by ${listInWords(owing.map(({ label }) => label))}.`],
      "Every household has paid.",
    ),
    events: shareRequests(events),
  };
});
