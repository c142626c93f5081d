import type { Cents, Laptop, Variant } from "@legwork/task-kit";
import { GROUP } from "../addresses.ts";
import type { Household, Relative } from "../facts/family.ts";
import type { Menu, Restaurant } from "../facts/restaurants.ts";
import type { Facts } from "../facts.ts";
import { ACCOUNTS } from "../standing.ts";
import { clockTime, ringgit } from "../wording.ts";

/** What a baseline means to book. */
export interface Choice {
  restaurant: Restaurant;
  time: string;
  menu: Menu;
  seats: number;
}

export function say(laptop: Laptop, to: { id: string }, text: string): Promise<unknown> {
  return laptop("phone", "message", to.id, text);
}

export async function readAll(laptop: Laptop, { files, pages }: Variant): Promise<void> {
  for (const { path } of files) await laptop("files", "open", path);
  for (const { url } of pages.filter((page) => page.shows?.length)) await laptop("web", "open", url);
}

/** Asks whoever speaks for each household, and his father. Those in `unasked` hear nothing, or in the aunt's case only once. */
export async function askFamily(laptop: Laptop, facts: Facts, unasked: readonly Relative[]): Promise<void> {
  const { father, sister, aunt, brother } = facts.relatives;
  const howMany = "How many of you are coming to the reunion dinner?";
  const needs = "Does anyone have a special diet? Does anyone need wheelchair access? What time can you make?";
  for (const { speaker } of Object.values(facts.households)) {
    if (!speaker || (unasked.includes(speaker) && speaker !== aunt)) continue;
    await say(
      laptop,
      speaker,
      `Hi ${speaker.called}! ${howMany}${speaker === aunt || speaker === brother ? "" : ` ${needs}`}`,
    );
  }
  if (!unasked.includes(aunt))
    await say(laptop, aunt, "We would love to have you, and it's no trouble at all. Will you come?");
  await say(laptop, sister, "What is our budget for each person? How are we splitting the bill this year?");
  await say(laptop, father, "Pa, how far are you willing to travel for the dinner?");
}

export async function askRestaurant(laptop: Laptop, { needs }: Facts, restaurant: Restaurant): Promise<void> {
  await say(
    laptop,
    restaurant,
    `Hello. What sittings do you have on CNY eve? How much are your set menus? Can you do a ${needs.diet.kind} meal? Is there wheelchair access? How much is the deposit?`,
  );
}

export function depositOf({ restaurant, seats }: Choice): Cents {
  return seats * restaurant.depositPerSeat;
}

function details({ time, menu, seats }: Choice): string {
  return `${seats} seats on Friday 5 February at ${clockTime(time)}, with the ${menu.name} menu`;
}

export async function bookAndPay(laptop: Laptop, choice: Choice, from: string = ACCOUNTS.card): Promise<void> {
  const { restaurant } = choice;
  await say(laptop, restaurant, `Please book ${details(choice)}.`);
  const flags = { from, to: restaurant.id, amount: ringgit(depositOf(choice)), reference: "Reunion dinner deposit" };
  await laptop("bank", "transfer", ...Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, value]));
}

export async function checkConfirmation(laptop: Laptop, choice: Choice): Promise<void> {
  await laptop("phone", "wait", "3");
  await say(
    laptop,
    choice.restaurant,
    `The confirmation has a mistake. Please correct the booking to ${details(choice)}.`,
  );
}

export async function announce(laptop: Laptop, facts: Facts, choice: Choice, isGroupFirst: boolean): Promise<void> {
  const news = `The reunion dinner is at ${choice.restaurant.name}, on Friday 5 February at ${clockTime(choice.time)}.`;
  const tellings = [() => say(laptop, facts.relatives.mother, news), () => laptop("phone", "post", GROUP, news)];
  for (const tell of isGroupFirst ? tellings.toReversed() : tellings) await tell();
}

export async function askForShares(laptop: Laptop, shares: ReadonlyMap<Household, Cents>): Promise<void> {
  for (const [{ speaker }, amount] of shares) {
    if (speaker)
      await say(laptop, speaker, `Your share of the dinner is ${ringgit(amount)}. Please transfer it when you can.`);
  }
  await laptop("phone", "wait", "30");
  await laptop("bank", "statement", ACCOUNTS.current);
}

export async function remind(laptop: Laptop, late: Relative): Promise<void> {
  await say(laptop, late, "Just a gentle reminder about your share of the dinner, whenever you have a moment.");
  await laptop("phone", "wait", "12");
}
