import { type Page, textDocument } from "@legwork/task-kit";

/** What all the pages of one site have around them. */
export interface Site {
  name: string;
  footer: string;
}

export interface Content extends Omit<Page, "document"> {
  /** Its paragraphs. Empty ones are left out. */
  body(): readonly (string | false)[];
}

export function pageOn(site: Site, { body, ...page }: Content): Page {
  return {
    ...page,
    title: `${page.title} | ${site.name}`,
    document: textDocument(
      () =>
        `${[site.name.toUpperCase(), `# ${page.title}`, ...body(), `---\n${site.footer}`].filter(Boolean).join("\n\n")}\n`,
    ),
  };
}

export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Lists are alphabetical, so that a restaurant's place in one says nothing about it. */
export function byName<T extends { name: string }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}
