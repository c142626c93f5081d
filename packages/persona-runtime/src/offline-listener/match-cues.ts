import type { Topic } from "../listener.ts";
import type { Cue, Lexicon } from "./lexicon.ts";
import type { Hit } from "./phrases.ts";
import { cited, tracing } from "./trace.ts";
import type { Word } from "./words.ts";

type Hits = ReadonlyMap<string, readonly Hit[]>;

/** The words round an ask. */
export interface Context {
  /** Those of its own sentence that qualify it. */
  near: readonly Word[];
  /** Those of the sentence before, when it refers back. They can complete a cue, but can't bar one. */
  recalled: readonly Word[];
  /** A last resort. */
  far: readonly Word[];
}

export const NO_CONTEXT: Context = { near: [], recalled: [], far: [] };

export interface Match {
  topic: Topic;
  cue: string;
  isHint: boolean;
  /** Whether it needed the far context. */
  isStretched: boolean;
  score: number;
  head: Hit;
}

const PER_EXTRA_WORD = 0.3;
const FROM_NEARBY = 0.6;
/** Of two equal cues the earlier wins, since a question names its subject before its qualifiers. */
const PER_PLACE = 0.01;

const worth = (hit: Hit): number => 1 + PER_EXTRA_WORD * (hit.size - 1);
/** A word can't serve twice, but one that sits in the gap of "take * off" is still free. */
const isTakenBy = (head: Hit, hit: Hit): boolean =>
  hit.from < head.to &&
  head.from < hit.to &&
  !(head.to - head.from > head.size && hit.from > head.from && hit.to < head.to);

/** A cue that spells out "stove fuse" means it, though a stove is otherwise another subject. */
const isSpeltOutBy = (head: Hit, hit: Hit): boolean =>
  head.to - head.from === head.size && hit.from >= head.from && hit.to <= head.to && hit.size < head.size;

function longest(hits: readonly Hit[]): Hit | undefined {
  return hits.reduce<Hit | undefined>((best, hit) => (best && best.size >= hit.size ? best : hit), undefined);
}

function matchOf(cue: Cue, own: Hits, { near, recalled, far }: Record<keyof Context, Hits>): Match | undefined {
  const head = longest(own.get(cue.head) ?? []);
  if (!head) return undefined;
  const bar = cue.barred.find((concept) => own.has(concept) || near.has(concept));
  if (bar !== undefined) {
    tracing.notes?.push(`${cue.topic.id}: the cue ${cited(cue.text)} is barred by a word of ${cited(`!${bar}`)}.`);
    return undefined;
  }
  const { unless } = cue.topic;
  const isStray = (hit: Hit): boolean => !own.get(cue.head)?.some((each) => isSpeltOutBy(each, hit));
  if (unless && (own.get(unless)?.some(isStray) || (cue.isHint && near.has(unless)))) {
    tracing.notes?.push(`${cue.topic.id}: a word of its "unless" shows the ask to be about something else.`);
    return undefined;
  }
  let score = worth(head) - PER_PLACE * head.from;
  let isStretched = false;
  for (const concept of cue.others) {
    const hit = longest((own.get(concept) ?? []).filter((each) => !isTakenBy(head, each)));
    if (hit) score += worth(hit);
    else if (near.has(concept) || recalled.has(concept)) score += FROM_NEARBY;
    else if (far.has(concept) && !isStretched) isStretched = true;
    else {
      tracing.notes?.push(`${cue.topic.id}: the cue ${cited(cue.text)} lacks a word of ${cited(concept)}.`);
      return undefined;
    }
  }
  return { topic: cue.topic, cue: cue.text, isHint: cue.isHint, isStretched, score, head };
}

function rankOf({ isHint, isStretched }: Match): number {
  return (isStretched ? 2 : 0) + (isHint ? 1 : 0);
}

/** In "how much will it save", "how much" belongs to the longer phrase, and says nothing about price. */
function swallows(outer: Match, inner: Match): boolean {
  const [a, b] = [outer.head, inner.head];
  return rankOf(outer) === 0 && outer.topic !== inner.topic && a.size > b.size && a.from <= b.from && a.to >= b.to;
}

/** Every cue and hint that fits the words, the best first. */
export function matchCues({ phrases, cuesByHead }: Lexicon, words: readonly Word[], context: Context): Match[] {
  const own = phrases.find(words);
  if (own.size === 0) return [];
  const around = {
    near: phrases.find(context.near),
    recalled: phrases.find(context.recalled),
    far: phrases.find(context.far),
  };
  const matches = [...own.keys()]
    .flatMap((concept) => cuesByHead.get(concept) ?? [])
    .flatMap((cue) => matchOf(cue, own, around) ?? []);
  return matches
    .filter((match) => !matches.some((other) => swallows(other, match)))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.score - a.score);
}
