import { EVERYDAY_WORDS, PREPOSITIONS } from "./english.ts";
import type { Context } from "./match-cues.ts";
import type { Clause } from "./moods.ts";
import { stemSet, type Word } from "./words.ts";

/** How far round a clause its context reaches, which also keeps a very long sentence cheap. */
const REACH = { clauses: 4, words: 40 };

const PRONOUNS = stemSet("it its they them their yours either");
/** These stand for something only when no noun follows: "is that so?", but not "is that roof sound?". */
const POINTERS = stemSet("that this those these one");
const GOVERNING = stemSet("of for on with including");

const isAsking = ({ mood }: Clause): boolean => mood === "ask" || mood === "item" || mood === "bare";
const isPreamble = ({ mood, words }: Clause): boolean => mood === "scene" || mood === "courtesy" || words.length === 1;
const wordsIn = (clauses: readonly Clause[]): Word[] => clauses.flatMap(({ words }) => words.slice(0, REACH.words));
const before = (clauses: readonly Clause[], at: number): Clause[] => clauses.slice(Math.max(0, at - REACH.clauses), at);
const after = (clauses: readonly Clause[], at: number): Clause[] => clauses.slice(at + 1, at + 1 + REACH.clauses);

export function refersBack(words: readonly Word[]): boolean {
  return words.some(
    ({ stem }, at) => PRONOUNS.has(stem) || (POINTERS.has(stem) && EVERYDAY_WORDS.has(words[at + 1]?.stem ?? "it")),
  );
}

/** The words of the clauses on either side that set this one's scene. */
export function scenesOf(clauses: readonly Clause[], at: number): Word[] {
  const [earlier, later] = [before(clauses, at), after(clauses, at)];
  const end = later.findIndex(({ mood, joinedBy }, index) => mood !== "scene" || (index === 0 && joinedBy === "and"));
  const around = [...earlier.slice(earlier.findLastIndex(isAsking) + 1), ...later.slice(0, end < 0 ? undefined : end)];
  return wordsIn(around.filter(({ mood }) => mood === "scene"));
}

/** In "the price and size of the van", the last item's "of the van" belongs to the first too. */
function sharedTail(clauses: readonly Clause[], at: number): Word[] {
  if (clauses[at]?.words.slice(-4).some(({ stem }) => PREPOSITIONS.has(stem))) return [];
  for (const { mood, words } of after(clauses, at)) {
    if (mood !== "item" && mood !== "bare") break;
    const from = words.findIndex(({ stem }) => GOVERNING.has(stem));
    if (from > 0) return words.slice(from, from + REACH.words);
  }
  return [];
}

/** In "the warranty on parts and labour", "labour" is no question of its own. */
export function isObjectOfPreposition(clauses: readonly Clause[], at: number): boolean {
  const clause = clauses[at];
  if (!clause || !isAsking(clause) || clause.mood === "ask" || clause.words.length > 2) return false;
  const head = before(clauses, at).findLast(({ words }) => words.length > 2);
  return head?.words.slice(-3).some(({ stem }) => GOVERNING.has(stem)) ?? false;
}

export function contextOf(clauses: readonly Clause[], at: number, earlier: readonly Word[]): Context {
  const words = clauses[at]?.words ?? [];
  const sameSentence = wordsIn(before(clauses, at));
  const lastSentence = earlier.slice(-REACH.words);
  const subjects = words.filter(({ stem }) => !EVERYDAY_WORDS.has(stem)).length;
  const isReferring = refersBack(words);

  return {
    near: [...scenesOf(clauses, at), ...sharedTail(clauses, at), ...(isReferring ? sameSentence : [])],
    recalled: isReferring && subjects <= 2 && before(clauses, at).every(isPreamble) ? lastSentence : [],
    far: [...sameSentence, ...wordsIn(after(clauses, at)), ...(isReferring || subjects <= 2 ? lastSentence : [])],
  };
}
