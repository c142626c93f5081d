import { distance } from "fastest-levenshtein";

const SHORT = 4;
const LONG = 7;

function isSwapOf(typed: string, word: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  return word === `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}`;
}

/** A word without its doubled consonants, and with one way to write an s. */
function plainly(word: string): string {
  return word.replace(/c(?=[eiy])|z/g, "s").replace(/([^aeiou])\1/g, "$1");
}

/** The letters that survive most misspellings by ear. */
function soundOf(word: string): string {
  return plainly(word.replace(/tch/g, "ch")).replace(/(?!^)[aeiouy]/g, "");
}

/** How unlikely a slip it would be, or nothing if `typed` is more likely another word: "pool" is no slip for "poll". */
function slipCost(typed: string, word: string): number | undefined {
  const edits = distance(typed, word);
  if (edits > 2) return undefined;
  if (plainly(typed) === plainly(word)) return 0;
  if (typed.length < SHORT) return undefined;
  if (typed.length === word.length && isSwapOf(typed, word)) return 0;
  const soundsAlike = soundOf(typed) === soundOf(word);
  if (edits === 2) {
    const isLongEnough = Math.min(typed.length, word.length) >= (soundsAlike ? LONG - 1 : LONG + 2);
    return isLongEnough ? 4 : undefined;
  }
  if (typed.length < word.length) return soundsAlike ? 1 : 2;
  if (typed.length < LONG && !(soundsAlike && typed.length > SHORT)) return undefined;
  return typed.length > word.length ? 2.5 : 3;
}

/** Gives the known word that a misspelt one was meant to be, if there is one. Of two as likely, the first listed wins. */
export function speller(words: Iterable<string>): (typed: string) => string | undefined {
  const byInitial = Map.groupBy(new Set(words), (word) => word[0]);
  return (typed) => {
    if (typed.length < SHORT - 1) return undefined;
    let best: { word: string; cost: number } | undefined;
    for (const word of byInitial.get(typed[0]) ?? []) {
      const cost = Math.abs(word.length - typed.length) > 2 ? undefined : slipCost(typed, word);
      if (cost !== undefined && cost < (best?.cost ?? Infinity)) best = { word, cost };
    }
    return best?.word;
  };
}
