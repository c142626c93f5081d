import { Doubt, type OrderForm } from "./form.ts";
import { holds, type Marks, markPattern, marksIn } from "./marks.ts";

const CLAUSE_END = `(?=[.!?](?: |$)|[;:]|$)`;
const REST_OF_PHRASE = String.raw`[^,;\n]*?(?=[.!?](?: |$)|[,;]| and {person}|$)`;
/** What a writer says before putting something right. */
export const SECOND_THOUGHT = String.raw`\b(?:sorry|i meant?|actually|make (?:that|it)|correction|scratch that|or rather|oops|wait|no(?=[,.]| -| wait))\b`;
const FILLER = String.raw`(?:[ ,.:!-]|${SECOND_THOUGHT}|\b(?:no|that should be|in|for|to)\b){0,12}`;

/** A reason or a consequence. Its figures, weeks and names are not part of the order. */
const REASONS = [
  `{key} (?:(?:are|is|stays?|remains?|stands?) )?(?:unchanged|as (?:before|they (?:are|were)|it (?:is|was)))|{key} (?:stays?|remains?) the same`,
  // A week's total, before its list of names.
  String.raw`(?<!{person}[^.\n]{0,40}){amount}(?=[a-z ]{0,20}:\s?{person}:? {amount})`,
  String.raw`(?<=\S)[ ,-]+(?:because|since|seeing as|given that|now that|so that|so (?:we|she|he|they|it(?!(?:'ll| will) be {amount})|the|there|as|nobody|no one)|as (?:we|she|he|they|it|the|there|that|\{person\}))\b[^;:\n]*?${CLAUSE_END}`.replace(
    "\\{person\\}",
    "{person}",
  ),
  String.raw`^(?:because|since|as|given|now that) [^,\n]*,`,
  String.raw`\b(?:(?:which|that|this) (?:takes|brings|makes|puts|keeps|leaves|gives|gets)|(?<!(?:be|is|are|am|'re|'m) )(?:taking|bringing|making|keeping|leaving|giving)(?= (?:her|him|them|it|us|the|everyone|a total|{person}|{amount}))) ${REST_OF_PHRASE}`,
  String.raw`\b(?:to cover|to make up|to fill|to replace|in place of|covering|while|ready for) ${REST_OF_PHRASE}`,
  String.raw`\b(?:of which|made up of)\b[^;\n]*?${CLAUSE_END}`,
];

const DENIED = String.raw`\b(?:can'?t|cannot|can not|won'?t|couldn't|don'?t|do not|unable to|not able to) (?:(?!but\b|more\b|over\b|above\b|only\b|forget\b)[a-z]+ ){0,5}{amount}`;

/** What is being replaced, or is only a yardstick: "not 2,400", "from 4 to 6", "of the 3,000 you asked for". */
const SUPERSEDED = [
  // The week of a figure that is denied is kept for one that is offered in its place.
  String.raw`${DENIED}(?= (?:in|for) {week}{plain}{0,40}{amount}(?![^.\n]*{week}))`,
  String.raw`\b(?:(?:up|down) )?from {amount}(?={plain}{0,12}\bto {amount})|{amount} ?(?:->|=>|→)(?= ?{amount})`,
  String.raw`${DENIED}(?:(?! but\b| so\b)[^,;.:\n-])*`,
  String.raw`(?:\bnot|\binstead of|\brather than|\b(?:up|down) from|\bwas|\bpreviously|\bon top of)(?: (?:the|her|his|their|usual|earlier|original|full|normal))* {amount}`,
  String.raw`{amount} of (?:the|these|those|them|which)\b(?! {amount})(?=[^.\n]{0,80}\b(?:will|would|are|come)\b)[^.\n]*`,
  String.raw`(?<={amount}{plain}{0,12})\b(?:out )?of (?:the|your|their) {amount}`,
  String.raw`(?:, ?not|\(not|\binstead of|\brather than)(?: (?:in|for|to))? {key}`,
  "(?<={person} (?:will|can|is to|to) (?:do|take|have|work|cover)(?: over)? ){person}",
  String.raw`\b(?:batch(?:es)?|trays?|boxes) of {amount}|(?<={amount}) of {amount}|(?<={amount}) ?[x×] ?{amount}`,
];

/** "2,400, sorry, 2,600" becomes "2,600", and the same for a week or a name. */
function applyCorrections(text: string): string {
  return ["amount", "week", "person"].reduce((corrected, kind) => {
    const slip = String.raw`{${kind}}((?:(?!{${kind}})[^\n]){0,30}?)[ ,.(-]*${SECOND_THOUGHT}${FILLER}({${kind}})`;
    return corrected.replace(
      markPattern(`${slip}(?=({plain}{0,12}{mark})?)`),
      (whole, between: string, meant: string, next?: string) => {
        const goesOn = next !== undefined && !/[,.;]| and /.test(next);
        return goesOn && marksIn(between, "mark").length > 0 ? whole : `${meant}${between}`;
      },
    );
  }, text);
}

/** "Move Ana's 4 hours from week 1 to week 2" gives them to week 2, and takes them off week 1. */
export function applyMoves(text: string, marks: Marks): string {
  const verb = String.raw`\b(?:mov(?:e|ed|ing)|switch|shift|swap|transfer|change|take|push|bring)\b`;
  const move = String.raw`(${verb}[^.\n]{0,60}?)\b(?:from|off|out of) ({key})(?: ?\({week}\))?[a-z ]{0,24}?\b(?:to|into|in|onto|on) ({key})(?: ?\({week}\))?`;
  const swapped = text.replace(
    markPattern(String.raw`\b(?:swap|replace|switch) {person} (?:for|with)(?= {person})`),
    "",
  );
  return swapped.replace(markPattern(move), (whole, before: string, from: string, to: string) => {
    if (holds(from, "{week}") !== holds(to, "{week}")) return whole;
    const [moved] = marksIn(before, "amount");
    if (!moved) return `${before}${to}`;
    const taken = marks.addAmount({ ...marks.amount(moved), change: "less" });
    marks.amount(moved).change = "more";
    return `${before}for ${to}, and ${taken} for ${from}`;
  });
}

/** A bracket after an amount only restates it. One that holds the amount, or its week, is kept. */
function openBrackets(text: string): string {
  return text.replace(/\(([^()\n]{0,200})\)/g, (_, inside: string, at: number) => {
    const before =
      text
        .slice(Math.max(0, at - 80), at)
        .split(/[\n;,]|\. | and /)
        .at(-1) ?? "";
    const isOnlyMarks = !/[a-z]/i.test(inside.replace(/\b(and|to|for|in|only|each|total|all|except|but|not)\b/gi, ""));
    if (!holds(inside, "{mark}") && inside.split(" ").length <= 3) return ` ${inside} `;
    const hasAmount = holds(inside, "{amount}");
    if (holds(inside, "^{amount} (?:in all|in total|altogether)$") && holds(text.slice(0, at), "{amount}")) return "";
    if (hasAmount && holds(before, "{amount}")) return holds(inside, "{key}") && isOnlyMarks ? `, ${inside},` : "";
    if (isOnlyMarks || !holds(text.slice(0, at), "{mark}")) return ` ${inside} `;
    return hasAmount && !holds(text.slice(at + inside.length, at + inside.length + 6), "{amount}") ? ` ${inside} ` : "";
  });
}

/** "3,000 (12 batches)" is a contradiction, unless 12 batches is about 3,000. */
function checkRestated(text: string, { worth = {} }: OrderForm, marks: Marks): void {
  const [main = ""] = Object.keys(worth);
  for (const [, ...pair] of text.matchAll(markPattern(String.raw`({amount}) ?\(({amount})\)`))) {
    const amounts = pair.map((mark) => marks.amount(mark));
    const [one, other] = amounts.map(({ unit = main }) => worth[unit]);
    if (!one || !other || one === other || amounts.some(({ standIn }) => standIn)) continue;
    if (Math.abs((amounts[0]?.value ?? 0) * one - (amounts[1]?.value ?? 0) * other) < Math.max(one, other)) continue;
    const [first, second] = amounts.map(({ value, unit = main }) => `${value.toLocaleString("en-US")} ${unit}`);
    throw new Doubt(`${first} isn't ${second}, at ${Math.max(one, other)} each. Which do you mean?`);
  }
}

/** Takes out all that an order only mentions. */
export function dropAsides(whole: string, form: OrderForm, marks: Marks): string {
  checkRestated(whole, form, marks);
  const breakdown = String.raw`{amount}[a-z ]{0,20}[=(:] ?(?:{amount}[a-z ]{1,24}(?:\+|,|and|plus) )?({amount}) (?:baked )?(?:${form.part})(?: ?(?:\+|,|and|plus) {amount}[a-z ]{0,24})?\)?`;
  const text = form.part ? whole.replace(markPattern(breakdown), "$1") : whole;
  const drop = (from: string, pattern: string): string => from.replace(markPattern(pattern), " ");
  const kept = openBrackets(SUPERSEDED.reduce(drop, applyCorrections(text))).replace(
    markPattern(String.raw`(?<={amount}[a-z ]{0,20}) ?= ?{amount}[^,;\n]*?(?=[.,;]|$)`),
    "",
  );
  return [...(form.asides ?? []), ...REASONS].reduce((left, pattern) => {
    const without = drop(left, pattern);
    // Whatever holds the only figure is the order itself.
    return holds(left, "{amount}") && !holds(without, "{amount}") ? left : without;
  }, kept);
}
