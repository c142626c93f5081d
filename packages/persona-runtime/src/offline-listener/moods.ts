import type { Stretch } from "./clauses.ts";
import { DETERMINERS, HELPING_VERBS, PREPOSITIONS, QUESTION_WORDS, SUBJECTS } from "./english.ts";
import { isOnlyOwnPhrase } from "./own-phrases.ts";
import { CAUTION, COURTESY, IMPERATIVE, OFFER, REFUSAL, REQUEST, SCENE, WISH } from "./signals.ts";
import { stemSet } from "./words.ts";

/**
 * `ask` is a question or a request. `item` goes on from one ("…, lead time and warranty"), and `bare` is a phrase with no verb
 * and no question round it. `scene` qualifies an ask ("for the small size, …"). The other two ask for nothing.
 */
export type Mood = "ask" | "item" | "bare" | "scene" | "statement" | "courtesy";

export interface Clause extends Stretch {
  mood: Mood;
}

const PLAIN_VERBS = stemSet("do be wait look keep let read have check not like love pass go get take send need want");
const ADDING = stemSet("for with without on about");
const RELATIVES = stemSet("who whose which");
const REPORTING_VERBS = stemSet("said says told mentioned gave sent wants got came went seems thinks lives");

function isInverted({ words, joinedBy }: Stretch, hasQuestionMark: boolean): boolean {
  const [first = "", second = ""] = words.map((word) => word.stem);
  if (!HELPING_VERBS.has(first) || (first === "am" && second !== "i")) return false;
  if (SUBJECTS.has(second)) return true;
  if (joinedBy === "" || joinedBy === ":") return hasQuestionMark || !PLAIN_VERBS.has(second);
  return hasQuestionMark || (DETERMINERS.has(second) && !["a", "an"].includes(second));
}

function isStatement({ words }: Stretch): boolean {
  const [first = ""] = words.map((word) => word.stem);
  if (SUBJECTS.has(first)) return true;
  const verb = words.findIndex(({ stem }) => HELPING_VERBS.has(stem) || REPORTING_VERBS.has(stem));
  // In "the rate you would give", the verb belongs to a clause inside the phrase.
  const isInner = words.slice(0, verb).some(({ stem }, at) => at > 0 && (SUBJECTS.has(stem) || stem === "that"));
  return verb >= 0 && !isInner;
}

/** What a stretch is, taken by itself. Only its neighbours can tell about "when you send it" or "who lives there". */
function ownMood(stretch: Stretch, hasQuestionMark: boolean): Mood | "dependent" | "relative" {
  const { words, joinedBy } = stretch;
  const [first = "", second = ""] = words.map((word) => word.stem);
  // A topic's own phrase is a noun, whatever verbs it holds.
  if (isOnlyOwnPhrase(words)) return QUESTION_WORDS.has(first) && joinedBy !== "and" ? "ask" : "bare";
  const isPolite = COURTESY.isIn(words);
  if (QUESTION_WORDS.has(first)) {
    if (isPolite && words.length <= 5) return "courtesy";
    if (first === "when" && (SUBJECTS.has(second) || DETERMINERS.has(second) || second === "@")) return "dependent";
    const isRelative = RELATIVES.has(first) && joinedBy === "," && !words.some(({ stem }) => stem === "you");
    return isRelative || (joinedBy === "and" && !HELPING_VERBS.has(second)) ? "relative" : "ask";
  }
  if (first === "do" && second === "not" && !hasQuestionMark) return isPolite ? "courtesy" : "statement";
  if (REFUSAL.isIn(words)) return "statement";
  if (isInverted(stretch, hasQuestionMark) && !(isPolite && first === "have")) return "ask";
  if (WISH.isIn(words)) return "ask";
  if (
    OFFER.isIn(words) ||
    (isPolite && !/\b(could|can) you|\bif you could/.test(words.map((word) => word.text).join(" ")))
  ) {
    return "courtesy";
  }
  if (PREPOSITIONS.has(first) && QUESTION_WORDS.has(second)) return "ask";
  if (CAUTION.isIn(words)) return "statement";
  if (joinedBy === "so" && isStatement(stretch) && !REQUEST.isIn(words)) return "statement";
  if (["if", "that"].includes(first) && ["and", "or"].includes(joinedBy) && !HELPING_VERBS.has(second))
    return "dependent";
  if (first === "to" && joinedBy === "") return "scene";
  if (REQUEST.isIn(words)) return "ask";
  // In "I'll read it and send it on", the second verb is no command.
  if (IMPERATIVE.isIn(words)) return ["and", "or"].includes(joinedBy) && !hasQuestionMark ? "bare" : "ask";
  // In "a price for the van, and for the trailer", the second phrase is one more thing asked for.
  if (SCENE.isIn(words)) return ["and", "or"].includes(joinedBy) && ADDING.has(first) ? "bare" : "scene";
  return isStatement(stretch) ? "statement" : "bare";
}

/** `isAsked` says that the sentence asks something whatever its form: it ends in "?", or is listed under a request. */
export function clausesOf(stretches: readonly Stretch[], hasQuestionMark: boolean, isAsked: boolean): Clause[] {
  const own = stretches.map((stretch) => ownMood(stretch, hasQuestionMark));
  const lastAsk = own.lastIndexOf("ask");
  const clauses: Clause[] = [];
  let lastMain: Mood | undefined;
  stretches.forEach((stretch, at) => {
    const previous = clauses.at(-1)?.mood;
    const isAfterAsk = lastMain === "ask";
    let mood = own[at] ?? "bare";
    if (mood === "relative") {
      const isAside = (lastMain === "statement" || lastMain === "courtesy" || previous === "scene") && !isAfterAsk;
      const isSoleAsk = isAsked && at > lastAsk;
      mood = (isAside && !isSoleAsk) || (stretch.words[0]?.stem === "which" && !isAsked) ? "statement" : "ask";
    } else if (mood === "dependent") {
      const goesOn = isAfterAsk && stretch.joinedBy !== "" && at >= lastAsk;
      mood = goesOn || (isAsked && lastAsk < 0) ? "ask" : "scene";
    } else if (mood === "bare") {
      const isLabel = stretches[at + 1]?.joinedBy === ":" && at < lastAsk;
      const startsAfresh =
        [":", ";"].includes(stretch.joinedBy) || (previous === "courtesy" && stretch.joinedBy === ",");
      if (isLabel || stretch.joinedBy === "(") mood = "scene";
      else if (previous === "scene" && !startsAfresh && (stretch.joinedBy !== "," || at < lastAsk)) mood = "scene";
      else if (isAfterAsk) mood = "item";
      else if (lastMain && !startsAfresh) mood = lastMain;
    }
    if (mood !== "scene" && mood !== "item") lastMain = mood;
    clauses.push({ ...stretch, mood });
  });
  if (!hasQuestionMark || clauses.some(({ mood }) => mood === "ask")) return clauses;
  // "You're insured, right?" and "For the battery?" are questions by their mark alone.
  const hasBare = clauses.some(({ mood, words }) => mood === "bare" && words.some(({ text }) => text !== "@"));
  const raised: Mood = clauses.some(({ mood }) => mood === "statement") ? "statement" : "scene";
  return hasBare ? clauses : clauses.map((each) => (each.mood === raised ? { ...each, mood: "ask" } : each));
}
