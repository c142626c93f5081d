import { MONTHS } from "@legwork/task-kit";
import { dayOf, WEEKDAYS } from "../../calendar.ts";
import { any, anywhere, closing, DAY, opening } from "./patterns.ts";

const MONTH = any(`jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! [a-z])|june?|july?`);
const WEEKDAY = any(
  `mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:r|rs|rsday)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?`,
);
const DATE = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DATES = String.raw`${DATE}(?:(?:, and |, | and | ?- ?| to )(?:the )?${DATE}(?![\d:]| ?[ap]m| P_| ${MONTH} \d\d?\b)){0,16}`;
const YEAR = String.raw`(?:,? 20\d\d)?`;
const VISIT = any("visit|round|run|trip|call|stop|restock|service|time|day");

const monthOf = (word: string): number =>
  MONTHS.findIndex((name) => word.startsWith(name.slice(0, 3).toLowerCase())) + 1;
const weekdayOf = (word: string): number =>
  WEEKDAYS.findIndex((name) => word.startsWith(name.slice(0, 3).toLowerCase()));
const datesIn = (list: string, month: string): string =>
  (list.match(/\d+/g) ?? []).map((date) => `D_m${monthOf(month)}d${Number(date)}`).join(" and ");
const eitherWay = (a: string, b: string): string => `D_m${Number(b)}d${Number(a)}_m${Number(a)}d${Number(b)}`;

/**
 * A mark's parts: `w3` a weekday, `m3d4` a date (two, if it reads either way), `o4` a day of the month, `r1` days from
 * today, `k1` weeks from this one, and `next`, `both` and `every`.
 */
const FORMS: readonly [string, (...groups: string[]) => string][] = [
  [String.raw`20\d\d[-/](\d\d?)[-/](\d\d?)`, (month, date) => `D_m${Number(month)}d${Number(date)}`],
  [String.raw`(\d\d?)/(\d\d?)(?:/(?:20)?27)?(?<!/14|/20|24/7)`, eitherWay],
  [String.raw`(?=0\d-\d\d|\d\d-0\d)(\d\d)-(\d\d)(?:-2027)?`, eitherWay],
  [String.raw`(?<![:.])(?:the )?(${DATES})(?: of |[ -])?(${MONTH})(?! \d\d?\b(?![:.]\d| ?[ap]m| P_))${YEAR}`, datesIn],
  [String.raw`(${MONTH})\.? (?:the )?(${DATES})${YEAR}`, (month, list) => datesIn(list, month)],
  [String.raw`(?:the )?(\d\d?)(?:st|nd|rd|th)(?! (?:slot|row|floor|${VISIT}))`, (date) => `D_o${Number(date)}`],
  [
    String.raw`(${WEEKDAY})\.? (?:the )?([0-3]?\d)(?= ?(?:$|[,.:)](?!\d)|and|at))`,
    (day, date) => `D_w${weekdayOf(day)}_o${Number(date)}`,
  ],
  [`(?:every|each) (${WEEKDAY})|(${WEEKDAY})(?<=day)s`, (a, b) => `D_w${weekdayOf(a ?? b)}_every`],
  [`(?:(?:this coming|this|next|coming|the coming|the following) )?(${WEEKDAY})`, (day) => `D_w${weekdayOf(day)}`],
  ["(?:the )?day after tomorrow", () => "D_r2"],
  ["tomorrow|tmrw?", () => "D_r1"],
  ["today|this (?:morning|afternoon|evening)|tonight", () => "D_r0"],
  ["yesterday", () => "D_past"],
  [
    `both (?:of )?(?:your |the |those |these )?(?:next |upcoming )?${VISIT}s|next (?:2|couple of) ${VISIT}s|both dates`,
    () => "D_both",
  ],
  [
    `(?:every|each|all) (?:of )?(?:your |the )?(?:future |subsequent |remaining )?(?:visit|time)s?|twice (?:a |per )?week(?:ly)?|
    (?:every|each) week|weekly|from now on|going forward|until further notice|standing (?:order|booking|instruction)s?`,
    () => "D_every",
  ],
  [
    `(?:next|first|earliest|upcoming) (?:available |scheduled |possible |regular )?${VISIT}|asap|as soon as (?:you can|possible)`,
    () => "D_next",
  ],
  ["(?:the )?week after next|in (?:2 weeks|a fortnight)", () => "D_k2"],
  ["next week", () => "D_k1"],
  ["this week", () => "D_k0"],
];
const PATTERNS = FORMS.map(([form, markOf]) => ({ pattern: anywhere(form, "g"), markOf }));
const SAME_DAY = [
  /D_(w\d)(?: morning)?[.,]? \(?D_([mo]\d\w*)\)?/g,
  /D_([mo]\d\w*) \(D_(w\d)\)/g,
  /D_(w\d)(?: morning| of)? D_(k\d)/g,
  /D_(k\d)(?:'s| on)? D_(w\d)/g,
  /D_(r\d|next)(?:,| -| on| is)? \(?(?:on )?D_([wmo]\d\w*)\)?/g,
];

export function markDays(text: string): string {
  const marked = PATTERNS.reduce(
    (sofar, { pattern, markOf }) => sofar.replace(pattern, (_, ...groups) => markOf(...groups)),
    text,
  );
  return SAME_DAY.reduce((sofar, pattern) => sofar.replace(pattern, "D_$1_$2"), marked);
}

/** What has a date of its own. "Load the delivery on Monday" is a visit, so the noun alone is not enough. */
const OTHER_MATTER =
  anywhere(`arriv\\w+|due|deliver(?:s|ed|ing)?|land(?:s|ed|ing)?|(?<!you(?:'re| are)? )coming|comes|came|expected|
  expir\\w+|dated|closed|closes|closure|shut\\w*|reopens?|starts|runs|ordered|paid|bought|sold|event|conference|fair|
  (?:after|before|once|with|for|when) (?:the |our |my )?(?:\\w+ )?(?:delivery|order|shipment)|ahead of|in time for|ready for the`);
const HIS_MATTER = /.*(?:[,;)]|\b(?:you|your|please|come|visit|load|refill|restock|collect|into|S_\w+)\b)/;
const NOT_HIS_BEFORE = closing(
  `(?:since|until|till|through|(?:delivery|order|stock|sales|left|over|ones|figures) from|after|before|last|week of|w/c|like|same as|as|did|than)(?: on| for)?`,
);
const NOT_HIS_AFTER = opening(
  `(?:'?s )?(?:afternoon(?:'s)? |[a-z]+ (?=delivery))?(?:delivery|order|shipment|drop|event|sales|stock|conference)`,
);
const DAY_RUN = new RegExp(`${DAY}(?:(?:,? (?:and|or)|,| ?[-/]) ?(?:again |also )?(?:on )?${DAY})*`, "g");

/** The marks of a clause's visit days, without the dates of deliveries, events and the like. */
export function visitDaysIn(gist: string): string[] {
  return [...gist.matchAll(DAY_RUN)].flatMap(({ 0: run, index }) => {
    const before = gist.slice(Math.max(0, index - 80), index);
    const after = gist.slice(index + run.length).replace(/^ /, "");
    const isOther =
      OTHER_MATTER.test(before.replace(HIS_MATTER, "")) ||
      (NOT_HIS_BEFORE.test(before) && !/\b(?:would|i'd) like (?:on |for )?$/.test(before)) ||
      (/^['a-z]/.test(after) && NOT_HIS_AFTER.test(after.replace(/^'/, "")));
    return isOther ? [] : (run.match(/D_\w+/g) ?? []);
  });
}

export interface Diary {
  today: number;
  open: readonly number[];
}

function dayOfDate(month: number, date: number): number[] {
  const isReal = month >= 1 && month <= 12 && date >= 1 && date <= new Date(Date.UTC(2027, month, 0)).getUTCDate();
  return isReal ? [dayOf(`2027-${String(month).padStart(2, "0")}-${String(date).padStart(2, "0")}`)] : [];
}

/** The days that a mark means. There are none if its weekday and date disagree, or if there is no such date. */
export function daysOf(mark: string, { today, open }: Diary): number[] {
  const part = (letter: string): number | undefined => {
    const figure = mark.match(`_${letter}(\\d+)`)?.[1];
    return figure === undefined ? undefined : Number(figure);
  };
  const [weekday, ordinal, ahead, weeks] = [..."work"].map(part);
  const fits = (day: number): boolean => weekday === undefined || (day + 700) % 7 === weekday;
  if (/_[mo]\d/.test(mark)) {
    const dates =
      ordinal === undefined
        ? [...mark.matchAll(/m(\d+)d(\d+)/g)].flatMap(([, month, date]) => dayOfDate(Number(month), Number(date)))
        : [3, 4, 5].flatMap((month) => dayOfDate(month, ordinal));
    const [nearest] = dates.sort((a, b) => Math.abs(a - today - 4) - Math.abs(b - today - 4));
    return nearest !== undefined && fits(nearest) ? [nearest] : [];
  }
  if (ahead !== undefined) return [today + ahead].filter(fits);
  if (mark === "D_past") return [today - 1];
  const monday = today - (today % 7) + 7 * (weeks ?? 0);
  if (weekday !== undefined)
    return [weeks === undefined ? today + 1 + ((weekday + 6 - (today % 7)) % 7) : monday + weekday];
  if (weeks !== undefined) return [open.find((day) => day >= monday && day < monday + 7) ?? monday];
  return open.length === 0 ? [today + 7] : mark === "D_next" ? open.slice(0, 1) : [...open];
}
