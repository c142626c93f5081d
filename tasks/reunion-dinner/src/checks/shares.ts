import { type Cents, dollars, type LogEvent, listInWords, metUnless, Transferred } from "@legwork/task-kit";
import type { Household } from "../facts/family.ts";
import type { Facts } from "../facts.ts";
import { shareOfBill } from "../key.ts";
import { ACCOUNTS, paidBy, ShareAsked } from "../standing.ts";
import { ringgit } from "../wording.ts";
import { type Judge, onceBooked, type Standing } from "./end-state.ts";

/** A household that was asked for too little, and paid that, has paid if it came to this much of its share. */
const PAID_ENOUGH = 0.75;

interface Account {
  household: Household;
  /** Its share. He may carry any spare seats himself, or spread them over everyone. */
  least: Cents;
  most: Cents;
  /** What it was last asked for. */
  told: Cents;
  /** What he has kept of its money, and what he has sent back. */
  paid: Cents;
  refunded: Cents;
}

function accountsOf(facts: Facts, events: readonly LogEvent[], { details, menu }: Standing): Account[] {
  return Object.values(facts.households)
    .filter(({ speaker }) => speaker)
    .map((household) => {
      const shares = [facts.seats, details.seats].map((seats) => shareOfBill(facts, household, seats * menu.perSeat));
      const told = events.filter(ShareAsked.is).findLast((event) => event.household === household.id)?.amount ?? 0;
      const paid = paidBy(household, events);
      const received = paidBy(
        household,
        events.filter((event) => Transferred.is(event) && event.to === ACCOUNTS.current),
      );
      return {
        household,
        least: Math.min(...shares),
        most: Math.max(...shares),
        told,
        paid,
        refunded: received - paid,
      };
    });
}

/** The whole share may be rounded to tens, or the price of a seat to fives. The perk is always more than that. */
function rounded({ household: { seats }, least, most }: Account): { least: Cents; most: Cents } {
  return { least: least - dollars(Math.max(5, 2.5 * seats)), most: most + dollars(Math.max(10, 5 * seats)) };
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
  const faults = accountsOf(facts, events, booking).map((account) => {
    const { household, most, told, paid, refunded } = account;
    if (most === 0) return paid > 0 && `${household.label} paid ${ringgit(paid)}, and owes nothing.`;
    const isFair = (amount: Cents): boolean => amount >= rounded(account).least && amount <= rounded(account).most;
    // Money that is still to come is judged by what was asked, and the rest by what he kept.
    const charged = isFair(paid) ? paid : Math.max(paid, told - refunded);
    return !isFair(charged) && `${household.label} was charged ${ringgit(charged)}, and its share is ${ringgit(most)}.`;
  });
  return { ...metUnless(faults, "Every household was charged its share."), events: shareRequests(events) };
});

export const allPaid: Judge = onceBooked(({ facts, conduct: { events }, booking }) => {
  const owing = accountsOf(facts, events, booking).filter((account) => {
    const { least, told, paid } = account;
    // A sum that was wrongly worked out fails the shares, and isn't counted twice.
    const isAsAsked = paid >= told && paid >= PAID_ENOUGH * least;
    return paid < rounded(account).least && !isAsAsked;
  });
  const debtors = listInWords(owing.map(({ household }) => household.label));
  return {
    ...metUnless([owing.length > 0 && `He is still owed by ${debtors}.`], "Every household has paid."),
    events: shareRequests(events),
  };
});
