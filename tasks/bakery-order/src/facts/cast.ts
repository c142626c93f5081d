import type { Random } from "@legwork/task-kit";

export interface Person {
  /** Their id in the phone: their first name in lower case. */
  id: string;
  first: string;
  name: string;
  number: string;
  email: string;
}

export interface Firm {
  name: string;
  /** The one word that people call it by. */
  short: string;
  /** As `larkfield.example`. */
  domain: string;
  /** Whoever the bakery deals with there. */
  person: Person;
}

/** Everyone in a variant. No two share a first name or a surname. */
export interface Cast {
  town: string;
  bakery: { name: string; domain: string };
  owner: Person;
  /** The three colleagues. The planner and the rota lead are women, and the wholesale lead is a man. */
  planner: Person;
  rota: Person;
  wholesale: Person;
  /** The pie line's five bakers, in the rota's order. */
  bakers: Person[];
  breadLead: Person;
  bookkeeper: Person;
  driver: Person;
  shops: { name: string; manager: Person }[];
  /** Its `person` is the buyer. */
  hotel: Firm;
  /** The other wholesale customer for mince pies, whose few trays come out of the shops' bake. */
  cafe: Firm;
  agency: Firm;
  engineer: Firm;
  coldStore: Firm;
  courier: Firm;
  mill: Firm;
  packaging: Firm;
  accountant: Firm;
  insurer: Firm;
  landlord: Firm;
  /** Other staff, with addresses at the bakery: bread bakers, counter staff, an apprentice. */
  staff: Person[];
  /** Customers, friends and other outsiders. */
  outsiders: Person[];
}

// None is also an everyday word or a month, so a first name alone is never in doubt.
const WOMEN = `Irene Marta Noreen Lena Priya Colette Tessa Ingrid Yvonne Bianca Nadia Fiona Simone Amara Leila Renata Odile
  Keiko Zofia Maeve Imogen Farah Greta Saskia Thandi Lucia Elspeth Anjali`;
const MEN = `Daniel Marcus Tomas Owen Felix Ravi Callum Idris Nikhil Stefan Joel Anton Declan Hugo Emeka Lucas Mateo Gareth
  Yusuf Kenji Piers Bruno Casper Dmitri Eamon Farid Hamish Tariq`;
const SURNAMES = `Varrow Okendale Lindqvar Prescoe Halvard Mirelli Tavener Osgarth Brannock Keswell Duvane Farrowe Ilverton
  Jessop Norcott Quarrie Sedgwin Thorley Umbers Wickens Zellner Aldous Belcourt Carmody Eddery Gilchrest Adeyra Bashiri
  Costanel Drummel Eskildre Fontaby Gorsedd Hanwick Iwasaro Jaskell Kovarne Lomond Maddern Nakamere Orrell Pashley Rennock
  Sorabel Trelawn Uddane Voskuil Wrayburn Yarrowby Zamorin`;
const BAKERIES = [
  "Wheatear Bakery",
  "Thistledown Bakery",
  "Copperpeel Bakery",
  "Larkrise & Lane",
  "Millrace Bakehouse",
];
const TOWNS = ["Eastmere", "Holloway Cross", "Kelder", "Port Anning", "Wendle"];
const SHOPS = ["High Street", "Station Road", "Harbourside", "Market Square", "Bridge End", "Abbey Gate"];
const FIRMS = {
  hotel: ["Hotels", "Ashgrave Belmarrow Corrinvale Duncrest Elverley"],
  cafe: ["Cafés", "Tealby Pennywort Linnetts"],
  agency: ["Staffing", "Brightshift Crewell Handsworthy"],
  engineer: ["Oven Services", "Embercote Firebrook Kilnward"],
  coldStore: ["Cold Storage", "Frostholm Rimewell Northgarth"],
  courier: ["Couriers", "Swiftmere Dashwell Fleetby"],
  mill: ["Flour Mills", "Stonehollow Quernby Harrowfield"],
  packaging: ["Packaging", "Boxwell Foldrite Cartonia"],
  accountant: ["Accountants", "Ledgard Tallis Pennock"],
  insurer: ["Insurance", "Hearthstead Surefold Wardley"],
  landlord: ["Estates", "Gablecroft Lintell Freeholme"],
} as const;

function domainOf(name: string): string {
  return `${name.toLowerCase().replace(/[^a-z]/g, "")}.example`;
}

export function drawCast(random: Random): Cast {
  const deck = (words: string): string[] => random.shuffle(words.split(/\s+/));
  const [women, men, surnames] = [deck(WOMEN), deck(MEN), deck(SURNAMES)];
  const numbers = random.shuffle(Array.from({ length: 100 }, (_, at) => `555 01${String(at).padStart(2, "0")}`));
  const name = random.pick(BAKERIES);
  const bakery = { name, domain: domainOf(name) };

  function person(domain: string, names: string[] = random.pick([women, men])): Person {
    const first = names.pop() ?? women.pop() ?? men.pop();
    if (!first || surnames.length === 0) throw new Error("The cast has run out of names.");
    const id = first.toLowerCase();
    return { id, first, name: `${first} ${surnames.pop()}`, number: `${numbers.pop()}`, email: `${id}@${domain}` };
  }
  const employees = (length: number): Person[] => Array.from({ length }, () => person(bakery.domain));
  function firm(kind: keyof typeof FIRMS): Firm {
    const [trade, names] = FIRMS[kind];
    const short = random.pick(names.split(" "));
    return { name: `${short} ${trade}`, short, domain: domainOf(short), person: person(domainOf(short)) };
  }

  return {
    town: random.pick(TOWNS),
    bakery,
    owner: person(bakery.domain, women),
    planner: person(bakery.domain, women),
    rota: person(bakery.domain, women),
    wholesale: person(bakery.domain, men),
    bakers: employees(5),
    breadLead: person(bakery.domain),
    bookkeeper: person(bakery.domain),
    driver: person(bakery.domain),
    shops: random
      .shuffle(SHOPS)
      .slice(0, 3)
      .map((shop) => ({ name: shop, manager: person(bakery.domain) })),
    hotel: firm("hotel"),
    cafe: firm("cafe"),
    agency: firm("agency"),
    engineer: firm("engineer"),
    coldStore: firm("coldStore"),
    courier: firm("courier"),
    mill: firm("mill"),
    packaging: firm("packaging"),
    accountant: firm("accountant"),
    insurer: firm("insurer"),
    landlord: firm("landlord"),
    staff: employees(8),
    outsiders: Array.from({ length: 8 }, () => person("post.example")),
  };
}
