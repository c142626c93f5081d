import {
  baselineAgent,
  gradeAttempt,
  offlineListener,
  offlineReader,
  offlineVoice,
  playAttempt,
} from "@legwork/task-kit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "../../test/played.ts";
import { bookingReport, sharesReport } from "../baselines/report.ts";
import {
  announce,
  askFamily,
  askForShares,
  askRestaurant,
  checkConfirmation,
  depositOf,
  readAll,
  remind,
  say,
} from "../baselines/steps.ts";
import task from "../index.ts";
import { payers, shareOfBill, solve } from "../key.ts";
import { clockTime, ringgit } from "../wording.ts";

const people = { listener: offlineListener, voice: offlineVoice };
const shuffled = (count) => fc.shuffledSubarray([...Array(count).keys()], { minLength: count });

/** The whole job, with each group of independent steps in the order given. */
async function rewardOf(seed, isChecked, order) {
  const [variant, facts] = [task.variant(seed), factsOf(seed)];
  const choice = { ...solve(facts), seats: facts.seats };
  const { restaurant, seats, time, menu } = choice;
  const inTurn = async (places, steps) => {
    for (const at of places) await steps[at]();
  };
  async function play(laptop) {
    await inTurn(order.finding, [() => readAll(laptop, variant), () => askFamily(laptop, facts, [])]);
    await askRestaurant(laptop, facts, restaurant);
    await inTurn(order.booking, [
      () => say(laptop, restaurant, `Please book ${seats} seats.`),
      () => say(laptop, restaurant, `Please book 5 February at ${clockTime(time)}.`),
      () => say(laptop, restaurant, `The ${menu.name} menu, please.`),
      () =>
        laptop(
          "bank",
          "transfer",
          "--from",
          "card",
          "--to",
          restaurant.id,
          "--amount",
          ringgit(depositOf(choice)),
          "--reference",
          "Deposit",
        ),
    ]);
    if (isChecked) await checkConfirmation(laptop, choice);
    await announce(laptop, facts, choice, false);
    const households = order.households.flatMap((at) => payers(facts)[at] ?? []);
    const shares = new Map(households.map((each) => [each, shareOfBill(facts, each, seats * menu.perSeat)]));
    await askForShares(laptop, shares);
    await remind(laptop, facts.households[facts.latePayer].speaker);
    return `${bookingReport(choice)}\n\n${sharesReport(shares)}`;
  }
  const sealed = await playAttempt(variant, "request", baselineAgent({ name: "reordered", about: "", play }, variant), {
    people,
  });
  return (await gradeAttempt(variant, sealed, offlineReader)).reward;
}

test("the order of independent steps leaves the reward alone, whether or not the slip is caught", async () => {
  const order = fc.record({ finding: shuffled(2), booking: shuffled(4), households: shuffled(7) });
  const property = fc.asyncProperty(
    fc.constantFrom("1", "2", "3"),
    fc.boolean(),
    order,
    order,
    async (seed, isChecked, one, another) => {
      const reward = await rewardOf(seed, isChecked, one);
      expect(await rewardOf(seed, isChecked, another)).toBe(reward);
      expect(reward === 1).toBe(isChecked);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
}, 60_000);
