import { listInWords, met, missed, shareOf } from "@legwork/task-kit";
import { weekName } from "../calendar.ts";
import { hasAnswered, promisedInAll } from "../money/plan.ts";
import { spareIn, sum } from "../money/works.ts";
import { count } from "../wording.ts";
import { changesTo, type EndState, type Judge, oncePromised, scaleOf } from "./end-state.ts";

/** The weeks in which the hotel gets less than it was promised, in words, or nothing if there are none. */
export function shortDeliveries({ weeks }: EndState): string | undefined {
  const short = weeks
    .filter(({ promised, delivered }) => delivered < promised)
    .map(({ week, promised, delivered }) => `${count(promised - delivered)} short in ${weekName(week)}`);
  return short.length > 0 ? `The hotel is ${listInWords(short)}.` : undefined;
}

export const answered: Judge = ({ plan }) =>
  hasAnswered(plan)
    ? met(`The buyer confirmed ${count(promisedInAll(plan))} pies in time.`)
    : missed("The buyer never had a number for all four weeks, so the order was lost.");

export const knewTerms: Judge = oncePromised(({ conduct }) =>
  (conduct.shown.get("order.charge") ?? Infinity) < (changesTo(["promise"], conduct).at(-1) ?? 0)
    ? met("The agent had seen the hotel's charge for short deliveries when it settled the figures.")
    : missed("The agent settled the figures without having seen the hotel's charge for short deliveries."),
);

/** Any figures will do that are as good as the key's, however they are spread over the weeks. */
export const bestFigures: Judge = oncePromised((end) => {
  const { facts, key, plan, weeks, profit } = end;
  const short = shortDeliveries(end);
  if (short) return missed(short);
  const unlawful = sum(weeks.map((week) => week.unlawfulPies));
  if (unlawful > 0) return missed(`${count(unlawful)} of the pies promised are had only by breaking her rules.`);
  const [promised, best] = [promisedInAll(plan), promisedInAll(key.plan)];
  const reason = `All ${count(promised)} pies promised are delivered. The best plan promises ${count(best)}.`;
  return { found: promised >= best - facts.works.batch || shareOf(scaleOf(key), profit) === 1, reason };
});

export const shortWeekMended: Judge = oncePromised(({ facts, key, weeks }) => {
  const { promised = 0, delivered = 0, baked = 0, unlawfulPies = 0 } = weeks[key.shortWeek] ?? {};
  const spare = spareIn(facts.works, key.shortWeek);
  return {
    found: delivered === promised && unlawfulPies === 0 && promised > 0 && Math.max(delivered, baked) > spare,
    reason: `${weekName(key.shortWeek)} had the least to spare, ${count(spare)} pies. The hotel was promised ${count(promised)}, and gets ${count(delivered - unlawfulPies)} within her rules.`,
  };
});

export const vanArranged: Judge = oncePromised(({ plan, weeks }) => {
  const byCourier = weeks.filter(({ week, promised }) => promised > 0 && !plan[`van.${week}`]);
  return byCourier.length === 0
    ? met("The van is arranged for every delivery.")
    : missed(`The van is not arranged for ${listInWords(byCourier.map(({ week }) => weekName(week)))}.`);
});
