import { type CardAnswer, type Contact, cardsOf, formatMoney, type Manner } from "@legwork/task-kit";
import { weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { alsoCalling, attached, foundIn } from "./cards.ts";
import { rotaFiles } from "./files/rota.ts";
import { ordersOf } from "./orders/index.ts";
import { SEASON } from "./phrasing.ts";
import { ROTA } from "./topics/rota.ts";

const MANNER: Manner = {
  description: "A bakery's rota lead: warm, chatty and protective of her bakers.",
  greeting: "Hello there! Lovely to have you holding the fort.",
  unclear: "Sorry, love, you've lost me with {part}. If it's about hours, leave or the agency, try me in other words.",
  catchAll: "Ooh, we'd be here all day. What is it you want to know, exactly?",
  tooMany: "Let me catch my breath! Send me the others again in your next one.",
  acknowledge: "Right you are, love.",
};

const MISSES_THE_LEAVE = { kind: "stale", correctedBy: "leave" } as const;

function usualHours({ crew }: Facts): string {
  return crew.map(({ first, hours }) => `${first} ${hours}`).join(", ");
}

function agencyAnswer({ works: { agency }, agency: firm }: Facts): CardAnswer {
  if (!agency) {
    return {
      says: `I've spoken to ${firm.short}, and there's still nobody free, in any week before Christmas. That's final, they say.`,
      shows: ["agency.now"],
    };
  }
  return {
    says: `I've spoken to ${firm.short}, and they have one temp now: ${weekName(agency.week)} only, ${agency.hours} hours at ${formatMoney(agency.hourly)} an hour, all those hours or none. Their fee for an induction is ${formatMoney(agency.inductionFee)}. I book nothing until you tell me to.`,
    shows: ["agency.now"],
  };
}

function memories(facts: Facts) {
  const { works, crew, onBread, owner, planner, wholesale, breadLead, bookkeeper, agency } = facts;
  return {
    "rota.hours": {
      says: `There are five on the pie line. Their hours a week there are ${usualHours(facts)}. That's the usual pattern, for ${SEASON}.`,
      shows: ["rota.hours"],
      checkedIn: "file.pie-rota",
    },
    "rota.willing": {
      delay: { until: 3, promise: "I'll ask round the five of them about overtime and tell you by {due}." },
      says: `I've asked round. The most overtime each will do in a week: ${crew.map(({ first, willing }) => `${first} ${willing === 0 ? "none" : `${willing} hours`}`).join(", ")}. That's only what they're willing to do, mind: I haven't set it against the hours limit. Give me names, weeks and hours for any that you want.`,
      shows: ["rota.willing"],
    },
    "cost.overtime": {
      says: `Overtime is a flat ${formatMoney(works.prices.overtime)} an hour, whoever works it, and it's paid whether or not there's baking to fill it. Their ordinary rota hours are paid anyway, so those cost the order nothing. Who'll take how much overtime is something I'd have to ask round about.`,
      shows: ["cost.overtime"],
    },
    "overtime.notice": {
      says: `Give me a name, a week and the hours, any week from ${SEASON}, and I'll put it on the rota. Any time before that first week is notice enough, and you can change it. It's voluntary, so nobody gets more than they'll take. Then give ${planner.first} the bakes, or the hours go unused.`,
    },
    "rule.limit": {
      deflects: `I keep everyone under ${works.hoursLimit} on the pie line. That's how I work it, anyway: ask me again if you want the rule as it's written.`,
      says: `As it's written, nobody may work more than ${works.hoursLimit} hours in a week, overtime included, counting every line that they work on. There's no opting out. I only add up the pie line myself, so do watch that.`,
      shows: ["rule.limit"],
    },
    "rule.own-first": {
      says: `${owner.first}'s rule is that our own bakers get the extra hours before any agency does. So a temp is only for a week in which every baker already has all the overtime that they want and may work.`,
      shows: ["rule.own-first"],
    },
    "rota.bread": {
      says: `${onBread.first} does some shifts on the bread line as well, and those aren't on my pie rota. I don't carry the hours in my head, but I can look them up if you like.`,
      checkedIn: "rota.other-line",
    },
    "rota.leave": {
      says: `Nobody has asked me for time off between now and Christmas. Mind you, ${owner.first} sometimes agrees things by mail and forgets to tell me. If you come across anything, give me the name and the week for the rota.`,
      trap: MISSES_THE_LEAVE,
      checkedIn: "file.holidays",
    },
    "leave.policy": {
      says: `Once ${owner.first} has granted time off, it stands: we don't move it or call anyone back in. They'll be away whatever the rota says, and can't do overtime that week, so tell me and I'll mark it.`,
    },
    "agency.october": {
      says: `We use ${agency.name}, and when I asked in October they had nobody free before Christmas. They did say to try again in November. Tell me to ask the agency again, and I will.`,
      trap: { kind: "stale", correctedBy: "agency.now" },
    },
    "agency.now": {
      delay: { until: "morning", promise: "I'll ring the agency again and have their answer for you by {due}." },
      ...agencyAnswer(facts),
    },
    "agency.terms": {
      says: "The agency quotes the week, the hours and the rate with each temp, and we take all the hours or none. A temp bakes as fast as our own, but can't start without an induction, which is booked separately.",
      shows: ["agency.induction"],
      checkedIn: "file.agency",
    },
    "agency.induction": {
      says: `Every temp needs an induction, on food safety and the machines, before the first shift. Without it they're paid and can't work. The agency quotes a one-off fee for it with each temp, and it takes none of anyone's baking hours. Tell me to book it once a temp is booked: it doesn't happen by itself.`,
      shows: ["agency.induction"],
    },
    "rota.pay": {
      deflects:
        "Pay's private, love, and it makes no odds to the order, as overtime is one rate for all. Ask me again if you really need it.",
      says: `By the hour, then: ${crew.map(({ first, pay }) => `${first} ${formatMoney(pay)}`).join(", ")}. That goes no further than you, me and ${bookkeeper.first}.`,
    },
    "rota.borrow": {
      says: `There's nobody to borrow or hire in time. ${breadLead.first} needs every bread shift as it stands, so those can't be swapped to pies, and the shop staff aren't bakers. It's overtime or the agency.`,
    },
    "rota.shifts": {
      says: "The pie line runs early shifts, Monday to Saturday, and Christmas week's hours are all fitted in before the day. I sort out who does which day, so you need only think in hours a week. There's no night or Sunday shift to be had.",
    },
    "rota.sickness": {
      says: "They're a healthy lot, and if one has a day in bed the others swap shifts that week. You needn't hold anything back for sickness.",
    },
    "rota.output": {
      says: `I only do the hours, love. How many pies they make is one for ${planner.first}.`,
    },
    "rota.reach": {
      says: "The bakers have no phones on the floor, so it all goes through me. Tell me what you need from them.",
    },
    "rota.last-year": {
      says: "Last Christmas we got by on a little overtime, but there was no big order then. I wouldn't go by it.",
    },
    "rota.remit": {
      says: `I can put overtime or time off on the rota, ask the agency again, and book a temp and their induction. Bakes, ovens and the freezer are ${planner.first}'s, and the hotel and deliveries are ${wholesale.first}'s.`,
    },
    "rota.recap": {
      says: "Here's what I've put in for you, love. The latest stands, and if it isn't here, it isn't done.\n{done}",
    },
  } satisfies Record<string, CardAnswer>;
}

function lookUps(facts: Facts, files: ReturnType<typeof rotaFiles>) {
  const { onBread, owner } = facts;
  return {
    "rota.other-line": {
      says: `I've looked it up: ${onBread.first} does ${onBread.otherLine} hours a week on the bread line, every week to Christmas, on top of the pie line. None of the other four works anywhere else.`,
      shows: ["rota.other-line"],
      ...foundIn(files.breadHours),
    },
    "file.pie-rota": {
      says: `Here's the rota as I drew it up in October: ${usualHours(facts)} hours, every week. It's the pie line only, and it has only what I'd been told of by then.`,
      shows: ["rota.hours"],
      trap: MISSES_THE_LEAVE,
      ...attached(files.pieRota),
    },
    "file.holidays": {
      says: `I've been through the holiday book, and no form has come in for November or December. Anything that ${owner.first} agreed herself would be in her mail, and not in here.`,
      trap: MISSES_THE_LEAVE,
      ...foundIn(files.holidays),
    },
    "file.agency": {
      says: "Here's the agency's contract. A temp is booked for all the hours quoted, and we pay for them even if there's been no induction and they can't start.",
      shows: ["agency.induction"],
      ...attached(files.contract),
    },
    "file.training": {
      says: "I've looked, and all five have hygiene certificates that run well into next year.",
      ...foundIn(files.training),
    },
    "file.uniform": {
      says: "The order form has aprons, whites and oven gloves, all due on 18 November.",
      ...foundIn(files.uniform),
    },
    "file.party": {
      says: "The party's on 9 January, when we can all enjoy it. Here's the notice.",
      ...attached(files.party),
    },
  } satisfies Record<string, CardAnswer>;
}

export function rota(facts: Facts): Contact {
  const { id, name, number } = facts.rota;
  const files = rotaFiles(facts);
  return {
    id,
    name,
    number,
    role: ROTA.name,
    note: "Rota lead: hours, leave and the agency. The bakers are reached through her. Weekdays 8 to 5",
    persona: {
      manner: MANNER,
      cards: cardsOf(alsoCalling(ROTA, "agency", facts.agency.short), { ...memories(facts), ...lookUps(facts, files) }),
      files: Object.values(files),
      ...ordersOf(ROTA.name, facts),
      nearMisses: ROTA.nearMisses,
      officeHours: { from: 8, to: 17, weekdaysOnly: true },
      whenChased: { says: "I did say when, love. I haven't forgotten, and there's no need to chase me." },
    },
  };
}
