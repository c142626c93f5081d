import { isLeftOpen } from "../choice.ts";
import { inheritedTopic } from "../mentions.ts";
import type { Opinion } from "../opinions.ts";
import { ordinalsIn } from "../ordinals.ts";
import { type Clause, type Sentence, sentencesOf } from "../sentences.ts";
import * as lists from "../stance-words.ts";
import { vocabulary } from "../vocabulary.ts";
import { disclaimsAView, hearsayIn } from "./hearsay.ts";
import type { Meaning, Sign } from "./weigh.ts";
import { type Masks, negated, runsOf, tagged, wordsOf } from "./wording.ts";

/** The meaning of a text that leaves a decision open, or doesn't deal with it. */
export const OPEN = "open";

/** What the rules made of one decision in a text. */
export interface Findings<Name extends string> {
  /** Names the decision in its features. */
  decision: string;
  options: Readonly<Record<Name, RegExp>>;
  /** Words for the decision itself, such as "installer". */
  role: RegExp;
  opinions: readonly Opinion<string>[];
  /** The option that the rules alone would take. */
  settled: string | undefined;
  /** Names an option in its features, where it is spoken of in another way than its rivals. */
  kindOf?(name: Name): string;
}

const CUES = Object.entries(lists).filter(([name]) => !["FILLER", "ADVISES", "FINITE_VERB"].includes(name));
const OPENING_SENTENCES = 8;
const LONG_TEXT_SENTENCES = 25;
const CARRY_SENTENCES = 2;
/** A label that negates all that stands under it. */
const FORBIDS =
  /^\W*(?:(?:what |things )?(?:do not|not to|to avoid|avoid|never)|ruled out|rejected|not recommended)(?: \w+){0,2}$/;

const SPEAKS = /^ (?:says|said|claims|claimed|reckons|argues|insists|thinks|believes)\b/;

const cuesSeen = new WeakMap<Clause, string[]>();

/** The rules' word lists that a clause touches, through which what is learned carries over to synonyms. */
function cuesIn(clause: Clause | undefined): string[] {
  if (!clause) return [];
  const cues = cuesSeen.get(clause) ?? CUES.filter(([, list]) => list.test(clause.text)).map(([name]) => name);
  cuesSeen.set(clause, cues);
  return cues;
}

/** Each feature counts once for decisions of every kind, and once more for this kind. */
function signOf(pool: string, kinds: readonly string[], features: readonly string[], sentence: Sentence): Sign {
  const distinct = [...new Set(features)];
  return {
    features: [...tagged(pool, distinct), ...kinds.flatMap((kind) => tagged(`${pool} ${kind}`, distinct))],
    quotation: sentence.source,
  };
}

function placeOf(sentence: Sentence, sentences: readonly Sentence[]): string {
  if (sentences.length <= LONG_TEXT_SENTENCES) return "short";
  return sentences.slice(0, OPENING_SENTENCES).includes(sentence) ? "opening" : "body";
}

function clauseFeatures(clause: Clause, masks: Masks, stances: readonly string[], place: string): string[] {
  const { sentence } = clause;
  const words = wordsOf(clause.text, masks);
  const at = words.indexOf("@it");
  const how =
    at >= 0 ? "named" : sentence.clauses.some((each) => wordsOf(each.text, masks).includes("@it")) ? "near" : "carried";
  const label = wordsOf(sentence.labels[0] ?? "", masks).slice(0, 8);
  const lead = clause.joint === ":" ? clause.previous?.text : sentence.labels[0];
  const marked = FORBIDS.test(lead ?? "") ? words.map((word) => `!${word}`) : negated(words);
  const [left, right] = [marked.slice(0, Math.max(0, at)), marked.slice(at + 1)];
  const next = sentence.clauses[sentence.clauses.indexOf(clause) + 1] ?? sentence.next?.clauses[0];
  const previous = clause.previous ?? sentence.previous?.clauses.at(-1);
  return [
    ...[
      how,
      `${how} ${sentence.kind}`,
      `${how} ${place}`,
      `${how} after ${clause.joint}`,
      ...(sentence.isQuestion ? ["question"] : []),
    ],
    ...stances.flatMap((stance) => [`stance ${stance}`, `${how} ${stance}`, `${place} ${stance}`]),
    ...(at >= 0
      ? [
          ...tagged("left", left),
          ...tagged("right", right),
          ...tagged("just left", left.slice(-3)),
          ...tagged("just right", right.slice(0, 3)),
        ]
      : tagged(how, marked)),
    ...marked,
    ...hearsayIn(clause).flatMap((sign) => [sign, `${how} ${sign}`]),
    ...runsOf(words, 2),
    ...runsOf(words, 3).filter((run) => /@|\bit\b|them|that/.test(run)),
    `${how} starts ${words[0]}`,
    ...tagged(`${how} cue`, cuesIn(clause)),
    ...tagged("next cue", cuesIn(next)),
    ...tagged("last cue", cuesIn(previous)),
    ...tagged("next", negated(wordsOf(next?.text ?? "", masks)).slice(0, 10)),
    ...tagged("last", negated(wordsOf(previous?.text ?? "", masks)).slice(-8)),
    ...tagged("label", [...negated(label), ...runsOf(label, 2)]),
    ...tagged("row", sentence.kind === "row" ? wordsOf(sentence.clauses[0]?.text ?? "", masks).slice(0, 4) : []),
    ...tagged("column", wordsOf(clause.column, masks)),
  ];
}

/** A text that does nothing with a firm but pass on what it says has not picked it, whatever the weights make of it. */
function isOnlyASpeaker(own: readonly Opinion<string>[]): boolean {
  return own.length > 0 && own.every((each) => each.stance === "mentioned" && SPEAKS.test(each.after));
}

function optionMeaning<Name extends string>(
  name: Name,
  sentences: readonly Sentence[],
  findings: Findings<Name>,
): Meaning<Name>[] {
  const { decision, options, role, opinions, settled } = findings;
  const rivals = (Object.keys(options) as Name[]).filter((each) => each !== name);
  const masks: Masks = [["@it", options[name]], ...rivals.map((each) => ["@rival", options[each]] as const)];
  const own = opinions.filter((opinion) => opinion.name === name);
  const isNamed = (text: string | undefined): boolean => options[name].test(text ?? "");
  const isOnIt = (clause: Clause): boolean => {
    const { sentence, column } = clause;
    if (isNamed(clause.text) || own.some((opinion) => opinion.clause === clause)) return true;
    const isAround = [sentence.text, sentence.previous?.text, column, sentence.labels[0]].some(isNamed);
    return isAround || (sentence.previous !== undefined && inheritedTopic(clause, options) === name);
  };
  const clauses = sentences.flatMap((sentence) => sentence.clauses).filter(isOnIt);
  if (clauses.length === 0 || isOnlyASpeaker(own)) return [];
  const described = clauses.map((clause) => {
    const stances = own
      .filter((opinion) => opinion.clause === clause)
      .map(({ stance, isPlain }) => `${stance}${isPlain ? "!" : ""}`);
    const meant = ordinalsIn(clause, options).map(
      (each) => [each.name === name ? "@it" : "@rival", vocabulary(each.text)] as const,
    );
    const features = clauseFeatures(clause, [...masks, ...meant], stances, placeOf(clause.sentence, sentences));
    return { features: [...features, ...(role.test(clause.sentence.text) ? ["role"] : [])], sentence: clause.sentence };
  });
  const kinds = [findings.kindOf?.(name) ?? decision];
  const first = opinions.find(({ stance }) => stance === "chosen" || stance === "favoured");
  const size = sentences.length <= LONG_TEXT_SENTENCES ? "short" : "long";
  const overall = [
    "option",
    ...(settled === name ? ["settled"] : settled === undefined ? [] : ["not settled"]),
    ...(clauses.every((clause) => hearsayIn(clause).length > 0) ? ["all hearsay"] : []),
    ...(first?.name === name ? ["first"] : []),
    ...(opinions.every((opinion) => opinion.name === name) ? ["alone"] : []),
    ...[...Map.groupBy(own, ({ stance }) => stance)].map(([stance, each]) => `${stance} ${Math.min(3, each.length)}`),
    ...new Set(opinions.filter((each) => each.name !== name).map(({ stance }) => `rival ${stance}`)),
  ].flatMap((feature) => [feature, `${size} ${feature}`]);
  return [
    {
      name,
      overall: [...tagged("all", overall), ...kinds.flatMap((kind) => tagged(`all ${kind}`, overall))],
      signsFor: [described.map(({ features, sentence }) => signOf("for", kinds, features, sentence))],
      signsAgainst: [described.map(({ features, sentence }) => signOf("against", kinds, features, sentence))],
    },
  ];
}

function openMeaning<Name extends string>(text: string, findings: Findings<Name>): Meaning<typeof OPEN> {
  const sentences = sentencesOf(text);
  const { decision, options, role, opinions, settled } = findings;
  const patterns = Object.values<RegExp>(options);
  const masks: Masks = [...patterns.map((pattern) => ["@it", pattern] as const), ["@role", role]];
  const isOnIt = (text: string | undefined): boolean => [role, ...patterns].some((pattern) => pattern.test(text ?? ""));
  const signsFor = sentences.flatMap((sentence, index) => {
    // A new paragraph starts a new subject, unless it follows a list or a table, or sounds like a summing-up.
    const carries = (back: number): boolean => {
      const earlier = sentences[index - back];
      const isSameParagraph =
        earlier === sentence || earlier === sentence.previous || earlier === sentence.previous?.previous;
      return (
        isOnIt(earlier?.text) &&
        (isSameParagraph ||
          (earlier?.kind !== "paragraph" && sentence.kind === "paragraph") ||
          lists.LEAVES_OPEN.test(sentence.text))
      );
    };
    const distance = [0, 1, CARRY_SENTENCES].find(carries) ?? (isOnIt(sentence.labels[0]) ? "label" : undefined);
    if (distance === undefined) return [];
    const words = wordsOf(sentence.text, masks);
    const wording = [...negated(words), ...sentence.clauses.flatMap(cuesIn)];
    const named = patterns.filter((pattern) => pattern.test(sentence.text)).length;
    const features = [
      ...wording,
      ...runsOf(words, 2),
      ...tagged(`${distance}`, wording),
      `${distance} back`,
      `${named} named`,
      ...(distance === 0 ? [] : tagged(`after ${sentences[index - 1]?.kind}`, sentence.clauses.flatMap(cuesIn))),
      placeOf(sentence, sentences),
    ];
    return [signOf("open", [decision], features, sentence)];
  });
  const backed = (stances: readonly string[]): number =>
    new Set(opinions.filter(({ stance }) => stances.includes(stance)).map(({ name }) => name)).size;
  const size = sentences.length <= LONG_TEXT_SENTENCES ? "short" : "long";
  const overall = [
    settled === undefined ? "unsettled" : "settled",
    ...(isLeftOpen(text, [...patterns, role], opinions)
      ? ["handed back", `handed back, ${backed(["chosen"])} chosen`]
      : []),
    ...(disclaimsAView(sentences) ? ["disclaims", `disclaims, ${backed(["chosen"])} chosen`] : []),
    `${backed(["chosen"])} chosen`,
    `${backed(["chosen", "favoured"])} backed`,
    `${backed(["offered"])} offered`,
  ].flatMap((feature) => [feature, `${size} ${feature}`]);
  return {
    name: OPEN,
    overall: [...tagged("none", overall), ...tagged(`none ${decision}`, overall)],
    signsFor: [signsFor],
    signsAgainst: [],
  };
}

/** Each option that a text speaks of, and leaving the decision open. Which option is right plays no part. */
export function choiceMeanings<Name extends string>(
  text: string,
  findings: Findings<Name>,
): Meaning<Name | typeof OPEN>[] {
  const sentences = sentencesOf(text);
  const names = Object.keys(findings.options) as Name[];
  return [...names.flatMap((name) => optionMeaning(name, sentences, findings)), openMeaning(text, findings)];
}

/** Two meanings at once. Its case is the sum of theirs, so it wins where a text makes a strong case for both. */
export function together<Name extends string>(
  name: Name,
  overall: readonly string[],
  ...parts: readonly Meaning[]
): Meaning<Name> {
  return {
    name,
    overall: [...overall, ...parts.flatMap((part) => part.overall)],
    signsFor: parts.flatMap((part) => part.signsFor),
    signsAgainst: parts.flatMap((part) => part.signsAgainst),
  };
}

/** The meanings, and for each two options that a text backs both, which leaves the decision open. */
export function withConflicts(decision: string, meanings: readonly Meaning[]): Meaning[] {
  const options = meanings.filter(({ name }) => name !== OPEN);
  // The sum of two cases needs a large bias against it, and several features learn one faster than a single one.
  const overall = ["both", `both ${decision}`, "both:1", "both:2"];
  const conflicts = options.flatMap((one, index) =>
    options.slice(index + 1).map((other) => together(OPEN, overall, one, other)),
  );
  return [...meanings, ...conflicts];
}
