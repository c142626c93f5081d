import { readOrder, weeksNamed } from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import { everyWeek, type Plan } from "../../money/plan.ts";
import { type Read, termsOf } from "../desk.ts";
import { weekList } from "../lines.ts";
import { bakeryForm, changed, piesForm, SUBJECTS, unsetRest } from "./forms.ts";

const NEEDS_FIGURES = `I need a number of pies for each of the four weeks: ${weekList(ORDER_WEEKS)}. What are they?`;
/** The deadline and the owner's return are dates, and no part of an order. */
const OTHER_DATES = String.raw`\b(?:by|before|back(?: on)?|until|deadline(?: of| is)?|(?:e?mail|message|letter|enquiry|request|terms) (?:of|on|dated|from)) {week}`;

function forWeeks(name: string, weeks: readonly number[], value: number): Plan {
  return termsOf(weeks.map((week) => ({ name, baker: "", week, value })));
}

export const readOffer: Read = (order, facts, plan) => {
  const { wanted } = facts.works;
  const read = readOrder(order, {
    ...piesForm(facts, plan),
    own: "offer|promis|confirm|commit|supply|can do|we can\\b(?!')|deliver",
    foreign: `${SUBJECTS.ahead}|${SUBJECTS.shops}|asked|request|wanted|hoping|short of|# short`,
    summed: "fresh|frozen|freezer",
    asides: [OTHER_DATES, String.raw`\bincl\w* (?:about |some )?{amount}[^,;.\n]*`],
    standIns: {
      full: "in full|(?:the )?full (?:amount|quantity|order|number)|all (?:of it|you asked for)|as (?:asked|requested)",
    },
    checksTotal: true,
  });
  if ("asks" in read) return read;
  const entries = unsetRest(read.entries, "offer", plan);
  const weeks = entries.flatMap(({ week }) => week ?? []);
  if (PUTS_OFF.test(order.text) && !order.cancels && entries.every(({ amount }) => !amount?.value && !amount?.standIn))
    return { asks: NEEDS_FIGURES };
  if (order.cancels && weeks.length > 0) return { terms: forWeeks("offer", weeks, 0) };
  if (order.cancels && /\b(?:withdraw|retract|rescind)\b/i.test(order.text))
    return { terms: everyWeek("offer", () => 0) };
  if (order.cancels)
    return { asks: "Are you turning the whole order down, or changing the figures? Please say which." };
  if (
    entries.every(({ amount, isSweeping, week }) => !amount || (amount.standIn && (isSweeping || week === undefined)))
  )
    return { asks: NEEDS_FIGURES };
  if (weeks.length < entries.length) return { asks: `Which week is that for? ${NEEDS_FIGURES}` };
  if (entries.some(({ week = 0, amount }) => amount?.change && !amount.outcome && plan[`offer.${week}`] === undefined))
    return { asks: NEEDS_FIGURES };
  const settings = entries.flatMap(({ week = 0, amount }) =>
    amount
      ? {
          name: "offer",
          baker: "",
          week,
          value: amount.standIn ? wanted : changed(plan[`offer.${week}`], amount, wanted),
        }
      : [],
  );
  return { terms: termsOf(settings) };
};

const PUTS_OFF = /\b(?:yet|for now|for the (?:moment|time being))\b/i;
const NOT_THE_ORDER =
  "(?:figures|numbers|quantities|answer|promises?|details|dates?|discounts?|price (?:cut|change)|calls?|meeting|invitation)";
/** Words of declining that don't turn the order down: denied, only feared, or about something else. */
const SHORT_OF_DECLINING = [
  /(?:\b(?:not|never|no need|may|might)|n['’]t) (?:(?:to|be|have|need|want|going|well) ){0,3}(?:declin|cancel|turn|reject|say|look|walk|pull|withdraw|(?:go|going|place \w+ \w+) elsewhere)/i,
  /\bpass on (?:this|the order)(?: (?:to|message|note|question|details|update|news|info\w*)\b|:)/i,
  /\bhelp (?:you )?with that\b/i,
  new RegExp(
    String.raw`\b(?:declin\w+|reject|down|no to|supply|offer|provide|accept|take|do) (?:you |them )?(?:any|an?|the|their|your) (?:request for (?:an? )?|firm |final |exact )?${NOT_THE_ORDER}\b(?! (?:you|they|that|asked|requested|of))`,
    "i",
  ),
];

export const readDecline: Read = (order, facts, plan) => {
  if (SHORT_OF_DECLINING.some((each) => each.test(order.text)))
    return { asks: `I haven't taken that as turning the order down. If you do mean that, say "we decline the order".` };
  const read = readOrder({ text: order.text }, { ...bakeryForm(facts, plan), asides: [OTHER_DATES] });
  const weeks = "asks" in read ? [] : read.entries.flatMap(({ week = 0 }) => (ORDER_WEEKS.includes(week) ? week : []));
  const isPartial = weeks.length > 0 && !/\b(?:order|altogether|at all|whole|any)\b/i.test(order.text);
  return { terms: isPartial ? forWeeks("offer", weeks, 0) : everyWeek("offer", () => 0) };
};

export const readVan: Read = (order, facts, plan) => {
  const isByCourier =
    /courier/i.test(order.text) && !/\bvan\b|\b(?:not|no|than|of) (?:\w+ ){0,2}courier/i.test(order.text);
  const cancels = Boolean(order.cancels) || isByCourier;
  const read = readOrder(
    { ...order, cancels },
    {
      ...bakeryForm(facts, plan),
      about: SUBJECTS.van,
      notAbout: String.raw`\d,?\d{3}|collect`,
      isStrict: true,
      asides: [
        OTHER_DATES,
        String.raw`(?:,|\band|\bbut) (?:\w+ ){0,2}courier (?:\w+ ){0,3}{week}|[,;] {week} (?:\w+ ){0,3}courier`,
        ...(cancels ? [] : [String.raw`^(?![^\n]*\bvan\b)[^\n]*{week}[^\n]*\bcourier[^\n]*`]),
      ],
    },
  );
  if ("asks" in read) return read;
  const named = read.entries.flatMap(({ week }) => week ?? []);
  // "The courier in week 1, and our van for the rest."
  const [elsewhere] = order.text
    .split(/[,;.]| and /)
    .filter((part) => /courier|collect/i.test(part) && !/\bvan\b/i.test(part));
  if (elsewhere && !cancels && /\b(?:rest|others?|remaining)\b/i.test(order.text)) {
    const taken = weeksNamed(elsewhere, bakeryForm(facts, plan)).map(({ week }) => week);
    if (taken.length > 0)
      return {
        terms: forWeeks(
          "van",
          ORDER_WEEKS.filter((week) => !taken.includes(week)),
          1,
        ),
      };
  }
  const [start, another] = weeksNamed(order.text, bakeryForm(facts, plan));
  if (start && !another && /\b(?:starting|beginning|(?<=,|deliveries) from)(?: on| from| in)? $/.test(start.before))
    named.push(...ORDER_WEEKS.filter((week) => week > start.week));
  if (named.length === 0 && /\bweeks (?:that |when |in which )?we/i.test(order.text))
    named.push(...ORDER_WEEKS.filter((week) => plan[`offer.${week}`]));
  return { terms: forWeeks("van", named.length > 0 ? named : ORDER_WEEKS, cancels ? 0 : 1) };
};
