import type { Mention } from "./mentions.ts";
import { endsNegated, isConditional, isDoubted, isReported, withoutAsides } from "./mood.ts";
import * as words from "./stance-words.ts";
import { matchesOf, patternOf, type WordMatch } from "./vocabulary.ts";

/** `chosen` and `refused` are said outright. `favoured` and `passed` are only implied, and give way to those. */
export type Stance = "chosen" | "favoured" | "mentioned" | "offered" | "passed" | "refused";

/** What may lie between a word and its object: fillers, sizes and prices, and "Acme's". */
const BETWEEN = patternOf`(?: (?:${words.FILLER}|\$?[\d,.]+(?: ?[a-z]{1,3})?|(?:[a-z]+ )?[a-z]+'s)){0,5}[ -]"?$`;
const REFUSED_HERE = patternOf`${words.REFUSES}${BETWEEN}`;
const CONTRASTED_HERE = patternOf`${words.CONTRASTS}${BETWEEN}`;
const OBJECT_HERE = patternOf`^${BETWEEN}`;
const ADVICE_LEAD = patternOf`(?:^|[,(.] ?| and | then | so |(?:^| )(?=i |you should|my ))(?:[✓✗] )?(?:${words.ADVISES},? ){0,6}$`;
const LINK = String.raw`(?:'s)?(?: [a-z$\d,.]+){0,3}?(?: (?:is|are|remains|would be|looks|comes out as|does|will))(?: (?:the|a|my|still|clearly|also|therefore|definitely|simply|easily|well))*`;
const PREDICATE = patternOf`^(?:${LINK})?(?<not> not| never)?(?: be)?(?: the| a)? (?:(?<chosen>${words.IS_CHOSEN})|(?<favoured>${words.IS_FAVOURED})|(?<refused>${words.IS_REFUSED}))`;
const TAG = patternOf`^[^(,]{0,30}(?:\((?:[^()]*[,;] )?| (?=[✓✗]))(?:(?<yes>✓|recommended|chosen|my pick|selected|winner)|(?<no>✗|not recommended|rejected|avoid|ruled out))`;
const NAMED_AS_CHOICE = patternOf`${words.IS_CHOSEN}(?: \w+){0,3} (?:is|would be)${BETWEEN}`;
const ONLY_FOR_NOW = /\b(?:until|before|as (?:it stands|written|is|proposed|quoted)|unless)\b/;
const WHOLE_LABEL = patternOf`^(?:\S+ ){0,2}${words.ADVICE_LABEL}(?: \S+){0,2}$`;

export function isAdviceLabel(label: string): boolean {
  return (
    WHOLE_LABEL.test(label) &&
    !words.REFUSAL_LABEL.test(label) &&
    !/\b(?:their|payment|finance|option)\b|'s /.test(label)
  );
}

/** The verb of advice that the mention is the object of, however far back in the clause. */
function governingVerb(before: string): WordMatch | undefined {
  return matchesOf(words.CHOOSES, before).findLast(
    ({ start, end }) => ADVICE_LEAD.test(before.slice(0, start)) && !words.DIGRESSES.test(before.slice(end)),
  );
}

function byVerb(before: string, after: string): Stance | undefined {
  const verb = governingVerb(before);
  if (!verb || (/^ not\b/.test(before.slice(verb.end)) && verb.text === "do")) return undefined;
  const object = before.slice(verb.end);
  if (endsNegated(before.slice(0, verb.start), 3) || /^ (?:not|against)\b/.test(object)) {
    if (ONLY_FOR_NOW.test(after)) return "mentioned";
    return OBJECT_HERE.test(object.replace(/^ (?:not|against)/, "")) ? "refused" : "passed";
  }
  if (words.REFUSES.test(object)) return "mentioned";
  return words.CHOOSES_FAINTLY.test(verb.text) && !/\bby $|^ (?:\w+ )?(?:do|install|fit)\b/.test(object + after)
    ? "favoured"
    : "chosen";
}

function byPredicate(after: string): Stance | undefined {
  const tag = TAG.exec(after)?.groups;
  if (tag) return tag.yes ? "chosen" : "refused";
  const said = PREDICATE.exec(withoutAsides(after))?.groups;
  if (!said) return undefined;
  if (said.refused) return said.not ? undefined : "refused";
  if (said.not) return said.chosen || /^worth/.test(said.favoured ?? "") ? "refused" : "passed";
  return said.chosen ? "chosen" : "favoured";
}

/** The label that a clause directly answers: the words before its colon, its row's first cell, or the heading above. */
function labelOf({ clause }: Mention): string {
  if (clause.previous) return /^[:|→-]$/.test(clause.joint) ? clause.previous.text : "";
  const { previous, labels } = clause.sentence;
  if (previous) return previous.text.split(" ").length <= 5 ? previous.text : "";
  return labels[0] ?? "";
}

function byLabel(mention: Mention, role: RegExp): Stance | undefined {
  const { before, clause } = mention;
  const { sentence } = clause;
  if (sentence.kind === "header" || words.DIGRESSES.test(withoutAsides(before))) return undefined;
  if (/^[✓✗]/.test(before) && before.length < 12 && clause.start === 0) return before[0] === "✓" ? "chosen" : "refused";
  const label = labelOf(mention);
  if (words.REFUSAL_LABEL.test(label) && before.length < 20) return "passed";
  if (words.FINITE_VERB.test(withoutAsides(before + mention.after.split(",")[0]))) return undefined;
  const isInline = clause.previous !== undefined || sentence.previous !== undefined;
  const answers = (text: string): boolean =>
    isAdviceLabel(text) || role.exec(text)?.[0] === text.replace(/^(?:the|your) /, "");
  if (answers(label)) return isInline ? "chosen" : "favoured";
  if (clause.previous && isAdviceLabel(clause.column)) return "chosen";
  return sentence.labels.some(isAdviceLabel) ? "favoured" : undefined;
}

function said(mention: Mention, role: RegExp): Stance {
  const before = withoutAsides(mention.before);
  const refusal = REFUSED_HERE.exec(before);
  if (refusal) {
    if (!/^not/.test(refusal[0]) && endsNegated(before.slice(0, refusal.index), 2)) return "favoured";
    return /(?:ing|ed)\b/.test(refusal[0].split(" ")[0] ?? "") && refusal.index === 0 ? "passed" : "refused";
  }
  const stance = byVerb(before, mention.after);
  const contrast = CONTRASTED_HERE.exec(before);
  if (contrast) {
    const isAdvice = stance === "chosen" || stance === "refused" || byLabel(mention, role) === "chosen";
    return isAdvice && !/^(?:over|than|against|v)/.test(contrast[0]) ? "refused" : "passed";
  }
  if (NAMED_AS_CHOICE.test(before)) return "chosen";
  return stance ?? byPredicate(mention.after) ?? byLabel(mention, role) ?? "mentioned";
}

/** A stance that is put in someone else's mouth is nobody's, and one that is hedged or kept for later only offers. */
export function qualify(stance: Stance, mention: Mention): Stance {
  if (stance === "mentioned" || isReported(mention)) return "mentioned";
  const { clause } = mention;
  const frames = [
    clause.sentence.text.slice(0, clause.start + mention.before.length),
    ...clause.sentence.labels.slice(0, 2),
  ];
  const isOnMenu = frames.some((text) => words.MENU_LABEL.test(text) && !/recommended|✓|my pick/.test(text));
  const isFor = stance === "chosen" || stance === "favoured";
  const isPutOff =
    isFor && words.FALLBACK.test(`${labelOf(mention)} ${withoutAsides(mention.before + mention.after.split(",")[0])}`);
  if (isPutOff) return "mentioned";
  return isOnMenu || isConditional(mention) || isDoubted(mention) ? "offered" : stance;
}

/** What a clause makes of an option that it names. `role` is what a label calls the decision, such as "Caterer". */
export function stanceOn(mention: Mention, role: RegExp): Stance {
  return qualify(said(mention, role), mention);
}
