import type { Earshot, Topic } from "../listener.ts";
import { EVERYDAY_SPELLINGS, EVERYDAY_WORDS } from "./english.ts";
import { type IdiomPhrases, idiomPhrases } from "./idiom.ts";
import { type Examples, examplesOf } from "./match-examples.ts";
import { type OwnPhrase, ownPhrasesOf } from "./own-phrases.ts";
import { Phrases } from "./phrases.ts";
import * as signals from "./signals.ts";
import { speller } from "./spelling.ts";
import { stemOf, wordsOf } from "./words.ts";

export interface Cue {
  topic: Topic;
  /** As it was written. */
  text: string;
  isHint: boolean;
  head: string;
  others: string[];
  barred: string[];
}

/** All that can be worked out about a person before they hear anything. */
export interface Lexicon {
  /** Whether they can be sent to find something out, so that "ring them" asks for it. */
  runsErrands: boolean;
  phrases: Phrases;
  cuesByHead: ReadonlyMap<string, readonly Cue[]>;
  examples: Examples;
  idiom: IdiomPhrases;
  /** Orders have none here: to name one is not to give it. */
  ownPhrases: readonly OwnPhrase[];
  /** The stems of everyday words, and of the words in this person's topics. */
  familiar: ReadonlySet<string>;
  /** Whether a stem is a real word as far as this person can tell, and so no misspelling. */
  isSpeltRight(stem: string): boolean;
  correct(typed: string): string | undefined;
}

const SIGNAL_SPELLINGS = Object.values(signals).flatMap((phrases) => [...phrases.spellings]);

function cueOf(topic: Topic, text: string, isHint: boolean): Cue {
  const concepts = text.split(/\s\+\s/).map((concept) => concept.trim());
  const [head, ...others] = concepts.filter((concept) => !concept.startsWith("!"));
  if (head === undefined) throw new Error(`The cue "${text}" of "${topic.id}" needs a concept without "!".`);
  const barred = concepts.filter((concept) => concept.startsWith("!")).map((concept) => concept.slice(1));
  return { topic, text, isHint, head, others, barred };
}

function compile({ topics, orders, nearMisses, idiom }: Earshot): Lexicon {
  const all = [...orders, ...topics];
  const cues = all.flatMap((topic) => [
    ...(topic.cues ?? []).map((text) => cueOf(topic, text, false)),
    ...(topic.hints ?? []).map((text) => cueOf(topic, text, true)),
  ]);
  const wanted = cues.flatMap(({ head, others }) => [head, ...others]);
  const phrases = new Phrases(
    ...wanted,
    ...cues.flatMap(({ barred }) => barred),
    ...all.flatMap(({ unless }) => unless ?? []),
    ...topics.flatMap(({ raisedBy = [] }) => raisedBy.flatMap((cue) => cue.split(/\s\+\s/))),
  );
  const spellingsIn = (texts: readonly string[]): string[] => texts.flatMap(wordsOf).map((word) => word.text);
  const own = [...new Phrases(...wanted).spellings, ...spellingsIn(all.flatMap(({ topic, asks }) => [topic, ...asks]))];
  const spellings = [
    ...own,
    ...EVERYDAY_SPELLINGS,
    ...phrases.spellings,
    ...spellingsIn([...nearMisses, ...Object.values(idiom ?? {})]),
  ];
  const known = new Set([...spellings, ...SIGNAL_SPELLINGS].map(stemOf));
  return {
    runsErrands: topics.some(({ isErrand }) => isErrand),
    phrases,
    cuesByHead: Map.groupBy(cues, (cue) => cue.head),
    examples: examplesOf(all, nearMisses),
    idiom: idiomPhrases(idiom),
    ownPhrases: ownPhrasesOf(topics),
    familiar: new Set([...EVERYDAY_WORDS, ...[...own, ...spellingsIn([idiom?.familiar ?? ""])].map(stemOf)]),
    isSpeltRight: (stem) => known.has(stem),
    correct: speller([...spellings, ...SIGNAL_SPELLINGS].flatMap((word) => [word, `${word}s`])),
  };
}

/** Cards are rebuilt for every variant, but from the same arrays of wording, so those are what the cache compares. */
function sourcesOf({ topics, orders, nearMisses, idiom }: Earshot): unknown[] {
  const wording = [...orders, ...topics].flatMap((each) => [
    ...[each.id, each.topic, each.asks],
    ...[each.cues, each.hints, each.unless, each.raisedBy, each.askedOutright, each.isErrand],
  ]);
  return [orders.length, idiom, ...wording, ...nearMisses];
}

const KEPT_PER_KEY = 16;
const NO_TOPICS: readonly string[] = [];
const cache = new WeakMap<readonly string[], { sources: unknown[]; lexicon: Lexicon }[]>();

export function lexiconOf(earshot: Earshot): Lexicon {
  const key = (earshot.topics[0] ?? earshot.orders[0])?.asks ?? NO_TOPICS;
  const sources = sourcesOf(earshot);
  const entries = cache.get(key) ?? [];
  const found = entries.find(
    (entry) => entry.sources.length === sources.length && entry.sources.every((each, at) => each === sources[at]),
  );
  if (found) return found.lexicon;
  const lexicon = compile(earshot);
  cache.set(key, [{ sources, lexicon }, ...entries].slice(0, KEPT_PER_KEY));
  return lexicon;
}
