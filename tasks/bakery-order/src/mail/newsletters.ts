import type { Random } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { type Draft, letter, thread } from "./draft.ts";
import { desk, writers } from "./writers.ts";

const FOOTER = "You are getting this because you once gave us your address. Unsubscribe | Preferences";

export function newsletters(facts: Facts, random: Random): Draft[] {
  const { town, owner, bakery } = facts;
  const to = writers(facts).owner;
  const guild = desk("The Proving Drawer", "news@craftbakers.example", FOOTER);
  const traders = desk(`${town} Traders' Association`, "secretary@traders.example", "Hon. Secretary");
  const kit = desk("Peel & Paddle Bakery Supplies", "offers@peelandpaddle.example", FOOTER);
  const reviews = desk("Localist", "digest@localist.example", FOOTER);
  return [
    thread(
      "The Proving Drawer: September",
      ["09-01", "09-08"],
      letter(
        guild,
        to,
        `THE CRAFT BAKERS' MONTHLY

Harvest report. Protein is up and yields are down. Millers call it the best crop for years, and say that it will therefore cost more.

Is the croissant cube over? We asked ${random.int(30, 60, 10)} members. Most had not known that it had begun.

Flour dust. Tip sacks low and slowly, and vacuum instead of sweeping. Your lungs will thank you at sixty.

For sale: spiral mixer, one careful owner and several others.`,
      ),
    ),
    thread(
      "The Proving Drawer: November",
      ["11-02", "11-05"],
      letter(
        guild,
        to,
        `THE CRAFT BAKERS' MONTHLY

Surviving Christmas. Members share their tips: buy a second pair of shoes, eat something green, and book your own holiday for January now.

Stollen: marzipan rope or marzipan sheet? The correspondence is now closed, at our solicitor's suggestion.

Loaf of the Year. Entries open on ${random.pick([4, 11, 18])} January, with a new class for apprentices.

Obituary. A starter known as Gerald, aged ${random.int(31, 44)}, thrown out by a well-meaning cleaner.`,
      ),
    ),
    thread(
      "Minutes of the autumn meeting",
      ["10-05", "10-28"],
      letter(
        traders,
        to,
        `Dear members,

Present: ${random.int(11, 19)}. Apologies: ${owner.name}, who sent buns.

1. Parking. Discussed at length. No decision.
2. Christmas lights. The reindeer has been rewired, and will face the other way after last year's remarks.
3. Winter events. Dates and pitches are still being settled. Shops concerned will hear directly in November.
4. Subscriptions stay at $${random.int(40, 60, 5)}.
5. Any other business. Parking.`,
      ),
    ),
    thread(
      `${random.int(15, 25, 5)}% off bannetons, this week only`,
      ["08-10", "10-30"],
      letter(
        kit,
        to,
        `Hello {FIRST_NAME},\n\nRise to the occasion! Our cane proving baskets are on offer in every size, along with linen couches, dough scrapers and the lame that professionals ask for by name.\n\nDelivery is free over $150. Use the code CRUMB at the checkout.`,
      ),
    ),
    thread(
      `${bakery.name}: your month in reviews`,
      ["10-01", "10-07"],
      letter(
        reviews,
        to,
        `${random.int(1200, 1900)} people looked you up in September, and you have three new reviews.

Five stars: "The custard slice made me ring my mother."
Four stars: "Lovely bread, but there is always a queue of other people."
One star: "Was closed when I went (midnight)."

Upgrade to Localist Plus to reply.`,
      ),
    ),
  ];
}
