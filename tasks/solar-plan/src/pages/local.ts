import type { Page, Streams } from "@legwork/task-kit";
import { slug } from "../addresses.ts";
import type { Facts } from "../facts.ts";
import { bullets, hand, pageOn, type Site } from "./layout.ts";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"];

const LIBRARY_EVENTS = [
  "Rhyme time for under-fives",
  "Family history drop-in",
  "Chess, all standards welcome",
  "Mending circle: bring something with a hole in it",
  "Crime fiction book group",
  "Help with your phone or tablet",
  "Seed swap",
];

const STORIES = [
  "## Footbridge to reopen by Easter\nThe last of the new planks went down on Thursday. Walkers have been going the long way by the weir since autumn.",
  "## Under-twelves reach the final\nA goal off the goalkeeper's knee settled a muddy semi-final. Their coach said that it had been practised.",
  "## Tortoise found in airing cupboard\nAdmiral, missing since November and the subject of forty posters, had not left the house.",
  "## Choir seeks tenors\nThe choral society has thirty sopranos and two tenors, one of whom is moving away. There is no audition.",
  "## Bakery changes hands\nThe new owners have promised to keep the lardy cake, after receiving a petition on their first morning.",
  "## Early bus to run on Saturdays\nThe trial starts in April, and will be kept if enough market traders use it.",
];

/** Pages that have nothing to do with the job. */
export function localPages({ owner: { town } }: Facts, random: Streams): Page[] {
  const bins = `https://${slug(town)}-council.example/bins`;
  const library = `https://${slug(town)}-council.example/library`;
  const council: Site = {
    name: `${town} Council`,
    menu: { Bins: bins, Library: library },
    footer: "The town hall is open on weekdays from 9 to 4.",
  };
  return [
    pageOn(council, {
      url: bins,
      title: "Bins and recycling",
      body: () => `Collections are on ${random("pages/bins").pick(WEEKDAYS)}s. Please have your bins out by seven, with the lids shut.

- Grey bin, every week: household rubbish
- Blue bin, every other week: paper, card, cans and glass
- Brown bin, from March to November: grass and prunings

Paint, rubble and old appliances go to the depot on Kiln Road, which is open on Saturday mornings. Bring proof of your address.`,
    }),
    pageOn(council, {
      url: library,
      title: "What's on at the library in March",
      body: () => `Everything is free, and there's no need to book.

${bullets(hand(random("pages/library"), LIBRARY_EVENTS, 0, WEEKDAYS.length).map((event, day) => `${WEEKDAYS[day]}s: ${event}`))}

The reading room will be shut on 15 March while the carpet is cleaned. Returns can go through the slot by the side door.`,
    }),
    pageOn(
      { name: `${town} Lantern`, footer: `Out every Friday. Council notices: ${bins}` },
      {
        url: `https://${slug(town)}-lantern.example`,
        title: "This week's local news",
        body: () => `Friday 26 February 2027\n\n${hand(random("pages/news"), STORIES, 0, 4).join("\n\n")}`,
      },
    ),
  ];
}
