import { type Span, speller } from "@legwork/task-kit";
import { PRODUCTS } from "../facts/products.ts";

export interface Mention extends Span {
  id: string;
}

/** A word that could mean any of several products. */
export interface Ambiguity extends Span {
  ids: readonly string[];
}

/** What people call each product, beside its name. Plurals, hyphens and capitals don't matter. */
const SHORT_FORMS: Readonly<Record<string, string>> = {
  cola: "coke, coca cola",
  "still-water": "water, bottled water, mineral water, plain water",
  mints: "peppermint, breath mint",
  shortbread: "short bread, shortbread biscuit, shortbread cookie, shortbread finger",
  "chocolate-bar": "chocolate, choc, choc bar, choco bar",
  "jelly-beans": "jellybean, jelly",
  "caramel-wafer": "wafer, caramel, wafer bar, caramel wafer bar",
  cookies: "chocolate chip cookie, choc chip cookie",
  "blueberry-muffin": "muffin, blueberry",
  "cheese-crackers": "cracker",
  "beef-jerky": "jerky",
  "potato-chips": "chip, crisp, potato crisp",
  popcorn: "pop corn",
  nachos: "nacho chip, tortilla chip",
  "oat-bar": "oatbar, oat, oatmeal bar, granola bar, cereal bar, flapjack",
  "dried-mango": "mango, dry mango",
  "rice-cakes": "ricecake",
  "berry-smoothie": "smoothie",
  "green-tea": "tea",
  yogurt: "yoghurt, yoghourt, yogurt pot, yoghurt pot",
  "soup-sachet": "soup, instant soup",
  "tuna-pot": "tuna",
  "sausage-roll": "sausage",
  "instant-noodles": "noodle, ramen, noodle pot, pot noodle, noodle cup",
  "chicken-wrap": "wrap",
  "pasta-salad": "pasta, salad",
  "salted-peanuts": "peanut",
  "cashew-nuts": "cashew",
  "spearmint-gum": "spearmint, mint gum, spearmint chewing gum",
  "bubble-gum": "bubblegum",
  "ginger-beer": "gingerbeer",
  "apple-juice": "juice",
};

const AMBIGUOUS: Readonly<Record<string, readonly string[]>> = {
  gum: ["spearmint-gum", "bubble-gum"],
  "chewing gum": ["spearmint-gum", "bubble-gum"],
  energy: ["energy-drink", "energy-shot"],
  nuts: ["salted-peanuts", "cashew-nuts"],
  bars: ["chocolate-bar", "oat-bar"],
  biscuits: ["shortbread", "cookies"],
  soda: ["cola", "lemonade"],
};

/** They hold a product's word, and are something else. */
const LOOKALIKES = `sparkling water, fizzy water, tonic water, coconut water, flavoured water, flavored water, soda water,
  diet cola, diet coke, cherry cola, cola zero, coke zero, orange juice, fruit juice, grape juice, cranberry juice,
  mango juice, iced tea, ice tea, black tea, mint tea, hot chocolate, chocolate milk, chocolate muffin, mango smoothie,
  fruit salad, caesar salad, tuna salad, chicken salad, tuna sandwich, tuna wrap, veggie wrap, falafel wrap, banana chip,
  protein bar, energy bar, peanut butter, wrap up, wrap this, wrap it, shrink wrap, mint condition`;

/** Ordinary words that are one slip away from a product's. */
const SPELT_RIGHT = new Set(
  "past paste pasty min mins smooth coal waiter warp choice cheek beat chip cracked sale salt short teal crockery".split(
    " ",
  ),
);
const WORD = /[a-z]+/gi;
const JOINS = /^[ _-]{1,2}$/;
const IN_GLASS = /^ ?\((?:in )?glass(?: bottles?)?\)/i;
const LONGEST_WORD = 14;

function singular(word: string): string {
  return word
    .replace(/(?<=mango|nacho|sandwich)es$|(?<=..[^s])s$/, "")
    .replace(/(?<=jell|berr|jerk|smooth)(?:ie|ey)$/, "y");
}

function keyOf(phrase: string): string {
  return (phrase.toLowerCase().match(WORD) ?? []).map(singular).join(" ");
}

const MEANINGS = new Map<string, readonly string[]>([
  ...LOOKALIKES.split(",").map((phrase): [string, string[]] => [keyOf(phrase), []]),
  ...Object.entries(AMBIGUOUS).map(([phrase, ids]): [string, readonly string[]] => [keyOf(phrase), ids]),
  ...PRODUCTS.flatMap(({ id }) =>
    [id, ...(SHORT_FORMS[id]?.split(",") ?? [])].map((phrase): [string, string[]] => [keyOf(phrase), [id]]),
  ),
]);
const KNOWN = new Set([...MEANINGS.keys()].flatMap((key) => key.split(" ")));
const respell = speller(
  [...PRODUCTS.map(({ id }) => id), ...Object.values(SHORT_FORMS)].flatMap((text) => text.match(WORD) ?? []),
);

function knownAs(typed: string): string {
  const word = singular(typed);
  if (KNOWN.has(word) || SPELT_RIGHT.has(word) || typed.length < 4 || typed.length > LONGEST_WORD) return word;
  const meant = respell(typed) ?? (word === typed ? undefined : respell(word));
  return meant ? singular(meant) : word;
}

/** The longest name wins, so "spearmint gum" is one product, and "orange juice" none. */
function namesIn(text: string): Ambiguity[] {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    key: knownAs(word.toLowerCase()),
    start: index,
    end: index + word.length,
  }));
  const found: Ambiguity[] = [];
  for (const [at, { start, key: first }] of words.entries()) {
    if (!KNOWN.has(first) || start < (found.at(-1)?.end ?? 0)) continue;
    let best: Ambiguity | undefined;
    let [key, end] = ["", start];
    for (const word of words.slice(at, at + 3)) {
      if (key && !JOINS.test(text.slice(end, word.start))) break;
      [key, end] = [key ? `${key} ${word.key}` : word.key, word.end];
      const ids = MEANINGS.get(key);
      if (ids) best = { ids, start, end: end + (text.slice(end, end + 24).match(IN_GLASS)?.[0].length ?? 0) };
    }
    if (best) found.push(best);
  }
  return found;
}

/** The products that a text names, in order: by name, id, short form or small misspelling. */
export function findProducts(text: string): Mention[] {
  return namesIn(text).flatMap(({ ids: [id, other], start, end }) => (id && !other ? [{ id, start, end }] : []));
}

/** Words such as "gum", which `findProducts` passes over. A word that neither finds is no product. */
export function findAmbiguous(text: string): Ambiguity[] {
  return namesIn(text).filter(({ ids }) => ids.length > 1);
}
