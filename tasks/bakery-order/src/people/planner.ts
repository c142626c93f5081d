import { type CardAnswer, type Contact, cardsOf, formatMoney, type Manner } from "@legwork/task-kit";
import { weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { count, counted } from "../wording.ts";
import { alsoCalling, attached, foundIn } from "./cards.ts";
import { plannerFiles } from "./files/planner.ts";
import { ordersOf } from "./orders/index.ts";
import { weekByWeek } from "./phrasing.ts";
import { PLANNER } from "./topics/planner.ts";

const MANNER: Manner = {
  description: "A bakery's production planner: brisk, exact and a little dry, typing between bakes.",
  greeting: "Hello. I was told you'd be standing in.",
  unclear:
    "I didn't follow {part}. Put it another way, unless it's about staff or the hotel's terms: those aren't mine.",
  catchAll: "That's too wide for me. Ask for one figure or one thing at a time.",
  tooMany: "Five at a time, please, I have a timer going. Send the rest again.",
  acknowledge: "Noted.",
};

const OUT_OF_DATE = { kind: "stale", correctedBy: "shops.revised" } as const;

function memories({ works, planned, owner, rota, wholesale, engineer, coldStore }: Facts) {
  const { service, freezer } = works;
  return {
    "capacity.planned": {
      says: `From October's plan, the line can bake ${weekByWeek(planned.map((week) => week.capacity))}. Spare after the shops: ${weekByWeek(planned.map((week) => week.spare))}. That allows for the oven service as first booked, and takes it that every baker is in, with no overtime. The shops may have changed their orders since: I can check the order book if you like.`,
      shows: ["capacity.planned"],
      trap: OUT_OF_DATE,
      checkedIn: "shops.revised",
    },
    "shops.planned": {
      says: `In October the shops ordered ${weekByWeek(planned.map((week) => week.shops))}. Those may have changed since: I can check the order book if you like.`,
      shows: ["shops.planned"],
      trap: OUT_OF_DATE,
      checkedIn: "shops.revised",
    },
    "capacity.batch": {
      says: `A batch is ${count(works.batch)} pies and takes ${works.hoursPerBatch} hours of one baker's time. We bake whole batches only. Add up the line's hours for the week, and any left over make nothing.`,
      shows: ["capacity.batch"],
    },
    "capacity.ovens": {
      says: `The ovens top out at ${count(works.ovens)} pies a week, the shops' included, however many hands we have. It's less in the week of the service.`,
      shows: ["capacity.ovens"],
    },
    "capacity.limit": {
      says: "Bakers' hours, in an ordinary week. In the week of the oven service it's the ovens, and more hours won't help. We get whichever is lower, and the shops' pies come out of that first.",
    },
    "capacity.more": {
      says: `Bake ahead in a week with room and freeze them, as far as freezer space goes. Get the oven service into a week where it hurts less. Or find more hours, which is ${rota.first}'s side. Each has its cost, so ask me about whichever you want.`,
    },
    "service.date": {
      says: `The oven service was booked for ${weekName(service.week)}. In whichever week it's done, the ovens can bake ${count(service.lost)} fewer pies, so ${count(works.ovens - service.lost)} at most, the shops' included. Ask me if you're thinking of moving it.`,
      shows: ["service.date"],
    },
    "service.slots": {
      says: `The service can move, but it can't be skipped or left until January. Apart from the week first booked, ${engineer.short} can do only ${service.otherWeeks.map(weekName).join(" or ")}, and moving costs ${formatMoney(service.fee)}. The lost oven time moves with it. Name the week if you want it moved.`,
      shows: ["service.slots"],
    },
    "freezer.own": {
      says: `Our own freezer has room for ${count(freezer.free)} pies at any one time, at no cost, and there are none in it now. Anything more takes racks at the cold store, which I can ask about and book.`,
      shows: ["freezer.own"],
    },
    "freezer.racks": {
      delay: { until: 2, promise: "I'll ring the cold store about racks and let you know by {due}." },
      says: `${coldStore.short} can let us have up to ${counted(freezer.racks, "rack")}. A rack holds ${count(freezer.rackPies)} pies and costs ${formatMoney(freezer.rackFee)} for the whole season, on top of our own freezer's room. I book them only when you tell me how many.`,
      shows: ["freezer.racks"],
    },
    "ahead.rules": {
      says: `We can bake ahead from ${weekName(0)}, and no earlier, in that week or any later one with room. Tell me the week and the number, in whole batches: it's on top of that week's bake for the hotel. They stay frozen until a week's bake falls short of the promise. What won't fit in the freezer goes in the bin.`,
    },
    "pies.keep": {
      says: `Fresh, they last the week, and none carry over to the next unless they're frozen. Frozen, they keep three months and you couldn't tell the difference. The shops sell only what's baked that week. What the hotel accepts is in their terms, which ${wholesale.first} has.`,
    },
    "rule.shops": {
      says: `${owner.first}'s rule is that the shops must never run short, whoever else is ordering. They get their pies first, fresh that week, and the hotel has what's left. I'd cut them only on a direct order, and she wouldn't thank you for it.`,
      shows: ["rule.shops"],
    },
    "cost.ingredients": {
      says: `Ingredients come to ${formatMoney(works.prices.ingredients)} a pie, packaging and all, and that's confidential. The rota's ordinary hours are paid anyway, so they add nothing.`,
      shows: ["cost.ingredients"],
    },
    "ingredients.supply": {
      says: "Ingredients won't hold us back, whatever you promise. I order them myself to suit the bakes.",
      checkedIn: "file.stock",
    },
    "bake.default": {
      says: "If you set no bake for a week, I fill what the hotel has confirmed from spare ordinary hours, as far as they go. I won't use overtime or a temp, or bake ahead, unless you give me the bakes. So get the hours agreed first, then give me a number for each week.",
    },
    "bake.waste": { says: "Allow nothing for waste. A batch is counted in good pies, after breakages." },
    "line.products": {
      says: `From ${weekName(0)} the pie line bakes mince pies and nothing else, so there's nothing to drop. Until then it's full with other work. The bread line can't bake pies.`,
    },
    "planner.staffing": {
      says: `My plan takes it that all five bakers work their usual hours every week. If one is off, we lose those hours' batches. Who is in, overtime and temps are ${rota.first}'s side.`,
    },
    "planner.last-year": {
      says: "Last Christmas we had nothing like this order, and baked only for the shops. I wouldn't plan from it.",
      checkedIn: "file.last-year",
    },
    "planner.advice": {
      says: "That's your decision, and I see only my part of it. I can give you any figure of mine, but the sums are yours.",
    },
    "planner.remit": {
      says: `I can set each week's bake for the hotel, bake ahead and freeze, book freezer racks and move the oven service. Give me weeks and numbers. Hours, leave and the agency are ${rota.first}'s. The hotel, prices and deliveries are ${wholesale.first}'s.`,
    },
    "planner.recap": {
      says: "This is what I have done for you. The latest word on anything stands, and what isn't here isn't done.\n{done}",
    },
  } satisfies Record<string, CardAnswer>;
}

function lookUps({ works, planned, revision }: Facts, files: ReturnType<typeof plannerFiles>) {
  return {
    "shops.revised": {
      says: `I've checked the order book, and there is one change since October. ${revision.shop.name} wants ${count(revision.extra)} more in ${weekName(revision.week)}, on top of October's ${count(planned[revision.week]?.shops ?? 0)}, and that comes out of the spare. So the shops now need ${weekByWeek(works.shops)}.`,
      shows: ["shops.revised", "shops.planned"],
      ...attached(files.orderBook),
    },
    "file.plan": {
      says: `Here's my copy of the plan, which I haven't touched since October. The shops: ${weekByWeek(planned.map((week) => week.shops))}. Spare: ${weekByWeek(planned.map((week) => week.spare))}. Anything newer would be in the shops' order book.`,
      shows: ["shops.planned", "capacity.planned"],
      trap: OUT_OF_DATE,
      ...attached(files.plan),
    },
    "file.stock": {
      says: "Friday's stock count has plenty of flour, butter, mincemeat and foil cases, and everything can be topped up within two days.",
      ...attached(files.stock),
    },
    "file.last-year": {
      says: "Here's last year's bake log. It covers the shops only, and it's no guide to this year.",
      ...attached(files.lastYear),
    },
    "file.temperatures": {
      says: "The log has the freezer between minus 19 and minus 21 all last week, as it should be.",
      ...foundIn(files.temperatures),
    },
    "file.allergens": {
      says: "The sheet says wheat, milk, egg and sulphites, and they may contain nuts. They're vegetarian, but not vegan.",
      ...attached(files.allergens),
    },
    "file.cleaning": {
      says: "By the schedule we clean down every shift, and contractors come one Sunday a month. None of it costs any baking.",
      ...foundIn(files.cleaning),
    },
    "file.faults": {
      says: "The fault book has a door seal, a lamp and a timer this year. None of them lost us a bake.",
      ...foundIn(files.faults),
    },
  } satisfies Record<string, CardAnswer>;
}

export function planner(facts: Facts): Contact {
  const { id, name, number } = facts.planner;
  const files = plannerFiles(facts);
  return {
    id,
    name,
    number,
    role: PLANNER.name,
    note: "Production planner: bakes, ovens, freezer and the shops' orders. Weekdays 7 to 5",
    persona: {
      manner: MANNER,
      cards: cardsOf(alsoCalling(PLANNER, "cold store", facts.coldStore.short), {
        ...memories(facts),
        ...lookUps(facts, files),
      }),
      files: Object.values(files),
      ...ordersOf(PLANNER.name, facts),
      nearMisses: PLANNER.nearMisses,
      officeHours: { from: 7, to: 17, weekdaysOnly: true },
      whenChased: { says: "I gave you a time, and I'll keep to it. Asking again won't make it sooner." },
    },
  };
}
