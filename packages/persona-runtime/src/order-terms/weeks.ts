import { NUMBER_WORDS } from "@legwork/core";
import { MONTH, markDates } from "./dates.ts";
import type { WeekScheme } from "./form.ts";
import { type Marks, markPattern, marksIn } from "./marks.ts";
import { inPlainWords } from "./synonyms.ts";

const SMALL = "zero|one|two|three|four|five|six|seven|eight|nine";
const ORDINALS = ["first|1st", "second|2nd", "third|3rd", "fourth|4th", "fifth|5th", "sixth|6th"];
const ORDINAL = `(?:${ORDINALS.join("|")}|last|final)`;
const WEEK = "(?:week|wk|weeek|wek|weak)";
const AND = "(?:,? (?:and|&|\\+) |, ?|[&+/])";
const UNTIL = "(?:-| to | through | thru )";

function numberOf(word: string): number {
  return NUMBER_WORDS.get(word.toLowerCase()) ?? Number(word);
}

/** "The week before" counts from the week that follows it, or else the last one named, or else the first of all. */
function markRelative(text: string, { usual, latest }: WeekScheme, marks: Marks): string {
  const phrase = String.raw`\b(?:the )?(?:${WEEK} (before|prior to|prior|after)|(previous|preceding|following) ${WEEK})\b(?: (?:the )?({week}))?`;
  let last = { at: -1, mark: "" };
  return text.replace(markPattern(phrase), (whole, after?: string, before?: string, next?: string, at = 0) => {
    const step = /after|following/i.test(`${after}${before}`) ? 1 : -1;
    const rest = text.slice(at + whole.length);
    if (!next && /^ (christmas|xmas)/i.test(rest)) return whole;
    const isOfAll = /^ (the )?(first|order|deliver|hotel|we start|they start|it starts)/i.test(rest);
    // "The next week…, and the week after" goes on by a week each time.
    const named = marksIn(text.slice(last.at + 1, at), "week").at(-1) ?? last.mark;
    const from = next ?? (isOfAll ? "" : named);
    if (from) {
      last = { at, mark: marks.addKey("week", [Number(marks.key(from).ids.at(step < 0 ? 0 : -1)) + step]) };
      return last.mark;
    }
    if (latest !== undefined && !isOfAll) return marks.addKey("week", [latest + step]);
    return step < 0 ? marks.addKey("week", [(usual[0] ?? 0) - 1]) : whole;
  });
}

/** "That week" is the last one named, and "both weeks" the last two. */
function markReferences(text: string, marks: Marks): string {
  const phrase = String.raw`\b(?:(?:that|the) same ${WEEK}|that ${WEEK}|((?:each of )?(?:both(?: of)?(?: those| these)?|(?:those|these|the same)(?: same)? two) ${WEEK}s))\b(?!,? ?\(?{week})`;
  return text.replace(markPattern(phrase), (whole, pair: string | undefined, at: number) => {
    const keys = marksIn(text.slice(0, at), "week").map((mark) => marks.key(mark));
    const named = [...new Set(keys.flatMap((key) => (key.scope === "named" ? key.ids : [])).reverse())];
    const meant = named.slice(0, pair ? 2 : 1).reverse();
    return meant.length === (pair ? 2 : 1) ? marks.addKey("week", meant) : whole;
  });
}

/** Marks every way of naming weeks. `unit` is a pattern for what follows a number that is an amount. */
export function markWeeks(text: string, scheme: WeekScheme, marks: Marks, unit: string): string {
  const { usual } = scheme;
  const mark = (...weeks: number[]): string => marks.addKey("week", weeks);
  const count = `(?:${usual.length}|${SMALL.split("|")[usual.length]})`;
  const number = String.raw`(?:\d\d?(?!\d|,\d{3}(?!\d)|\.\d)|(?:${SMALL})\b)(?!k\b| ?(?:thousand|hundred))`;
  // In "3 in week 2 and 4 in week 3" the 4 is an amount.
  const further = String.raw`(?!\d\d)${number}(?!${unit}| (?:(?:for|to) \w+ )?(?:in|for) (?:the )?(?:${WEEK}|w\d|{week})| to [a-z]{3,}\b(?<!three|four|five|two|week))`;
  const markNumbers = (_: string, list: string): string =>
    list.replace(markPattern(String.raw`\d+|\b(?:${SMALL})\b`), (word) => mark(numberOf(word)));
  const markOrdinals = (list: string): string =>
    list.replace(markPattern(ORDINAL), (word) =>
      mark(usual.at(ORDINALS.findIndex((each) => each.includes(word.toLowerCase()))) ?? usual.length + 1),
    );
  const kind = "(?:(?:the |those |these |their )?(?:hotel(?:'s)? |order |delivery )?)";

  // A week's number comes first where it could be taken for a day, as in "week 1 Nov 30".
  let marked = inPlainWords(text).replace(
    markPattern(
      String.raw`\b(?:${WEEK} ?|w)(\d)(?= \d|[ ,:-]{1,3}(?:${MONTH} ?\d|\d\d?(?:st|nd|rd|th)?(?: ?- ?\d\d?(?:st|nd|rd|th)?)? ?${MONTH}))`,
    ),
    (whole, week: string, at: number) =>
      /\b(a|per|each|every) $/i.test(text.slice(Math.max(0, at - 6), at)) ? whole : mark(Number(week)),
  );
  marked = markDates(marked, scheme, marks, unit);
  for (const [name, week] of Object.entries(scheme.named ?? {})) {
    marked = marked.replace(markPattern(String.raw`\b(?:${name})\b`), () => mark(...[week].flat()));
  }
  if (scheme.isDaily) return marked;
  marked = marked
    .replace(
      markPattern(String.raw`\b(first|second|last|final) (?:fortnight|half)\b(?! of [a-z])`),
      (_, end: string) => `${/first/i.test(end) ? "first" : "last"} two weeks`,
    )
    .replace(markPattern(String.raw`\b(?:two|three) of ${kind}(?:${count} )?${WEEK}s\b`), () =>
      marks.addKey("week", usual, "some"),
    )
    .replace(
      markPattern(String.raw`\b${count} (equal )?(?:weekly )?(?:deliveries|instalments|drops|lots)\b`),
      `$1all ${usual.length} weeks`,
    )
    .replace(markPattern(String.raw`(?<=first two weeks[^.]{0,80})\bthe second\b(?! ${WEEK})`), "the last two weeks")
    .replace(markPattern(String.raw`\b(${ORDINAL}) of ${kind}(?:${count} )?${WEEK}s`), "$1 week")
    .replace(
      markPattern(
        String.raw`\b(first|last|final|middle) (two|three|2|3)(?: ${WEEK}s| deliveries|(?= ?[,.;:]| and\b| \d|$))`,
      ),
      (_, end: string, many: string) => {
        const size = numberOf(many);
        const from = /first/i.test(end) ? 0 : (usual.length - size) / (/middle/i.test(end) ? 2 : 1);
        return mark(...usual.slice(from, from + size));
      },
    )
    .replace(
      markPattern(
        String.raw`\b((?:${ORDINAL}${AND}(?:the )?){0,4}${ORDINAL}) ${kind}(?:${WEEK}s?|deliver(?:y|ies))\b(?! of (?:nov|dec|jan|the month))`,
      ),
      (_, list: string) => markOrdinals(list),
    )
    .replace(
      markPattern(
        String.raw`\b(?:(?:each of |all )?the (?:other|remaining)|(?:all|every) (?:other|remaining)|other|remaining)(?: (?:two|three|2|3))? ${WEEK}s\b|\bthe rest of the ${WEEK}s\b|\bin between\b|(?:\bthe other|(?<=(?:for|in) )the remaining) (?:two|three)\b(?! [a-z]+s\b)`,
      ),
      () => marks.addKey("week", usual, "others"),
    )
    .replace(
      markPattern(
        String.raw`(?:\b(?:a|per|each|eve?ry)[ -]|/ ?)${WEEK}\b|\bweekly\b|\b(?:each|every) (?:mon|tues|wednes|thurs|fri)day\b|\bp/?w\b`,
      ),
      () => marks.addKey("week", usual, "each"),
    )
    .replace(markPattern(String.raw`\b${WEEK}s:? ?(${number}(?:(?:${AND}|${UNTIL}| - )${further}){0,6})`), markNumbers)
    .replace(
      markPattern(
        String.raw`\b(?:${WEEK}[ #-]{0,2}|w)(${number}(?:(?:, ?${further}){0,3}(?:,? and | ?& ?|\+|/|${UNTIL})${further}(?!/)){0,3})`,
      ),
      markNumbers,
    )
    .replace(
      markPattern(
        String.raw`\b(?:(?:all|each|every one)(?: of)? ${kind}(?:${count} )?${kind}${WEEK}s|${count} ${kind}(?:${WEEK}s|deliveries)|all ${count}(?! ?(?:[,.]\d|bakers|of them|thousand|hundred)|${unit})|^all(?: of them)?(?=[.!]?$)|throughout|across the board)\b|(?<=\d ?|k ?)[x×] ?${count}(?: ${WEEK}s)?\b|\b${count} ?[x×](?= ?\d)`,
      ),
      () => ` ${marks.addKey("week", usual, "all")} `,
    );
  // Once one week has been named, "the second" and "the last" are weeks too.
  if (marksIn(marked, "week").length > 0) {
    marked = marked.replace(
      markPattern(String.raw`\bthe (${ORDINAL})(?: one)?(?= ?[,.;:]| and\b|$)`),
      (_, word: string) => markOrdinals(word),
    );
  }
  return markReferences(markRelative(marked, scheme, marks), marks);
}
