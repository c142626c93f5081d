import { type OrderAmount, type OrderForm, readOrder, weeksNamed } from "@legwork/task-kit";
import { serviceChoices } from "../apply/planner.ts";
import type { Question, Read } from "../desk.ts";
import { bakeryForm, changed, SUBJECTS } from "./forms.ts";

/** From this up, a figure with no unit is pies. */
const MANY = 50;

export const readRacks: Read = (order, facts, plan) => {
  const { batch, freezer } = facts.works;
  const spelt = (words: string): string =>
    words
      .replace(/\ba second (?=rack)/gi, "another ")
      .replace(/\bthe (?=(?:freezer |cold[ -]store |one )?rack\b(?! booking))(?<=(?:book|take|reserve) the )/gi, "a ")
      .replace(/\b(\d|one|two|three) of (?:the|their|our|those) (?:\w+ )?racks/gi, "$1 racks");
  const form: OrderForm = {
    ...bakeryForm(facts, plan),
    ignoresWeeks: true,
    asides: ["{amount} (?:a|per|to a|on each|each) rack"],
    own: "book|reserve|take|need|increase|reduce|cancel|release",
    foreign: "each|hold|freezer takes|own freezer|won't|only ha",
    standIns: {
      all: "all(?: of)? (?:the|their|they|that|available|racks|them)|every rack|as many (?:racks )?as|whatever|the lot|max(?:imum)?|all$",
    },
  };
  const amountIn = (own: Partial<OrderForm>): OrderAmount | Question | undefined => {
    const read = readOrder({ text: spelt(order.text), earlier: (order.earlier ?? []).map(spelt) }, { ...form, ...own });
    return "asks" in read ? read : read.entries[0]?.amount;
  };
  // "Enough for 1,800 pies, so three."
  const bare = amountIn({ worth: { racks: 1 } });
  const amount =
    amountIn({ worth: { racks: 1 }, needsUnit: true }) ??
    (bare && "value" in bare && bare.value < MANY ? bare : undefined) ??
    amountIn({ worth: { pies: 1, batches: batch }, about: SUBJECTS.racks, isStrict: true });
  const isCount = amount && "value" in amount && !amount.standIn && amount.value < MANY;
  if (order.cancels)
    return { terms: { racks: isCount ? changed(plan.racks, { ...amount, change: "less" }, MANY) : 0 } };
  if (!amount && freezer.racks === 1 && /\b(?:book|reserve|take) it\b/i.test(order.text))
    return { terms: { racks: 1 } };
  if (!amount) return { asks: "How many racks shall I book at the cold store?" };
  if ("asks" in amount) return amount;
  if (amount.standIn) return { terms: { racks: freezer.racks } };
  const isPies = amount.unit ? amount.unit !== "racks" : !isCount;
  return {
    terms: {
      racks: changed(
        plan.racks,
        isPies ? { ...amount, value: Math.ceil(amount.value / freezer.rackPies) } : amount,
        isPies ? 0 : MANY,
      ),
    },
  };
};

const LEAVING =
  /\b(?:from|out of|not|not in|instead of|rather than|off|currently|currently in|clashes with|frees?(?: up)?|because|since|so that|so) (?:the )?\(?$/;
const BACK =
  /\b(?:original (?:week|date|slot)|where it was|as it was|first booked|(?:it|service) back\W*(?:please\W*)?$)/i;
const EARLY = /\bnov(?:ember)? (?:slot|date)\b|\bbefore the (?:\w+ )?order (?:starts|begins)\b/i;
const BY_A_WEEK = /\b(?:back|forward|by) (?:a|one|1) week\b|\b(?:a|one|1) week (?:later|earlier|sooner)\b/i;

export const readService: Read = (order, facts, plan) => {
  const { week: booked } = facts.works.service;
  const now = plan.service ?? booked;
  const form = {
    ...bakeryForm(facts, plan),
    about: SUBJECTS.service,
    notAbout: `${SUBJECTS.bake}|${SUBJECTS.ahead}|hotel`,
  };
  const targetsIn = (words: string): number[] => {
    const named = weeksNamed(
      words.replace(/service week/gi, "service").replace(EARLY, (early) => (/\d/.test(words) ? early : "week 0")),
      form,
    );
    const meant = named.slice(
      Math.max(
        0,
        named.findLastIndex(({ before }) => /\b(sorry|i mean|actually|make (that|it))\b/.test(before)),
      ),
    );
    const aimed = meant.filter(
      ({ before, after }) => /(?:\bto|\binto|->|→) ?(?:the )?$/.test(before) && !/^ ?or\b/.test(after),
    );
    const weeks = [
      ...new Set(
        (aimed.length > 0 ? aimed : meant.filter(({ before }) => !LEAVING.test(before))).map(({ week }) => week),
      ),
    ];
    return weeks.length > 1 ? weeks.filter((week) => week !== now) : weeks;
  };
  const choices = (question: string): Question => ({
    asks: `${serviceChoices(facts)} ${question}`,
    shows: ["service.slots"],
  });
  const named = targetsIn(order.text);
  if (named.length === 0 && BY_A_WEEK.test(order.text))
    return { terms: { service: now + (/forward|earlier|sooner/i.test(order.text) ? -1 : 1) } };
  const isBack = BACK.test(order.text) && !named.some((week) => week !== booked && week !== now);
  if (order.cancels && !isBack && now === booked && !/\bmov|\bchang|resched/i.test(order.text)) {
    return choices("It can be moved, but not dropped. Which week would you like?");
  }
  if (order.cancels || (isBack && (named.length === 0 || now !== booked))) return { terms: { service: booked } };
  const [week, another] =
    [named, ...(order.earlier ?? []).toReversed().map(targetsIn)].find((weeks) => weeks.length > 0) ?? [];
  return week === undefined || another !== undefined
    ? choices("Which week would you like?")
    : { terms: { service: week } };
};
