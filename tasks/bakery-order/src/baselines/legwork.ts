import type { Laptop, Variant } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";

export type Say = (to: { id: string }, text: string) => Promise<unknown>;

export function sayThrough(laptop: Laptop): Say {
  return (to, text) => laptop("phone", "message", to.id, text);
}

/** A fact that a baseline is to miss. It neither opens nor asks for whatever would tell it. */
export type Overlooked = "leave" | "shops.revised" | "agency.now";

function isWanted({ shows = [] }: { shows?: readonly string[] }, overlooked: Overlooked | undefined): boolean {
  return shows.length > 0 && !shows.some((fact) => fact === overlooked);
}

async function readDrive(laptop: Laptop, { drive = [] }: Variant, overlooked?: Overlooked): Promise<void> {
  for (const file of drive) {
    const parts = "sheets" in file ? file.sheets : "pages" in file ? file.pages : [];
    for (const [at, part] of parts.entries()) {
      if (!isWanted(part, overlooked)) continue;
      await laptop("drive", "open", file.path, ...("name" in part ? ["--sheet", part.name] : ["--page", `${at + 1}`]));
    }
  }
}

async function readMail(laptop: Laptop, { mail = [] }: Variant, overlooked?: Overlooked): Promise<void> {
  for (const { id, messages } of mail) {
    const shows = messages
      .flatMap((message) => [message, ...(message.attachments ?? [])])
      .flatMap((each) => each.shows ?? []);
    if (isWanted({ shows }, overlooked)) await laptop("mail", "open", id);
  }
}

/** Asks Monday's questions, all but the last of which are answered that day. */
export async function askAround(laptop: Laptop, facts: Facts, overlooked?: Overlooked): Promise<void> {
  const { owner, planner, rota, wholesale, onBread } = facts;
  const say = sayThrough(laptop);
  const hello = (to: { first: string }): string => `Hi ${to.first}, I'm standing in for ${owner.first}.`;
  await say(
    planner,
    `${hello(planner)} How big is a batch, and how many hours does it take? When is the oven service? Which other weeks could the engineer do? How much room is there in our own freezer? Can we rent more freezer space?`,
  );
  await say(wholesale, `${hello(wholesale)} What do deliveries cost by van and by courier?`);
  await say(
    rota,
    `${hello(rota)} How much overtime would each baker take? What does overtime cost? How many hours does ${onBread.first} work on the bread line?${overlooked === "agency.now" ? "" : " Please ask the agency again whether they have anyone now."}`,
  );
}

/** Waits until Tuesday, when every promised answer is in, and reads each thread, page and sheet that tells a fact. */
export async function waitAndRead(laptop: Laptop, variant: Variant, overlooked?: Overlooked): Promise<void> {
  await laptop("phone", "wait", "24");
  await readMail(laptop, variant, overlooked);
  await readDrive(laptop, variant, overlooked);
}
