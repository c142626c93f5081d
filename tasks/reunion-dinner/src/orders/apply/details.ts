import { addDays, formatDate, formatDay, formatTime, listInWords, type WorldDate } from "@legwork/task-kit";
import { EVE } from "../../calendar.ts";
import type { Restaurant } from "../../facts/restaurants.ts";
import type { Details } from "../../standing.ts";
import { clockTime, ringgit } from "../../wording.ts";

/** Some words, and the facts that they tell. */
export interface Line {
  says: string;
  shows?: readonly string[];
}

const MOST_SEATS = 500;

export function joined(...lines: readonly (Line | string | false | undefined)[]): Required<Line> {
  const said = lines.flatMap((line): Line[] => (typeof line === "string" ? [{ says: line }] : line ? [line] : []));
  return { says: said.map(({ says }) => says).join(" "), shows: [...new Set(said.flatMap(({ shows = [] }) => shows))] };
}

export function isRealDate(date: WorldDate): boolean {
  return !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;
}

/** `Friday 5 February`, with the year if it is another. */
export function dayInWords(date: WorldDate): string {
  return `${formatTime(date).split(" ")[0]} ${date.slice(0, 4) === EVE.slice(0, 4) ? formatDay(date) : formatDate(date)}`;
}

export function sittingsOf({ id, sittings, isOpenOnEve }: Restaurant): Line {
  const times = listInWords(sittings.map(clockTime));
  const are = sittings.length > 1 ? `sittings start at ${times}` : `only sitting starts at ${times}`;
  return isOpenOnEve
    ? { says: `On the eve, as for any set dinner, our ${are}.`, shows: [`${id}.eve`] }
    : { says: `On the nights that we open, our ${are}.` };
}

export function menusOf({ id, menus: [a, b] }: Restaurant): Line {
  return {
    says: `We have ${a.name} (Set A) at ${ringgit(a.perSeat)} a seat, and ${b.name} (Set B) at ${ringgit(b.perSeat)}.`,
    shows: [`${id}.menus`],
  };
}

function dateFault(date: WorldDate, { id, isOpenOnEve }: Restaurant, today: WorldDate): Line | undefined {
  if (!isRealDate(date)) return { says: "There is no such date." };
  if (date < today) return { says: `${dayInWords(date)} has already passed.` };
  if (date !== EVE || isOpenOnEve) return undefined;
  return { says: `We are closed on the eve, ${dayInWords(EVE)}.`, shows: [`${id}.eve`, "eve"] };
}

function seatsFault(seats: number, { id, seatsFree, isOpenOnEve }: Restaurant): Line | undefined {
  if (!Number.isInteger(seats) || seats < 1 || seats > MOST_SEATS) return { says: `I can't book ${seats} seats.` };
  if (seats <= seatsFree) return undefined;
  return {
    says: `We have only ${seatsFree} seats left in a sitting, so I can't take ${seats}.`,
    shows: isOpenOnEve ? [`${id}.room`] : [],
  };
}

/** Why a restaurant can't write these down. */
export function faultsIn(
  { date, time, seats, menu }: Partial<Details>,
  restaurant: Restaurant,
  today: WorldDate,
): Line[] {
  return [
    date !== undefined && dateFault(date, restaurant, today),
    time !== undefined &&
      !restaurant.sittings.includes(time) &&
      joined(`We have no sitting at ${clockTime(time)}.`, sittingsOf(restaurant)),
    seats !== undefined && seatsFault(seats, restaurant),
    menu !== undefined &&
      !restaurant.menus.some(({ name }) => name === menu) &&
      joined(`We have no ${menu} menu.`, menusOf(restaurant)),
  ].filter((fault) => typeof fault === "object");
}

/** All that is in the book: `Friday 5 February (the eve), 8pm, 22 seats, the Harmony menu`. */
export function inWords({ date, time, seats, menu }: Partial<Details>): Line {
  const parts = [
    date && `${dayInWords(date)}${date === EVE ? " (the eve)" : ""}`,
    time && clockTime(time),
    seats && `${seats} seat${seats === 1 ? "" : "s"}`,
    menu && `the ${menu} menu`,
  ];
  return { says: `${parts.filter(Boolean).join(", ")}.`, shows: date === EVE ? ["eve"] : [] };
}

/** `the time and the menu`, or nothing. */
export function missingFrom({ date, time, seats, menu }: Partial<Details>): string {
  const names = [!date && "the date", !time && "the time", !seats && "the number of seats", !menu && "the menu"];
  return listInWords(names.filter((name) => name !== false));
}
