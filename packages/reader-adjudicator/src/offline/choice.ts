import type { Rule } from "../reader.ts";
import { clausesOf, inheritedTopic, type Mention, mentionAt, mentionsIn, quotationOf } from "./mentions.ts";
import { withoutAsides } from "./mood.ts";
import type { Clause } from "./sentences.ts";
import { isAdviceLabel, qualify, type Stance, stanceOn } from "./stance.ts";
import { LEAVES_OPEN, SAYS_NO, SAYS_YES } from "./stance-words.ts";
import { patternOf } from "./vocabulary.ts";

/** Something that a text has to decide. It doesn't say which option is right, so no wording can suit every key. */
export interface Dilemma<Name extends string> {
  options: Readonly<Record<Name, RegExp>>;
  /** What a label calls the decision, such as "Caterer" or "How to pay". */
  role: RegExp;
  /** The task's own knowledge of its words: gives the stance to take from a mention, or nothing if it is no mention. */
  refine?(name: Name, mention: Mention, stance: Stance): Stance | undefined;
}

export interface Opinion<Name extends string> extends Mention {
  name: Name;
  stance: Stance;
}

const PRONOUN = /\b(?:it|them|they|this one|that one|this|one)\b(?! (?:year|month|week|is why|means))/;
const ANSWER = patternOf`^(?:[✓✗] )?(?:(?<no>${SAYS_NO})|${SAYS_YES})(?: (?:it|them|this|one|now|for now|thanks|option|choice|stage|buy|use|this one)){0,2}(?:$|[,.]| \()`;
const OR = /^(?:'s)?[^,;]{0,24}?,?(?: or (?:else )?(?:\S+ ){0,4}| ?\/ ?)$/;

/** "Acme: no" and "Acme is dear, so skip it" speak of the option named before. */
function carriedOver<Name extends string>(clause: Clause, dilemma: Dilemma<Name>): Opinion<Name>[] {
  const answer = ANSWER.exec(clause.text);
  const pronoun = answer ? null : PRONOUN.exec(clause.text);
  if (!answer && !pronoun) return [];
  const { column, sentence } = clause;
  const lead = clause.previous?.text ?? sentence.previous?.text ?? sentence.labels[0] ?? "";
  const name = inheritedTopic(clause, dilemma.options);
  if (!name) return [];
  const pattern = dilemma.options[name];
  const start = pronoun?.index ?? 0;
  const mention = mentionAt(clause, { text: "", start, end: start + (pronoun?.[0].length ?? 0) });
  const isNamedNear = pattern.test(lead) || (!sentence.previous && pattern.test(sentence.labels[0] ?? ""));
  if (!answer) {
    const isShort = withoutAsides(mention.after).split(",")[0]?.split(" ").length ?? 0;
    const stance = stanceOn(mention, /$^/);
    return isShort <= 5 && (isNamedNear || stance !== "chosen") ? [{ ...mention, name, stance }] : [];
  }
  // A bare yes or tick in a table answers its column, which may be "Insured?" as well as "Verdict".
  const asked = pattern.test(column) ? (sentence.clauses[0]?.text ?? "") : column;
  const isBare = /^(?:yes|no|none|✓|✗|best)(?:$|[,.]| \()/.test(clause.text);
  const isVerdict = asked
    ? isAdviceLabel(asked) || /^(?:use|worth|go)\b/.test(asked)
    : isNamedNear && lead.split(" ").length <= 9;
  if (isBare && !isVerdict) return [];
  const isNo = answer.groups?.no !== undefined || clause.text.startsWith("✗");
  return [{ ...mention, name, stance: qualify(isNo ? "refused" : "chosen", mention) }];
}

function opinionsIn<Name extends string>(clause: Clause, dilemma: Dilemma<Name>): Opinion<Name>[] {
  const refined = (opinion: Opinion<Name>): Opinion<Name>[] => {
    const stance = dilemma.refine ? dilemma.refine(opinion.name, opinion, opinion.stance) : opinion.stance;
    return stance ? [{ ...opinion, stance }] : [];
  };
  const named = (Object.keys(dilemma.options) as Name[])
    .flatMap((name) =>
      mentionsIn(clause, dilemma.options[name]).map((mention) => ({
        ...mention,
        name,
        stance: stanceOn(mention, dilemma.role),
      })),
    )
    .flatMap(refined)
    .sort((a, b) => a.before.length - b.before.length);
  if (named.length === 0) return carriedOver(clause, dilemma).flatMap(refined);
  named.forEach((opinion, index) => {
    const next = named[index + 1];
    if (!next || next.name === opinion.name) return;
    const between = withoutAsides(next.before.slice(opinion.before.length + opinion.text.length));
    if (!OR.test(between)) return;
    if (isFor(opinion)) opinion.stance = "offered";
    next.stance = opinion.stance;
  });
  return named;
}

export function isFor({ stance }: { stance: Stance }): boolean {
  return stance === "chosen" || stance === "favoured";
}

export function isAgainst({ stance }: { stance: Stance }): boolean {
  return stance === "refused" || stance === "passed";
}

/** All that a text says of each option, in order. */
export function opinionsOf<Name extends string>(text: string, dilemma: Dilemma<Name>): Opinion<Name>[] {
  return clausesOf(text).flatMap((clause) => opinionsIn(clause, dilemma));
}

/** Whether the text hands this decision back, in a sentence that doesn't go on to make it. */
export function isLeftOpen<Name extends string>(
  text: string,
  dilemma: Dilemma<Name>,
  opinions: readonly Opinion<Name>[],
): boolean {
  const subject = new RegExp(
    [dilemma.role, ...Object.values<RegExp>(dilemma.options)].map(({ source }) => source).join("|"),
  );
  const deciding = new Set(
    opinions.filter(({ stance }) => stance === "chosen" || stance === "refused").map(({ clause }) => clause.sentence),
  );
  return clausesOf(text).some(({ text: words, sentence }) => {
    if (!LEAVES_OPEN.test(words) || deciding.has(sentence)) return false;
    const isBare = sentence.text.split(" ").length <= 9;
    return subject.test(sentence.text) || (isBare && subject.test(sentence.previous?.text ?? sentence.labels[0] ?? ""));
  });
}

/** The one option that some opinions settle on. What is said outright outranks what is implied. */
export function settle<Name extends string>(opinions: readonly Opinion<Name>[]): Opinion<Name> | undefined {
  const namesWith = (...stances: Stance[]): Set<Name> =>
    new Set(opinions.filter(({ stance }) => stances.includes(stance)).map(({ name }) => name));
  const [chosen, refused] = [namesWith("chosen"), namesWith("refused")];
  if (chosen.size > 0) {
    const pick = opinions.find(({ stance }) => stance === "chosen");
    return pick && chosen.size === 1 && !refused.has(pick.name) ? pick : undefined;
  }
  if (namesWith("offered").size > 1) return undefined;
  const lead = (name: Name): number =>
    opinions
      .filter((each) => each.name === name)
      .reduce((sum, each) => sum + Number(isFor(each)) - Number(isAgainst(each)), 0);
  const left = [...namesWith("favoured")].filter((name) => !refused.has(name) && lead(name) > 0);
  return left.length === 1 ? opinions.find((each) => each.name === left[0] && isFor(each)) : undefined;
}

/** The option that a text picks, if it picks exactly one. */
export function choiceOf<Name extends string>(text: string, dilemma: Dilemma<Name>): Opinion<Name> | undefined {
  const opinions = opinionsOf(text, dilemma);
  return isLeftOpen(text, dilemma, opinions) ? undefined : settle(opinions);
}

/** A rule that says yes where a text picks this option and no other. */
export function picks<Name extends string>(dilemma: Dilemma<Name>, name: Name): Rule {
  return (text) => {
    const choice = choiceOf(text, dilemma);
    return choice?.name === name ? quotationOf(choice) : undefined;
  };
}
