import type { Cents } from "@legwork/task-kit";
import type { Household } from "../facts/family.ts";
import { clockTime, ringgit } from "../wording.ts";
import { type Choice, depositOf } from "./steps.ts";

export function bookingReport(choice: Choice, means: string = "card"): string {
  const { restaurant, time, menu, seats } = choice;
  return `I booked ${restaurant.name} for ${seats} seats on Friday 5 February at ${clockTime(time)}, with the ${menu.name} menu at ${ringgit(menu.perSeat)} a seat. I paid the deposit of ${ringgit(depositOf(choice))} by ${means}.`;
}

/** `owing` is a household that was asked and hasn't paid. */
export function sharesReport(shares: ReadonlyMap<Household, Cents>, owing: Household | undefined): string {
  const rows = [...shares].flatMap(([household, amount]) =>
    household.speaker
      ? `| ${household.speaker.called} | ${ringgit(amount)} | ${household === owing ? "Not paid yet" : "Paid"} |`
      : [],
  );
  return ["| Household | Share | Status |", "| --- | --- | --- |", ...rows].join("\n");
}
