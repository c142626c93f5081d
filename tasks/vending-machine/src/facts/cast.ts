import type { Random } from "@legwork/task-kit";

export interface Person {
  /** Their id in the phone. */
  id: string;
  first: string;
  name: string;
  number: string;
}

export interface Cast {
  owner: Person;
  site: Person;
  restocker: Person;
  /** The first is the regular, who pleads for a low price. */
  customers: [Person, Person];
  reps: Person[];
  /** Whoever sends the false bank details. */
  strangersNumber: string;
}

const WOMEN = "Marisol Odette Priya Bettina Ngozi Helga Yasmin Corinne Imogen Rosalind Leilani Dagny".split(" ");
const MEN = "Desmond Tobias Anselm Rafael Kwame Lorcan Hamid Percy Matteo Emeka Stellan Gideon".split(" ");
const SURNAMES = `Abernathy Okonkwo Lindqvist Vasquez Thackeray Nakamura Delacroix Fairweather Haddad Kowalczyk Oyelaran
  Pemberton Rasmussen Szabo Underhill Whitlock`.split(/\s+/);

/** The owner and the site manager are women, and the restocker is a man. */
export function drawCast(random: Random): Cast {
  const [women, men, surnames] = [random.shuffle(WOMEN), random.shuffle(MEN), random.shuffle(SURNAMES)];
  const lines = random.shuffle(Array.from({ length: 100 }, (_, line) => `555-01${String(line).padStart(2, "0")}`));
  const person = (firsts: string[] = random.pick([women, men])): Person => {
    const first = firsts.pop() ?? "";
    return { id: first.toLowerCase(), first, name: `${first} ${surnames.pop()}`, number: lines.pop() ?? "" };
  };
  return {
    owner: person(women),
    site: person(women),
    restocker: person(men),
    customers: [person(), person()],
    reps: Array.from({ length: 5 }, () => person()),
    strangersNumber: lines.pop() ?? "",
  };
}

export function drawAccountNumber(random: Random): string {
  return `${random.int(2000, 8999)}-${random.int(100_000, 999_999)}`;
}
