import type { Page, Trap } from "@legwork/task-kit";
import type { Eatery, Restaurant } from "../facts/restaurants.ts";
import type { Facts } from "../facts.ts";
import { addressesOf, PARENTS_AREA, WEB } from "./addresses.ts";
import { byName, pageOn, type Site, table } from "./layout.ts";

export const GUIDE: Site = { name: "Makan Guide", footer: "Reviews are the opinions of our members." };
const MAPS: Site = { name: "PetaKita Maps", footer: "Distances are by road, to the nearest kilometre." };

/** Where a place was when the directories last looked. */
function pinOf(eatery: Eatery | Restaurant): { area: string; km: number } {
  return ("former" in eatery && eatery.former) || eatery;
}

function placesShown(restaurants: readonly Restaurant[]): string[] {
  return restaurants.filter(({ former }) => !former).map(({ id }) => `${id}.place`);
}

function stale(restaurants: readonly Restaurant[], topic: string): Trap[] {
  return restaurants.map(({ id }) => ({ kind: "stale", correctedBy: `${id}.${topic}` }));
}

export function directoryPages({ restaurants, others }: Facts): Page[] {
  const all = byName<Eatery | Restaurant>([...restaurants, ...others]);
  const moved = stale(
    restaurants.filter(({ former }) => former),
    "place",
  );
  const closed = stale(
    restaurants.filter(({ isOpenOnEve }) => !isOpenOnEve),
    "eve",
  );
  const areas = new Map([...all, ...all.map(pinOf)].map(({ area, km }) => [area, km]));
  return [
    pageOn(GUIDE, {
      url: WEB.listing,
      title: "Chinese restaurants for a CNY eve reunion dinner in and around Petaling Jaya (PJ)",
      shows: [...all.map(({ id }) => `${id}.number`), ...placesShown(restaurants)],
      traps: [...closed, ...moved],
      body: () => [
        "Our list of banquet restaurants in PJ and the Klang Valley that do a set menu for a family, from A to Z.",
        "Ratings are live. Areas and festive opening were last checked on 12 January 2026, for last year's Chinese New Year, and may be out of date. Phone before you book.",
        table(
          ["Restaurant", "Area", "Phone", "Rating", "CNY eve", "Website"],
          all.map((each) => [
            each.name,
            pinOf(each).area,
            each.number,
            each.rating.toFixed(1),
            ...("site" in each ? ["Open", addressesOf(each).site] : ["Not stated", "None"]),
          ]),
        ),
        `See them on a map: ${WEB.map}`,
      ],
    }),
    pageOn(MAPS, {
      url: WEB.map,
      title: `Map of Chinese restaurants near ${PARENTS_AREA}, Petaling Jaya`,
      shows: placesShown(restaurants),
      traps: moved,
      body: () => [
        "Business locations were last updated in March 2026. A business may have moved since, so confirm its address before you set out.",
        table(
          ["Pin", "Area", `Distance from ${PARENTS_AREA}`],
          all.map((each) => [each.name, pinOf(each).area, `${pinOf(each).km} km`]),
        ),
        `Distances to each area: ${WEB.distances}`,
      ],
    }),
    pageOn(MAPS, {
      url: WEB.distances,
      title: `Driving distance from ${PARENTS_AREA}`,
      body: () => [
        `${PARENTS_AREA} is a neighbourhood of terrace houses in Petaling Jaya, Selangor. How far it is by car to:`,
        table(
          ["Area", "Distance"],
          [...areas].sort(([a], [b]) => (a < b ? -1 : 1)).map(([area, km]) => [area, `${km} km`]),
        ),
        "Expect heavy traffic on the highways in the days before a festival.",
        `Restaurants nearby: ${WEB.map}`,
      ],
    }),
  ];
}
