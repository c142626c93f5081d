import { type Order, type OrderAmount, type OrderEntry, readOrder, weeksNamed } from "@legwork/task-kit";
import { ORDER_WEEKS, weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { hasAnswered, type Plan } from "../../money/plan.ts";
import { freezerSpace } from "../../money/works.ts";
import { count } from "../../wording.ts";
import { type Question, type Read, type Reading, type Setting, settingsOf, termsOf } from "../desk.ts";
import { weekList } from "../lines.ts";
import { reachIn, shopsBake } from "../reach.ts";
import { allWords, changed, piesForm, SUBJECTS, unsetRest } from "./forms.ts";

const BESIDE_SHOPS = String.raw`\b(?:on top of|in addition to|over and above|beyond|after|besides|as well as|plus|not (?:counting|including)|excluding) (?:what )?(?:the |our )?shops?'?s?`;
const WITH_SHOPS =
  /(?<!not |n['’]t )\b(?:incl(?:uding|usive of|udes?|\.)?|counting) (?:the |our )?(?:[\d,]+ for the )?shops|shops (?:(?:are )?included|(?:and|plus|\+) (?:the )?hotel,? (?:together|combined))|(?<!\d )shops \+ hotel\b(?! \d)|total (?:bake|output|production)/i;
const WITHOUT_SHOPS =
  /\btotals for the hotel\b(?! and)|\bshops (?:are )?(?:not included|excluded)|(?:not|n['’]t) includ\w+ (?:the |our )?shops/i;
/** Says of every figure that it is a total, whoever is named beside it. */
const TOGETHER = /\bshops (?:and|plus|\+) (?:the )?\w+,? (?:together|combined)/i;
/** Under this, a figure with no unit could as well be batches. */
const FEW = 50;

/** Noughts for the weeks named, or for all that are set. */
function cancelled(name: string, entries: readonly OrderEntry[], plan: Plan, otherwise: readonly number[]): Reading {
  if (entries.some(({ isRest }) => isRest)) return { asks: "Which weeks shall I cancel?" };
  const named = entries.flatMap(({ week }) => week ?? []);
  const set = settingsOf(plan, name).flatMap(({ week, value }) => (value > 0 ? week : []));
  const weeks = [named, set].find((each) => each.length > 0) ?? otherwise;
  return {
    terms: termsOf(
      weeks.map((week) => ({ name: week === 0 && name === "bake" ? "ahead" : name, baker: "", week, value: 0 })),
    ),
  };
}

function isCancelling({ cancels }: Order, entries: readonly OrderEntry[]): boolean {
  return Boolean(cancels) && !entries.some(({ amount }) => amount?.change === "less");
}

type Settle = (week: number, amount: OrderAmount) => Pick<Setting, "name" | "value"> | Question;

/** The terms for entries that each need a week and an amount. */
function weekly(entries: readonly OrderEntry[], what: string, settle: Settle): Reading {
  const unnumbered = entries.flatMap(({ week, amount }) => (amount || week === undefined ? [] : week));
  if (entries.length === 0) return { asks: `How many pies ${what}, and in which weeks?` };
  if (unnumbered.length > 0) return { asks: `How many pies ${what} in ${weekList(unnumbered.slice(0, 5))}?` };
  const settings: Setting[] = [];
  for (const { week, amount } of entries) {
    if (week === undefined || !amount)
      return { asks: "Which week is that for? I need a number of pies for each week." };
    if (!amount.unit && amount.change !== "times" && amount.value > 0 && amount.value < FEW)
      return { asks: `Do you mean ${amount.value} batches or ${amount.value} pies?` };
    const settled = settle(week, amount);
    if ("asks" in settled) return settled;
    settings.push({ ...settled, baker: "", week });
  }
  return { terms: termsOf(settings) };
}

/** The hotel's share of a figure, which may be a total that has the shops' pies in it. */
function hotelShare(
  { works, hotel }: Facts,
  plan: Plan,
  words: string,
  week: number,
  amount: OrderAmount,
): number | Question {
  const shops = shopsBake(works, plan, week);
  const forHotel = new RegExp(`hotel|fresh|${hotel.short}|${BESIDE_SHOPS}`, "i");
  const isLarge =
    amount.value > works.wanted && amount.value >= shops && amount.value <= works.ovens * ORDER_WEEKS.length;
  const isTotal =
    isLarge &&
    !WITHOUT_SHOPS.test(words) &&
    /total|in all|altogether/i.test(`${amount.label} ${words.split("\n").at(-1)}`) &&
    !forHotel.test(amount.label);
  const citesShops = isLarge && /shop/i.test(words) && words.includes(count(shops)) && !forHotel.test(amount.label);
  if (isTotal || citesShops || TOGETHER.test(words) || (WITH_SHOPS.test(words) && !forHotel.test(amount.label))) {
    if (amount.value >= shops) return amount.value - shops;
    return {
      asks: `The shops alone need ${count(shops)} in ${weekName(week)}. How many do you want for the hotel, on top of that?`,
    };
  }
  if (isLarge && !forHotel.test(words)) {
    return {
      asks: `Is ${count(amount.value)} for the hotel alone in one week, or a total? Tell me the hotel's pies for each week.`,
    };
  }
  const now = week === 0 ? plan["ahead.0"] : plan[`bake.${week}`];
  if (amount.change && amount.change !== "more" && !amount.outcome && now === undefined)
    return { asks: `I have no bake set for ${weekName(week)} yet. How many do you want in all?` };
  return changed(now, amount, works.wanted);
}

export const readBake: Read = (order, facts, plan) => {
  const { works, hotel } = facts;
  const read = readOrder(order, {
    ...piesForm(facts, plan),
    own: `hotel|fresh|${hotel.short}|to bake`,
    foreign: `${SUBJECTS.ahead}|${SUBJECTS.shops}|${SUBJECTS.racks}|promis|accepted|deliver|receive|capacity|spare|(?:agreed|confirmed) (?:with|to)`,
    asides: [
      String.raw`(?<!{amount} )\bshops (?:\+|and|plus) (?:the )?hotel\b(?! {amount})`,
      `${BESIDE_SHOPS}(?: (?:need|usual|own|bake|order)s?)*(?: {amount})?`,
      String.raw`\bincl\w* (?:the |our )?(?:shops'?(?: {amount})?|{amount} for the shops)`,
    ],
    standIns: {
      promised: String.raw`(?:what(?:ever)?(?:'s| is| was| has been| (?:we|i)(?:'ve| have)?)|the|our|as) (?:promised|confirmed|agreed)(?! by)|to (?:match|meet|cover|fill) the (?:\w+'s )?order`,
      most: "as (?:many|much) as (?:you|we) can|flat out",
    },
    part: "fresh",
    checksTotal: true,
  });
  if ("asks" in read) return read;
  if (isCancelling(order, read.entries)) return cancelled("bake", read.entries, plan, ORDER_WEEKS);
  const hasFigures = read.entries.some(({ amount }) => amount && !amount.standIn);
  const entries = unsetRest(read.entries, "bake", plan).flatMap((entry) => {
    // A plan that lists no hotel pies for week 0 is not calling off the baking ahead.
    if (entry.week === 0 && entry.amount?.value === 0 && read.entries.length > 1) return [];
    if (entry.week !== undefined || entry.amount?.standIn !== "promised") return entry;
    return hasFigures ? [] : ORDER_WEEKS.map((week) => ({ ...entry, week }));
  });
  return weekly(entries, "shall I bake for the hotel", (week, amount) => {
    const name = week === 0 ? "ahead" : "bake";
    if (amount.standIn === "most") {
      const most = count(Math.max(0, reachIn(works, plan, week)));
      return {
        asks: `I need a figure for each week. On the rota as it stands, I could bake up to ${most} beyond the shops' pies in ${weekName(week)}. How many do you want?`,
      };
    }
    if (amount.standIn && !hasAnswered(plan))
      return { asks: "I have no confirmed figures from the hotel. How many shall I bake in each week?" };
    const value = amount.standIn
      ? (plan[`promise.${week}`] ?? 0)
      : hotelShare(facts, plan, allWords(order), week, amount);
    return typeof value === "number" ? { name, value } : value;
  });
};

export const readBakeAhead: Read = (order, facts, plan) => {
  const form = piesForm(facts, plan);
  const read = readOrder(order, {
    ...form,
    // Taking these for week 0 would be a guess. They are too early, and the refusal says so.
    weeks: { ...form.weeks, named: { ...form.weeks.named, "(?:this|next) week": -1 } },
    about: SUBJECTS.ahead,
    notAbout: SUBJECTS.service,
    never: "from (?:the )?(?:freezer|frozen|stock)|\\b(?:end|closing|opening|balance|drawn?|carried|cumulative)\\b",
    own: `${SUBJECTS.ahead}|extra`,
    foreign: `hotel|fresh|${facts.hotel.short}|${SUBJECTS.shops}|rack|holds?\\b|room|space|promis|accepted|deliver|receive`,
    asides: [
      BESIDE_SHOPS,
      String.raw`{amount} (?:\w+ ){0,2}(?:from|out of) (?:the )?(?:freezer|frozen|stock)|\b(?:draw(?:ing)?(?: down)?|releas(?:e|ing)|thaw(?:ing)?|us(?:e|ing)|with)(?: the)?(?: frozen)? {amount}[^,.;\n]*`,
      String.raw`\b(?:(?:to|for) (?:use|be used|go out|deliver|delivery|top up|help with|send)(?: \w+)?|towards?|against|ahead of) (?:the )?{week}`,
      String.raw`(?<=(?:\b(?:in|during) (?:the )?{week}|{week}:|^{week}|{amount} (?:\w+ ){0,3}{week})[^.\n]{0,80})\bfor (?:the )?{week}(?!:? ?{amount})(?<!(?:,|and) {amount} for {week})|\bfor (?:the )?{week}(?=[^.,\n]{0,40}\b(?:in|during) {week})`,
    ],
    ignoresMentions: true,
  });
  if ("asks" in read) return read;
  if (isCancelling(order, read.entries)) return cancelled("ahead", read.entries, plan, [0]);
  // A list with figures too big for any freezer is of hotel bakes, but for those marked out for freezing.
  const isPlain = ({ week = 0, amount }: OrderEntry): boolean =>
    week > 0 && !new RegExp(SUBJECTS.ahead).test(amount?.label ?? "");
  const room = freezerSpace(facts.works, facts.works.freezer.racks);
  const isMixed =
    !read.entries.every(isPlain) && read.entries.some((entry) => isPlain(entry) && (entry.amount?.value ?? 0) > room);
  const ahead = read.entries.filter((entry) => !(isMixed && isPlain(entry)));
  // Pies baked ahead "for" a week are eaten in it, and baked before.
  const isOnlyUse = weeksNamed(allWords(order), form).every(
    ({ week, before, after }) => week > 0 && /\bfor (the )?$/.test(before) && !/^(:| to | at )/.test(after),
  );
  const entries = ahead.map((entry) => ({
    ...entry,
    week: ahead.length === 1 && isOnlyUse && entry.week !== -1 ? 0 : (entry.week ?? 0),
  }));
  return weekly(entries, "shall I bake ahead", (week, amount) => {
    const isOnHotelBake = amount.change === "more" && /on top/.test(amount.label);
    return {
      name: "ahead",
      value: isOnHotelBake ? amount.value : changed(plan[`ahead.${week}`], amount, week === 0 ? room : 0),
    };
  });
};

export const readShopCut: Read = (order, facts, plan) => {
  const read = readOrder(order, {
    ...piesForm(facts, plan),
    about: SUBJECTS.shops,
    isStrict: true,
    own: String.raw`\b(?:cut|take|short|divert|reduc|trim|off\b|down|fewer|less|from the shops)`,
    foreign: `${SUBJECTS.ahead}|hotel|${facts.hotel.short}|\\bneed`,
  });
  if ("asks" in read) return read;
  const isUndoing = /\b(cancel|undo|restore|back|scrap|forget|reverse)\b/i.test(order.text);
  const isRestoring = /\b(?:restore|back (?:up )?to)\b/i.test(order.text) && !read.entries.some(({ amount }) => amount);
  if (isRestoring || (order.cancels && (isUndoing || !read.entries.some(({ amount }) => amount))))
    return cancelled("shop-cut", read.entries, plan, ORDER_WEEKS);
  return weekly(read.entries, "shall I take from the shops", (week, { label, value, change }) => {
    if (change === "times") return { name: "shop-cut", value: (plan[`shop-cut.${week}`] ?? 0) * value };
    const isWhatIsLeft =
      (/\b(?:to|at|only|just|shops get) #/.test(label) || value > (facts.works.shops[week] ?? 0) / 2) &&
      !/\b(?:take|by|from|off|(?<=the )cut)\b/.test(label);
    if (isWhatIsLeft) return { name: "shop-cut", value: (facts.works.shops[week] ?? 0) - value };
    const already = /(another|further) #|# more/.test(label) ? (plan[`shop-cut.${week}`] ?? 0) : 0;
    return { name: "shop-cut", value: already + Math.abs(value) };
  });
};
