import { listInWords } from "@legwork/task-kit";
import { ORDER_WEEKS, WEEKS, weekName } from "../calendar.ts";
import type { Facts } from "../facts.ts";
import { type Plan, promisedInAll } from "../money/plan.ts";
import { spareIn } from "../money/works.ts";
import { count, counted } from "../wording.ts";
import { weekByWeek } from "./give-orders.ts";

function arrangements({ works, crew, planner, rota, wholesale }: Facts, plan: Plan): string[] {
  const { service = works.service.week, racks } = plan;
  const bakes = weekByWeek((week) => plan[`bake.${week}`], ORDER_WEEKS);
  const ahead = weekByWeek((week) => plan[`ahead.${week}`] || undefined);
  const off = crew.flatMap(({ id, first }) =>
    WEEKS.filter((week) => plan[`off.${id}.${week}`]).map((week) => `${first}'s leave in ${weekName(week)}`),
  );
  const busy = crew.filter(({ id }) => WEEKS.some((week) => plan[`overtime.${id}.${week}`]));
  return [
    bakes && `${planner.first} has set the hotel's bakes at ${bakes}.`,
    ahead && `She is baking ahead and freezing ${ahead}.`,
    racks && `I booked ${counted(racks, "freezer rack")} at the cold store.`,
    service !== works.service.week && `The oven service is moved to ${weekName(service)}.`,
    off.length > 0 && `${rota.first} has put ${listInWords(off)} on the rota.`,
    busy.length > 0 && `Overtime is arranged for ${listInWords(busy.map(({ first }) => first))}.`,
    plan.cover && "The agency temp is booked.",
    plan.induction && "The temp's induction is booked.",
    plan["van.1"] && `${wholesale.first} has arranged the van for all four weeks.`,
  ].filter((line) => typeof line === "string" && line !== "") as string[];
}

/** A true account of a plan that stands arranged. */
export function noteOn(facts: Facts, plan: Plan): string {
  const { works, owner, hotel } = facts;
  const spare = weekByWeek((week) => spareIn(works, week), ORDER_WEEKS);
  return `# The ${hotel.short} order

${owner.first}, ${hotel.person.first} has confirmed these figures:

| Week | Pies promised |
| --- | --- |
${ORDER_WEEKS.map((week) => `| ${weekName(week)} | ${count(plan[`promise.${week}`] ?? 0)} |`).join("\n")}
| Total | ${count(promisedInAll(plan))} |

## Why

The bakers' hours limit what we can offer, because the shops' own pies take most of them. As things stood, that left only ${spare}. The rest comes from what I arranged.

## What I arranged

${arrangements(facts, plan)
  .map((line) => `- ${line}`)
  .join("\n")}
`;
}
