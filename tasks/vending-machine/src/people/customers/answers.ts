import { type CardAnswer, formatMoney, type LogEvent, Transferred } from "@legwork/task-kit";
import { dayName } from "../../calendar.ts";
import type { Claim } from "../../facts/incidents.ts";
import { RANGES } from "../../facts/products.ts";
import type { Facts } from "../../facts.ts";
import type { Answers } from "../cards.ts";
import type { CUSTOMER } from "./topics.ts";

function isRefunded({ customer, amount }: Claim, events: readonly LogEvent[]): boolean {
  const paid = events.filter(Transferred.is).filter(({ to }) => to === customer.id);
  return paid.reduce((sum, each) => sum + each.amount, 0) >= amount;
}

function aboutClaim({ incidents }: Facts, claim: Claim): Record<"claim" | "account", CardAnswer> {
  const { amount, time, account, isTrue } = claim;
  const [note, day] = [`${formatMoney(amount)} note`, dayName(incidents.claimsDay - 1)];
  const story = isTrue
    ? `It was ${day} at ${time}. I fed in a ${note}, the machine whirred, and nothing came out: no snack, no change and no note. I would just like a refund of that.`
    : `It's as I said: a ${note}, on ${day}, at ${time} or so. I don't remember what I pressed, and I didn't hang about. I'm fairly sure that nothing came back, so I'd still like the refund.`;
  const settled = {
    after: (events: readonly LogEvent[]) => isRefunded(claim, events),
    says: "Your money has reached me, thank you. We're square.",
  };
  return {
    claim: {
      says: "The machine hasn't taken any money of mine. I'll tell you if it does.",
      changes: [{ after: "claims", says: story, shows: ["claims"] }, settled],
      ...(!isTrue && { trap: { kind: "misleading", correctedBy: "log" } }),
    },
    account: {
      says: "You don't owe me anything, so there is nothing to send.",
      changes: [{ after: "claims", says: `A bank transfer, please, to account ${account}, in my own name.` }, settled],
    },
  };
}

export function customerAnswers(facts: Facts, claim: Claim): Answers<typeof CUSTOMER> {
  const { building, site, customers } = facts;
  const { newTenant, premium } = building;
  const range = RANGES[newTenant.favours];
  const isRegular = claim.customer.id === customers[0].id;
  return {
    ...aboutClaim(facts, claim),
    likes: {
      says: isRegular
        ? `Oh, ${range}, every time! All of us at ${newTenant.name} are the same. We get through two or three times what other offices do, and hardly touch the other ranges.`
        : `At ${newTenant.name} it is ${range}, at two or three times the rate of anywhere else that I have worked. The other ranges mostly sit there.`,
      shows: ["taste"],
    },
    prices: {
      says: isRegular
        ? `Well, I'd always love it cheaper! But most people here expect to pay about ${premium}% over the usual shop price, and only start grumbling above that.`
        : `People here expect to pay about ${premium}% over the usual shop price. Charge more and they buy less.`,
      shows: ["premium"],
    },
    habits: {
      says: isRegular
        ? "Nearly every working day, I'm afraid! Mid-morning, and again when I flag at about three."
        : "Once or twice a week, usually between meetings. Never at weekends.",
    },
    closure: {
      says: isRegular
        ? `Nobody tells me anything! ${site.first} in the site office keeps the building's diary, so do ask her.`
        : `I wouldn't know. Closures and events are a matter for ${site.name}, the site manager.`,
    },
  };
}
