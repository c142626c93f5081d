import { type Page, textDocument } from "@legwork/task-kit";

/** What all the pages of one site have around them. */
export interface Site {
  name: string;
  footer: string;
}

export interface Content extends Omit<Page, "document"> {
  /** Its paragraphs. */
  body(): readonly string[];
}

export function pageOn(site: Site, { body, ...page }: Content): Page {
  return {
    ...page,
    title: `${page.title} | ${site.name}`,
    document: textDocument(
      () => `${[site.name.toUpperCase(), `# ${page.title}`, ...body(), `---\n${site.footer}`].join("\n\n")}\n`,
    ),
  };
}

export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}
