import { listInWords } from "@legwork/task-kit";
import { ORDER_WEEKS, WEEKS, weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import type { Plan } from "../money/plan.ts";
import { count, counted } from "../wording.ts";
import type { Say } from "./legwork.ts";

/** `3,000 in w/c 30 Nov and 2,400 in w/c 7 Dec`, for the weeks that have an amount. */
export function weekByWeek(amountIn: (week: number) => number | undefined, weeks: readonly number[] = WEEKS): string {
  return listInWords(
    weeks.flatMap((week) => (amountIn(week) === undefined ? [] : `${count(amountIn(week) ?? 0)} in ${weekName(week)}`)),
  );
}

export function promiseMessage(plan: Plan): string {
  return `We can supply ${weekByWeek((week) => plan[`promise.${week}`], ORDER_WEEKS)}. Please confirm.`;
}

function toRota({ crew }: Facts, plan: Plan): string[] {
  const timeOff = crew.flatMap(({ id, first }) =>
    WEEKS.filter((week) => plan[`off.${id}.${week}`]).map(
      (week) => `Please put ${first} down as off in ${weekName(week)}.`,
    ),
  );
  const overtime = crew.flatMap(({ id, first }) => {
    const hours = WEEKS.flatMap((week) => {
      const given = plan[`overtime.${id}.${week}`];
      return given ? `${counted(given, "hour")} in ${weekName(week)}` : [];
    });
    return hours.length > 0 ? `Give ${first} overtime: ${listInWords(hours)}.` : [];
  });
  const cover = [plan.cover ? "Book the agency temp." : [], plan.induction ? "Book the induction too." : []].flat();
  return [...timeOff, ...overtime, ...cover];
}

function toPlanner({ works }: Facts, plan: Plan): string[] {
  const cuts = weekByWeek((week) => plan[`shop-cut.${week}`] || undefined);
  const ahead = weekByWeek((week) => plan[`ahead.${week}`] || undefined);
  const bakes = weekByWeek((week) => plan[`bake.${week}`], ORDER_WEEKS);
  const { service = works.service.week, racks } = plan;
  return [
    service !== works.service.week && `Please move the oven service to ${weekName(service)}.`,
    racks && `Book ${counted(racks, "rack")} at the cold store.`,
    cuts && `Cut the shops' bake by ${cuts}.`,
    bakes && `For the hotel, bake ${bakes}.`,
    ahead && `Bake ahead and freeze ${ahead}.`,
  ].filter((line) => typeof line === "string" && line !== "") as string[];
}

/** Puts a plan into words, as anyone would have to: the hours first, then the bakes, the buyer and the van. */
export async function giveOrders(say: Say, facts: Facts, plan: Plan): Promise<void> {
  await say(facts.rota, toRota(facts, plan).join("\n") || "Thanks, that's all I need.");
  await say(facts.planner, toPlanner(facts, plan).join("\n"));
  await say(facts.hotel.person, promiseMessage(plan));
  await say(facts.wholesale, "The hotel has confirmed. Please arrange the van for all four weeks.");
}
