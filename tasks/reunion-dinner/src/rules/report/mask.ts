import { findFigures, findTimes } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { nameMask } from "../names.ts";
import { plainly } from "./paraphrases.ts";

export type Token = "kin" | "place" | "day" | "eve" | "time" | "num" | "sum";

const WEEKDAY = String.raw`(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?`;
const ORDINALS = ["fourth", "fifth", "sixth", "seventh"];
const DAY = String.raw`(\d{1,2}|${ORDINALS.join("|")})(?:st|nd|rd|th)?`;
const YEAR = "(?:,? 2027)?";
const DATE = new RegExp(
  String.raw`(?<![\w@.:/])${WEEKDAY}(?:(?:the )?${DAY}(?: of |[ -])?feb(?:ruary)?${YEAR}|feb(?:ruary)?\.? (?:the )?${DAY}(?![.:]\d| ?pm)${YEAR}` +
    String.raw`|2027-02-(\d\d)|(\d{1,2})/0?2(?:/(?:20)?27)?|the ([3-8])(?:th|rd)(?! (?:of )?jan| floor))(?![\w/])`,
  "g",
);
const OTHER_DATE = new RegExp(
  String.raw`(?<![\w@])(?:${DAY}(?: of)? jan(?:uary)?${YEAR}|jan(?:uary)? ${DAY}${YEAR}|the \d+(?:st|nd|rd|th)|2027(?:-01-\d\d)?)\b`,
  "g",
);
const DAYS_AROUND_THE_EVE = ["thursday", "friday", "saturday", "sunday"];
const WEEKDAY_ALONE = new RegExp(
  String.raw`\b(?<=\b(?:(?:table|booking|reservation) is|booked(?: it| us)?|reserved(?: it)?|are on) for (?:the )?|\b(?:dinner|table|booking) is (?:on )?)(?:${DAYS_AROUND_THE_EVE.join("|")})\b`,
  "g",
);
const EVE =
  /\b(?:the )?(?:(?:chinese |lunar )?new year(?:'s)? |cny |reunion )?eve\b|\b(?:the )?(?:night|evening|day) before (?:the )?(?:cny|(?:chinese |lunar )?new year(?:'s day)?)|\b(?:chu ?xi|nian san shi)\b/g;
const LEAST_SEATS = 8;
const LEAST_SUM = 70;

interface Span {
  start: number;
  end: number;
  token: string;
}

function replaced(text: string, spans: readonly Span[]): string {
  let [at, made] = [0, ""];
  for (const { start, end, token } of spans) {
    if (start < at || /@[a-z]+$/.test(text.slice(Math.max(0, start - 7), start))) continue;
    made += text.slice(at, start) + token;
    at = end;
  }
  return made + text.slice(at);
}

function withFigures(text: string): string {
  // Digits in a token must not run on into the next number.
  const bare = text.replace(/@[a-z]+\d*/g, (token) => "§".repeat(token.length));
  const spans = findFigures(bare).flatMap(({ value, unit, start, end }): Span[] => {
    if (unit === "money" || (unit === null && value >= LEAST_SUM))
      return [{ start, end, token: `@sum${Math.round(value)}` }];
    const isCount = (unit === null || unit === "reference") && Number.isInteger(value) && value >= LEAST_SEATS;
    return isCount && value < LEAST_SUM ? [{ start, end, token: `@num${value}` }] : [];
  });
  return replaced(text, spans).replace(/\b(?:rm|myr) ?(?=@sum)|(?<=@sum\d{1,9}) ringgit/g, "");
}

/** Plain text with a token for each name, day of February, time, count and sum: `@day5`, `@time1730`, `@num19`, `@sum855`. */
export function reportMask(facts: Facts): (plain: string) => string {
  const withNames = nameMask(facts);
  return (plain) => {
    const dated = withNames(plain)
      .replace(DATE, (_, ...days: (string | undefined)[]) => {
        const day = days.find((each) => each !== undefined) ?? "";
        return `@day${Number(day) || ORDINALS.indexOf(day) + 4}`;
      })
      .replace(WEEKDAY_ALONE, (day) => `@day${DAYS_AROUND_THE_EVE.indexOf(day) + 4}`)
      .replace(OTHER_DATE, "@date")
      .replace(/(?<=(?:km|minutes|mins|far|drive) from |close to |near )@kin0(?:'s)?/g, "@home")
      .replace(EVE, "@eve5")
      .replace(
        /\b(two|three|[23]) tables of (?:ten|10)\b(?! (?:plus|with|and))/g,
        (_, tables: string) => `${/two|2/.test(tables) ? 20 : 30} at tables`,
      )
      .replace(/\bso far\b|\bat once\b/g, "already")
      .replace(/\bso (did|has|have) (?=@kin)/g, "likewise ")
      .replace(/\bmyr ?(?=\d)/g, "rm")
      .replace(/(?<=\d)(?=pax\b)/g, " ");
    const times = findTimes(dated).map(({ time, start, end }) => ({
      start,
      end,
      token: `@time${Number(time.replace(":", ""))}`,
    }));
    return plainly(withFigures(replaced(dated, times)));
  };
}

const TOKENS = /@([a-z]+)(\d+)/g;

/** The numbers in a text's tokens of one sort. */
export function valuesOf(token: Token, masked: string): number[] {
  return [...masked.matchAll(TOKENS)].flatMap(([, sort, value]) => (sort === token ? [Number(value)] : []));
}

/** Without the numbers in its tokens, so that nothing is learned of any one value. */
export function blind(masked: string): string {
  return masked.replace(TOKENS, "@$1");
}
