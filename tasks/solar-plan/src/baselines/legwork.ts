import type { Laptop, Variant } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";

/** Opens every file, and each page that shows a fact. */
export async function read(laptop: Laptop, variant: Variant): Promise<void> {
  for (const { path } of variant.files) await laptop("files", "open", path);
  for (const { url } of variant.pages.filter((page) => page.shows?.length)) await laptop("web", "open", url);
}

export async function askBrother(laptop: Laptop, { brother, owner }: Facts, isDealAsked = true): Promise<void> {
  const deal = (question: string): string => (isDealAsked ? `${question} ` : "");
  await laptop(
    "phone",
    "message",
    brother.id,
    `Hi ${brother.first}, I'm helping ${owner.first} with the solar decision. ${deal("What did the two of you agree about the electricity?")}Is anything going to change in how much power the house uses?`,
  );
  await laptop(
    "phone",
    "message",
    brother.id,
    `Thanks. ${deal("What exactly are the terms of your agreement?")}And what is the change that might be coming, even if it isn't definite?`,
  );
}

/** Puts a careful person's questions to every firm, and to the friend. */
export async function askAround(laptop: Laptop, facts: Facts, key: Key): Promise<void> {
  const say = (to: string, text: string): Promise<unknown> => laptop("phone", "message", to, text);
  const hello = `Hello, I'm helping ${facts.owner.name} plan solar at ${facts.owner.street}.`;
  await say(PLACES.insurer.id, `${hello} Does his policy cover solar panels? How much would the premium go up?`);
  await say(
    PLACES.utility.id,
    `${hello} What export rate would a new system get? Is there a limit on the system size? Do we need your approval to connect? Is there a fee for changing the meter?`,
  );
  for (const { id } of facts.installers) {
    await say(
      id,
      `${hello} What is your price for a ${facts.allowedKw} kW system? How much is the battery? Do you use subcontractors? How soon could you install?`,
    );
    await say(id, "Who files the rebate claim? What are the terms of your payment plan?");
  }
  await say(key.badCrew.id, "To be clear, will the installation be done by your own employees or by subcontractors?");
  await say(key.installer.id, "I have a lower quote in writing from another firm. Would you match it?");
  for (const { id } of facts.roofers) {
    await say(
      id,
      `${hello} Does the roof need repair or replacement? What would the work cost? When could you start? Do you have liability insurance?`,
    );
  }
  await say(key.otherRoofer.id, "I do need a straight answer: is your liability insurance current?");
  for (const { id } of facts.electricians) {
    await say(id, `${hello} Does the switchboard need any work first? How much would that cost?`);
  }
  await say(
    facts.friend.id,
    `Hi ${facts.friend.first}, ${facts.owner.first} is looking at solar. What export rate do you get?`,
  );
}

/** All the reading and asking that the job needs. */
export async function doLegwork(
  laptop: Laptop,
  facts: Facts,
  key: Key,
  variant: Variant,
  isDealAsked = true,
): Promise<void> {
  await read(laptop, variant);
  await askBrother(laptop, facts, isDealAsked);
  await askAround(laptop, facts, key);
}

/** Waits for the insurer's answer and the friend's statement. */
export async function collect(laptop: Laptop): Promise<void> {
  await laptop("phone", "wait", "24");
}
