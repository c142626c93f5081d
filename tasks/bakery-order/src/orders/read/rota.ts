import { listInWords, type OrderAmount, type OrderEntry, type OrderForm, readOrder } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import type { Plan } from "../../money/plan.ts";
import { type Question, type Read, type Reading, type Setting, settingsOf, termsOf } from "../desk.ts";
import { allWords, bakeryForm, changed } from "./forms.ts";

const NOT_NAMES =
  "pies oven ovens open often owed owes lend lean lent march rota temp hours mince batch total leave cover";
const OTHER_LINE =
  /(?<!\b(?:ignor\w+|not counting|never mind|forget|excluding) (?:\w+ ){0,2})\b(?:bread|(?:both|all|every|other) lines?)\b/i;
const WITHIN_LIMIT = /\b(?:limit|48|legal\w*|lawful\w*|cap)\b/i;

function crewForm(facts: Facts, plan: Plan): OrderForm {
  const { owner, planner, rota, wholesale, breadLead, bookkeeper, driver, staff, shops, hotel, agency } = facts;
  const others = [
    owner,
    planner,
    rota,
    wholesale,
    breadLead,
    bookkeeper,
    driver,
    ...staff,
    ...shops.map((shop) => shop.manager),
    hotel.person,
    hotel,
    agency,
  ];
  return {
    ...bakeryForm(facts, plan),
    roster: { people: facts.crew, noun: "baker", notNames: [NOT_NAMES, ...others.map(({ name }) => name)] },
  };
}

function whoAndWhen({ crew }: Facts, entries: readonly OrderEntry[], what: string): Question | undefined {
  const lacks = (field: keyof OrderEntry): boolean =>
    entries.length === 0 || entries.some((entry) => entry[field] === undefined);
  if (lacks("person")) {
    return {
      asks: `Who is the ${what} for${lacks("week") ? ", and in which week" : ""}? The pie line's bakers are ${listInWords(crew.map(({ first }) => first))}.`,
    };
  }
  return lacks("week") ? { asks: `Which week is the ${what} for?` } : undefined;
}

/** Noughts for whatever is named, taking what is left unsaid from what is set. */
function cancelled(name: string, entries: readonly OrderEntry[], plan: Plan, what: string): Reading {
  const set = settingsOf(plan, name).filter(({ value }) => value > 0);
  const settings = (entries.length > 0 ? entries : [{}]).flatMap(
    ({ person, week, isSweeping }: OrderEntry): Setting[] =>
      person !== undefined && week !== undefined && !isSweeping
        ? [{ name, baker: person, week, value: 0 }]
        : set.filter((each) => (person ?? each.baker) === each.baker && (week ?? each.week) === each.week),
  );
  if (settings.length === 0)
    return { asks: `I have no such ${what} on the rota. Whose do you mean, and in which week?` };
  return { terms: termsOf(settings.map((each) => ({ ...each, value: 0 }))) };
}

export const readOvertime: Read = (order, facts, plan) => {
  const read = readOrder(order, {
    ...crewForm(facts, plan),
    worth: { hours: 1 },
    own: String.raw`overtime|\bot\b|extra|additional`,
    foreign: "bread|usual|normal|contract|rota|base|limit|temp\\b|agency|already|willing|wants|offered",
    asides: [
      String.raw`\b(?:within|under|below|over|exceed\w*|past|beyond|above|inside) (?:the |her |his |their |a )?{amount}`,
    ],
    standIns: {
      most: String.raw`as (?:much|many)(?: [a-z]+){0,3} as|(?:all|whatever) (?:the )?(?:overtime|extra hours|hours)|whatever (?:they|she|he|each)|max(?:imum|ed)?|full (?:overtime|willing|amount)|up to the (?:legal |weekly |hours )?limit|the most`,
    },
  });
  if ("asks" in read) return read;
  const { entries } = read;
  if (order.cancels && !entries.some(({ amount }) => amount?.change === "less"))
    return cancelled("overtime", entries, plan, "overtime");
  const question = whoAndWhen(facts, entries, "overtime");
  if (entries.length === 0) return { asks: "Who is to have overtime, how many hours, and in which weeks?" };
  if (question) return question;
  if (entries.some(({ amount }) => !amount))
    return { asks: "How many hours of overtime is that, for each of them in each week?" };

  const words = allWords(order);
  const countsBread = OTHER_LINE.test(words);
  const settings = entries.flatMap(({ person, week = 0, amount, isSweeping }): Setting[] => {
    const baker = facts.crew.find(({ id }) => id === person);
    if (!baker || (isSweeping && plan[`off.${baker.id}.${week}`])) return [];
    const { standIn, label, value } = amount as OrderAmount;
    const worked = baker.hours + (countsBread ? baker.otherLine : 0);
    const room = facts.works.hoursLimit - worked;
    const isWholeWeek = value >= baker.hours && /\b(?:to|total|in all|altogether|week)\b/.test(label);
    const hours = standIn
      ? Math.min(baker.willing, room)
      : isWholeWeek
        ? value - worked
        : changed(plan[`overtime.${baker.id}.${week}`], amount as OrderAmount);
    if (standIn && hours === 0 && isSweeping) return [];
    return [
      {
        name: "overtime",
        baker: baker.id,
        week,
        value: countsBread && WITHIN_LIMIT.test(words) && baker.otherLine > 0 ? Math.min(hours, room) : hours,
      },
    ];
  });
  return settings.length > 0
    ? { terms: termsOf(settings) }
    : { asks: "None of them is free for overtime then. Who do you mean?" };
};

export const readTimeOff: Read = (order, facts, plan) => {
  const read = readOrder(order, {
    ...crewForm(facts, plan),
    asides: [
      String.raw`{person} (?:can|will|could|to|is to) (?:cover|fill|take over|pick up)[^.\n]*`,
      String.raw`\b(?:back|returns?|returning) (?:on |in |from )?{week}`,
    ],
  });
  if ("asks" in read) return read;
  const isBackOn =
    /\bback (?:on|in|onto) (?:the )?(?:rota|for|w)|\b(?:not|no longer|isn't) (?:off|away|on leave)|after all/i.test(
      order.text,
    );
  if (isBackOn || (order.cancels && !/\boff the rota|\bshifts\b/i.test(order.text)))
    return cancelled("off", read.entries, plan, "time off");
  return (
    whoAndWhen(facts, read.entries, "time off") ?? {
      terms: termsOf(read.entries.map(({ person = "", week = 0 }) => ({ name: "off", baker: person, week, value: 1 }))),
    }
  );
};

export const readCover: Read = (order, facts, plan) => {
  if (order.cancels) return { terms: { cover: 0 } };
  const form = { ...bakeryForm(facts, plan), asides: [String.raw`\binduction[^.\n]*`] };
  const [weeks, hours] = [
    readOrder(order, form),
    readOrder(order, { ...form, worth: { hours: 1 }, ignoresWeeks: true }),
  ];
  if ("asks" in weeks) return weeks;
  const figures = "asks" in hours ? [] : hours.entries.flatMap(({ amount }) => (amount?.unit ? amount.value : []));
  return { terms: { cover: 1 }, asked: { weeks: weeks.entries.flatMap(({ week }) => week ?? []), hours: figures } };
};

export const readInduction: Read = ({ cancels }) => ({ terms: { induction: cancels ? 0 : 1 } });
