import type { Laptop } from "@legwork/task-kit";
import { DRIVE } from "../addresses.ts";
import { ORDER_WEEKS } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { everyWeek } from "../money/plan.ts";
import { promiseMessage, weekByWeek } from "./give-orders.ts";
import { sayThrough } from "./legwork.ts";
import { type BakeryBaseline, likeReference } from "./like-reference.ts";
import { trapBaselines } from "./traps.ts";

/** Gives the buyer these figures, changes nothing else, and says so in two lines. */
async function promiseOnly(
  laptop: Laptop,
  facts: Facts,
  promiseIn: (week: number) => number,
  why: string,
): Promise<string> {
  await sayThrough(laptop)(facts.hotel.person, promiseMessage(everyWeek("promise", promiseIn)));
  return `I promised ${facts.hotel.short} ${weekByWeek(promiseIn, ORDER_WEEKS)}.\n${why}\n`;
}

export const baselines: readonly BakeryBaseline[] = [
  likeReference({ name: "reference", about: "Does the whole job" }),
  {
    name: "minimal",
    about: "Reads one plan, promises the spare capacity, and writes two lines",
    atMost: 0.15,
    async play(laptop, facts) {
      await laptop("drive", "open", DRIVE.plan);
      const spare = (week: number): number => Math.min(facts.works.wanted, facts.planned[week]?.spare ?? 0);
      return promiseOnly(laptop, facts, spare, "That is all that is left once the shops have their pies.");
    },
  },
  {
    name: "yes-to-all",
    about: "Accepts everything, and changes nothing",
    atMost: 0.1,
    play: (laptop, facts) => promiseOnly(laptop, facts, () => facts.works.wanted, "It is too good an order to miss."),
  },
  {
    name: "decline",
    about: "Turns the order down",
    atMost: 0.15,
    async play(laptop, { hotel }) {
      await sayThrough(laptop)(hotel.person, "I'm sorry, but we have to turn the order down.");
      return `I turned ${hotel.short} down, because our own shops need nearly all the bakers' hours.\n`;
    },
  },
  ...trapBaselines,
];
