import { clausesOf, earlierSentences } from "./mentions.ts";
import { type Dilemma, isFor, type Opinion, opinionsOf } from "./opinions.ts";
import type { Sentence } from "./sentences.ts";
import { settle } from "./settle.ts";
import { LEAVES_OPEN } from "./stance-words.ts";

const PICKS_FROM_A_MENU = /^(?:pick|choose) (?:the one|one|whichever|[ab] if)\b|^all (?:three|four) are/;

const OF_A_MENU = /^(?:\w+ )?(?:either|both|all|whichever|pick|choose|take your)\b/;

function isContested(opinions: readonly Opinion<string>[]): boolean {
  return new Set(opinions.map(({ name }) => name)).size > 1;
}

/** The sentences that hand a decision back to the reader. */
function openSentences(text: string): Sentence[] {
  return clausesOf(text).flatMap((clause) => (LEAVES_OPEN.test(clause.text) ? [clause.sentence] : []));
}

/** Whether the text hands this decision back, in a sentence that doesn't go on to make it. */
export function isLeftOpen<Name extends string>(
  text: string,
  options: readonly RegExp[],
  opinions: readonly Opinion<Name>[],
): boolean {
  const isNamed = (words: string | undefined): boolean => options.some((option) => option.test(words ?? ""));
  const outright = opinions.filter(({ stance }) => stance === "chosen" || stance === "refused");
  return openSentences(text).some((sentence) => {
    if (outright.some(({ clause }) => clause.sentence === sentence && !LEAVES_OPEN.test(clause.text))) return false;
    if (sentence.clauses.some((clause) => LEAVES_OPEN.test(clause.text) && isNamed(clause.text))) return true;
    // Where the open words name nothing, they may be about something else, so they undo only what was merely implied.
    if (
      !outright.some(({ isPlain, clause }) => isPlain && !clause.previous) &&
      isContested(opinions.filter(isFor)) &&
      OF_A_MENU.test(sentence.text)
    )
      return true;
    if (outright.length === 0 && isContested(opinions) && PICKS_FROM_A_MENU.test(sentence.text)) return true;
    const around = [
      sentence.text,
      ...earlierSentences(sentence).slice(0, /\b(?:two|both|either|each|one|them)\b/.test(sentence.text) ? 3 : 1),
      sentence.labels[0],
    ];
    if (!outright.some(({ stance }) => stance === "chosen")) return around.some(isNamed);
    return (
      /^(?:but |it is |that is ){0,2}(?:your|up to|either|take your)(?: \S+){0,4}$/.test(sentence.text) &&
      isNamed(sentence.previous?.text)
    );
  });
}

/** The option that a text picks, if it picks exactly one. */
export function choiceOf<Name extends string>(text: string, dilemma: Dilemma<Name>): Opinion<Name> | undefined {
  const opinions = opinionsOf(text, dilemma);
  if (isLeftOpen(text, Object.values(dilemma.options), opinions)) return undefined;
  return settle(opinions, dilemma.isPresumed);
}
