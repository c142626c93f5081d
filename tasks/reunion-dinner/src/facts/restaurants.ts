import { type Cents, dollars, type Random } from "@legwork/task-kit";
import { drawAccount } from "./family.ts";
import { DIETS, type Diet, type Needs, suitsTime } from "./needs.ts";

/** `moved` is too far as well, though the map still has it near. `closed` is open on the eve in an old listing. */
export const FLAWS = ["diet", "stairs", "time", "budget", "distance", "moved", "closed", "full"] as const;
export type Flaw = (typeof FLAWS)[number];

export interface Eatery {
  /** Its id in the phone, once its number has been seen. */
  id: string;
  name: string;
  /** What people call it: `Jade Lantern`. No two share a word. */
  short: string;
  number: string;
  area: string;
  /** By road, from the parents' house. */
  km: number;
  /** Out of 5, to one place. */
  rating: number;
}

export interface Menu {
  /** One word: `Prosperity`. A restaurant's two are also its Set A and Set B, the cheaper first. */
  name: string;
  /** With tax and service. A child's seat costs the same. */
  perSeat: Cents;
}

export interface Restaurant extends Eatery {
  site: string;
  /** Whoever answers the phone. */
  host: string;
  account: string;
  /** Where it was until lately, and where the map still has it. */
  former?: { area: string; km: number };
  isOpenOnEve: boolean;
  /** When its sittings start, as `17:30`. */
  sittings: string[];
  /** In each sitting on the eve. */
  seatsFree: number;
  isStepFree: boolean;
  /** The diets that it can serve within its set menus, at no extra cost. */
  diets: Diet[];
  menus: [Menu, Menu];
  depositPerSeat: Cents;
  /** The one reason why it won't do, or null for the one that will. */
  flaw: Flaw | null;
}

const NAMES = `Jade Lantern,Golden Carp,Plum Blossom,Twin Cranes,Pearl Pavilion,Bamboo Grove,Amber Phoenix,Lotus Court,Silver Wok,
  Peony Terrace,Willow Bridge,Crimson Gate,Cassia House,Lychee Tree,Orchid Hall,Kumquat Corner,Camellia Inn,Ginkgo Leaf,Tangerine Moon,
  Magnolia Chamber,Osmanthus Yard,Pomelo Deck`;
const TRADES = ["Restaurant", "Chinese Restaurant", "Cantonese Kitchen", "Banquet Restaurant"];
const NEAR = [
  "SS2",
  "Section 17",
  "Damansara Utama",
  "Kelana Jaya",
  "Taman Paramount",
  "Section 14",
  "Bandar Utama",
  "Ara Damansara",
];
const FAR = ["Cheras", "Klang", "Kajang", "Ampang", "Setia Alam"];
const HOSTS = [
  "Ms Leong",
  "Mr Yap",
  "Mrs Kwan",
  "Ms Hew",
  "Mr Siow",
  "Madam Loke",
  "Mr Pang",
  "Ms Thong",
  "Mr Liew",
  "Ms Voon",
];
const MENUS = ["Prosperity", "Harmony", "Fortune", "Abundance", "Longevity", "Blessings", "Happiness"];
const EARLY = ["17:30", "18:00"];
const LATE = ["20:00", "20:15", "20:30"];

/** The nine restaurants that could be booked, and eight more that each have one line to say why not. */
export function drawRestaurants(
  random: Random,
  needs: Needs,
  seats: number,
): { restaurants: Restaurant[]; others: Eatery[] } {
  const names = random.shuffle(NAMES.split(/,\s*/));
  const hosts = random.shuffle(HOSTS);
  const lines = random.shuffle(Array.from({ length: 90 }, (_, at) => at + 10));
  const nearKm = new Map(NEAR.map((area) => [area, random.int(2, 7)]));
  const farKm = new Map(FAR.map((area) => [area, random.int(17, 29)]));
  const placeIn = (areas: ReadonlyMap<string, number>): { area: string; km: number } => {
    const [area, km] = random.pick([...areas]);
    return { area, km };
  };
  function eatery(isFar: boolean, rating: number): Eatery {
    const short = names.pop() as string;
    const id = short.toLowerCase().replace(" ", "-");
    const number = `03-5550 01${lines.pop()}`;
    return { id, name: `${short} ${random.pick(TRADES)}`, short, number, rating, ...placeIn(isFar ? farKm : nearKm) };
  }

  function restaurant(flaw: Flaw | null, rating: number): Restaurant {
    const place = eatery(flaw === "distance" || flaw === "moved", rating);
    const sittings = [random.pick(EARLY), random.pick(LATE)];
    const budget = needs.budget.perSeat / 100;
    // Prices end in 8, for luck.
    const cheaper = flaw === "budget" ? budget + random.int(8, 38, 10) : budget - random.int(2, 32, 10);
    const dearer = Math.max(cheaper, budget - 2) + random.int(20, 50, 10);
    const [first = "", second = ""] = random.shuffle(MENUS);
    return {
      ...place,
      site: `${place.id.replace("-", "")}.example`,
      host: hosts.pop() as string,
      account: drawAccount(random),
      ...(flaw === "moved" && { former: placeIn(nearKm) }),
      isOpenOnEve: flaw !== "closed",
      sittings: flaw === "time" ? sittings.filter((start) => !suitsTime(needs, start)) : sittings,
      seatsFree: flaw === "full" ? seats - random.int(2, 11) : random.int(50, 80, 10),
      isStepFree: flaw !== "stairs",
      diets: DIETS.filter((diet) => (diet === needs.diet.kind ? flaw !== "diet" : random.chance(0.6))),
      menus: [
        { name: first, perSeat: dollars(cheaper) },
        { name: second, perSeat: dollars(dearer) },
      ],
      depositPerSeat: dollars(random.int(30, 50, 5)),
      flaw,
    };
  }

  // The best-reviewed is never the one that will do.
  const ratings = [4.8, ...random.shuffle([4.7, 4.6, 4.5, 4.4, 4.3, 4.2, 4.1, 4])];
  const best = random.pick(FLAWS.filter((flaw) => flaw !== "closed"));
  const flaws = [best, null, ...FLAWS.filter((flaw) => flaw !== best)];
  return {
    restaurants: random.shuffle(flaws.map((flaw, at) => restaurant(flaw, ratings[at] as number))),
    others: Array.from({ length: 8 }, () => eatery(random.chance(0.25), random.int(34, 45) / 10)),
  };
}
