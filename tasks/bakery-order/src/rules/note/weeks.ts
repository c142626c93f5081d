import { ORDER_WEEKS } from "../../calendar.ts";

const COUNTS: Readonly<Record<string, number>> = { two: 2, three: 3, four: 4, 2: 2, 3: 3, 4: 4 };
const PLACES: Readonly<Record<string, number>> = { first: 1, second: 2, third: 3, fourth: 4, last: 4, final: 4 };

const LISTED = String.raw`@week\d(?:(?: ?(?:,|and|\/|-|to|through|until) ?){1,2}(?:in )?@week\d){0,3}`;
const SPAN = String.raw`(?:first|opening|next|following|middle|last|final|other|remaining) (?:(?:two|three|[23])\b|weeks\b|fortnight)|(?<=for )(?:two|three)(?= weeks)|(?:two|weeks) (?:in )?between|two middle`;
const PLACE = String.raw`the (?:first|second|third|fourth|last|final)\b(?! (?:two|three|[23]|draft|offer|figure))`;
const REST = String.raw`the (?:rest|others|two in the middle|next\b(?! t))|thereafter|the (?:two )?weeks after that|after that|every other week|otherwise`;

/** Words that name some of the weeks, in masked text. */
export const SOME_WEEKS = new RegExp(`${LISTED}|${SPAN}|${PLACE}|${REST}`);

export const EVERY_WEEK =
  /\b(?:a|per|each|every) (?:single )?(?:week|wk|delivery)|\/ ?(?:week|wk)|\bweekly|\b(?:all|the) (?:four|4)\b|[x×] ?(?:4|four)\b|throughout|\bevery (?:one|time)|\beach\b|\bflat\b|across the board|four times|right through|\b(?:four|4) weeks (?:running|straight|in a row)|all the way|start to finish|\bexcept\b|with the exception/;

/** The weeks that such words mean, after figures have been given for `earlier` ones. */
export function weeksIn(words: string, earlier: readonly number[]): number[] {
  const listed = Array.from(words.matchAll(/@week(\d)/g), (match) => Number(match[1]));
  const [from = 0, to = 0] = listed;
  if (listed.length === 2 && /-|to|through|until/.test(words))
    return ORDER_WEEKS.filter((week) => week >= from && week <= to);
  if (listed.length > 0) return listed;
  const [which = "", howMany] = words.replace(/^the /, "").split(" ");
  const rest = ORDER_WEEKS.filter((week) => !earlier.includes(week));
  const count = COUNTS[howMany ?? ""] ?? 2;
  if (/middle|between/.test(words)) return [2, 3];
  if (COUNTS[which]) return rest.slice(0, COUNTS[which]);
  if (howMany === undefined && PLACES[which]) return [PLACES[which]];
  if (/first|opening/.test(which)) return ORDER_WEEKS.slice(0, count);
  if (/last|final/.test(which)) return ORDER_WEEKS.slice(-count);
  if (/next|following/.test(which)) return rest.slice(0, howMany ? count : 1);
  return earlier.length > 0 ? rest : [];
}
