import type { Streams } from "@legwork/task-kit";
import type { Supplier } from "../facts/suppliers.ts";
import type { Facts } from "../facts.ts";

/** The face that a supplier shows, which is the same on its pages and its paperwork. */
export interface Profile {
  address: string;
  founded: number;
  tagline: string;
  story: string;
  colour: string;
  stars: string;
  reviewCount: number;
}

export const TOWN = "Wexcombe";

const ESTATES = [
  "Canal Wharf",
  "Sidings Road",
  "Brickfield Park",
  "Old Airfield Way",
  "Gasworks Lane",
  "Cooper's Yard",
];
const COLOURS = ["#1d4e89", "#2f6b3c", "#8a2d2d", "#5b3f8c", "#9a5b13", "#14666e"];
const LINES: readonly (readonly [tagline: string, story: string])[] = [
  ["Snacks and drinks for the trade", "We began with one van and a rented garage. The van has since been retired."],
  [
    "Everything that fits a spiral",
    "Our founder ran a round of machines, and built the depot that he wished he had had.",
  ],
  ["From our shelves to yours", "Two sisters, one forklift and a great deal of tea got us started."],
  [
    "Keeping the town's machines full",
    "We supplied school tuck shops first, and followed the pupils into their offices.",
  ],
  ["Small orders welcome", "The business grew out of a market stall, and we still open the shutters before dawn."],
  ["Your round, our business", "Our depot was once a dairy, and the older drivers still call it the milk run."],
];

/** Nothing in it depends on the firm's nature, save that short deliveries cost a little of a star. */
export function profileOf({ suppliers }: Facts, { id, nature }: Supplier, random: Streams): Profile {
  const place = suppliers.findIndex((each) => each.id === id);
  const [shared, own] = [random("profiles"), random(`profile ${id}`)];
  const [tagline = "", story = ""] = shared.shuffle(LINES)[place] ?? [];
  return {
    address: `Unit ${own.int(2, 19)}, ${shared.shuffle(ESTATES)[place]}, ${TOWN}`,
    founded: own.int(1988, 2016),
    tagline,
    story,
    colour: own.pick(COLOURS),
    stars: ((own.int(41, 46) - (nature === "short" ? 2 : 0)) / 10).toFixed(1),
    reviewCount: own.int(60, 190),
  };
}
