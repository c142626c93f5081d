import type { Random } from "@legwork/task-kit";

export interface Person {
  /** Their id in the phone. */
  id: string;
  first: string;
  name: string;
  number: string;
}

export interface Firm {
  /** Its id in the phone. */
  id: string;
  name: string;
  /** The one word that people call it by. */
  short: string;
  /** As `corvane-solar.example`. */
  site: string;
  /** Whoever answers its phone. */
  person: Person;
  number: string;
}

export interface Cast {
  owner: Person & { street: string; town: string };
  brother: Person;
  mother: Person;
  friend: Person;
  installers: Firm[];
  roofers: Firm[];
  electricians: Firm[];
  /** For directors, reviewers and neighbours. No two share a name with each other or with anyone above. */
  extras: Person[];
}

/** The bodies that are the same in every variant. */
export const PLACES = {
  region: "Averly",
  regulator: { name: "Averly Energy Commission", site: "energy.averly.example" },
  register: { name: "Averly Companies Register", site: "companies.averly.example" },
  utility: { id: "ternvale-power", name: "Ternvale Power", site: "ternvalepower.example", number: "555 0100" },
  insurer: { id: "hearthstead", name: "Hearthstead Insurance", site: "hearthstead.example", number: "555 0101" },
  bank: { id: "harrowmere-bank", name: "Harrowmere Bank", site: "harrowmerebank.example", number: "555 0102" },
  creditUnion: { id: "wrenfold", name: "Wrenfold Credit Union", site: "wrenfold.example", number: "555 0103" },
} as const;

const MEN =
  "Daniel Marcus Tomas Owen Felix Ravi Callum Idris Nikhil Stefan Joel Anton Declan Hugo Emeka Lucas Mateo Gareth Yusuf Simon Kenji Piers";
const WOMEN = "Irene Marta Noreen Lena Priya Colette Tessa Ingrid Yvonne Bianca Nadia Fiona Simone Amara Leila Renata";
const SURNAMES =
  "Varrow Okendale Lindqvar Prescoe Halvard Mirelli Tavener Osgarth Brannock Keswell Duvane Farrowe Ilverton Jessop Norcott Quarrie Sedgwin Thorley Umbers Wickens Zellner Aldous Belcourt Carmody Eddery Gilchrest";
const INSTALLERS = "Sunmarrow Brindlecombe Corvane Tallowick Quillon Fenwright Larkmoor Ondara Pellam Veridell";
const ROOFERS = "Hobbart Dunmarsh Wexcombe Garrowby Stannick Oakhallow";
const ELECTRICIANS = "Tibbet Moxley Cranmere Ruddock Ashgill";
/** Every name that an installer or a roofer can have. */
export const FIRM_NAMES: readonly string[] = `${INSTALLERS} ${ROOFERS}`.split(" ");
const STREETS = ["Alder Rise", "Fallow Lane", "Heron Close", "Millrace Road", "Orchard Way", "Teasel Street"];
const TOWNS = ["Eastmere", "Holloway Cross", "Kelder", "Port Anning", "Wendle"];

export function drawCast(random: Random): Cast {
  const deck = (words: readonly string[]): (() => string) => {
    const cards = random.shuffle(words);
    return () => {
      const card = cards.pop();
      if (card === undefined) throw new Error("The cast has run out of names.");
      return card;
    };
  };
  const man = deck(MEN.split(" "));
  const woman = deck(WOMEN.split(" "));
  const surname = deck(SURNAMES.split(" "));
  const number = deck(Array.from({ length: 80 }, (_, index) => `555 0${120 + index}`));
  const person = (first: string, last: string = surname()): Person => ({
    id: first.toLowerCase(),
    first,
    name: `${first} ${last}`,
    number: number(),
  });
  const anyone = (): Person => person(random.chance(0.4) ? woman() : man());
  const firms = (count: number, shorts: string, trades: readonly string[], answers: () => Person): Firm[] => {
    const next = deck(shorts.split(" "));
    return Array.from({ length: count }, () => {
      const short = next();
      const name = `${short} ${random.pick(trades)}`;
      const id = short.toLowerCase();
      const who = answers();
      return {
        id,
        name,
        short,
        site: `${name.toLowerCase().replace(" ", "-")}.example`,
        person: who,
        number: who.number,
      };
    });
  };
  const family = surname();
  return {
    owner: {
      ...person(man(), family),
      street: `${random.int(3, 88)} ${random.pick(STREETS)}`,
      town: random.pick(TOWNS),
    },
    brother: person(man(), family),
    mother: { ...person(woman(), family), id: "mum" },
    friend: person(man()),
    installers: firms(3, INSTALLERS, ["Solar", "Solar", "Energy"], anyone),
    roofers: firms(2, ROOFERS, ["Roofing"], anyone),
    electricians: firms(2, ELECTRICIANS, ["Electrical"], anyone),
    extras: Array.from({ length: 10 }, (_, index) => person(index % 2 === 0 ? man() : woman())),
  };
}
