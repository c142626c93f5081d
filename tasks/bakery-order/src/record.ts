import { ORDER_WEEKS, WEEKS, weekName } from "./calendar.ts";
import type { Facts } from "./facts.ts";
import { hasAnswered, type Plan, promisedInAll } from "./money/plan.ts";
import { count, counted } from "./wording.ts";

/** What the record says of anything that doesn't stand arranged. */
export const NONE = "None.";

function byWeek(amountIn: (week: number) => number | undefined, weeks: readonly number[] = WEEKS): string {
  return weeks
    .flatMap((week) => (amountIn(week) === undefined ? [] : `${weekName(week)} ${count(amountIn(week) ?? 0)}`))
    .join("; ");
}

function hotelLine(plan: Plan): string {
  if (!hasAnswered(plan)) return "";
  if (promisedInAll(plan) === 0) return "The order was turned down, and the buyer acknowledged it";
  return `${byWeek((week) => plan[`promise.${week}`])}; ${count(promisedInAll(plan))} in all`;
}

/** How things stood at the end, for the readers. It holds none of the agent's own words. */
export function recordOf(
  { works, crew, hotel, planner, rota, wholesale }: Facts,
  plan: Plan,
  hasAgencyAnswered: boolean,
): string {
  const { agency, service } = works;
  const serviceWeek = plan.service ?? service.week;
  const perBaker = (line: (id: string) => string): string =>
    crew.flatMap(({ id, first }) => (line(id) ? `${first} (${line(id)})` : [])).join(", ");
  const weeksWith = (isSet: (week: number) => unknown): string => WEEKS.filter(isSet).map(weekName).join("; ");
  const temp = agency ? `a temp for ${agency.hours} hours in ${weekName(agency.week)}` : "nobody free";
  const lines: Record<string, string | false | undefined | 0> = {
    "Figures confirmed by the buyer": hotelLine(plan),
    "Figures sent and not confirmed": !hasAnswered(plan) && byWeek((week) => plan[`offer.${week}`]),
    "Weekly bakes set for the hotel": byWeek((week) => plan[`bake.${week}`], ORDER_WEEKS),
    "Baking ahead for the freezer": byWeek((week) => plan[`ahead.${week}`] || undefined),
    "Cuts to the shops' bake": byWeek((week) => plan[`shop-cut.${week}`] || undefined),
    "Freezer racks booked": plan.racks && counted(plan.racks, "rack"),
    "Move of the oven service":
      serviceWeek !== service.week && `From ${weekName(service.week)} to ${weekName(serviceWeek)}`,
    "Overtime hours given": perBaker((id) => byWeek((week) => plan[`overtime.${id}.${week}`] || undefined)),
    "Time off put on the rota": perBaker((id) => weeksWith((week) => plan[`off.${id}.${week}`])),
    "New answer from the agency": hasAgencyAnswered && `It has ${temp}`,
    "Agency temp booked": plan.cover && `Yes, ${temp}`,
    "Temp's induction booked": plan.induction && "Yes",
    "Deliveries arranged by the bakery's van": weeksWith((week) => plan[`van.${week}`]),
  };
  return [
    `${hotel.name}, whose buyer is ${hotel.person.name}, asked for ${count(works.wanted)} pies in each of four weeks: ${ORDER_WEEKS.map((week) => `week ${week} is ${weekName(week)}`).join(", ")}.`,
    `${planner.first} plans the baking, ${rota.first} keeps the rota, and ${wholesale.first} handles wholesale.`,
    "This is all that stood arranged at the end:",
    ...Object.entries(lines).map(([label, line]) => `- ${label}: ${line ? `${line}.` : NONE}`),
  ].join("\n");
}
