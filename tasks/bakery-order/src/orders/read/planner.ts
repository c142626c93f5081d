import {
  type Order,
  type OrderAmount,
  type OrderEntry,
  type OrderForm,
  readOrder,
  weeksNamed,
} from "@legwork/task-kit";
import { ORDER_WEEKS, weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { hasAnswered, type Plan } from "../../money/plan.ts";
import { count } from "../../wording.ts";
import { serviceChoices } from "../apply/planner.ts";
import { type Question, type Read, type Reading, type Setting, settingsOf, termsOf } from "../desk.ts";
import { weekList } from "../lines.ts";
import { reachIn, shopsBake } from "../reach.ts";
import { allWords, bakeryForm, changed } from "./forms.ts";

const AHEAD = String.raw`ahead|freez|frozen|stock|in advance|pre-?bak`;
const BESIDE_SHOPS = String.raw`\b(?:on top of|in addition to|over and above|beyond|after|besides|as well as|plus|not (?:counting|including)|excluding) (?:what )?(?:the |our )?shops?'?s?`;
const WITH_SHOPS =
  /(?<!not )\b(?:incl(?:uding|usive of|udes|\.)?|counting|with) (?:the |our )?shops|shops (?:included|and (?:the )?hotel (?:together|combined))|total (?:bake|output|production)/i;

function piesForm(facts: Facts, plan: Plan, own: Partial<OrderForm>): OrderForm {
  return { ...bakeryForm(facts, plan), worth: { pies: 1, batches: facts.works.batch }, ...own };
}

/** Noughts for the weeks named, or for all that are set. */
function cancelled(name: string, entries: readonly OrderEntry[], plan: Plan, otherwise: readonly number[]): Reading {
  const named = entries.flatMap(({ week }) => week ?? []);
  const set = settingsOf(plan, name).flatMap(({ week, value }) => (value > 0 ? week : []));
  const weeks = [named, set].find((each) => each.length > 0) ?? otherwise;
  return {
    terms: termsOf(
      weeks.map((week) => ({ name: name === "bake" && week === 0 ? "ahead" : name, baker: "", week, value: 0 })),
    ),
  };
}

function isCancelling({ cancels }: Order, entries: readonly OrderEntry[]): boolean {
  return Boolean(cancels) && !entries.some(({ amount }) => amount?.change === "less");
}

/** The settings for entries that each need a week and an amount. */
function weekly(
  entries: readonly OrderEntry[],
  what: string,
  settle: (week: number, amount: OrderAmount) => Omit<Setting, "baker" | "week"> | Question,
): Reading {
  const unnumbered = entries.flatMap(({ week, amount }) => (amount || week === undefined ? [] : week));
  if (entries.length === 0) return { asks: `How many pies ${what}, and in which weeks?` };
  if (unnumbered.length > 0) return { asks: `How many pies ${what} in ${weekList(unnumbered.slice(0, 5))}?` };
  const settings: Setting[] = [];
  for (const { week, amount } of entries) {
    if (week === undefined || !amount)
      return { asks: "Which week is that for? I need a number of pies for each week." };
    const settled = settle(week, amount);
    if ("asks" in settled) return settled;
    settings.push({ ...settled, baker: "", week });
  }
  return { terms: termsOf(settings) };
}

export const readBake: Read = (order, facts, plan) => {
  const { works, hotel } = facts;
  const forHotel = `hotel|fresh|${hotel.short}`;
  const read = readOrder(
    order,
    piesForm(facts, plan, {
      own: `${forHotel}|to bake`,
      foreign: `${AHEAD}|shops?\\b|promis|deliver|capacity|spare|short`,
      asides: [
        `${BESIDE_SHOPS}(?: (?:need|usual|own|bake|order)s?)*(?: {amount})?`,
        String.raw`\bincluding (?:the )?(?:shops'? {amount}|{amount} for the shops)`,
      ],
      standIns: {
        promised: String.raw`(?:what(?:ever)?(?:'s| is| was| has been| (?:we|i)(?:'ve| have)?)|the|our|as) (?:promised|confirmed|agreed)(?! by)|to (?:match|meet|cover|fill) the (?:\w+'s )?order`,
        most: "as (?:many|much) as (?:you|we) can|(?:the )?max(?:imum)?|flat out",
      },
      checksTotal: true,
    }),
  );
  if ("asks" in read) return read;
  if (isCancelling(order, read.entries)) return cancelled("bake", read.entries, plan, ORDER_WEEKS);
  const words = allWords(order);
  const isForHotel = new RegExp(`${forHotel}|${BESIDE_SHOPS}`, "i").test(words);
  const entries = read.entries.flatMap((entry) =>
    entry.week === undefined && entry.amount?.standIn === "promised"
      ? ORDER_WEEKS.map((week) => ({ ...entry, week }))
      : entry,
  );
  return weekly(entries, "shall I bake for the hotel", (week, amount) => {
    const name = week === 0 ? "ahead" : "bake";
    if (amount.standIn === "most") {
      const most = Math.max(0, reachIn(works, plan, week));
      return {
        asks: `I need a figure for each week. On the rota as it stands, I could bake up to ${count(most)} beyond the shops' pies in ${weekName(week)}. How many do you want?`,
      };
    }
    if (amount.standIn) {
      return hasAnswered(plan)
        ? { name, value: plan[`promise.${week}`] ?? 0 }
        : { asks: "I have no confirmed figures from the hotel. How many shall I bake in each week?" };
    }
    const shops = shopsBake(works, plan, week);
    const isLarge =
      amount.value > works.wanted && amount.value >= shops && amount.value <= works.ovens * ORDER_WEEKS.length;
    if (WITH_SHOPS.test(words) || (isLarge && !isForHotel && /total|in all|altogether/.test(amount.label))) {
      if (amount.value >= shops) return { name, value: amount.value - shops };
      return {
        asks: `The shops alone need ${count(shops)} in ${weekName(week)}. How many do you want for the hotel, on top of that?`,
      };
    }
    if (isLarge && !isForHotel)
      return {
        asks: `Is ${count(amount.value)} for the hotel alone in one week, or a total? Tell me the hotel's pies for each week.`,
      };
    return { name, value: changed(plan[`${name}.${week}`], amount) };
  });
};

export const readBakeAhead: Read = (order, facts, plan) => {
  const read = readOrder(
    order,
    piesForm(facts, plan, {
      own: `${AHEAD}|extra`,
      foreign: `hotel|fresh|${facts.hotel.short}|shops?\\b|rack|holds?\\b|room|space|promis|deliver|draw|\\buse|from (?:the )?(?:freezer|frozen|stock)`,
      asides: [
        BESIDE_SHOPS,
        String.raw`\b(?:(?:to|for) (?:use|be used|go out|deliver|delivery|top up|help with|send)(?: \w+)?|towards?|against|ahead of) (?:the )?{week}`,
        String.raw`(?<=(?:\b(?:in|during) (?:the )?{week}|{week}:|^{week})[^.\n]{0,80})\bfor (?:the )?{week}(?!:? ?{amount})|\bfor (?:the )?{week}(?=[^.,\n]{0,40}\b(?:in|during) {week})`,
      ],
      ignoresMentions: true,
    }),
  );
  if ("asks" in read) return read;
  if (isCancelling(order, read.entries)) return cancelled("ahead", read.entries, plan, [0]);
  // Pies baked ahead "for" a week are eaten in it, and baked before.
  const isOnlyUse = weeksNamed(allWords(order), bakeryForm(facts, plan)).every(
    ({ week, before }) => week > 0 && /\bfor (the )?$/.test(before),
  );
  const isSingle = read.entries.length === 1;
  const entries = read.entries.map((entry) => ({ ...entry, week: isSingle && isOnlyUse ? 0 : (entry.week ?? 0) }));
  return weekly(entries, "shall I bake ahead", (week, amount) => {
    const isOnHotelBake = amount.change === "more" && /on top/.test(amount.label);
    return { name: "ahead", value: isOnHotelBake ? amount.value : changed(plan[`ahead.${week}`], amount) };
  });
};

export const readShopCut: Read = (order, facts, plan) => {
  const read = readOrder(
    order,
    piesForm(facts, plan, { own: "shop|cut|take|short|divert", foreign: `${AHEAD}|hotel|${facts.hotel.short}` }),
  );
  if ("asks" in read) return read;
  if (
    order.cancels &&
    (/\b(cancel|undo|restore|back|scrap|forget|reverse)\b/i.test(order.text) ||
      !read.entries.some(({ amount }) => amount))
  ) {
    return cancelled("shop-cut", read.entries, plan, ORDER_WEEKS);
  }
  return weekly(read.entries, "shall I take from the shops", (week, amount) => {
    const isWhatIsLeft =
      /\b(?:to|only|just|shops get) #/.test(amount.label) && !/\b(?:take|by|from|off)\b/.test(amount.label);
    if (isWhatIsLeft) return { name: "shop-cut", value: (facts.works.shops[week] ?? 0) - amount.value };
    return {
      name: "shop-cut",
      value:
        Math.abs(amount.value) +
        (/(another|further) #|# more/.test(amount.label) ? (plan[`shop-cut.${week}`] ?? 0) : 0),
    };
  });
};

export const readRacks: Read = (order, facts, plan) => {
  const { racks: all, rackPies } = facts.works.freezer;
  const spelt = (words: string): string =>
    words
      .replace(
        /\b(?:an? (?:single )?|(another|a second|an extra) )(?=(?:freezer |cold[ -]store )?rack\b)/gi,
        (_, more?: string) => (more ? "another 1 " : "1 "),
      )
      .replace(/\b(\d|one|two|three) of (?:the|their|our|those) (?:\w+ )?racks/gi, "$1 racks");
  const form = {
    ...bakeryForm(facts, plan),
    ignoresWeeks: true,
    standIns: {
      all: "all(?: of)? (?:the|their|they|that|available|racks|them)|every rack|as many (?:racks )?as|whatever|the lot|max(?:imum)?|all$",
    },
  };
  const reading = (worth: OrderForm["worth"] & object): ReturnType<typeof readOrder> =>
    readOrder(
      { text: spelt(order.text), earlier: (order.earlier ?? []).map(spelt) },
      { ...form, worth, own: "book|rack|reserve|take", foreign: "each|hold|freezer takes|own freezer" },
    );
  const inRacks = reading({ racks: 1 });
  const amountOf = (read: typeof inRacks): OrderAmount | undefined =>
    "asks" in read ? undefined : read.entries[0]?.amount;
  const amount = amountOf(inRacks) ?? amountOf(reading({ pies: 1, batches: facts.works.batch }));
  if (order.cancels)
    return { terms: { racks: amount && !amount.standIn ? Math.max(0, (plan.racks ?? 0) - amount.value) : 0 } };
  if (!amount) return "asks" in inRacks ? inRacks : { asks: "How many racks shall I book at the cold store?" };
  if (amount.standIn) return { terms: { racks: all } };
  const isPies = amount.unit ? amount.unit !== "racks" : amount.value >= 50;
  return {
    terms: { racks: changed(plan.racks, isPies ? { ...amount, value: Math.ceil(amount.value / rackPies) } : amount) },
  };
};

export const readService: Read = (order, facts, plan) => {
  const { week: booked } = facts.works.service;
  const now = plan.service ?? booked;
  const isLeft = ({ before }: { before: string }): boolean =>
    /\b(?:from|out of|not|not in|instead of|rather than|off|currently|currently in|clashes with|frees?(?: up)?|because|so that|so|keep) (?:the )?\(?$/.test(
      before,
    );
  const targetsIn = (words: string): number[] => {
    const named = weeksNamed(words.replace(/service week/gi, "service"), bakeryForm(facts, plan));
    const last = named.findLastIndex(({ before }) => /\b(sorry|i mean|actually|make (that|it))\b/.test(before));
    const meant = named.slice(Math.max(0, last));
    const aimed = meant.filter(
      ({ before, after }) => /\b(?:to|into) (?:the )?$|(?:->|→) ?$/.test(before) && !/^ ?or\b/.test(after),
    );
    const weeks = [
      ...new Set((aimed.length > 0 ? aimed : meant.filter((each) => !isLeft(each))).map(({ week }) => week)),
    ];
    return weeks.length > 1 ? weeks.filter((week) => week !== now) : weeks;
  };
  const [week, another] =
    [order.text, ...(order.earlier ?? []).toReversed()].map(targetsIn).find((weeks) => weeks.length > 0) ?? [];
  const isBack = /\b(?:original|where it was|as it was|first booked|(?:it|service) back\W*(?:please\W*)?$)/i.test(
    order.text,
  );
  if (order.cancels && !isBack && now === booked && !/\bmov|\bchang|resched/i.test(order.text)) {
    return {
      asks: `The service can't be dropped, only moved. ${serviceChoices(facts)} Which would you like?`,
      shows: ["service.slots"],
    };
  }
  if (isBack || order.cancels) return { terms: { service: booked } };
  if (week === undefined || another !== undefined)
    return { asks: `${serviceChoices(facts)} Which week would you like?`, shows: ["service.slots"] };
  return { terms: { service: week } };
};
