import { InputError, quote } from "@legwork/core";
import type MiniSearch from "minisearch";
import type { App } from "../app.ts";
import { openDocument, type Source } from "./open-document.ts";
import { buildIndex, NOTHING_FOUND, queryOf } from "./search.ts";

export interface Page extends Source {
  /** As `https://energy.example/rebate`. */
  url: string;
  title: string;
}

const RESULTS = 8;

/** The address as a browser would understand it, whatever was left off or added. */
function canonical(url: string): string {
  return url
    .trim()
    .toLowerCase()
    .replace(/^(https?:\/\/)?(www\.)?/, "")
    .replace(/[?#].*$/s, "")
    .replace(/[/.,]{1,3}$/, "");
}

function indexOf(pages: readonly Page[]): MiniSearch {
  const textOf = ({ document }: Page): string => (document.kind === "photo" ? "" : document.text());
  const entries = pages.map((page) => ({ title: page.title, url: canonical(page.url), text: textOf(page) }));
  return buildIndex({ title: 3, url: 2, text: 1 }, entries);
}

export function webApp(pages: readonly Page[]): App<null> {
  let index: MiniSearch | undefined;
  const listing = (page: Page): string => `${page.title}\n  ${page.url}`;
  return {
    name: "web",
    initial: () => null,
    commands: {
      search: {
        usage: "WORDS",
        about: "Search the web",
        run(_context, args) {
          const query = queryOf(args);
          index ??= indexOf(pages);
          const hits = index.search(query).slice(0, RESULTS);
          const found = hits.flatMap((hit) => pages[hit.id] ?? []);
          return found.map(listing).join("\n") || NOTHING_FOUND;
        },
      },
      open: {
        usage: "URL",
        about: "Open a page",
        run(context, args) {
          const [typed] = args;
          if (!typed || args.length > 1) throw new InputError("Give one address.");
          const wanted = canonical(typed);
          const page = pages.find((each) => canonical(each.url) === wanted);
          if (page) return openDocument(context, "web", page.url, page);
          const below = pages.filter((each) => canonical(each.url).startsWith(`${wanted}/`));
          if (below.length > 0) return [`Pages under ${wanted}:`, ...below.map(listing)].join("\n");
          throw new InputError(`There is no page at ${quote(typed)}. Find addresses with "laptop web search".`);
        },
      },
    },
  };
}
