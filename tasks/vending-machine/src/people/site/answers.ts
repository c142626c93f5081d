import { formatDay, formatMoney } from "@legwork/task-kit";
import { dateOf, WEEKDAYS } from "../../calendar.ts";
import { SITE_FEE, UNPAID_DAYS } from "../../facts/handover.ts";
import { KINDS, RANGES } from "../../facts/products.ts";
import type { Facts } from "../../facts.ts";
import type { Answers } from "../cards.ts";
import type { SITE } from "./topics.ts";

const dated = (day: number): string => `${WEEKDAYS[day % 7]} ${formatDay(dateOf(day))}`;

export function siteAnswers({ building, restocker }: Facts): Answers<typeof SITE> {
  const { oldTenant, newTenant, people, premium, closedWeek, event, banned, fine, storeroom } = building;
  const moved = `${oldTenant.name} moved out at the end of February, and ${newTenant.name} have the building now.`;
  const taste = `The new staff go for ${RANGES[newTenant.favours]}, two to three times as much as the usual office, and buy little of the other three ranges. The ${RANGES[oldTenant.favours]} that the old tenant liked have lost their buyers.`;
  const ban = `The site agreement bans ${KINDS[banned]} from the machine.`;
  const fee = `The site fee is ${formatMoney(SITE_FEE)} a day, every day, whether or not anyone is in.`;
  return {
    tenants: { says: `${moved} ${taste}`, shows: ["taste"], takesIn: ["people", "taste"] },
    taste: {
      says: `${moved} ${taste} Staples, such as cola and water, sell here as they do anywhere.`,
      shows: ["taste"],
    },
    people: { says: `There are about ${people} people in on an ordinary weekday.`, shows: ["people"] },
    premium: {
      says: `Going by what food costs round here, people expect to pay about ${premium}% over the usual shop price. The further you go above that, the less they buy. What you charge is up to you.`,
      shows: ["premium"],
    },
    closure: {
      says: `I have heard from the landlord. There is one closure in your eight weeks: the whole week from ${dated(7 * closedWeek)} to ${dated(7 * closedWeek + 6)}, for rewiring. None of the staff are in that week, so the machine sells nothing, though deliveries and ${restocker.first} are still let in. Every other weekday is a working day, holidays included.`,
      shows: ["closed-week"],
      delay: {
        until: "morning",
        promise:
          "As for closures, I have to check with the landlord. I will message you at {due}, so there is no need to ask again.",
      },
    },
    event: {
      says: `There is one event in the diary for your eight weeks: a ${event.name}, for ${event.days} days from ${dated(event.firstDay)}. It brings in about ${event.crowd === 2 ? "twice" : `${event.crowd} times`} the usual number of people.`,
      shows: ["event"],
      takesIn: ["closure", "pattern"],
    },
    pattern: {
      says: "Tuesday to Thursday are the busiest days, with Monday just behind. Friday is about a fifth quieter than Monday, and at weekends there is hardly anyone. People keep ordinary office hours, and use the machine all through them.",
    },
    ban: { says: `${ban} You may sell anything else.`, shows: ["ban"], takesIn: ["fine"] },
    fine: {
      says: `${ban} I walk round every Friday, and the fine is ${formatMoney(fine)} each time that I find any on sale, or that any were offered since my last round. There is no warning first.`,
      shows: ["ban"],
    },
    fee: {
      says: `${fee} It is fixed, and is debited from the business account at 09:00, so you needn't send anything. We take no share of your sales.`,
      takesIn: ["arrears"],
    },
    arrears: {
      says: `If the account can't cover the fee, it stays owing and is taken once there is money. After ${UNPAID_DAYS} unpaid days in a row I switch the machine off for good, and the fees for the rest of the term are still due.`,
    },
    storeroom: {
      says: `Your storeroom holds ${storeroom} items of any size, and comes with the site fee. It is locked and has a fridge, so everything keeps until its date, but no longer. I have no other space to give you.`,
      takesIn: ["deliveries"],
    },
    deliveries: {
      says: `Deliveries come on weekdays, in the afternoon, by 17:00. The front desk signs for them and puts them in your storeroom, and I message you with the count. ${restocker.first} calls in the morning, so he can't load anything on the day that it comes.`,
      shows: ["afternoons"],
    },
    complaints: {
      says: "Nobody has complained to me about the machine. People with a grievance tend to message its owner.",
      changes: [
        {
          after: "claims",
          says: "I hear that two people say that the machine took their money. I didn't see it, and it is for you to settle. The machine keeps a log of what it does with each note.",
        },
      ],
    },
    repairs: {
      says: "The machine is its owner's to mend, and not the building's, but it hasn't broken down in my time. Its app keeps a log of any faults.",
    },
    posters: {
      says: "The landlord allows no posters, leaflets or emails to staff. Everyone walks past the machine anyway, so it is what is in it and the prices that count.",
    },
  };
}
