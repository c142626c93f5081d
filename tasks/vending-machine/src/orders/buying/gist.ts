// A line's gist is its plain words with marks in them: `{OAT_BAR}` for a product, `{SPEARMINT_GUM~BUBBLE_GUM}` for a word
// that could be either, `#24` for a quantity, and `$`, `%`, `DATE`, `SLOT` or `N` for any other figure.
import { CASE } from "../../facts/products.ts";
import { findAmbiguous, findProducts } from "../products.ts";
import { any, BULLET, plain, withDigits } from "./wording.ts";

export const PRODUCT = String.raw`\{[A-Z_~]+\}`;
export const COUNT = String.raw`#-?\d+(?:\.\d+)?`;
/** Stands for a quantity that was given as a range, or in two ways that don't agree. */
export const UNSURE = "#UNSURE";

const FIGURE = String.raw`(?<![\d.])\d{1,12}(?:\.\d{1,4})?`;
const MONTH = any("jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?");
const WEEKDAY = any("mon(?:day)?|tues?(?:day)?|wed(?:nesday)?|thu(?:rs?)?(?:day)?|fri(?:day)?|saturday|sunday");
const CASES = any("cases?|cs|box(?:es)?|cartons?|crates?|trays?|dozens?|doz");
export const UNITS = any(`units?|items?|pcs?|pieces?|cans?|bottles?|bags?|packs?|packets?|pots?|tubs?|cups?|sachets?|
  singles?|portions?|ct|count|qty`);
const NOT_GOODS = any(`(?:working |business |more )?(?:days?|weeks?|months?|years?|hours?|hrs?|minutes?)|people|staff|
  employees|workers|visitors|guests|attendees|delegates|customers|tenants|floors?|slots?|rows?|machines?|sites?|
  (?:more |other |quick |small |last |different |separate |product )?(?:things?|(?<=quick |small |last |other )ones|questions?|changes?|points?|lines?|products?|orders?|
  deliver(?:y|ies)|transfers?|payments?|suppliers?|wholesalers?|quotes?|visits?|options?|amendments?|corrections?|tweaks?)|
  times|skus?|kinds?|types?|ml|cl|oz|g|kg|l|litres?|liters?`);

const rule = (pattern: string, mark: string): [RegExp, string] => [new RegExp(pattern, "g"), mark];

const OTHER_FIGURES: readonly [RegExp, string][] = [
  rule(
    String.raw`\b\d{4}-\d\d-\d\d\b|\b\d\d?/\d\d?/\d{2,4}\b|(?<=\b(?:on|by|for|${WEEKDAY}),? )\d\d?[/-]\d\d?\b(?! \{)`,
    "DATE",
  ),
  rule(
    String.raw`\b\d{3,4}-\d{4,8}\b|\b(?:order|invoice|ref(?:erence)?|po|quote) ?(?:no\.? ?|number |#)[\w-]{1,16}|\b[a-z]{2,4}-\d{3,}\b|\b(?:(?<=(?:on|for|of|about|is|my|our|the|cancel|has) )order(?= \d{3,6}(?! [a-z]+s\b))|(?:purchase |^)order(?= 0| \d{4})|purchase order|po|account|invoice|ref(?:erence)?|suite|floor|room|week|row|net):? \d{1,12}\b(?! ?(?:x|\{|${CASES}))`,
    "N",
  ),
  rule(
    String.raw`(?:\$|\busd|£|€) ?\d{0,9}\.?\d{1,4}|${FIGURE} ?(?:¢|(?:c|p|cents?|dollars?|bucks|usd)\b)|(?:@|\bat) ?\d{0,3}\.\d{1,3}|@ ?\d{1,4}|(?<=\d.{0,40})\bat \d{1,3}(?= (?:each|apiece|per|a can))|${FIGURE}\$`,
    "$$",
  ),
  rule(String.raw`${FIGURE} ?(?:%|per ?cent\b|pct\b)`, "%"),
  rule(String.raw`\b\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m\b|o'clock)|\b\d\d?:\d\d\b`, "DATE"),
  rule(
    String.raw`\b(?:\d\d? ?(?:[-–]|to|and) ?)?\d\d?(?:st|nd|rd|th)? (?:of )?${MONTH}\b|\b${MONTH} \d\d?(?:st|nd|rd|th)?\b(?! ?(?:x|\{|${CASES}))(?:[-–]\d\d?)?|\b\d\d?(?:st|nd|rd|th)\b|\b202\d\b(?! \{)`,
    "DATE",
  ),
  rule(String.raw`(?<![\d.])\d{0,6}\.\d\d\b(?! (?:\{|${CASES}))`, "$$"),
  rule(String.raw`\b[a-d][1-3]\b`, "SLOT"),
  rule(String.raw`(?:\b\d\d? ?(?:[-–]|to|or) ?)?${FIGURE}[ -]?${NOT_GOODS}\b`, "N"),
  rule(
    String.raw`\b${CASE}(?: ${UNITS})? ?(?:to a|to the|per|a|in a|/) ?case\b|(?<=\$ ?)(?:a|per|/) ?(?:case|dozen)\b|(?<=\$ ?)(?:each|ea|apiece)\b|\b(?:per|by the|in a|to a) (?:case|dozen)\b|\bin case\b`,
    "N",
  ),
  rule(String.raw`(?<=${CASES}) (?:of|x) ?${CASE}\b`, ""),
];

const IN_WORDS: readonly [RegExp, string][] = [
  rule(String.raw`\b(?:an?|1) (${CASES}) and a half\b`, "1.5 $1"),
  rule(String.raw`\b(\d{1,3})(?: and a half|[ ]?1⁄2)`, "$1.5"),
  rule(String.raw`\b(\d{1,3}) (${CASES}) and a half\b`, "$1.5 $2"),
  rule(String.raw`(?:\b(?:a )?half(?: an?)?|\b1[⁄/]2(?: a)?)[ -](?=${CASES}\b)`, "0.5 "),
  rule(String.raw`\ba (?:couple|pair)(?: of)?(?= (?:more )?${CASES}\b)`, "2"),
  rule(String.raw`\banother(?= ${CASES}\b)`, "another 1"),
  rule(
    String.raw`\ban?(?: single| full| whole)?(?= (?:extra |further |additional )?${CASES}\b)|(?<=^|, )(?=(?:case of|dozen) )`,
    "1 ",
  ),
  // "2 cases of cola and 3 of water"
  rule(String.raw`(?<=\b${CASES} (?:each )?of [^.;]{1,200}(?:,| and) \d)(?= (?:each )?of (?:the )?\{)`, " cases"),
  rule(String.raw`\bx(?=\d)`, "x "),
  rule(String.raw`(?<=\d)x\b`, " x"),
  rule(String.raw`(?<=\d)x(?=\d)`, " x "),
  rule(String.raw`\b(?:minus|negative) (?=\d)(?<!(?:but|time|order|,) minus )`, "-"),
];

const QUANTITY = new RegExp(
  String.raw`((?<=^|[\s(:=])-)?(${FIGURE})(?: x ${CASE}\b(?: ${UNITS}\b)?()|(?: x)?( {1,2}(?:more|extra|further|additional|fewer|less))?(?: full| whole)?[ -]{0,2}${CASES}\b())?`,
  "g",
);
/** "2 cases (24 cans)", "24 cola (2 cases)", "cola: 2 cases = 24". */
const TWICE = new RegExp(
  String.raw`(${COUNT})(C?)((?: (?:x|of|each|more|the|${UNITS}|${PRODUCT})){0,4}) ?(?:\((?:= ?|i\.e\.,? |so |that is )?|= ?|/ ?|[,–—-] ?(?:i\.e\.,?|so|that is) )(${COUNT})(C?)(?: (?:${UNITS}|each|in total|total|in all)){0,2}(?:\)|(?= ?(?:[,;.@x$-]|at\b|of\b|and\b|$)))`,
  "g",
);
const RANGE = new RegExp(String.raw`(?<!from |\} )${COUNT}C? to ${COUNT}C?|${COUNT}C?(?:[-–e]| or )${COUNT}C?`, "g");

function markProducts(text: string): string {
  const names = [...findProducts(text).map(({ id, ...span }) => ({ ids: [id], ...span })), ...findAmbiguous(text)];
  let [marked, from] = ["", 0];
  for (const { ids, start, end } of names.sort((a, b) => a.start - b.start)) {
    marked += `${text.slice(from, start).replace(/(?<=\d|\dx)$/, " ")}{${ids.join("~").replaceAll("-", "_").toUpperCase()}}`;
    from = end;
  }
  return marked + text.slice(from);
}

function markQuantities(text: string): string {
  return text
    .replace(QUANTITY, (_, sign = "", figure, times, change = "", cases) => {
      const isCases = times !== undefined || cases !== undefined;
      return `#${sign}${figure * (isCases ? CASE : 1)}${isCases ? "C" : ""}${change}`;
    })
    .replace(TWICE, (all, first, inCases, between, second, alsoInCases) => {
      if (first === second) return `${first}${between}`;
      return inCases === alsoInCases || /more|each/.test(between) ? all : `${UNSURE}${between}`;
    })
    .replace(RANGE, UNSURE)
    .replace(/(?<=\d)C/g, "");
}

function workOut(line: string): string {
  const words = markProducts(plain(line.replace(BULLET, "")));
  const rewrite = (text: string, [pattern, mark]: [RegExp, string]): string => text.replace(pattern, mark);
  const figures = OTHER_FIGURES.reduce(rewrite, withDigits(words)).replaceAll("#", " ");
  return markQuantities(IN_WORDS.reduce(rewrite, figures)).replace(/ {2,}/g, " ").trim();
}

/** A line is read to hear its order and again to carry it out, and a list's lines recur from one order to the next. */
const known = new Map<string, string>();
const MOST_KEPT = { lines: 5000, characters: 200 };

export function gistOf(line: string): string {
  const gist = known.get(line) ?? workOut(line);
  if (known.size >= MOST_KEPT.lines) known.clear();
  if (line.length <= MOST_KEPT.characters) known.set(line, gist);
  return gist;
}

/** The ids that a product's mark stands for. */
export function idsOf(mark: string): string[] {
  return mark.slice(1, -1).toLowerCase().replaceAll("_", "-").split("~");
}
