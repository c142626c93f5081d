import type { Topic } from "../listener.ts";
import type { Cue, Lexicon } from "./lexicon.ts";
import type { Hit } from "./phrases.ts";
import type { Word } from "./words.ts";

type Hits = ReadonlyMap<string, readonly Hit[]>;

/** The words round an ask. `near` ones qualify it; `far` ones are a last resort. */
export interface Context {
  near: readonly Word[];
  far: readonly Word[];
}

export interface Match {
  topic: Topic;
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
const overlaps = (a: Hit, b: Hit): boolean => a.from < b.to && b.from < a.to;

function longest(hits: readonly Hit[]): Hit | undefined {
  return hits.reduce<Hit | undefined>((best, hit) => (best && best.size >= hit.size ? best : hit), undefined);
}

function matchOf(cue: Cue, own: Hits, near: Hits, far: Hits): Match | undefined {
  const head = longest(own.get(cue.head) ?? []);
  if (!head || cue.barred.some((concept) => own.has(concept) || near.has(concept))) return undefined;
  let score = worth(head) - PER_PLACE * head.from;
  let isStretched = false;
  for (const concept of cue.others) {
    const hit = longest((own.get(concept) ?? []).filter((each) => !overlaps(each, head)));
    if (hit) score += worth(hit);
    else if (near.has(concept)) score += FROM_NEARBY;
    else if (far.has(concept)) isStretched = true;
    else return undefined;
  }
  return { topic: cue.topic, isHint: cue.isHint, isStretched, score, head };
}

function rankOf({ isHint, isStretched }: Match): number {
  return (isStretched ? 2 : 0) + (isHint ? 1 : 0);
}

/** Every cue and hint that fits the words, the best first. */
export function matchCues({ phrases, cuesByHead }: Lexicon, words: readonly Word[], context: Context): Match[] {
  const own = phrases.find(words);
  if (own.size === 0) return [];
  const [near, far] = [phrases.find(context.near), phrases.find(context.far)];
  return [...own.keys()]
    .flatMap((concept) => cuesByHead.get(concept) ?? [])
    .flatMap((cue) => matchOf(cue, own, near, far) ?? [])
    .sort((a, b) => rankOf(a) - rankOf(b) || b.score - a.score);
}
