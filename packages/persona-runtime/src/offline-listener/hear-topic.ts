import type { Topic } from "../listener.ts";
import { contextOf, isObjectOfPreposition } from "./context.ts";
import { isElsewhere } from "./elsewhere.ts";
import { EVERYDAY_WORDS } from "./english.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Match, matchCues, NO_CONTEXT } from "./match-cues.ts";
import { nearestExample } from "./match-examples.ts";
import type { Clause } from "./moods.ts";
import { topicNamedIn } from "./own-phrases.ts";
import { cited, citedWords, tracing } from "./trace.ts";
import type { Word } from "./words.ts";

/** How a clause is to be taken. */
export interface Leeway {
  /** Whether a hint or a likeness will do, or only a cue. */
  takesHints: boolean;
  /** Whether a mere mention of an `askedOutright` topic will do. */
  takesMentions?: boolean;
  /** The words before this sentence, which "it" may stand for. */
  earlier?: readonly Word[];
  /** What the clause before was about. */
  previous?: Topic | undefined;
}

export function unfamiliarIn(words: readonly Word[], { familiar }: Lexicon): Word[] {
  return words.filter(({ stem }) => !familiar.has(stem));
}

/** The one topic that a clause is about. */
export function topicOf(lexicon: Lexicon, clauses: readonly Clause[], at: number, leeway: Leeway): Topic | undefined {
  const { takesHints, takesMentions = false, earlier = [], previous } = leeway;
  const clause = clauses[at];
  if (!clause) return undefined;
  const context = contextOf(clauses, at, previous ? [] : earlier);
  const strangers = takesMentions ? 0 : unfamiliarIn(clause.words, lexicon).length;
  // One familiar word doesn't make "can you run a network cable to the study?" a question about cables.
  const isMostlyStrange = strangers >= 2 && strangers * 5 >= clause.words.length;
  const isTrusted = ({ topic, isHint, isStretched, score }: Match): boolean => {
    if (!isHint && !isStretched) return score > 1 || !isMostlyStrange;
    if (!takesHints || (topic.askedOutright && !takesMentions)) return false;
    return isHint ? strangers === 0 && !isObjectOfPreposition(clauses, at) : strangers <= 1;
  };

  const named = topicNamedIn(clause.words);
  if (named) {
    tracing.notes?.push(`${named.id}: ${citedWords(clause.words)} has the topic's own phrase.`);
    return named;
  }
  if (strangers > 0)
    tracing.notes?.push(`No card has these words: ${citedWords(unfamiliarIn(clause.words, lexicon))}.`);
  if (isElsewhere(lexicon, clause.words)) {
    tracing.notes?.push(
      `${citedWords(clause.words)} is about something unfamiliar, and has no word of the idiom's "inHand".`,
    );
    return undefined;
  }

  const fitting = matchCues(lexicon, clause.words, context);
  const matches = fitting.filter(isTrusted);
  const [best] = matches;
  tracing.notes?.push(
    ...fitting.map((match) => {
      const fate =
        match === best ? "" : matches.includes(match) ? ", but another fits better" : ", but is too weak here";
      return `${match.topic.id}: the ${match.isHint ? "hint" : "cue"} ${cited(match.cue)} fits${fate}.`;
    }),
  );
  // In "is there a loan, and what are the fees?", the fees are the loan's.
  const goesOn = best?.isHint && matches.some(({ topic, isHint }) => topic === previous && !isHint);
  if (best || !takesHints) return goesOn ? previous : best?.topic;

  const nearest = nearestExample(
    lexicon.examples,
    clause.words,
    (topic) => !(topic.askedOutright && topic.cues) && !(takesMentions && topic.cues),
  );
  if (nearest || previous || strangers > 1 || clause.mood === "item") return nearest?.topic;

  // "Warranty: what do you offer?" and "You mentioned a deposit. Is that so?" name their topic outside the question.
  const isEmpty = clause.words.every(({ stem }) => EVERYDAY_WORDS.has(stem));
  return [context.near, context.recalled]
    .filter((outside) => outside.length > 0)
    .flatMap((outside) => matchCues(lexicon, [...outside, ...clause.words], NO_CONTEXT))
    .find(({ topic, isHint }) => (isEmpty || !isHint) && !topic.askedOutright)?.topic;
}
