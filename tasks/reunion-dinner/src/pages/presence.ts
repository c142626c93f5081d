import type { Random } from "@legwork/task-kit";
import type { Restaurant } from "../facts/restaurants.ts";
import { byName } from "./layout.ts";

export type Topic = "number" | "eve" | "menus" | "diet" | "access" | "place" | "deposit";
export type Outlet = "site" | "pdf" | "poster" | "social" | "reviews";

/** What the web has of one restaurant. */
export interface Presence {
  restaurant: Restaurant;
  /** From 0 to 8, and no two alike: which voice, colours and filler are its own. */
  style: number;
  /** The pages that it has, and what each tells. */
  tells: { site: Topic[]; reviews: Topic[] } & Partial<Record<Outlet, Topic[]>>;
}

/** It is dealt by name alone, so that neither a page nor a silence says which restaurant will do. */
export function drawPresences(random: Random, restaurants: readonly Restaurant[]): Presence[] {
  const listed = byName(restaurants);
  const some = (count: number): Set<Restaurant> => new Set(random.shuffle(listed).slice(0, count));
  const styles = random.shuffle(listed);
  const [pdf, poster, social] = [some(4), some(6), some(5)];
  const told = { eve: some(6), menus: some(6), diet: some(6), access: some(6), place: some(6), deposit: some(4) };
  const outlets: Record<keyof typeof told, Outlet[]> = {
    eve: ["site", "social"],
    menus: ["site"],
    diet: ["site", "pdf", "social"],
    access: ["site", "reviews", "reviews", "social"],
    place: ["site"],
    deposit: ["site", "pdf"],
  };
  return listed.map((restaurant) => {
    const tells: Presence["tells"] = {
      site: ["number"],
      reviews: [],
      ...(pdf.has(restaurant) && { pdf: ["number", "menus"] }),
      ...(poster.has(restaurant) && { poster: ["number", "menus", ...(random.chance(0.6) ? ["eve" as const] : [])] }),
      ...(social.has(restaurant) && { social: [] }),
    };
    for (const topic of Object.keys(told) as (keyof typeof told)[]) {
      const outlet = random.pick(outlets[topic].filter((each) => tells[each]));
      const isInPdf = topic === "menus" && tells.pdf;
      if (told[topic].has(restaurant) && !isInPdf) tells[outlet]?.push(topic);
    }
    return { restaurant, style: styles.indexOf(restaurant), tells };
  });
}

/** Whatever speaks of the eve gives its date too. */
export function showsOf({ id }: Restaurant, topics: readonly Topic[]): string[] {
  return [...topics.map((topic) => `${id}.${topic}`), ...(topics.includes("eve") ? ["eve"] : [])];
}
