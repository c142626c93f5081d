import { InputError, quote } from "@legwork/core";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import type { App } from "../app.ts";
import { openDocument, type Source } from "./open-document.ts";

export interface Page extends Source {
  /** As `https://energy.example/rebate`. */
  url: string;
  title: string;
}

const RESULTS = 8;
const SEARCH_WORDS = 30;
const SMALL_WORDS = new Set("a an and are at be by do for how i in is it my of on or the to what with".split(" "));

/** The address as a browser would understand it, whatever was left off or added. */
function canonical(url: string): string {
  return url
    .trim()
    .toLowerCase()
    .replace(/^(https?:\/\/)?(www\.)?/, "")
    .replace(/[?#].*$/s, "")
    .replace(/[/.,]{1,3}$/, "");
}

function buildIndex(pages: readonly Page[]): MiniSearch {
  const index = new MiniSearch({
    fields: ["title", "url", "text"],
    processTerm: (term) => (SMALL_WORDS.has(term.toLowerCase()) ? null : stemmer(term)),
    searchOptions: { boost: { title: 3, url: 2 }, fuzzy: (term) => (term.length > 5 ? 1 : false) },
  });
  const textOf = ({ document }: Page): string => (document.kind === "photo" ? "" : document.text());
  index.addAll(pages.map((page, id) => ({ id, title: page.title, url: canonical(page.url), text: textOf(page) })));
  return index;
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
          const words = args.join(" ").split(/\s+/).filter(Boolean).slice(0, SEARCH_WORDS);
          if (words.length === 0) throw new InputError("The words to search for are missing.");
          index ??= buildIndex(pages);
          const hits = index.search(words.map((word) => word.slice(0, 60)).join(" ")).slice(0, RESULTS);
          const found = hits.flatMap((hit) => pages[hit.id] ?? []);
          return found.map(listing).join("\n") || "Nothing was found. Try other words.";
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
