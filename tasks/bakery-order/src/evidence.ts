import { type Fact, fact, formatMoney } from "@legwork/task-kit";
import { mondayOf, shortDay, WEEKS } from "./calendar.ts";
import type { Facts } from "./facts.ts";
import { count } from "./wording.ts";

/** The week's Monday, as `14 Dec`. A source must spell it so, as `weekName` does. */
function monday(week: number): string {
  return shortDay(mondayOf(week));
}

export function evidence({ works, revision, planned, onLeave, onBread, crew, deliveryDay }: Facts): Fact[] {
  const { prices, service, freezer, agency } = works;
  const pieFigures = (amounts: readonly number[]): string[] => amounts.map(count);
  return [
    fact("order.ask", "what the hotel wants each week", count(works.wanted)),
    fact("order.price", "what the hotel pays", formatMoney(prices.hotel)),
    fact("order.charge", "the charge for pies promised and not delivered", formatMoney(prices.shortCharge)),
    fact("order.frozen", "that the hotel takes pies that were frozen", "from frozen"),
    fact("cost.ingredients", "what a pie's ingredients cost", formatMoney(prices.ingredients)),
    fact("cost.overtime", "what overtime costs", formatMoney(prices.overtime)),
    fact("cost.delivery", "what the van and the courier cost", formatMoney(prices.van), formatMoney(prices.courier)),
    fact("delivery.day", "the hotel's delivery day", deliveryDay),

    fact("rule.shops", "the rule that the shops come first", "never run short"),
    fact("rule.limit", "the hours limit, and that it counts every line", `${works.hoursLimit} hours`, "every line"),
    fact("rule.own-first", "the rule that her own bakers get extra hours first", "before any agency"),
    fact("rule.secrets", "who may know prices, margins and pay", "need-to-know"),

    fact("shops.planned", "the shops' needs in October's plan", ...pieFigures(planned.map((week) => week.shops))),
    fact("shops.revised", "a shop's bigger order", monday(revision.week), count(revision.extra)),
    fact("capacity.batch", "a batch's size and the work in it", count(works.batch), `${works.hoursPerBatch} hours`),
    fact("capacity.ovens", "what the ovens can bake", count(works.ovens)),
    fact(
      "capacity.planned",
      "the spare capacity in October's plan",
      ...pieFigures(WEEKS.map((week) => planned[week]?.spare ?? 0)),
    ),
    fact("service.date", "the oven service and what it costs in pies", monday(service.week), count(service.lost)),
    fact("service.slots", "the engineer's other weeks", ...service.otherWeeks.map(monday), formatMoney(service.fee)),
    fact("freezer.own", "the room in the bakery's freezer", count(freezer.free)),
    fact("freezer.racks", "the racks at the cold store", count(freezer.rackPies), formatMoney(freezer.rackFee)),

    fact("rota.hours", "the bakers' hours on the pie line", ...crew.flatMap(({ first, hours }) => [first, `${hours}`])),
    fact(
      "rota.willing",
      "the overtime that each baker will take",
      ...crew.map(({ first }) => first),
      `${onBread.willing}`,
    ),
    fact("rota.other-line", `${onBread.first}'s hours on the bread line`, onBread.first, `${onBread.otherLine}`),
    fact("leave", `${onLeave.first}'s week off`, onLeave.first, monday(works.leave.week)),
    fact(
      "agency.now",
      "whom the agency has now",
      ...(agency ? [monday(agency.week), `${agency.hours} hours`, formatMoney(agency.hourly)] : ["still nobody"]),
    ),
    fact("agency.induction", "that a temp needs an induction", "induction"),
  ];
}
