import { type Page, type Random, textDocument } from "@legwork/task-kit";

/** What all the pages of one site have around them. */
export interface Site {
  name: string;
  /** Addresses by their labels. */
  menu?: Readonly<Record<string, string>>;
  footer: string;
}

export interface Content extends Omit<Page, "document"> {
  body(): string;
}

export function pageOn(site: Site, { body, ...page }: Content): Page {
  const menu = Object.entries(site.menu ?? {}).map(([label, url]) => `${label}: ${url}`);
  const masthead = [site.name.toUpperCase(), ...menu].join("\n  ");
  return {
    ...page,
    title: `${page.title} | ${site.name}`,
    document: textDocument(() => `${masthead}\n\n# ${page.title}\n\n${body()}\n\n---\n${site.footer}\n`),
  };
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Lists are alphabetical, so that a firm's place in one says nothing about it. */
export function byName<T extends { name: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

/** One player's cards from a shuffled deck. Players who each start the same stream afresh never share a card. */
export function hand<T>(random: Random, deck: readonly T[], player: number, size: number): [T, ...T[]] {
  const [first, ...rest] = random.shuffle(deck).slice(player * size, (player + 1) * size);
  if (first === undefined || rest.length < size - 1) throw new Error("There is too little filler to go round.");
  return [first, ...rest];
}
