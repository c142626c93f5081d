import { dollars, formatTime, listInWords, type OrderWords } from "@legwork/task-kit";
import type { Restaurant } from "../../facts/restaurants.ts";
import type { Details } from "../../standing.ts";
import { clockTime } from "../../wording.ts";
import { dayInWords, faultsIn, isRealDate } from "../apply/details.ts";
import { markMentions } from "./mentions.ts";
import { countsIn, SEATS_A_TABLE } from "./seats.ts";
import { type Placed, placed, wanted } from "./stance.ts";
import { LONGEST_ORDER } from "./wording.ts";

export interface Understood {
  terms: Partial<Details>;
  /** How a figure was worked out, for the echo. */
  note?: string;
}

/** Where an order is read: the restaurant, what is in its book, and the names of all the menus in town. */
export interface Counter {
  restaurant: Restaurant;
  book: Partial<Details>;
  menus: readonly string[];
  today: string;
}

type Candidates = { [Detail in keyof Details]: Details[Detail][] };
const A_PRICE = {
  before: /(?:menu|set|take|with|have|choose|go for|want)\W*(?:the |at |for |is |to |one )*$|the $/,
  after: /^\W*(?:set|menu|one|package|option|per|a head|a seat|each|pp|pax|nett)/,
};

function timeOf(mention: Placed, { restaurant: { sittings }, book }: Counter): string | undefined {
  if (mention.kind === "time") {
    const isAside = /\b(?:by|before|until|till|after|than|arrive at|arriving at|leave at) $/.test(mention.before);
    return isAside ? undefined : mention.time;
  }
  if (mention.kind !== "sitting") return undefined;
  if (mention.which === "other") return book.time && sittings.find((start) => start !== book.time);
  return sittings.at(mention.which === "first" ? 0 : -1);
}

function menuOf(mention: Placed, { restaurant: { menus }, book }: Counter): string | undefined {
  if (mention.kind === "price") {
    const priced = menus.find(({ perSeat }) => perSeat === dollars(mention.ringgit))?.name;
    if (/(?:deposit|budget|under|within|below)[^.,]{0,20}$/.test(mention.before)) return undefined;
    if (/^ (?:set|menu)/.test(mention.after)) return priced ?? `RM${mention.ringgit}`;
    return A_PRICE.before.test(mention.before) || A_PRICE.after.test(mention.after) || !/[a-z] $/.test(mention.before)
      ? priced
      : undefined;
  }
  if (mention.kind === "number")
    return /^ (?:set|menu|one|per)/.test(mention.after)
      ? menus.find(({ perSeat }) => perSeat === dollars(mention.value))?.name
      : undefined;
  if (mention.kind !== "menu") return undefined;
  const { menu, isLoose } = mention;
  if (menu === "other") return book.menu && menus.find(({ name }) => name !== book.menu)?.name;
  if (menu.length === 1) return menus["ab".indexOf(menu)]?.name ?? `Set ${menu.toUpperCase()}`;
  const known = menus.find(({ name }) => name.toLowerCase().startsWith(menu.slice(0, 5)))?.name;
  const isWish = isLoose && /\b(?:wish\w*|happy|gong xi)\b[^.!\n]*$/.test(mention.before);
  return isWish ? undefined : (known ?? menu.charAt(0).toUpperCase() + menu.slice(1));
}

function valuesOf(mentions: readonly Placed[], read: (mention: Placed) => string | undefined): string[] {
  const values = mentions.flatMap((mention) => {
    const value = read(mention);
    return value ? [{ value, stance: mention.stance }] : [];
  });
  return [...new Set(wanted(values).map(({ value }) => value))];
}

/** The first of some readings that finds anything. */
const firstOf = (...readings: string[][]): string[] => readings.find((some) => some.length > 0) ?? [];

function candidatesIn(text: string, counter: Counter): Candidates & { note?: string; query?: string } {
  const mentions = placed(markMentions(text, counter.menus));
  const dates = mentions
    .filter((each) => each.kind === "date")
    .filter(({ before }) => !/\b(?:by|before|until) $/.test(before));
  const dateOf = (isLoose: boolean) => (each: Placed) =>
    each.kind === "date" && Boolean(each.isLoose) === isLoose ? each.date : undefined;
  const misnamed = wanted(dates).find(
    ({ date, weekday }) => weekday && isRealDate(date) && !formatTime(date).toLowerCase().startsWith(weekday),
  );
  const counts = countsIn(mentions);
  const [count] = counts;
  const isOnMenu = (name: string): boolean => counter.restaurant.menus.some((menu) => menu.name === name);
  const menus = valuesOf(mentions, (each) => menuOf(each, counter));
  const { seats: booked } = counter.book;
  return {
    date: firstOf(valuesOf(dates, dateOf(false)), valuesOf(dates, dateOf(true))),
    time: firstOf(
      valuesOf(mentions, (each) =>
        each.kind === "time" && !/\d ?(?:-|–|to) ?$|[\ue000-\uf8ff] ?[-–] ?$/.test(each.before.replace(/ [-–] $/, ""))
          ? timeOf(each, counter)
          : undefined,
      ),
      valuesOf(mentions, (each) => timeOf(each, counter)),
    ),
    seats: counts.flatMap(({ seats, isChange }) => (isChange ? (booked === undefined ? [] : booked + seats) : seats)),
    menu: firstOf(menus.filter(isOnMenu), menus),
    ...(count?.tables && {
      note: `Our tables seat ${SEATS_A_TABLE}, so I have counted ${SEATS_A_TABLE} seats to a table.`,
    }),
    ...(misnamed && { query: `That date is ${dayInWords(misnamed.date)}. Which day do you mean?` }),
  };
}

const IN_WORDS: { [Detail in keyof Details]: (value: Details[Detail]) => string } = {
  date: (date) => (isRealDate(date) ? dayInWords(date) : date),
  time: clockTime,
  seats: (seats) => `${seats} seats`,
  menu: (menu) => menu,
};
const DETAILS = ["date", "time", "seats", "menu"] as const;

function doubtAbout<Detail extends keyof Details>(detail: Detail, candidates: Candidates): string[] {
  const values: Details[Detail][] = candidates[detail];
  return values.length > 1
    ? [`You mention ${listInWords(values.slice(0, 4).map(IN_WORDS[detail]))}. Which is it to be?`]
    : [];
}

function settled(candidates: Candidates): Partial<Details> {
  return Object.fromEntries(
    DETAILS.flatMap((detail) => (candidates[detail].length === 1 ? [[detail, candidates[detail][0]]] : [])),
  );
}

/** Of two values, one of which is in the book, a correction wants the other. */
function withoutOld<Found extends Candidates>(found: Found, text: string, book: Partial<Details>): Found {
  if (/\bor\b/i.test(text) || !/wrong|mistake|error|correct|fix|amend|chang|updat/i.test(text)) return found;
  const pairs = DETAILS.filter((detail) => found[detail].length === 2);
  return {
    ...found,
    ...Object.fromEntries(pairs.map((detail) => [detail, found[detail].filter((value) => value !== book[detail])])),
  };
}

/** The details that an order gives. Its `earlier` words fill the gaps, with whatever in them is clear and can be had. */
export function readBooking({ text, earlier = [] }: OrderWords, counter: Counter): Understood | { asks: string } {
  if (text.length > LONGEST_ORDER)
    return { asks: "That is a lot to read. Could you send just the date, time, seats and menu?" };
  // A lone figure answers whichever question is open.
  const isHour = /^\s*[5-9]\W{0,3}$/.test(text) && counter.book.seats !== undefined && !counter.book.time;
  const own = withoutOld(candidatesIn(isHour ? `at ${text}` : text, counter), text, counter.book);
  const doubts = own.query ? [own.query] : DETAILS.flatMap((detail) => doubtAbout(detail, own));
  if (doubts.length > 0) return { asks: `${doubts.join(" ")} I haven't written anything down from this message.` };
  const background = earlier.flatMap((words) => {
    const found = candidatesIn(words.slice(0, LONGEST_ORDER), counter);
    return Object.entries(settled(found.query ? { ...found, date: [] } : found)).filter(
      ([detail, value]) => faultsIn({ [detail]: value }, counter.restaurant, counter.today).length === 0,
    );
  });
  return { terms: { ...Object.fromEntries(background), ...settled(own) }, ...(own.note && { note: own.note }) };
}
