import type { Earshot, OrderTopic } from "../listener.ts";
import { type Lexicon, lexiconOf } from "../offline-listener/lexicon.ts";
import { recognise } from "../offline-listener/read-message.ts";
import { type Word, wordsOf } from "../offline-listener/words.ts";
import * as wording from "./wording.ts";

const { ACTS, OTHER_WORDS } = wording;
/** No word that a pattern looks for is a misspelling of another. */
const PATTERN_WORDS = Object.values(wording)
  .flatMap((each) => (each instanceof RegExp ? (each.source.match(/[a-z]{3,}/g) ?? []) : []))
  .join(" ");

/** What a person needs in order to hear their orders. */
export interface Ear {
  topics: readonly OrderTopic[];
  named: Lexicon;
  /** The same topics, with `statedBy` for their cues. */
  stated: Lexicon;
  /** The verbs that give an order when they open a clause. */
  verbs: ReadonlySet<string>;
  nameWords: ReadonlySet<string>;
  /** Those of the names that an order can be about. */
  ownNames: ReadonlySet<string>;
}

export function earOf({ orders, names }: Earshot): Ear {
  const verbs = orders.flatMap((order) => order.verbs ?? []);
  const ownNames = orders.flatMap((order) => order.names ?? []);
  const wordsOfNames = (some: readonly string[]): Set<string> => new Set(some.join(" ").toLowerCase().split(/\s+/));
  const lexicon = (topics: readonly OrderTopic[], more: readonly string[]): Lexicon =>
    lexiconOf({ topics: [], orders: topics, nearMisses: [ACTS, OTHER_WORDS, PATTERN_WORDS, ...verbs, ...more], names });
  const stated = orders.map(({ id, topic, asks, statedBy = NO_CUES }) => ({ id, topic, asks, cues: statedBy }));
  return {
    topics: orders,
    named: lexicon(
      orders,
      stated.flatMap(({ cues }) => cues),
    ),
    stated: lexicon(stated, []),
    verbs: new Set([...ACTS.split(/\s+/), ...verbs]),
    nameWords: wordsOfNames([...names, ...ownNames]),
    ownNames: wordsOfNames(ownNames),
  };
}

const NO_CUES: readonly string[] = [];
const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|march|apr(?:il)?|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?\b(?![,.]\d)`;
const AND = String.raw`(?: ?(?:,|and|&|to|-|–|through|/|\+) ?){1,2}`;
const UNIT = String.raw`(?! ?(?:k|h|hrs?|hours?|thousand|hundred|more|extra)\b)`;
const DATE = String.raw`(?:(?:mon(?:day)? )?(?:the )?(?:(?:${DAY}${AND}){0,4}${DAY}|\d{1,2}) ?(?:of )?${MONTH}(?: 20\d\d\b(?! pies))?|${MONTH} ${DAY}${UNIT}|[0-3]?\d/[01]?\d\b(?!/)|20\d\d-\d\d-\d\d|(?:the )?\d{1,2}(?:st|nd|rd|th)\b(?! week))`;
const COMMENCING = String.raw`(?:the )?(?:w/[cb]\.?|wc|weeks? (?:commencing|beginning|starting|of)) ?`;
const NUMBER = String.raw`(?:\d(?![,.]?\d)|zero|one|two|three|four|five)\b${UNIT}`;
const PLACE = "(?:first|second|third|fourth|last|final|1st|2nd|3rd|4th)";
const ONE_PERIOD = [
  `${COMMENCING}(?:${DATE}|${DAY})`,
  DATE,
  `(?:weeks|wks) ?${NUMBER}(?:${AND}${NUMBER}){0,5}`,
  `(?:week|wk|w) ?${NUMBER}(?:(?: and | ?& ?| to |[-–/+])${NUMBER}(?! (?:in|for|racks?)\\b)){0,4}`,
  `(?:the )?(?:${PLACE}(?:${AND}(?:the )?${PLACE}){0,3}|christmas|xmas|opening|closing)(?: two| three| four)?(?: full| hotel| order| delivery)? (?:weeks?|fortnight)\\b`,
  String.raw`(?:that|those|these|(?:the )?same|(?:the )?other|each(?! of th[oe]se)|every|both|all|a|per)(?: of)?(?: the| your| their)?(?: two| three| four| [2-4])?(?: hotel| order| delivery)? (?:weeks?|wks?)\b(?! ?\d\b(?![,.]\d| ?(?:h|k)))|the four weeks`,
  String.raw`that (?:delivery|drop|(?:mon|tues|wednes|thurs|fri)day(?:['’]s (?:delivery|drop))?)\b|(?<=(?:for|in) )that one\b|th[oe]se (?:two|three) (?:deliveries|drops|dates)\b|the (?:(?:following|next) week|week (?:after|before)(?= ?[,.?!]|$| (?:that|and|too|as well|please)))|(?:each|every) (?:mon|tues|wednes|thurs|fri)day\b|the (?:two in the middle|two weeks (?:in )?between|(?:two )?middle (?:two )?weeks)`,
  String.raw`/(?:week|wk)\b|(?<=(?:for|in) )the (?:rest|others|(?:other|remaining|middle|last|first) (?:two|three))\b(?! weeks)`,
].join("|");
const PERIOD = new RegExp(String.raw`(?:\b|(?=/))(?:${ONE_PERIOD})`, "gi");
/** Numbers that count no goods: "two things", "the last one". */
const NO_AMOUNT =
  /\bcouple(?! of (?:\w+ )?(?:racks|hours|batches))|\b(?:one|two|three|four|five|\d)(?= (?:\w+ )?(?:things?|bits?|amendments?|notes?|actions?|changes?|bookings?|questions?|points?|jobs?|items?|requests?|options?|instructions?|decisions?|quantities|figures|numbers|corrections?|updates?|steps?|tasks?|tweaks?|adjustments?)\b| of (?:the|your|their|those) (?:\w+ )?weeks)|(?<=\b(?:that|this|last|only|which|the|no|quick|each) |_ (?=one(?:[.!]|$)))one\b(?! (?:more |extra )?(?:rack|hour|batch|thousand))/gi;
const NUMBER_WORD =
  /^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|twenty|thirty|forty|fifty|hundred|thousand|dozen|couple|k)$/;
const SHORTHAND = new Map(
  Object.entries({ u: "you", em: "them", cld: "could", wld: "would", cud: "could", plz: "please" }),
);
const MULTIPLIES = /^(?:double|treble|triple|halve) (?:that|it|th[eo]se|them|the|her|his|week|\w+['’]s)\b/i;

/** The words of a stretch that starts at `offset`. A week or a date is `%`, so that `#` is always an amount. */
export function wordsIn(text: string, offset: number, ear: Ear): Word[] {
  const periods: Word[] = [];
  const masked = text.replace(PERIOD, (found, start: number) => {
    periods.push({ text: "%", stem: "%", start, end: start + found.length, isCapitalised: false });
    // Not blanks, which would make a dash of the hyphen in "23 Nov-27 Dec".
    return "_".repeat(found.length);
  });
  const typed = wordsOf(masked.replace(NO_AMOUNT, (found) => " ".repeat(found.length))).map((word) => {
    const text = NUMBER_WORD.test(word.text) ? "#" : SHORTHAND.get(word.text);
    return text ? { ...word, text, stem: text } : word;
  });
  const words: Word[] = [];
  for (const word of recognise(
    [...typed, ...periods].sort((a, b) => a.start - b.start),
    ear.named,
    ear.nameWords,
  )) {
    const last = words.at(-1);
    // "Double that" is a verb and an amount in one.
    if (MULTIPLIES.test(text.slice(word.start, word.start + 16)))
      words.push(
        ...["change", "#"].map((each) => ({
          ...word,
          text: each,
          stem: each,
          start: word.start + offset,
          end: word.end + offset,
        })),
      );
    // "3k" and "two thousand" are one amount each.
    else if (word.text === "#" && last?.text === "#" && /^\p{L}/u.test(text.slice(word.start)))
      last.end = word.end + offset;
    else words.push({ ...word, start: word.start + offset, end: word.end + offset });
  }
  return words;
}

/** The words as one plain string, for patterns to read. */
export function gistOf(words: readonly Word[]): string {
  return words.map((word) => word.text).join(" ");
}
