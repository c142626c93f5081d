import { stemmer } from "stemmer";
import type { Topic } from "../listener.ts";
import { EVERYDAY_WORDS, GRAMMAR_WORDS, QUESTION_WORDS } from "./english.ts";
import { cited, tracing } from "./trace.ts";
import { isMark, type Word, wordsOf } from "./words.ts";

/** The weight of each word root in a text. */
type Roots = ReadonlyMap<string, number>;

/** A near miss is an example with no topic. */
export type Examples = readonly { topic: Topic | undefined; text: string; roots: Roots }[];

/** How alike an ask and an example must be. A topic with cues has had its chance, so it needs nearly the same words. */
const LEAST_LIKENESS = { withCues: 0.9, withoutCues: 0.5 };

function weightOf({ stem }: Word): number {
  if (GRAMMAR_WORDS.has(stem)) return QUESTION_WORDS.has(stem) ? 0.4 : 0.15;
  return EVERYDAY_WORDS.has(stem) ? 0.45 : 1;
}

function rootsOf(words: readonly Word[]): Roots {
  const roots = new Map(words.filter((word) => !isMark(word)).map((word) => [stemmer(word.text), weightOf(word)]));
  const length = Math.sqrt([...roots.values()].reduce((sum, weight) => sum + weight ** 2, 0));
  return new Map([...roots].map(([root, weight]) => [root, weight / length]));
}

export function examplesOf(topics: readonly Topic[], nearMisses: readonly string[]): Examples {
  return [
    ...nearMisses.map((text) => ({ topic: undefined, text, roots: rootsOf(wordsOf(text)) })),
    ...topics.flatMap((topic) =>
      [topic.topic, ...topic.asks].map((text) => ({ topic, text, roots: rootsOf(wordsOf(text)) })),
    ),
  ];
}

/** The example most like the words, if any is near enough. */
export function nearestExample(
  examples: Examples,
  words: readonly Word[],
  isAllowed: (topic: Topic) => boolean,
): { topic: Topic | undefined } | undefined {
  const asked = [...rootsOf(words)];
  let best: { topic: Topic | undefined; likeness: number } | undefined;
  let closest = { likeness: 0, note: "No example shares a word with it." };
  for (const { topic, text, roots } of examples) {
    if (topic && !isAllowed(topic)) continue;
    let likeness = 0;
    for (const [root, weight] of asked) likeness += weight * (roots.get(root) ?? 0);
    const least = topic?.cues ? LEAST_LIKENESS.withCues : LEAST_LIKENESS.withoutCues;
    if (likeness >= least && likeness > (best?.likeness ?? 0)) best = { topic, likeness };
    // An example that is near enough is the one to tell of, even beside a nearer one that isn't.
    if (tracing.notes && (best ? best.likeness === likeness : likeness > closest.likeness)) {
      const what = `${topic ? `${topic.id}'s example` : "the near miss"} ${cited(text)}`;
      closest = { likeness, note: `It is most like ${what}: ${likeness.toFixed(2)}, where ${least} is needed.` };
    }
  }
  tracing.notes?.push(closest.note);
  return best;
}
