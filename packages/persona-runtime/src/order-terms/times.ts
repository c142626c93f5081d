import { NUMBER_WORDS } from "@legwork/core";

/** A time of day in someone's text. */
export interface TimeOfDay {
  /** As `20:15`. */
  time: string;
  start: number;
  end: number;
}

const HOUR = String.raw`\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const HALF_OF_DAY = String.raw`[ap]\.?m\b|in the (?:morning|evening)|at night`;
const PAST: Readonly<Record<string, number>> = { "half past": 30, "quarter past": 15, "quarter to": -15 };
const SPOKEN: Readonly<Record<string, number>> = { fifteen: 15, thirty: 30, forty: 45 };
const CANDIDATE = new RegExp(
  String.raw`(?<![\p{L}\d]|\d[.,:/])(?:(?<past>half past|quarter past|quarter to) )?(?<hour>${HOUR})` +
    String.raw`(?:(?<mark>[:.h]?)(?<minute>[0-5]\d)(?::00)?|[ -](?<spoken>fifteen|thirty|forty[ -]five))?` +
    String.raw`(?: ?(?<clock>o['’]? ?clock|h(?:rs?|ours)?\b))?(?: ?(?<half>${HALF_OF_DAY}))?(?![\p{L}\d]|[.,:/]\d)|\b(?<noon>noon|midday)\b`,
  "giu",
);
const MONEY_BEFORE = /(?:\brm|\bmyr|[$£€]) ?$/i;
const UNIT_AFTER =
  /^ ?(?:%|[x×] |(?:km|stars?|ringgit|dollars|each|per|a (?:head|seat)|pax|people|persons?|guests?|seats?|tables?|adults?|kids|children|of|jalan|jan|feb|mar)(?:uary|ruary|ch)?\b)/i;
const HOUR_BEFORE = /(?:\bat|@|\b(?:time|sitting|seating)(?::| is| to| should be)|\bstart(?:s|ing)?(?: from| by)?) $/i;
const HOUR_AFTER = new RegExp(
  String.raw`^ (?:sharp|sitting|seating|slot)\b|^ ?(?:-|–|to|or) ?\d{1,2}(?:[:.]\d\d)? ?(?:${HALF_OF_DAY})`,
  "i",
);

function timeOf(match: RegExpExecArray, text: string): string | undefined {
  const { past, hour: typed = "", mark, minute, spoken, clock, half, noon } = match.groups ?? {};
  if (noon) return "12:00";
  const before = text.slice(Math.max(0, match.index - 24), match.index);
  const after = text.slice(match.index + match[0].length, match.index + match[0].length + 24);
  const hour = NUMBER_WORDS.get(typed.toLowerCase()) ?? Number(typed);
  const isMarked = Boolean(half || past || mark === ":" || /^o/i.test(clock ?? "") || (clock && minute && !mark));
  const isLikely = minute
    ? Boolean(mark) && Number(minute) % 5 === 0
    : Boolean(spoken) || (hour <= 12 && !clock && (HOUR_BEFORE.test(before) || HOUR_AFTER.test(after)));
  if (hour > 23 || MONEY_BEFORE.test(before) || !(isMarked || (isLikely && !UNIT_AFTER.test(after)))) return undefined;

  const isMorning = half ? /^a\.?m|morning/i.test(half) : typed.startsWith("0");
  const hours = hour > 12 ? hour : (hour % 12) + (isMorning ? 0 : 12);
  const minutes = Number(minute ?? SPOKEN[spoken?.toLowerCase().split(/[ -]/)[0] ?? ""] ?? 0);
  const total = (hours * 60 + minutes + (PAST[past?.toLowerCase() ?? ""] ?? 0) + 1440) % 1440;
  return [Math.floor(total / 60), total % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** Each time of day that a text names, with its place. Prices, dates, counts and lengths of time are passed over. */
export function findTimes(text: string): TimeOfDay[] {
  return [...text.matchAll(CANDIDATE)].flatMap((match) => {
    const time = timeOf(match, text);
    return time ? [{ time, start: match.index, end: match.index + match[0].length }] : [];
  });
}

/** Each time of day that a text names, as `20:15`. One with no am, pm or leading nought is in the afternoon or evening. */
export function timesIn(text: string): string[] {
  return findTimes(text).map(({ time }) => time);
}
