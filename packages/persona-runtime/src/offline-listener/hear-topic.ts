import type { Topic } from "../listener.ts";
import { BACK_REFERENCES, EVERYDAY_WORDS, PREPOSITIONS, QUESTION_WORDS } from "./english.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Context, type Match, matchCues } from "./match-cues.ts";
import { nearestExample } from "./match-examples.ts";
import type { Clause } from "./moods.ts";
import { NOT_MEANT } from "./signals.ts";
import type { Word } from "./words.ts";

/** How far round a clause its context reaches, which also keeps a very long sentence cheap. */
const REACH = { clauses: 4, words: 40 };

const isAsking = ({ mood }: Clause): boolean => mood === "ask" || mood === "item" || mood === "bare";
const wordsIn = (clauses: readonly Clause[]): Word[] => clauses.flatMap(({ words }) => words.slice(0, REACH.words));

export function unfamiliarIn(words: readonly Word[], { familiar }: Lexicon): Word[] {
  return words.filter(({ stem }) => !familiar.has(stem));
}

/** The clauses on either side that set this one's scene. */
function scenesOf(clauses: readonly Clause[], at: number): Clause[] {
  const before = clauses.slice(Math.max(0, at - REACH.clauses), at);
  const after = clauses.slice(at + 1, at + 1 + REACH.clauses);
  const nextMain = after.findIndex(
    ({ mood, joinedBy }) => mood !== "scene" || (joinedBy === "and" && mood === "scene"),
  );
  return [
    ...before.slice(before.findLastIndex(isAsking) + 1),
    ...after.slice(0, nextMain < 0 ? undefined : nextMain),
  ].filter(({ mood }) => mood === "scene");
}

/** In "the price and size of the battery", the last item's "of the battery" belongs to the first too. */
function sharedTail(clauses: readonly Clause[], at: number): Word[] {
  if (clauses[at]?.words.slice(-4).some(({ stem }) => PREPOSITIONS.has(stem))) return [];
  for (const { mood, words } of clauses.slice(at + 1, at + 1 + REACH.clauses)) {
    if (mood !== "item" && mood !== "bare") break;
    const from = words.findIndex(({ stem }) => ["of", "for", "on"].includes(stem));
    if (from > 0) return words.slice(from, from + REACH.words);
  }
  return [];
}

export function contextOf(clauses: readonly Clause[], at: number, earlier: readonly Word[]): Context {
  const before = wordsIn(clauses.slice(Math.max(0, at - REACH.clauses), at));
  const after = wordsIn(clauses.slice(at + 1, at + 1 + REACH.clauses));
  const words = clauses[at]?.words ?? [];
  const refersBack = words.some(({ stem }) => BACK_REFERENCES.has(stem));
  const namesNothing = words.filter(({ stem }) => !EVERYDAY_WORDS.has(stem)).length <= 1;
  const last = earlier.slice(-REACH.words);
  const antecedent = refersBack && namesNothing ? (before.length > 0 ? before : last) : [];
  return {
    near: [...wordsIn(scenesOf(clauses, at)), ...sharedTail(clauses, at), ...antecedent],
    far: [...before, ...after, ...(refersBack || namesNothing ? last : [])],
  };
}

/** An order has to be meant: a question about one, a what-if and a refusal are none. */
function canOrder({ words }: Clause, scenes: readonly Clause[]): boolean {
  const [first = "", second = ""] = words.map(({ stem }) => stem);
  const isEnquiry =
    QUESTION_WORDS.has(first) || (["do", "does", "did", "is", "are", "have", "has"].includes(first) && second !== "");
  return !isEnquiry && !NOT_MEANT.isIn([...words, ...wordsIn(scenes)]);
}

export interface Leeway {
  /** Whether a hint or a likeness will do, or only a cue in the clause itself. */
  takesHints: boolean;
  /** Whether a mere mention of an `askedOutright` topic will do. */
  takesMentions: boolean;
}

/** The one topic or order that a clause is about. */
export function topicOf(
  lexicon: Lexicon,
  clauses: readonly Clause[],
  at: number,
  earlier: readonly Word[],
  { takesHints, takesMentions }: Leeway,
): Topic | undefined {
  const clause = clauses[at];
  if (!clause) return undefined;
  const scenes = scenesOf(clauses, at);
  const context = contextOf(clauses, at, earlier);
  const isAllowed = (topic: Topic): boolean => !lexicon.orders.has(topic) || canOrder(clause, scenes);
  const isFamiliar = takesMentions || unfamiliarIn(clause.words, lexicon).length === 0;
  const isTrusted = ({ topic, isHint, isStretched }: Match): boolean => {
    if (!isAllowed(topic)) return false;
    if (!isHint && !isStretched) return true;
    return takesHints && isFamiliar && (takesMentions || !topic.askedOutright);
  };
  const match = matchCues(lexicon, clause.words, context).find(isTrusted);
  if (match || !takesHints) return match?.topic;

  const nearest = nearestExample(lexicon.examples, clause.words, (topic) => isAllowed(topic) && !topic.askedOutright);
  if (nearest || !isFamiliar || clause.mood === "item") return nearest?.topic;
  // "Warranty: what do you offer?" and "You mentioned a deposit. What is it?" name their topic outside the question.
  const isEmpty = clause.words.every(({ stem }) => EVERYDAY_WORDS.has(stem));
  const outside = isEmpty ? context.near : wordsIn(scenes);
  return matchCues(lexicon, [...outside, ...clause.words], { near: [], far: [] }).find(
    (each) => isTrusted(each) && !each.topic.askedOutright && !lexicon.orders.has(each.topic),
  )?.topic;
}
