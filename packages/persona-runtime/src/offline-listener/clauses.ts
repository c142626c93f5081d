import { DETERMINERS, HELPING_VERBS, OPENING_FILLERS, PREPOSITIONS, QUESTION_WORDS, SUBJECTS } from "./english.ts";
import { topicNamedIn } from "./own-phrases.ts";
import { isMark, stemSet, type Word } from "./words.ts";

/** A stretch of a sentence between commas or conjunctions: a whole clause, or one item of a list. */
export interface Stretch {
  words: Word[];
  /** The mark or conjunction before it. Where there are both, the conjunction. */
  joinedBy: string;
}

const CONJUNCTIONS = stemSet("and or but plus");
const SUBORDINATORS = stemSet("because since once given assuming although unless if so");
/** After these, "if" and "how" start what is being asked, and not a new clause. */
const TAKES_A_CLAUSE =
  stemSet(`know me us ask check confirm wonder see sure say explain advise clarify understand out hear curious
  idea what great helpful grateful appreciate it good useful even remember recall mind describe share outline is and or`);

function startsQuestion(words: readonly Word[], at: number, clause: readonly Word[]): boolean {
  const [word = "", next = ""] = [words[at]?.stem, words[at + 1]?.stem];
  const previous = clause.at(-1)?.stem ?? "";
  if (PREPOSITIONS.has(previous) || (TAKES_A_CLAUSE.has(previous) && previous !== "it")) return false;
  if (QUESTION_WORDS.has(word)) return word === "how" || (HELPING_VERBS.has(next) && !["which", "who"].includes(word));
  if (!HELPING_VERBS.has(word) || next !== "you") return false;
  // "How much for a service" is whole without a verb. "How much notice" still waits for its "do you".
  if (clause[0]?.stem === "how" && clause[2]?.stem === "for") return true;
  const last = clause.slice(-12).findLast(({ stem }) => QUESTION_WORDS.has(stem) || HELPING_VERBS.has(stem));
  return !(last && QUESTION_WORDS.has(last.stem));
}

function startsAside(words: readonly Word[], at: number, clause: readonly Word[]): boolean {
  const [word = "", next = ""] = [words[at]?.stem, words[at + 1]?.stem];
  const hasSubject = SUBJECTS.has(next) || DETERMINERS.has(next) || next === "@";
  const isSubordinate = SUBORDINATORS.has(word) || (word === "when" && SUBJECTS.has(next));
  const previous = clause.at(-1)?.stem ?? "";
  return isSubordinate && hasSubject && (word === "so" || !TAKES_A_CLAUSE.has(previous));
}

/**
 * Cuts at marks and conjunctions, and where a question or an aside starts with no mark before it.
 * A topic's own phrase is never cut, and no stretch holds two.
 */
export function stretchesOf(words: readonly Word[]): Stretch[] {
  const stretches: Stretch[] = [];
  let current: Stretch = { words: [], joinedBy: "" };
  const cut = (joinedBy: string): void => {
    if (current.words.length > 0) stretches.push(current);
    current = { words: [], joinedBy };
  };
  for (const [at, word] of words.entries()) {
    if (word.phrase && word.phrase === words[at - 1]?.phrase) {
      if (!isMark(word)) current.words.push(word);
      continue;
    }
    if (word.phrase && topicNamedIn(current.words)) cut("");
    const isFixedPair = word.text === "or" && ["no", "not"].includes(words[at + 1]?.text ?? "");
    if (isMark(word) || (CONJUNCTIONS.has(word.stem) && !isFixedPair)) {
      cut(word.text);
      continue;
    }
    const isUnderWay = current.words.length > 0;
    if (isUnderWay && (startsQuestion(words, at, current.words) || startsAside(words, at, current.words))) cut("");
    if (word.text === "so" && current.words.length === 0) current.joinedBy = "so";
    if (current.words.length > 0 || word.phrase || !OPENING_FILLERS.has(word.stem)) current.words.push(word);
  }
  cut("");
  return stretches;
}
