import { NUMBER_WORDS } from "@legwork/core";
import { distance } from "fastest-levenshtein";
import { EVERYDAY_SPELLINGS } from "../offline-listener/english.ts";
import { Doubt, type Roster } from "./form.ts";
import { type Marks, markPattern } from "./marks.ts";

const EVERYDAY = new Set([...EVERYDAY_SPELLINGS, ...NUMBER_WORDS.keys()]);

function isSlipFor(typed: string, name: string): boolean {
  if (typed[0] !== name[0] || typed.length < 3) return false;
  const edits = distance(typed, name);
  const isSwap = edits === 2 && [...typed].sort().join() === [...name].sort().join();
  return edits <= 1 || isSwap || (edits === 2 && Math.min(typed.length, name.length) >= 7);
}

/** Marks first names, surnames, full names, small misspellings of them, and "everyone". */
export function markPeople(text: string, { people, noun = "person", notNames = [] }: Roster, marks: Marks): string {
  const ids = people.map((person) => person.id);
  const names = people.flatMap(({ id, name }) => name.split(" ").map((part) => ({ id, part: part.toLowerCase() })));
  const taken = new Set(notNames.flatMap((name) => name.toLowerCase().split(" ")));
  const isKnown = (word: string): boolean => EVERYDAY.has(word) || taken.has(word);

  function bearers(typed: string): string[] {
    const word = typed.toLowerCase();
    const exact = names.filter(({ part }) => part === word);
    const mayBeSlip = exact.length === 0 && !isKnown(word) && !/\d/.test(word) && (word !== typed || word.length >= 5);
    return [...new Set((mayBeSlip ? names.filter(({ part }) => isSlipFor(word, part)) : exact).map(({ id }) => id))];
  }

  const count = `(?:${ids.length}|${[...NUMBER_WORDS.keys()][ids.length]})`;
  const crew = `(?:(?:the|our|my|your) )?(?:${count} )?(?:own )?(?:[a-z]+[ -]line )?`;
  const marked = text
    .replace(/(?<!\d)(\p{L}+\d*)(?:'s\b)?/gu, (whole, word: string) => {
      const found = bearers(word);
      if (found.length > 1) throw new Doubt(`Who do you mean by ${word}? Could you give me their full name?`);
      return found.length === 0 ? whole : marks.addKey("person", found);
    })
    .replace(markPattern("({person}) ({person})"), (whole, first: string, second: string) =>
      marks.key(first).ids[0] === marks.key(second).ids[0] ? first : whole,
    )
    .replace(
      markPattern(
        String.raw`\b(?:every(?:one|body) else|(?:all )?the others|(?:the|all|every) (?:other|remaining) (?:\w+ )?${noun}s?|the rest of (?:them|the (?:team|crew|${noun}s)))\b`,
      ),
      () => marks.addKey("person", ids, "others"),
    )
    .replace(
      markPattern(
        String.raw`\b(?:every(?:one|body)|(?:every|each) ${crew}${noun}|(?:all|each)(?: of)? ${crew}${noun}s|all ${count}(?: of them)?|the whole (?:team|crew|line))(?:'s)?\b`,
      ),
      () => marks.addKey("person", ids, "all"),
    )
    .replace(markPattern(String.raw`\b(?:the|our) ${crew}${noun}s\b`), () => marks.addKey("person", ids, "each"));

  const name = String.raw`\b([A-Z][a-z]{2,})\b`;
  const beside = String.raw`${name} (?:and|&) {person}|{person}(?:,| and| &) ${name}(?=,| and| each| \d)|\b[Gg]ive ${name} \d`;
  for (const match of marked.matchAll(markPattern(beside, "g"))) {
    const stranger = match[1] ?? match[2] ?? match[3] ?? "";
    if (!EVERYDAY.has(stranger.toLowerCase())) throw new Doubt(`I don't have ${stranger} on my list. Who do you mean?`);
  }
  return marked;
}
