import type { Page, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { directoryPages } from "./directories.ts";
import { menuPages } from "./menus.ts";
import { posterPages } from "./posters.ts";
import { drawPresences } from "./presence.ts";
import { reviewPage } from "./reviews.ts";
import { seasonPages } from "./season.ts";
import { sitePage } from "./sites.ts";
import { socialPages } from "./social.ts";

/** The whole web. Each page draws its filler as it is opened, from a stream that no other opening can shift. */
export function pages(facts: Facts, random: Streams): Page[] {
  const presences = drawPresences(random("presences"), facts.restaurants);
  return [
    ...directoryPages(facts),
    ...seasonPages(),
    ...presences.map((each) => sitePage(each, random)),
    ...presences.flatMap((each) => menuPages(each, random)),
    ...presences.flatMap((each) => posterPages(each, random)),
    ...presences.map((each) => reviewPage(each, random)),
    ...presences.flatMap((each) => socialPages(each, random)),
  ];
}
