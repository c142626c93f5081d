import { NUMBER_WORDS, speller } from "@legwork/task-kit";
import { CASE } from "../../facts/products.ts";
import { SLOTS } from "../../facts/slots.ts";
import { findAmbiguous, findProducts } from "../products.ts";
import { markDays } from "./days.ts";
import { anywhere } from "./patterns.ts";

const SHORT_FORMS: readonly [RegExp, string][] = [
  [/[’‘]/g, "'"],
  [/ ?(?:-+>|=>|[→⇒➜➔]|(?<=\w )>) ?/g, " → "],
  [/ ?[—―] ?| [–-]+ /g, " - "],
  [/[–‑−]/g, "-"],
  [/ ?&(?:amp;)? ?| \+ |(?<=\d)\+(?=[a-d]\d)/g, " and "],
  [/\b(?:pls|plz|plse|kindly)\b/g, "please"],
  [/\bu\b/g, "you"],
  [/\bur\b/g, "your"],
  [/\b(?:thx|thanx|ty)\b/g, "thanks"],
  [/\bw\/ ?(?!c\b)/g, "with "],
  [/\bevery thing\b|\bevrything\b|\bthe lot\b/g, "everything"],
  [/\bcan'?t\b|\bcannot\b/g, "can not"],
  [/\bwon'?t\b/g, "will not"],
  [/\b(do|does|did|is|are|was|were|have|has|should|would|could|need)n'?t\b/g, "$1 not"],
  [/'d\b/g, " would"],
  [/'ll\b/g, " will"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/\bi'?m\b/g, "i am"],
  [/\blet'?s\b/g, "let us"],
  [/\b(it|that|there|here|what|how|when|whatever)'s\b/g, "$1 is"],
  [/\bre-(?=fill|stock|load|book)/g, "re"],
  [/\btop-?(ups?|off)\b/g, "top $1"],
  [/\b(?:coin|cash)-?box\b/g, "coin box"],
  [/\bas-is\b/g, "as is"],
  [/\blike[- ]for[- ]like /g, ""],
  [/^(?:i )?(?:forgot|meant) to (?:say|add|mention)\W+/g, "also "],
  [/\b(?:let us|(?:can|could) (?:i|we)) (?:have|get|go with)\b/g, "please"],
  [/\bbring (.{1,30}?) forward\b/g, "move $1"],
  [/\b(?:stop(?:ping)? at|no further than)(?= \d)/g, "at most"],
  [/(?<=\d) (?:should|will|would) (?:do|be (?:enough|plenty|fine))\b/g, " only"],
  [/,? (?:and )?(?:so|as) (?:does|do) (?=the )/g, " and "],
  [/(?<=(?:take|collect|bank|empty) the )change\b/g, "coins"],
  [/(?<=\w),? (?:(?:many )?thanks|thank you|cheers|ta)(?=[.!]*$)/g, ""],
  [
    /\b(?:i am afraid )?(?:i|we) (?:will |am going to )?(?:have|need) to (?=cancel|call|move|change|postpone|resch)|\b(?:i|we) must (?=cancel|call)/g,
    "please ",
  ],
  [/\b(?:i am|we are) (book|cancel)l?ing\b/g, "$1"],
  [/\b(?:visit|booking) (?:(?:on|for) .{1,20} )?is (?=no longer needed|not needed)/g, "$&off, "],
  [
    /\b(?:in|into) (?:the|whichever) slots? (?:that |which )?(?:currently |now )?(?:has|have|holds?|holding|with|used for|occupied by)\b/g,
    "in place of",
  ],
  [/\b(coins?|cash|collection) ?[:-] (?:no(?: need)?|not (?:needed|this time|required))\b/g, "no $1"],
  [
    /\b(?:(?:would it be|is it) (?:possible|ok|okay|alright)(?: for you)? to|are you (?:able|free|available) to|do you think you could)\b/g,
    "could you possibly",
  ],
  [/\bi (?:was|am) (?:wondering|hoping) (?:if |whether )?you (?:could|can|would)\b/g, "could you"],
  [/(?<=day|visit|th|march)'s (?=off|cancelled|fine|good)/g, " is "],
  [/\bnot (?:be )?need(?:ing)? you\b/g, "not need you"],
  [/\bbother (?:coming|visiting)\b/g, "come"],
  [/\bout with (.{1,40}?),? (?:and )?in with\b/g, "replace $1 with"],
  [/\b(?:no|not) more than\b|\ba max(?:imum)? of\b/g, "at most"],
  [/,? (?:and )?no more\b(?=\W*$|[,;)])/g, " only"],
  [/ (?:should |can |to |will )?(?:(?:makes?|gives?) (?:way|room) (?:for|to)|(?:goes|go|comes?) out for) /g, " → "],
  [
    / (?:should |can |to |will )?(?:takes? (?:over from|the place of)|goe?s? in for|in lieu of|stands? in for) /g,
    " instead of ",
  ],
  [
    /\b(?:take|cross|strike|rub|knock) (.{1,40}?) (?:out of|off|from) (?:the|your) (?:diary|calendar|schedule|books?|round|list)\b/g,
    "cancel $1",
  ],
  [/\b(?:bring|get) (.{1,40}?) (?:back )?(?:up to (?:full|capacity|the top)|to (?:full|capacity))\b/g, "refill $1"],
  [/\b(?:put|pencil|have|mark) (?:me|us|the machine) (?:down|in)\b/g, "book"],
  [
    /\b(?:attend|turn up|show up|head over|come (?:by|in|round|over|along))\b(?= on| this| next| mon| wed| thu|\W*$)/g,
    "come",
  ],
  [/\bplease (?:please|note(?: that)?)\b/g, "please"],
  [/\bhalf a (?:dozen|case)\b/g, "6"],
  [/\b(?:a|1|one) (?:full )?(?:dozen|case)\b/g, `${CASE}`],
];

/** The words that an order turns on, and then those near enough to be taken for slips of them. */
const respell = speller(
  `monday thursday wednesday tuesday tomorrow march april refill restock replace collect coins cancel everything please empty
  switch remove visit usual instead machine mondays thursdays wednesdays tuesdays refills refilled restocks restocked restocker
  replaced replaces collects correct connect cancels pleased place emptied removed remote visits match coin cons cans thirsty`.split(
    /\s+/,
  ),
);
const SLIPS: Readonly<Record<string, string>> = {
  nxt: "next",
  wiht: "with",
  teh: "the",
  mty: "empty",
  lod: "load",
  laod: "load",
  fil: "fill",
  swop: "swap",
  cum: "come",
  thrs: "thursday",
};

const IDS = SLOTS.map(({ id }) => id);
const markOf = (ids: readonly string[]): string => `S_${ids.join("_")}`;
const row = (letter: string): string[] => [1, 2, 3].map((column) => `${letter.toUpperCase()}${column}`);

function between(first: string, last: string): string {
  const [from, to] = [first.toUpperCase(), last.toUpperCase()];
  return markOf(
    IDS.includes(from) && IDS.includes(to) && from < to
      ? IDS.slice(IDS.indexOf(from), IDS.indexOf(to) + 1)
      : [from, to],
  );
}

function rowsIn(list: string): string {
  const letters = list.match(/\b[a-h]\b/g) ?? [];
  const [first = "", last = ""] = letters;
  if (/-|to/.test(list)) return between(`${first}1`, `${last}3`);
  return letters.map((letter) => markOf(row(letter))).join(" and ");
}

const SLOT_FORMS: readonly [RegExp, (...groups: string[]) => string][] = [
  [anywhere(String.raw`(?<!from )([a-h]\d)(?:-| to | through | thru |\.\.)([a-h]\d)`, "g"), between],
  [anywhere(String.raw`([a-h])(\d)-([2-4])`, "g"), (letter, from, to) => between(letter + from, letter + to)],
  [
    anywhere(String.raw`([a-h]\d\d?)|(?<=\b(?:in|into|slot) )([i-wyz]\d\d?)|^([i-pr-vyz]\d\d?)(?=:)`, "g"),
    (a, b, c) => markOf([(a ?? b ?? c).toUpperCase()]),
  ],
  [
    anywhere(
      String.raw`rows? ([a-h](?:(?:, and |, | and | or |/|-| to )[b-h](?!\w)){0,3})|((?:(?<=the )a|a(?= and)|[b-d])(?: and [b-d])?)[ -]rows?`,
      "g",
    ),
    (a, b) => rowsIn(a ?? b),
  ],
  [
    anywhere("(top|first|second|third|bottom|last) row", "g"),
    (which) => markOf(row({ top: "a", first: "a", second: "b", third: "c" }[which] ?? "d")),
  ],
  [
    anywhere("(small|large)(?:-item)? (?:slots|rows)(?! ?[:(])", "g"),
    (size) => markOf(SLOTS.filter((slot) => slot.size === size).map(({ id }) => id)),
  ],
  [anywhere(String.raw`slot (\d\d?)`, "g"), (number) => markOf([number])],
];

/** The "Row A:" before "A1 mints, A2 pretzels". */
const ROW_LABEL = /^S_\w\d_\w+(?: \([^()]{1,30}\))?(?::| -) (?=[^:]*S_)|S_\w\d_\w+(?=[a-z ,]{0,30}: [^:]*S_)/;

function markProducts(text: string): string {
  const found = [...findProducts(text).map(({ id, ...span }) => ({ ...span, ids: [id] })), ...findAmbiguous(text)].sort(
    (a, b) => a.start - b.start,
  );
  const pieces = found.map(({ start, ids }, at) => {
    return `${text.slice(found[at - 1]?.end ?? 0, start)}P_${ids.join("__").replaceAll("-", "_")}`;
  });
  return pieces.join("") + text.slice(found.at(-1)?.end ?? 0);
}

/** The products that a mark may mean: more than one for a word such as "gum". */
export function productsOf(mark: string): string[] {
  return mark
    .slice(2)
    .split("__")
    .map((id) => id.replaceAll("_", "-"));
}

export function slotsOf(mark: string): string[] {
  return mark.split("_").slice(1);
}

/** A sentence in lower case, with no markup, and with marks for its products, slots, days, times and money. */
export function gistOf(text: string): string {
  const bare = text
    .normalize("NFKC")
    .replace(/\b([A-D])-([1-3])\b/g, "$1$2")
    .toLowerCase()
    .replace(/[*`"“”#[\]]|\uFE0F|(?![➜➔])\p{Extended_Pictographic}/gu, "")
    .replace(/[\s_]+/g, " ")
    .replace(/^ ?(?:-(?!\d)|[•–·+>]|\(?\d\d?[.)] )/, "")
    .replace(/[a-z]{3,14}/g, (word) => {
      if (word !== "one" && NUMBER_WORDS.has(word)) return `${NUMBER_WORDS.get(word)}`;
      return Object.hasOwn(SLIPS, word) ? `${SLIPS[word]}` : word.length > 3 ? (respell(word) ?? word) : word;
    });
  const plain = SHORT_FORMS.reduce((sofar, [form, full]) => sofar.replace(form, full), bare)
    .replace(/\$ ?\d[\d,]*(?:\.\d+)?|\b\d+\.\d\d\b(?! ?[ap]m)|\b\d+ ?(?:cents\b|dollars?\b|¢|%)/g, "MONEY")
    .replace(/\b\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m\b|o'clock)|\b\d\d?:\d\d\b/g, "TIME")
    .replace(/\b(\d\d?) (?:cases?|dozen)\b/g, (_, cases) => `${cases * CASE}`)
    .replace(/(?<=\d)[x×](?!\w)|(?<!\w)[x×](?=\d)|×/g, " x ")
    .trim();
  const slotted = SLOT_FORMS.reduce(
    (sofar, [form, mark]) => sofar.replace(form, (_, ...groups) => mark(...groups)),
    markProducts(plain).replace(/\bone (?=P_)/g, "1 "),
  )
    .replace(ROW_LABEL, "")
    .replace(/P_(?=\w+'s? (?:slot|place|spot|space))/g, "O_");
  return markDays(slotted.replace(/ {2,}/g, " ").replace(/\b(?:slots?|spirals?) (?=S_)|(?<=S_\w{2,40}) slots?\b/g, ""));
}
