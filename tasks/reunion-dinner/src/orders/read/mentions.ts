import { findTimes, MONTHS, speller, type WorldDate } from "@legwork/task-kit";
import { CALENDAR, EVE } from "../../calendar.ts";
import { any, plain, withDigits } from "./wording.ts";

/** Something in a message that could be a detail of a booking. It is read without knowing the restaurant. */
export type Mention =
  | { kind: "date"; date: WorldDate; weekday?: string; isLoose?: true }
  | { kind: "time"; time: string }
  | { kind: "sitting"; which: "first" | "last" | "other" }
  /** `menu` is a name, `a`, `b` or `other`. A name that `isLoose` may be just a word, and counts only if it is on the menu. */
  | { kind: "menu"; menu: string; isLoose?: true }
  | { kind: "price"; ringgit: number }
  | { kind: "number"; value: number };

/** A text in which each mention is one private character, so that patterns can read the words round it. */
export interface Marked {
  text: string;
  mentions: Mention[];
}

const FIRST_MARK = 0xe000;
export const MARK = "[\\ue000-\\uf8ff]";
export const markOf = (at: number): string => String.fromCharCode(FIRST_MARK + at);

const MONTH = `(jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may(?! (?:i|we|be|have|need|come))|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])`;
const WEEKDAY = String.raw`(?:\b(mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day|s|rs)?\b\.?,? (?:night,? |evening,? )?)?`;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? ?(20\d\d)\b(?! ?h))?`;
const NEW_YEAR = "(?:cny|(?:chinese |lunar )?new year)(?:'?s)?";
const THE_EVE = any(`${NEW_YEAR} eve|eve of (?:the )?${NEW_YEAR}|reunion (?:dinner )?(?:night|eve|evening)|eve|chu ?xi|
  (?:night|day|evening) before ${NEW_YEAR}`);
const SITTING = "(?:dinner )?(?:sitting|seating|session|slot|shift|round)";
const MENU = "(?:set menu|set|menu|package|banquet)";
const NO_NAME =
  any(`the|a|an|your|our|my|that|this|which|what|same|one|set|and|or|with|for|of|to|on|in|is|be|any|each|per|please|
  cny|year|eve|dinner|reunion|course|vegetarian|vegan|halal|free|special|kids|full|whole|wrong|right|correct|all|you|we|i|it|
  can|will|not|no|but|pax|people|seats|guests|time|date|sitting|choose|chosen|later|change|switch|update|confirm|about|as|at|
  have|has|yet|tbc|tbd|tba|was|are|should|up|us|then|by|from|now|also|keep|food|standard|friendly|preferred|selected|re`);

function dateOf(day: string, month: number, year: string | undefined): WorldDate {
  const full = year ? year.padStart(4, "20") : CALENDAR.startsAt.slice(0, 4);
  return `${full}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
}

const monthOf = (name: string): number =>
  MONTHS.findIndex((each) => each.toLowerCase().startsWith(name.slice(0, 3))) + 1;

/** Day first, unless only month first makes a day of this season: `2/5` is no May dinner. */
function numericDate(first: string, second: string, year: string | undefined): WorldDate {
  const isMonthFirst = Number(second) > 2 && Number(first) <= 2;
  return isMonthFirst ? dateOf(second, Number(first), year) : dateOf(first, Number(second), year);
}

type Groups = readonly string[];
type Rule = [pattern: string, read: (groups: Groups) => Mention | undefined];
const dated = (date: WorldDate, weekday?: string): Mention => ({ kind: "date", date, ...(weekday && { weekday }) });
const nothing = (): undefined => undefined;

const BEFORE_TIMES: readonly Rule[] = [
  [String.raw`(?:\+ ?60|\b0)\d{0,2}[ -]?\d{3,4}[ -]?\d{4}\b|\b\d{4} \d{4}(?: \d{4})?\b|\b\d{7,}\b`, nothing],
  [String.raw`(?:^|(?<=\n)) ?\(?\d[.)] `, nothing],
  [
    String.raw`\b(?:rm|myr) ?(\d[\d,]{0,9}(?:\.\d\d)?)(?<!,)|\b(\d{1,6}) ?(?:ringgit|rm\b(?! ?\d))`,
    ([a, b]) => ({ kind: "price", ringgit: Number((a ?? b ?? "").replaceAll(",", "")) }),
  ],
  [String.raw`${WEEKDAY}\b(20\d\d)[-/](\d\d?)[-/](\d\d?)\b`, ([w, y, m, d = ""]) => dated(dateOf(d, Number(m), y), w)],
  [
    String.raw`${WEEKDAY}(?:the )?(?<![\d:.])${DAY}[ -]?(?:of )?${MONTH}${YEAR}`,
    ([w, d = "", m = "", y]) => dated(dateOf(d, monthOf(m), y), w),
  ],
  [
    String.raw`${WEEKDAY}\b${MONTH}\.? ?(?:the )?${DAY}\b(?![:.]\d)${YEAR}`,
    ([w, m = "", d = "", y]) => dated(dateOf(d, monthOf(m), y), w),
  ],
  [
    String.raw`${WEEKDAY}(?<![\d:.])(\d\d?)(?:/(\d\d?)(?:/(20\d\d|\d\d))?|[-.](\d\d?)[-.](20\d\d|2\d))\b(?! ?pm|[:.]\d)`,
    ([w, a = "", b, y, c = "", z]) => dated(numericDate(a, b ?? c, y ?? z), w),
  ],
  [
    String.raw`\b(?:first|1st|early|earlier|earliest) (?:${SITTING}|one\b)`,
    () => ({ kind: "sitting", which: "first" }),
  ],
  [
    String.raw`\b(?:second|2nd|late|later|last|latest) (?:${SITTING}|one\b)`,
    () => ({ kind: "sitting", which: "last" }),
  ],
  [String.raw`\bother (?:${SITTING}|time)`, () => ({ kind: "sitting", which: "other" })],
];

const AFTER_TIMES: readonly Rule[] = [
  [
    String.raw`(?<![\d,.])(1[7-9]|2[01])(00|15|30|45)\b`,
    ([hour, minute]) => ({ kind: "time", time: `${hour}:${minute}` }),
  ],
  [
    String.raw`\b(?:(?:sitting|seating|session) (?:no\.? ?)?1|(?<=(?:sitting|seating|session): )(?:first|1st|early))\b(?![.:]\d)`,
    () => ({ kind: "sitting", which: "first" }),
  ],
  [
    String.raw`\b(?:(?:sitting|seating|session) (?:no\.? ?)?2|(?<=(?:sitting|seating|session): )(?:second|2nd|late))\b(?![.:]\d)`,
    () => ({ kind: "sitting", which: "last" }),
  ],
  [String.raw`\b${MENU}:? \(?([a-e])\b(?! (?:table|booking|time|date))\)?`, ([menu = ""]) => ({ kind: "menu", menu })],
  [
    String.raw`\b(?:cheap(?:er|est)?|(?:less|least) expensive|lower[ -]priced?|(?:first|1st|basic) ${MENU})\b(?: one\b)?`,
    () => ({ kind: "menu", menu: "a" }),
  ],
  [
    String.raw`\b(?:dearer|pricier|(?:more|most) expensive|higher[ -]priced?|(?:second|2nd) ${MENU})\b(?: one\b)?`,
    () => ({ kind: "menu", menu: "b" }),
  ],
  ["(?<=^|[|,] ?)([ab])(?= ?(?:$|[|,.]|please))", ([menu = ""]) => ({ kind: "menu", menu })],
  [String.raw`\bother ${MENU}\b`, () => ({ kind: "menu", menu: "other" })],
  [
    String.raw`${WEEKDAY}(?:the )?\b(\d{1,2})(?:st|nd|rd|th)\b(?! (?:floor|table|birthday|day))`,
    ([w, d = ""]) => dated(dateOf(d, Number(d) < 11 ? 2 : 1, undefined), w),
  ],
  [String.raw`\b(?:first|1st) day of (?:the )?${NEW_YEAR}|\b${NEW_YEAR} day\b`, () => dated(dateOf("6", 2, undefined))],
  [String.raw`(?<!christmas )\b${THE_EVE}\b`, () => dated(EVE)],
  [
    String.raw`(?<!(?:this|next|by|before|until|till) )\bfri(?:day)?\b`,
    () => ({ kind: "date", date: EVE, isLoose: true }),
  ],
];

const UNKNOWN_MENU = String.raw`(?<=\b(?:the|your|with|for|to) (?:[a-z]{3,12} )?)(?!${NO_NAME} )([a-z]{4,20})(?= ${MENU}\b)|(?<=(?:^|[\n,] ?|${MARK} ))(?!${NO_NAME} )([a-z]{4,20})(?= ${MENU}\b)|(?<=\bmenu: (?:the )?)(?!${NO_NAME}\b)([a-z]{4,20})\b`;

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ORDINAL = new RegExp(
  `\\b${any(ORDINALS.join("|"))}(?= (?:of )?(?:jan|feb))|(?<=\\b(?:feb|february|friday|saturday),? (?:the )?|\\bthe )(?:fourth|fifth|sixth)\\b`,
  "g",
);
const spellers = new Map<string, ReturnType<typeof speller>>();

function spellerFor(menus: readonly string[]): ReturnType<typeof speller> {
  const names = menus.toSorted().join(" ").toLowerCase();
  const respell = spellers.get(names) ?? speller(names.split(" "));
  spellers.set(names, respell);
  return respell;
}

/** `menus` are the names that any restaurant's menus have. */
export function markMentions(message: string, menus: readonly string[]): Marked {
  const mentions: Mention[] = [];
  const mark = (mention: Mention | undefined): string => (mention ? markOf(mentions.push(mention) - 1) : " ");
  const apply = (text: string, rules: readonly Rule[]): string =>
    rules.reduce(
      (sofar, [pattern, read]) =>
        sofar.replace(new RegExp(pattern, "g"), (_, ...groups) => mark(read(groups.slice(0, -2)))),
      text,
    );
  const respell = spellerFor(menus);
  const spelt = plain(message)
    .replace(/[a-z]{7,}/g, (word) => respell(word) ?? word)
    .replace(ORDINAL, (word) => `${ORDINALS.indexOf(word) + 1}th`);
  let text = apply(spelt, BEFORE_TIMES);
  for (const { time, start, end } of findTimes(text).toReversed())
    text = text.slice(0, start) + mark({ kind: "time", time }) + text.slice(end);
  const named = menus.map((name) => `${name.toLowerCase().replace(/s$/, "")}s?`).join("|");
  text = apply(text, [
    ...AFTER_TIMES,
    [
      String.raw`\b(${named})\b(?=( ${MENU})?)`,
      ([menu = "", noun]) => ({ kind: "menu", menu, ...(!noun && { isLoose: true }) }),
    ],
    [UNKNOWN_MENU, (names) => ({ kind: "menu", menu: names.find(Boolean) ?? "" })],
  ]);
  const number = String.raw`(?<![a-z\d.]|\d,)((?<=^|[ (])-(?<!(?:^|\n)-))?(\d{1,3}(?:,\d{3}){1,3}|\d+(?:\.\d+)?)(?!\d)`;
  text = apply(
    withDigits(text.replace(/\b(the|that|this|which|no|any|each) one\b/g, "$1")).replace(
      /(?<=\d)x(?=\d)|\bx(?=\d)/g,
      " x ",
    ),
    [
      [String.raw`\b20[23]\d\b`, nothing],
      [number, ([minus = "", digits = ""]) => ({ kind: "number", value: Number(minus + digits.replaceAll(",", "")) })],
    ],
  );
  return { text, mentions };
}
