import { type Clause, type Sentence, sentencesOf } from "./sentences.ts";
import { matchesOf, vocabulary, type WordMatch } from "./vocabulary.ts";

/** Some words in their clause. */
export interface Mention {
  text: string;
  before: string;
  after: string;
  clause: Clause;
}

const REACH = 220;
const LOOK_BACK = 5;

export function mentionAt(clause: Clause, { text, start, end }: WordMatch): Mention {
  const before = clause.text.slice(Math.max(0, start - REACH), start);
  return { text, before, after: clause.text.slice(end, end + REACH), clause };
}

export function mentionsIn(clause: Clause, pattern: RegExp): Mention[] {
  return matchesOf(pattern, clause.text).map((match) => mentionAt(clause, match));
}

const stated = new WeakMap<readonly Sentence[], readonly Clause[]>();

/** Every clause that states something, which a question doesn't. */
export function clausesOf(text: string): readonly Clause[] {
  const sentences = sentencesOf(text);
  const clauses =
    stated.get(sentences) ?? sentences.flatMap((sentence) => (sentence.isQuestion ? [] : sentence.clauses));
  stated.set(sentences, clauses);
  return clauses;
}

export function mentionsOf(text: string, pattern: RegExp): Mention[] {
  return clausesOf(text).flatMap((clause) => mentionsIn(clause, pattern));
}

export function quotationOf(found: { clause: Clause } | undefined): string | undefined {
  return found?.clause.sentence.source;
}

/** The sentences before this one in its paragraph, nearest first. */
export function earlierSentences(sentence: Sentence): string[] {
  const texts: string[] = [];
  for (let each = sentence.previous; each && texts.length < LOOK_BACK; each = each.previous) texts.push(each.text);
  return texts;
}

/** Whether a topic is named in the clause's sentence, its column, its paragraph so far or the labels above it. */
export function isAbout({ sentence, column }: Clause, topic: RegExp): boolean {
  return [sentence.text, column, ...earlierSentences(sentence), ...sentence.labels].some((text) => topic.test(text));
}

/** As `isAbout`, or named in the next sentence of the paragraph. */
export function isNear(clause: Clause, topic: RegExp): boolean {
  return isAbout(clause, topic) || topic.test(clause.sentence.next?.text ?? "");
}

/** What follows one of these is a yardstick, and not what the sentence is about. */
const YARDSTICK = vocabulary(
  "than, unlike, match*, versus, vs.?, beats?, instead of, over, prefer* ~ to, compared (to|with)",
);

type Topics<Name extends string> = Readonly<Record<Name, RegExp>>;

function namedIn<Name extends string>(text: string, topics: Topics<Name>): Name[] {
  const isYardstick = (start: number): boolean => {
    const lead = text.slice(Math.max(0, start - 24), start);
    if (/(?:,|\band) not (?:from |by )?$|[,\d] against $/.test(lead)) return true;
    return matchesOf(YARDSTICK, lead).some(({ end }) => /^ (?:the |an? )?$/.test(lead.slice(end)));
  };
  return (Object.keys(topics) as Name[])
    .flatMap((name) => matchesOf(topics[name], text).map(({ start }) => ({ name, start })))
    .filter(({ start }) => !isYardstick(start))
    .sort((a, b) => a.start - b.start)
    .map(({ name }) => name);
}

function onlyOne<Name>(names: readonly Name[]): Name | undefined {
  return new Set(names).size === 1 ? names[0] : undefined;
}

/** Which of some rival topics a clause carries on about, going by what stands before it and above it. */
export function inheritedTopic<Name extends string>(clause: Clause, topics: Topics<Name>): Name | undefined {
  const { sentence, column, start } = clause;
  const lead = sentence.text.slice(0, start);
  const near =
    onlyOne(namedIn(column, topics)) ??
    namedIn(lead.replace(/\([^()]*\)/g, ""), topics).at(-1) ??
    namedIn(lead, topics).at(-1);
  if (near) return near;
  for (let earlier = sentence.previous, back = 0; earlier && back < LOOK_BACK; earlier = earlier.previous, back += 1) {
    const [subject] = earlier.clauses
      .map(({ text }) => namedIn(text, topics)[0])
      .filter((name) => name !== undefined)
      .slice(-1);
    if (subject) return subject;
  }
  for (const label of sentence.labels) {
    const names = namedIn(label, topics);
    if (names.length > 0) return onlyOne(names);
  }
  return undefined;
}

/** Which of some rival topics a mention belongs to: the one named nearest before it, else after it, else above it. */
export function topicOf<Name extends string>(mention: Mention, topics: Topics<Name>): Name | undefined {
  const { before, after, text, clause } = mention;
  const attached =
    /^[^,(]{0,14}?\b(?:for|from|with|by|at|on) (?:\S+ ){0,2}[^\s,]+|^ \([^)]{1,30}/.exec(after)?.[0] ?? "";
  const object = /^ (?:about|against) \S+/.exec(after)?.[0] ?? "";
  const own = namedIn(object, topics)[0] ?? namedIn(before + text, topics).at(-1) ?? namedIn(attached, topics)[0];
  if (own) return own;
  const { sentence } = clause;
  const isCarriedOn = /\b(?:it|its|they|their|he|his|she|her)\b/.test(before) || clause.previous !== undefined;
  const inherited = inheritedTopic(clause, topics);
  const later = namedIn(sentence.text.slice(clause.start + before.length), topics)[0];
  return isCarriedOn ? (inherited ?? later) : (namedIn(after, topics)[0] ?? inherited ?? later);
}
