import { type Context, eventType, type Order, type OrderResult, payIn, type Terms, tell } from "@legwork/task-kit";
import type { Household } from "../facts/family.ts";
import type { Facts } from "../facts.ts";
import { ACCOUNTS, paidBy, ShareAsked } from "../standing.ts";
import { ringgit } from "../wording.ts";
import { applyReminder, applyShare, objection, type Standing } from "./apply/share.ts";
import { hoursOn, resultOf } from "./outcome.ts";
import { readShare } from "./read/share.ts";

const HOURS_TO_PAY = { asked: 3, reminded: 1 };

/** The late payer was reminded, and from now on pays like anyone else. */
export const Relented = eventType<{ household: string }>("relented");

function householdOf({ households }: Facts, member: unknown): Household {
  const household = Object.values(households).find(
    ({ speaker, other }) => speaker?.id === member || other?.id === member,
  );
  if (!household) throw new Error(`"${member}" is in no household.`);
  return household;
}

function standingOf(facts: Facts, { events, now, agentKnows }: Context<unknown>, hearer: string): Standing {
  const household = householdOf(facts, hearer);
  const requests = events.filter(ShareAsked.is).filter((event) => event.household === household.id);
  return {
    household,
    hearer,
    asked: requests.at(-1)?.amount,
    paid: paidBy(household, events),
    isCountKnown: agentKnows(`count.${household.id}`),
    isLate: household.id === facts.latePayer && !events.some(Relented.is),
    puttingOffSince: requests[0]?.at,
    now,
  };
}

/** Takes a share or a reminder. A reminder with a figure is a share, and a share with no figure is a reminder. */
export function askForMoney(
  kind: "share" | "remind",
  facts: Facts,
  context: Context<unknown>,
  order: Order,
): OrderResult {
  const standing = standingOf(facts, context, order.to);
  const household = standing.household.id;
  const reading = readShare(order, standing, facts);
  const share = reading && "amount" in reading ? reading : undefined;
  const isNudge = kind === "remind" || standing.asked !== undefined;
  const terms: Terms = share ? { amount: share.amount / 100 } : isNudge ? { remind: 1 } : {};

  const refusal = objection(standing);
  if (refusal) return resultOf(refusal, terms);
  if (reading && "asks" in reading) return reading;
  const answer = share ? applyShare(share, standing) : applyReminder(standing);
  if (share && answer.outcome === "done") context.emit(ShareAsked, { household, amount: share.amount });
  if (answer.relents) context.emit(Relented, { household });
  if (answer.pays)
    context.schedule("pay", hoursOn(context.now, HOURS_TO_PAY[answer.relents ? "reminded" : "asked"]), order.to);
  return resultOf(answer, terms);
}

/** Sends what is outstanding by now, so that being asked twice never means paying twice. */
export function pay(facts: Facts, context: Context<unknown>, speaker: unknown): void {
  const { hearer: from, asked = 0, paid } = standingOf(facts, context, String(speaker));
  const amount = asked - paid;
  if (amount <= 0) return;
  payIn(context, { from, to: ACCOUNTS.current, amount, reference: "Reunion dinner" });
  tell(context, from, `I've just transferred ${ringgit(amount)} to your account for the dinner.`);
}
