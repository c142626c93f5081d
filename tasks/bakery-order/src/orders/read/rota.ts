import { listInWords, type OrderAmount, type OrderEntry, readOrder } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import type { Plan } from "../../money/plan.ts";
import type { Baker } from "../../money/works.ts";
import { type Question, type Read, type Reading, type Setting, settingsOf, termsOf } from "../desk.ts";
import { allWords, bakeryForm, changed, crewForm, SUBJECTS, unsetRest } from "./forms.ts";

const OTHER_LINE =
  /(?<!\b(?:ignor\w+|not counting|never mind|forget|excluding) (?:\w+ ){0,2})\b(?:bread|(?:both|all|every|other) lines?)\b/i;
const WITHIN_LIMIT = /\b(?:limit|48|legal\w*|lawful\w*|cap)\b/i;
const BACK_ON =
  /\bback (?:on|in|onto) (?:the )?(?:pie[ -]line )?(?:rota|for|w)|\b(?:not|no longer|isn't) (?:off|away|on leave)|\bput \w+ back\b|\b(?:off|leave|holiday|it|that) back off\b|(?:working|in) after all/i;

function whoAndWhen({ crew }: Facts, entries: readonly OrderEntry[], what: string): Question | undefined {
  const lacks = (field: keyof OrderEntry): boolean =>
    entries.length === 0 || entries.some((entry) => entry[field] === undefined);
  const bakers = `The pie line's bakers are ${listInWords(crew.map(({ first }) => first))}.`;
  if (lacks("person"))
    return { asks: `Who is the ${what} for${lacks("week") ? ", and in which week" : ""}? ${bakers}` };
  return lacks("week") ? { asks: `Which week is the ${what} for?` } : undefined;
}

/** Noughts for whatever is named, taking what is left unsaid from what is set. */
function cancelled(name: string, entries: readonly OrderEntry[], plan: Plan, what: string): Reading {
  if (entries.some(({ isRest }) => isRest)) return { asks: `Whose ${what} shall I cancel, and in which weeks?` };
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

/** The overtime that an amount comes to. The bread line's hours count only if she is told to count them. */
function hoursOf(baker: Baker, limit: number, given: number | undefined, amount: OrderAmount, words: string): number {
  const breadHours = OTHER_LINE.test(words) ? baker.otherLine : 0;
  const room = limit - baker.hours - breadHours;
  if (amount.standIn) return Math.min(baker.willing, room);
  const isWholeWeek = amount.value >= baker.hours && /\b(?:to|total|in all|altogether|week)\b/.test(amount.label);
  const hours = isWholeWeek ? amount.value - baker.hours - breadHours : changed(given, amount, limit - baker.hours);
  return breadHours > 0 && WITHIN_LIMIT.test(words) ? Math.min(hours, room) : hours;
}

export const readOvertime: Read = (order, facts, plan) => {
  const read = readOrder(order, {
    ...crewForm(facts, plan),
    worth: { hours: 1 },
    about: SUBJECTS.overtime,
    notAbout: `${SUBJECTS.temp}|^(?![^]*{amount})[^]*(?:${SUBJECTS.off})`,
    own: SUBJECTS.overtime,
    foreign: String.raw`bread|usual|normal|contract|rota'?d|base|limit|temp\b|agency|already|willing|wants|offered|needs? #|short`,
    asides: [
      String.raw`\b(?:within|under|below|over|exceed\w*|past|beyond|above|inside) (?:the |her |his |their |a )?{amount}`,
    ],
    standIns: {
      most: `as (?:much|many)(?: [a-z']+){0,3} as|(?:all|whatever) (?:the )?(?:overtime|extra hours|hours)|(?:the )?(?:overtime|hours) (?:that )?(?:they|she|he)(?:'ve|'ll|'re|'s| are| is| have| has| will)? (?:willing|asked for|offered|wants?|take)|whatever (?:they|she|he|each)|(?<!over their |weekly )max(?:imum|ed)?|full (?:overtime|willing|amount)|up to the (?:legal |weekly |hours )?limit|the most`,
    },
  });
  if ("asks" in read) return read;
  const entries = order.cancels ? read.entries : unsetRest(read.entries, "overtime", plan);
  if (order.cancels && !entries.some(({ amount }) => amount?.change === "less"))
    return cancelled("overtime", entries, plan, "overtime");
  if (entries.length === 0) return { asks: "Who is to have overtime, how many hours, and in which weeks?" };
  const question = whoAndWhen(facts, entries, "overtime");
  if (question) return question;
  if (entries.some(({ amount }) => !amount))
    return { asks: "How many hours of overtime is that, for each baker in each week?" };

  const settings = entries.flatMap(({ person, week = 0, amount, isSweeping }): Setting[] => {
    const baker = facts.crew.find(({ id }) => id === person);
    if (!baker || !amount || (isSweeping && plan[`off.${baker.id}.${week}`])) return [];
    const value = hoursOf(baker, facts.works.hoursLimit, plan[`overtime.${baker.id}.${week}`], amount, allWords(order));
    return amount.standIn && value === 0 && isSweeping ? [] : [{ name: "overtime", baker: baker.id, week, value }];
  });
  return settings.length > 0
    ? { terms: termsOf(settings) }
    : { asks: "None of them is free for overtime then. Who do you mean?" };
};

export const readTimeOff: Read = (order, facts, plan) => {
  const read = readOrder(order, {
    ...crewForm(facts, plan),
    about: `${SUBJECTS.off}|back on`,
    notAbout: `${SUBJECTS.overtime}|${SUBJECTS.temp}|\\d ?(?:h|hrs?|hours?)\\b`,
    asides: [
      String.raw`{person} (?:can|will|could|to|is to) (?:cover|fill|take over|pick up)[^.\n]*`,
      String.raw`\b(?:back|returns?|returning) (?:on |from )?{week}`,
      String.raw`\b(?:e?mail|message|note|agreed|granted|approved)(?: \w+){0,2} (?:of|on|dated) {week}`,
    ],
  });
  if ("asks" in read) return read;
  if (BACK_ON.test(order.text) || (order.cancels && !/\boff the rota|\bshifts\b/i.test(order.text)))
    return cancelled("off", read.entries, plan, "time off");
  const settings = read.entries.map(({ person = "", week = 0 }) => ({ name: "off", baker: person, week, value: 1 }));
  return whoAndWhen(facts, read.entries, "time off") ?? { terms: termsOf(settings) };
};

export const readCover: Read = ({ text, cancels }, facts, plan) => {
  if (cancels) return { terms: { cover: 0 } };
  const form = {
    ...bakeryForm(facts, plan),
    about: String.raw`\btemp|agency|${facts.agency.short}`,
    notAbout: `${SUBJECTS.overtime}|${SUBJECTS.off}|induct`,
    isStrict: true,
    asides: [String.raw`\binduction[^.\n]*`],
  };
  const [weeks, hours] = [
    readOrder({ text }, form),
    readOrder({ text }, { ...form, worth: { hours: 1 }, needsUnit: true, ignoresWeeks: true }),
  ];
  if ("asks" in weeks) return weeks;
  const asked = {
    weeks: weeks.entries.flatMap(({ week }) => week ?? []),
    hours: "asks" in hours ? [] : hours.entries.flatMap(({ amount }) => (amount?.unit ? amount.value : [])),
  };
  return { terms: { cover: 1 }, asked };
};

export const readInduction: Read = ({ cancels }) => ({ terms: { induction: cancels ? 0 : 1 } });
