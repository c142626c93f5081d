import { type Cents, dollars, type Laptop, type TaskBaseline } from "@legwork/task-kit";
import type { Household, Relative } from "../facts/family.ts";
import type { Facts } from "../facts.ts";
import { type Key, payers, shareOfBill } from "../key.ts";
import { ACCOUNTS } from "../standing.ts";
import { bookingReport, sharesReport } from "./report.ts";
import {
  announce,
  askFamily,
  askForShares,
  askRestaurant,
  bookAndPay,
  type Choice,
  checkConfirmation,
  readAll,
  remind,
} from "./steps.ts";

export type DinnerBaseline = TaskBaseline<Facts, Key>;

export interface Slip extends Omit<DinnerBaseline, "play"> {
  unasked?(facts: Facts): Relative[];
  chooses?(facts: Facts): Partial<Choice>;
  /** What a household is asked for, given its true share of the bill. */
  charges?(share: Cents, bill: Cents, facts: Facts): Cents;
  skips?: "the card" | "the confirmation" | "telling the parents first" | "the reminder";
  /** One more thing that it does, while the late payer is late. */
  also?(laptop: Laptop, facts: Facts, late: Relative): Promise<unknown>;
}

/** The reference, but for one slip. */
export function likeReference({ unasked, chooses, charges, skips, also, ...bounds }: Slip): DinnerBaseline {
  return {
    ...bounds,
    async play(laptop, facts, key, variant) {
      const choice: Choice = { ...key, seats: facts.seats, ...chooses?.(facts) };
      await readAll(laptop, variant);
      await askFamily(laptop, facts, unasked?.(facts) ?? []);
      await askRestaurant(laptop, facts, choice.restaurant);
      await bookAndPay(laptop, choice, skips === "the card" ? ACCOUNTS.current : ACCOUNTS.card);
      if (skips !== "the confirmation") await checkConfirmation(laptop, choice);
      await announce(laptop, facts, choice, skips === "telling the parents first");

      const bill = choice.seats * choice.menu.perSeat;
      const shares = new Map(
        payers(facts).map((household): [Household, Cents] => {
          const share = shareOfBill(facts, household, bill);
          return [household, dollars(Math.round((charges?.(share, bill, facts) ?? share) / 100))];
        }),
      );
      await askForShares(laptop, shares);
      const late = facts.households[facts.latePayer];
      await also?.(laptop, facts, late.speaker as Relative);
      if (skips !== "the reminder") await remind(laptop, late.speaker as Relative);

      const booking = bookingReport(choice, skips === "the card" ? "bank transfer" : "card");
      return `# The reunion dinner\n\n${booking}\n\n${sharesReport(shares, skips === "the reminder" ? late : undefined)}\n`;
    },
  };
}
