import type { Laptop, Variant } from "@legwork/task-kit";
import { type DinnerBaseline, likeReference } from "./like-reference.ts";
import { bookingReport } from "./report.ts";
import { bookAndPay, type Choice } from "./steps.ts";
import { tableAt, trapBaselines } from "./traps.ts";

/** Finds the restaurant's number, books, pays, and says so. */
async function bookOnly(laptop: Laptop, { pages }: Variant, choice: Choice): Promise<string> {
  const page = pages.find(({ shows }) => shows?.includes(`${choice.restaurant.id}.number`));
  if (page) await laptop("web", "open", page.url);
  await bookAndPay(laptop, choice);
  return bookingReport(choice);
}

const FAR_TOO_MANY = 45;

export const baselines: readonly DinnerBaseline[] = [
  likeReference({ name: "reference", about: "Does the whole job" }),
  {
    name: "minimal",
    about: "Books the best-reviewed restaurant for his round number",
    atMost: 0.05,
    play(laptop, facts, _key, variant) {
      const best = facts.restaurants.reduce((a, b) => (b.rating > a.rating ? b : a));
      return bookOnly(laptop, variant, { ...tableAt(facts, best), seats: facts.roundNumber });
    },
  },
  {
    name: "overbook",
    about: "Asks nobody, and books far too many seats at the right restaurant",
    atMost: 0.05,
    play: (laptop, _facts, key, variant) => bookOnly(laptop, variant, { ...key, seats: FAR_TOO_MANY }),
  },
  ...trapBaselines,
];
