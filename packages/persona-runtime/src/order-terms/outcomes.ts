import { holds, type Marks, markPattern } from "./marks.ts";

const ADDS = String.raw`\b(?:add|another|further|more|extra|increase|raise|bump|up)\b`;
const TAKES = String.raw`\b(?:fewer|less|reduce|lower|cut|drop|trim|decrease|down|release|cancel|knock|remove)\b|\btake\b.*\boff\b`;
const COMES_TO = [
  String.raw`(?:(?:which|that|to) )?(?:tak|bring|mak|leav|giv|put)(?:ing|es?|s)?\b[a-z' ]{0,30}`,
  "so (?:[a-z']+ ){0,6}",
  "for a (?:new )?total of ",
  "i\\.?e\\.?,? (?:[a-z]+ ){0,2}",
  "(?:(?:up|down) )?(?:from {amount} (?:up |down )?)?to ",
].join("|");

/** "Add 2, taking it to 6" is one change. Its outcome is noted with it, and taken out of the text. */
export function noteOutcomes(text: string, marks: Marks): string {
  const change = String.raw`(?<=((?:(?!{amount})[^.;\n]){0,80}))({amount})((?:(?!{amount})[^.;\n]){0,80}?)`;
  const pattern = String.raw`${change}(?:,? \(?|\()(?:${COMES_TO})({amount})((?:(?!{mark})[^,.;\n)])*)\)?(?=[,.;]|$| and )`;
  return text.replace(markPattern(pattern), (whole, before: string, first: string, between: string, last: string) => {
    const words = `${before}${between}`;
    const [amount, { value, unit, standIn }] = [marks.amount(first), marks.amount(last)];
    const isRange =
      /\bfrom $/i.test(before) ||
      (/\bto .$/.test(whole.slice(0, whole.indexOf(last) + 1)) &&
        !/\b(?:by|another|add) $/i.test(before) &&
        !/ing\b|\b(?:which|that)\b/.test(whole));
    const isSet = /\b(?:to|at) $/i.test(before);
    const direction = holds(words, TAKES) ? "less" : holds(words, ADDS) ? "more" : undefined;
    if (!direction || isRange || isSet || standIn) return whole;
    amount.outcome = { value, unit };
    return `${first}${between}`;
  });
}
