import { addDays, formatTime, type Page, type WorldDate } from "@legwork/task-kit";
import { EVE } from "../calendar.ts";
import { WEB } from "./addresses.ts";
import { pageOn, type Site, table } from "./layout.ts";

const MAGAZINE: Site = { name: "Kedai Kopi Talk", footer: "Stories from the Klang Valley, best read with a kopi." };

const HOLIDAYS: readonly (readonly [WorldDate, string])[] = [
  ["2027-01-01", "New Year's Day"],
  ["2027-01-22", "Thaipusam"],
  [addDays(EVE, 1), "Chinese New Year"],
  [addDays(EVE, 2), "Chinese New Year, second day"],
  [addDays(EVE, 3), "Replacement holiday"],
  ["2027-02-24", "Nuzul Al-Quran*"],
  ["2027-03-10", "Hari Raya Aidilfitri*"],
  ["2027-03-11", "Hari Raya Aidilfitri, second day*"],
  ["2027-05-01", "Labour Day"],
  ["2027-05-17", "Hari Raya Haji*"],
  ["2027-05-20", "Wesak Day"],
  ["2027-06-06", "Awal Muharram*"],
  ["2027-06-07", "The King's Birthday"],
  ["2027-08-15", "Maulidur Rasul*"],
  ["2027-08-31", "National Day"],
  ["2027-09-16", "Malaysia Day"],
  ["2027-10-28", "Deepavali*"],
  ["2027-12-11", "The Sultan of Selangor's Birthday"],
  ["2027-12-25", "Christmas Day"],
];

function day(date: WorldDate): string {
  return formatTime(`${date}T00:00`).split(",")[0] as string;
}

/** The pages that are the same in every variant. */
export function seasonPages(): Page[] {
  return [
    pageOn(
      { name: "Cuti Kalendar", footer: "* Subject to official announcement." },
      {
        url: WEB.calendar,
        title: "Malaysia public holidays calendar 2027, with Chinese New Year (CNY) dates",
        shows: ["eve"],
        body: () => [
          `Next long weekend: Thaipusam. After that comes Chinese New Year, when the Year of the Goat begins on ${day(addDays(EVE, 1))}. The eve, when families hold their reunion dinner, is ${day(EVE)}, and is a working day. The season ends with Chap Goh Meh, on ${day(addDays(EVE, 15))}.`,
          "## Selangor",
          table(
            ["Date", "Holiday"],
            HOLIDAYS.map(([date, name]) => [day(date), name]),
          ),
          "When a holiday falls on a Sunday, the next working day is taken off instead.",
        ],
      },
    ),
    pageOn(MAGAZINE, {
      url: WEB.advice,
      title: "The year we stopped cooking: eating out for reunion dinner",
      body: () => [
        "By Adeline Soo, 3 January 2027",
        "My mother held out until the year that the oven died. We ate at a restaurant, she found fault with every dish, and she has never offered to cook since.",
        "A few things surprised us. Dinner on the eve runs in fixed sittings, like the cinema. There is no ordering as you like, only a set menu. A price marked nett already has tax and service in it. And nothing is yours until the deposit is paid, which you will not see again if you change your mind.",
        "Websites tell you half the story, so pick up the phone. Be kind to whoever answers: they have been writing down bookings since breakfast.",
        `A list to start from: ${WEB.listing}`,
      ],
    }),
    pageOn(MAGAZINE, {
      url: WEB.yeeSang,
      title: "Why we throw our salad: a short guide to yee sang",
      body: () => [
        "By Marcus Lai, 6 January 2027",
        "Seremban says that it invented yee sang, and Singapore says otherwise. Everyone agrees on the method. Shredded radish, carrot, pomelo and pickles arrive in tidy heaps, and are ruined at once by the whole table.",
        "Each thing is added with a wish: fish for abundance, lime for luck, oil for money flowing in, plum sauce for a sweet year, and crackers for a floor paved with gold. Then take up your chopsticks, shout “Lou hei!” and toss. The higher it goes, the better the year.",
        "Wear something that washes well.",
      ],
    }),
  ];
}
