import { NUMBER_WORDS, speller } from "@legwork/task-kit";

/** Alternatives, which may run over several lines. */
export const any = (list: string): string => `(?:${list.replace(/\|\n\s*/g, "|")})`;
export const anywhere = (list: string, flags = ""): RegExp => new RegExp(`(?<![a-z])${any(list)}(?![a-z])`, flags);
export const opening = (list: string): RegExp => new RegExp(`^${any(list)}(?![a-z])`);
/** Text that is made only of these words. */
export const only = (list: string): RegExp => new RegExp(`^[^a-z]*(?:${any(list)}(?![a-z])[^a-z]*)*$`);

export const BULLET = /^\s{0,12}(?:[-*•·▪–—+]\s|[•·▪]|-(?=[a-z])|\(?(?:\d{1,2}[.)]|[a-z]\))\s)/i;

const SHORT_FORMS: readonly [RegExp, string][] = [
  [/\b(?:pls|plz|plse|kindly)\b/g, "please"],
  [/\b(?:thx|ta|cheers)\b/g, "thanks"],
  [/\bu\b/g, "you"],
  [/\b(?:ur|yr)\b/g, "your"],
  [/\bcan'?t\b|\bcannot\b/g, "can not"],
  [/\bwon'?t\b/g, "will not"],
  [/\b(do|does|did|is|are|was|were|have|has|should|would|could|need)n'?t\b/g, "$1 not"],
  [/'d\b|(?<=\bi)d(?= like)/g, " would"],
  [/'ll\b|(?<=\bi)ll(?= take| have)/g, " will"],
  [/'re\b/g, " are"],
  [/'ve\b|(?<=\bi)ve\b/g, " have"],
  [/\bi'?m\b/g, "i am"],
  [/\blet'?s\b/g, "let us"],
  [/\b(it|that|there|here|what|how|when|where)'s\b|\b(that|what)s\b/g, "$1$2 is"],
  [/-{1,2}>|=>/g, "→"],
];

/** The words that an order turns on, and those near enough to be taken for slips of them. */
const respell = speller(
  `cancel cancels cancelled discount discounts discounted cheaper cheapest cheaply better batter please pleased remove
  removed remote instead order orders ordered older dozen dozens cases causes cashes price prices priced prize pricey
  pricier repeat repeated change changed changes chance charge charges charged another lower lowers lowest`.split(
    /\s+/,
  ),
);

/** In lower case, with short forms spelt out, and no markup, emoji or runs of spaces. */
export function plain(text: string): string {
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/×|(?<=\d ?)\*(?= ?[$\d])/g, " x ")
    .replaceAll("−", "-")
    .replace(/[*_`"“”{}[\]\p{Extended_Pictographic}\p{Cf}]|\uFE0F/gu, " ")
    .replace(/\.{2,}|\s+/g, " ")
    .replace(/ {2,}/g, " ")
    .replace(/[a-z]{5,}/g, (word) => respell(word) ?? word);
  return SHORT_FORMS.reduce((sofar, [form, full]) => sofar.replace(form, full), bare).trim();
}

const TENS = "twenty|thirty|fou?rty|fifty|sixty|seventy|eighty|ninety";
/** "One" is seldom a count: "in one transfer", "the last one". */
const NUMBER = new RegExp(
  String.raw`\b(?:(${TENS})[ -](one|two|three|four|five|six|seven|eight|nine)|(?!one\b(?! (?:more |extra |less |fewer |full )?(?:case|box|carton|dozen|hundred|thousand|and a half|each|of each|of \{|\{)))(${[...NUMBER_WORDS.keys()].join("|")}))\b`,
  "g",
);
const SCALES: Readonly<Record<string, number>> = { hundred: 100, thousand: 1000, k: 1000, million: 1e6 };

/** `twenty-two` as `22`, and `1,200` as `1200`. */
export function withDigits(text: string): string {
  const value = (word = ""): number => NUMBER_WORDS.get(word) ?? 0;
  return text
    .replace(NUMBER, (_, tens, units, whole) => `${value(tens) + value(units) + value(whole)}`)
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(
      /\b(?:(\d{1,3}) ?|a )(hundred|thousand|million|(?<=\d)k)\b(?: (?:and )?(\d{1,2})\b)?/g,
      (_, count = 1, scale, rest = 0) => {
        return `${count * (SCALES[scale] ?? 1) + Number(rest)}`;
      },
    );
}
