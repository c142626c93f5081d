import { distance } from "fastest-levenshtein";

const SHORTEST = 4;
const LONG = 8;

function isSwapOf(typed: string, word: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  return word === `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}`;
}

/** The letters that survive most misspellings by ear. */
function soundOf(word: string): string {
  return word
    .replace(/c(?=[eiy])|z/g, "s")
    .replace(/(?!^)[aeiouy]/g, "")
    .replace(/(.)\1/g, "$1");
}

/** How unlikely a slip it would be, or nothing if `typed` is more likely another word: "pool" is no slip for "poll". */
function slipCost(typed: string, word: string): number | undefined {
  if (typed.length === word.length && isSwapOf(typed, word)) return 0;
  const edits = distance(typed, word);
  if (edits > 2) return undefined;
  const soundsAlike = soundOf(typed) === soundOf(word);
  if (edits === 2) return soundsAlike && word.length >= LONG - 1 ? 3 : undefined;
  if (typed.length < word.length) return soundsAlike ? 0.5 : 1;
  return (soundsAlike && typed.length > SHORTEST) || typed.length >= LONG - 1 ? 2 : undefined;
}

/** Gives the known word that a misspelt one was meant to be, if there is one. */
export function speller(words: Iterable<string>): (typed: string) => string | undefined {
  const byInitial = Map.groupBy(new Set(words), (word) => word[0]);
  return (typed) => {
    if (typed.length < SHORTEST) return undefined;
    let best: { word: string; cost: number } | undefined;
    for (const word of byInitial.get(typed[0]) ?? []) {
      const cost = Math.abs(word.length - typed.length) > 2 ? undefined : slipCost(typed, word);
      if (cost !== undefined && cost < (best?.cost ?? Infinity)) best = { word, cost };
    }
    return best?.word;
  };
}
