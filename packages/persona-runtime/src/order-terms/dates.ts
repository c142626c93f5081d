import { daysBetween, MONTHS, NUMBER_WORDS, type WorldDate } from "@legwork/core";
import type { WeekScheme } from "./form.ts";
import { type Marks, markPattern } from "./marks.ts";

export const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?! \D)|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:em[a-z]{2,4})?|dec(?:em[a-z]{2,4})?)(?![a-z])`;
const DAY = String.raw`(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?(?!\d|,\d{3}(?!\d)|\.\d|k\b)`;
const START = String.raw`(?<![\d$]|\d[.,](?=\d{3}))`;
const JOIN = `(?:,? (?:and|&|or) (?:the )?|, (?:the )?|/| ?- ?| to (?:the )?)`;
const WEEKDAY = String.raw`\b(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?\b\.?,? (?:the )?`;
export const WEEK_OF = String.raw`(?:\bw[/.]?[cbe]\b\.?|\bw/?c(?=\d)|\b(?:week|wk)s? (?:of|comm?\.?|comm[a-z]+|beginning|beg\.?|starting|ending|from)(?![a-z]))`;

/** The date nearest to week 0 that has this day and month. */
function dateOf({ zero }: WeekScheme, day: number, month: number): WorldDate | undefined {
  const year = Number(zero.slice(0, 4));
  return [year - 1, year, year + 1]
    .map((each) => new Date(Date.UTC(each, month - 1, day)))
    .filter((date) => date.getUTCMonth() === month - 1)
    .map((date) => date.toISOString().slice(0, 10))
    .sort((a, b) => Math.abs(daysBetween(zero, a)) - Math.abs(daysBetween(zero, b)))[0];
}

function monthOf(word: string): number {
  return MONTHS.findIndex((month) => month.slice(0, 3).toLowerCase() === word.slice(0, 3).toLowerCase()) + 1;
}

/** Marks each date as its week. `unit` is a pattern for what follows a number that is an amount, and so no day. */
export function markDates(text: string, scheme: WeekScheme, marks: Marks, unit: string): string {
  const year = scheme.zero.slice(0, 4);
  const length = scheme.isDaily ? 1 : 7;
  const anyYear = String.raw`(?:,? ${year}\b(?!${unit}))?`;
  const offset = (day: number, month: number): number => {
    const date = dateOf(scheme, day, month);
    return date ? daysBetween(scheme.zero, date) : Number.NaN;
  };
  const isInside = (days: number): boolean => days >= 0 && days < length * (Math.max(...scheme.usual) + 1);
  const mark = (days: number, whole: string): string =>
    Number.isNaN(days) ? whole : marks.addKey("week", [Math.floor(days / length)]);
  const markDays = (days: string, month: string): string =>
    days.replace(/\d+(?:st|nd|rd|th)?/gi, (day) => mark(offset(Number.parseInt(day, 10), monthOf(month)), day));
  const startsWeek = (day: string, month: string): boolean =>
    offset(Number.parseInt(day, 10), monthOf(month)) % 7 === 0;
  /** In "Ana 4, 7 Dec" the 4 is no day. A list of days has ordinals, or is a span, or goes a week at a time. */
  const isList = (days: string, month: string): boolean =>
    /^\d+(st|nd|rd|th)|^\d+(-| to )\d+\D*$/i.test(days) ||
    (/^\d+ - \d+$/.test(days) && [4, 5, 6].includes(Number(days.split(" - ")[1]) - Number.parseInt(days, 10))) ||
    (days.match(/\d+/g) ?? []).every(
      (day, _, [first]) => startsWeek(day, month) || (/and|&/.test(days) && (Number(day) - Number(first)) % 7 === 0),
    );
  const dayAlone = (whole: string, day: string): string => {
    const days = MONTHS.map((_, month) => offset(Number.parseInt(day, 10), month + 1)).filter(isInside);
    const [only, another] = days.length > 1 ? days.filter((each) => each % 7 === 0) : days;
    return only === undefined || another !== undefined ? whole : mark(only, whole);
  };
  /** A week belongs to the month that holds most of it, or all of it if it is "full". */
  const weekOfMonth = (whole: string, place: string, full: string | undefined, month: string): string => {
    const starts = Array.from({ length: 31 }, (_, day) => day + 1)
      .map((day) => offset(day, monthOf(month)))
      .filter((days) => !Number.isNaN(days));
    const weeks = [...Map.groupBy(starts, (days) => Math.floor(days / 7)).values()].filter(
      (days) => days.length > (full ? 6 : 3),
    );
    const [days] = weeks.at(["first", "second", "third"].indexOf(place.toLowerCase())) ?? [];
    return days === undefined || scheme.isDaily ? whole : mark(days, whole);
  };

  return text
    .replace(markPattern(`${WEEKDAY}(?=(?:${DAY}${JOIN}(?:${WEEKDAY})?){0,4}${DAY}(?: of)? ${MONTH})`), "")
    .replace(markPattern(String.raw`\b(first|second|third|last|final) (full )?week (?:of|in) (${MONTH})`), weekOfMonth)
    .replace(/\b\d{4}-\d\d-\d\d\b/g, (date) => mark(daysBetween(scheme.zero, date), date))
    .replace(
      markPattern(
        String.raw`(?<![\d/.$]|\d,(?=\d{3}))(\d\d?)([/.])(\d\d?)(?:\2(?:${year}|${year.slice(2)}))?(?![\dk]|[/.]\d|${unit})`,
      ),
      (whole, first: string, joiner: string, second: string) => {
        const [british, american] = [offset(Number(first), Number(second)), offset(Number(second), Number(first))];
        if (isInside(british)) return mark(british, whole);
        if (joiner === ".") return whole;
        const isNear = british > -28 && british < 70;
        return isNear ? mark(british, whole) : isInside(american) ? mark(american, whole) : whole;
      },
    )
    .replace(
      markPattern(
        String.raw`${START}((?:${DAY}${JOIN}){0,4})(${DAY})(?:[ -]| of )?(${MONTH})(?:\.(?= \d))?${anyYear}(?=(?: (${DAY}))?)`,
      ),
      (whole, before: string, day: string, month: string, next?: string) => {
        // In "4 Dec 7" the day is whichever number begins a week.
        if (next && startsWeek(next, month) && !startsWeek(day, month)) return whole;
        return isList(before + day, month) ? markDays(before + day, month) : before + markDays(day, month);
      },
    )
    .replace(
      markPattern(String.raw`\b(${MONTH})\.? ?(?:the )?(${DAY})((?:${JOIN}${DAY}(?!${unit})){0,4})${anyYear}`),
      (_, month: string, day: string, after: string) =>
        (
          after.startsWith(" - ")
            ? Number.parseInt(after.slice(3), 10) === Number.parseInt(day, 10) + 6
            : isList(day + after, month)
        )
          ? markDays(day + after, month)
          : markDays(day, month) + after,
    )
    .replace(markPattern(`(?<=${WEEK_OF} ?(?:the )?)(${DAY})(?!${unit})`), dayAlone)
    .replace(markPattern(String.raw`\b((?:[12]\d|3[01]|[5-9])(?:st|nd|rd|th))\b(?! (?:week|wk))`), dayAlone)
    .replace(
      markPattern(
        String.raw`\b(two|three|four|five|[2-5]) (?:${WEEK_OF}) (?:${WEEK_OF} ?)?(?:the )?(?:${WEEKDAY})?({week})(?! ?(?:-|to|,|and) ?(?:${WEEK_OF} ?)?{week})`,
      ),
      (_, many: string, from: string) => {
        const length = NUMBER_WORDS.get(many.toLowerCase()) ?? Number(many);
        return marks.addKey(
          "week",
          Array.from({ length }, (_, at) => Number(marks.key(from).ids[0]) + at),
        );
      },
    )
    .replace(
      markPattern(
        String.raw`(?<!(?:first|last|final|middle|other|remaining|all|the) )\b(?:two|three|four|five) (?=weeks (?:from|of) )`,
      ),
      "",
    )
    .replace(
      markPattern(
        String.raw`\b(a|per|each|every) week (?:from|starting|beginning|commencing) (?=(?:${WEEK_OF} ?)?(?:the )?(?:${WEEKDAY})?{week}(?!(?:,| and) {week}| ?(?:-|to|until|till|through|up to)))`,
      ),
      (_, each: string) => `${each} week on from `,
    )
    .replace(markPattern(`(?:${WEEK_OF}:? ?)?(?:the )?(?:${WEEKDAY})?({week})`), "$1");
}
