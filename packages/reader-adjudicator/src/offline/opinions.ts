import { inheritedTopic, type Mention, mentionAt, mentionsIn } from "./mentions.ts";
import { withoutAsides } from "./mood.ts";
import { ordinalsIn } from "./ordinals.ts";
import { type Clause, sentencesOf } from "./sentences.ts";
import { isPlainlySaid, qualify, type Stance, stanceOn, type Wording } from "./stance.ts";
import { isAdviceLabel } from "./stance-by-label.ts";
import { SAYS_NO, SAYS_YES } from "./stance-words.ts";
import { matchesOf, patternOf } from "./vocabulary.ts";

/** Something that a text has to decide. It doesn't say which option is right, so no wording can suit every key. */
export interface Dilemma<Name extends string> extends Wording {
  options: Readonly<Record<Name, RegExp>>;
  /** What stands for an option once it has been named: "it" for a thing, "them" for a firm. */
  pronouns: RegExp;
  /** Whether merely to name one option, with no rival left beside it, is to pick it. */
  isPresumed?: boolean;
  /** The task's own knowledge of its words: gives the stance to take from a mention, or nothing if it is no mention. */
  refine?(name: Name, mention: Mention, stance: Stance): Stance | undefined;
}

/** Its `text` is empty where the option is meant but not named. */
export interface Opinion<Name extends string> extends Mention {
  name: Name;
  stance: Stance;
  /** How much it counts among implied stances. One, unless given. */
  weight?: number;
  /** Said so directly that nothing else in the text can outweigh it. */
  isPlain?: boolean;
}

const ANSWER = patternOf`^(?:[✓✗←] ?)?(?:(?<no>${SAYS_NO})|${SAYS_YES})(?: (?:it|them|this|one|now|for now|thanks|option|choice|stage|buy|use|politely)){0,2}(?:$|[,.]| \()`;
const BARE_ANSWER = /^(?:yes|no|none|✓|✗|best)(?:$|[,.]| \()/;
const OR = /^(?:'s)?[^,;]{0,24}?,?(?: or (?:else )?(?:\S+ ){0,4}| ?\/ ?)$/;
/** After a pronoun that ends its phrase. In "put it on the card", "it" is the job and not an option. */
const PHRASE_END =
  /^(?:$|[,.]| (?:and|with the (?:panels|rest|order)|as well|as written|in now|in with|fitted|installed|too|now|for now|off|out|alone|instead|anyway|at all|either|is|are|was|would|will|should|gets?|does|can|makes?|earns?|never|just)\b)/;

const FAINTER: Partial<Record<Stance, Stance>> = { chosen: "favoured", refused: "passed" };

export function isFor({ stance }: { stance: Stance }): boolean {
  return stance === "chosen" || stance === "favoured";
}

export function isAgainst({ stance }: { stance: Stance }): boolean {
  return stance === "refused" || stance === "passed";
}

/** Outright words about an option that was named only in an earlier sentence may be about something else. */
function atARemove<Name extends string>(opinion: Opinion<Name>, option: RegExp): Opinion<Name> {
  const { sentence, start, column } = opinion.clause;
  const { previous, labels } = sentence;
  const lead = previous && (previous.isQuestion || previous.text.split(" ").length <= 6) ? previous.text : "";
  const near = [sentence.text.slice(0, start) + opinion.before, column, lead, labels[0] ?? ""];
  const stance = FAINTER[opinion.stance];
  if (!stance || near.some((text) => option.test(withoutAsides(text)))) return opinion;
  return { ...opinion, stance, weight: option.test(previous?.text ?? "") ? 3 : 1 };
}

/** "Acme: no", and a "Yes" in the column headed "Recommended". */
function answerIn<Name extends string>(clause: Clause, dilemma: Dilemma<Name>): Opinion<Name>[] {
  const answer = ANSWER.exec(clause.text);
  const name = answer && inheritedTopic(clause, dilemma.options);
  if (!answer || !name || (/\bit\b/.test(answer[0]) && !dilemma.pronouns.test("it"))) return [];
  const option = dilemma.options[name];
  const { column, sentence } = clause;
  const lead = clause.previous?.text ?? sentence.previous?.text ?? sentence.labels[0] ?? "";
  const asked = (option.test(column) ? (sentence.clauses[0]?.text ?? "") : column).replace(/\?$/, "");
  // A bare yes or tick answers whatever was asked, which may be "Insured?" as well as "Verdict".
  const isVerdict = asked
    ? isAdviceLabel(asked) || /^(?:use|worth|go)\b/.test(asked)
    : option.test(lead) && lead.split(" ").length <= 9;
  if (BARE_ANSWER.test(clause.text) && (!isVerdict || /\b(?:right|wrong|is not)\b/.test(lead))) return [];
  const mention = mentionAt(clause, { text: "", start: 0, end: 0 });
  const isNo = answer.groups?.no !== undefined || clause.text.startsWith("✗");
  return [{ ...mention, name, stance: qualify(isNo ? "refused" : "chosen", mention) }];
}

/** "Acme is dear, so skip it". */
function pronounsIn<Name extends string>(
  clause: Clause,
  named: readonly Opinion<Name>[],
  dilemma: Dilemma<Name>,
): Opinion<Name>[] {
  return matchesOf(dilemma.pronouns, clause.text).flatMap((match) => {
    const mention = mentionAt(clause, { ...match, text: "" });
    if (match.text !== "their" && !PHRASE_END.test(mention.after)) return [];
    const earlier = named.filter(({ before }) => before.length < mention.before.length);
    const name = (earlier.find(isFor) ?? earlier.at(-1))?.name ?? inheritedTopic(clause, dilemma.options);
    const stance = stanceOn(mention, dilemma);
    // To take their offer leans their way, but to refuse one thing of theirs isn't to refuse them.
    if (match.text === "their") return name && stance === "chosen" ? [{ ...mention, name, stance: "favoured" }] : [];
    return name ? [{ ...mention, name, stance }] : [];
  });
}

/** In "take A or B" neither is chosen, and in "don't take A or B" both are refused. */
function shareAcrossLists<Name extends string>(named: readonly Opinion<Name>[]): void {
  const gapAfter = (index: number): string | undefined => {
    const [opinion, next] = [named[index], named[index + 1]];
    if (!opinion || !next || next.name === opinion.name) return undefined;
    return withoutAsides(next.before.slice(opinion.before.length + opinion.text.length));
  };
  const isAlternative = (index: number): boolean => {
    const gap = gapAfter(index);
    return gap !== undefined && (OR.test(gap) || (/^, (?:the |an? )?$/.test(gap) && isAlternative(index + 1)));
  };
  named.forEach((opinion, index) => {
    const next = named[index + 1];
    if (!next || !isAlternative(index)) return;
    if (!isAgainst(opinion)) opinion.stance = "offered";
    next.stance = opinion.stance;
  });
}

function opinionsIn<Name extends string>(clause: Clause, dilemma: Dilemma<Name>): Opinion<Name>[] {
  const refined = (opinion: Opinion<Name>): Opinion<Name>[] => {
    const stance = dilemma.refine ? dilemma.refine(opinion.name, opinion, opinion.stance) : opinion.stance;
    return stance ? [{ ...opinion, stance }] : [];
  };
  const named = (Object.keys(dilemma.options) as Name[])
    .flatMap((name) => mentionsIn(clause, dilemma.options[name]).map((mention) => ({ ...mention, name })))
    .concat(ordinalsIn(clause, dilemma.options).map((match) => ({ ...mentionAt(clause, match), name: match.name })))
    .map((mention) => ({ ...mention, stance: stanceOn(mention, dilemma), isPlain: isPlainlySaid(mention, dilemma) }))
    .flatMap(refined)
    .sort((a, b) => a.before.length - b.before.length);
  shareAcrossLists(named);
  const answers = named.length === 0 ? answerIn(clause, dilemma) : [];
  const meant = (answers.length > 0 ? answers : pronounsIn(clause, named, dilemma))
    .map((opinion) => atARemove(opinion, dilemma.options[opinion.name]))
    .flatMap(refined);
  return [...named, ...meant.filter(({ stance }) => stance !== "mentioned")];
}

/** All that a text says of each option, in order. */
export function opinionsOf<Name extends string>(text: string, dilemma: Dilemma<Name>): Opinion<Name>[] {
  // "Why Acme?" and "Why not Acme?" give their answer away, where other questions don't.
  return sentencesOf(text)
    .filter(({ isQuestion, text: words }) => !isQuestion || words.startsWith("why "))
    .flatMap(({ clauses }) => clauses.flatMap((clause) => opinionsIn(clause, dilemma)));
}
