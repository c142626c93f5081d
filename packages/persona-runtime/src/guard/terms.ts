import { findFigures } from "@legwork/core";
import { stemOf } from "../offline-listener/words.ts";
import { LIGHT_WORDS, SAME_AS } from "./vocabulary.ts";

/** A word, figure, link or sign that bears on what a text says. */
export interface Term {
  /** The same for all spellings of it: `five` and `5`, `isn't` and `is not`, `repair` and `repairs`. */
  key: string;
  kind: "figure" | "name" | "word";
  /** "We have added it" is not "we add it". */
  isPast: boolean;
  text: string;
  /** Which sentence and which clause of the whole text it is in. */
  sentence: number;
  clause: number;
}

export interface Parsed {
  terms: Term[];
  /** Each clause as it was written. */
  clauses: string[];
}

const LINK = String.raw`(?:https?://|www\.)\S*[^\s.,;:!?)"']|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+`;
const PIECE = new RegExp(
  String.raw`(?<link>${LINK})|(?<word>\p{L}+(?:'\p{L}+)?)|(?<stop>[.!?…\n])|(?<pause>[,;:()—–]|(?<=\s)-+(?=\s))|\s|[^]`,
  "uy",
);
const SILENT = /[\s"'-]/;
const UNIT_AFTER = /^[\s-]?(dollars?\b|cents?\b|c\b|¢|%|per\s?cent\b)/i;
const IRREGULAR: Readonly<Record<string, string>> = {
  "can't": "can not",
  cannot: "can not",
  "won't": "will not",
  "let's": "let us",
};

function spellOut(word: string): string[] {
  if (Object.hasOwn(IRREGULAR, word)) return IRREGULAR[word]?.split(" ") ?? [];
  if (word.endsWith("n't")) return [word.slice(0, -3), "not"];
  return word
    .replace(/'(d|ll)$/, " will")
    .replace(/'(s|re|ve|m)$/, "")
    .split(" ");
}

/** Each figure by where it starts, taking in its sign and its unit. */
function figuresIn(text: string): Map<number, { key: string; end: number }> {
  const found = new Map<number, { key: string; end: number }>();
  for (const [start, readings] of Map.groupBy(findFigures(text), (figure) => figure.start)) {
    const { end = start, unit = null } = readings[0] ?? {};
    const [sign = "", minus = ""] = /((?<![\p{L}\d])-)?\$?$/u.exec(text.slice(Math.max(0, start - 3), start)) ?? [];
    const after = UNIT_AFTER.exec(text.slice(end, end + 12))?.[0] ?? "";
    const units = [
      sign.endsWith("$") || /dollar/i.test(after) ? "$" : "",
      after && !/dollar/i.test(after) ? `${unit}${/%|per/i.test(after)}` : "",
    ];
    const key = `#${minus}${readings.map(({ value }) => value).join("|")} ${units.join("")}`;
    found.set(start - sign.length, { key, end: end + after.length });
  }
  return found;
}

/** Takes a text apart, leaving out the words that no fact turns on. */
export function parse(written: string): Parsed {
  const text = written.replace(/[’‘]/g, "'").replace(/[“”]/g, '"');
  const figures = figuresIn(text);
  const terms: Term[] = [];
  const clauses = [""];
  let sentence = 0;
  let isOpening = true;
  const add = (key: string, kind: Term["kind"], spelt: string): void => {
    terms.push({
      key,
      kind,
      isPast: kind !== "figure" && /[^e]ed$/.test(spelt),
      text: spelt,
      sentence,
      clause: clauses.length - 1,
    });
  };

  for (let at = 0; at < text.length; ) {
    const figure = figures.get(at);
    PIECE.lastIndex = at;
    const match = figure ? null : PIECE.exec(text);
    const piece = match?.[0] ?? text.slice(at, figure?.end);
    const { link, word, stop, pause } = match?.groups ?? {};
    at += piece.length;
    if (stop || pause) {
      clauses.push("");
      if (stop) sentence += 1;
      isOpening ||= Boolean(stop);
      continue;
    }
    clauses[clauses.length - 1] += piece;
    if (figure) add(figure.key, "figure", piece);
    else if (link) add(link, "name", link);
    else if (word) {
      const kind = !isOpening && /^\p{Lu}/u.test(word) && !/^I('|$)/.test(word) ? "name" : "word";
      for (const each of spellOut(word.toLowerCase())) {
        // "No, deposit" is not "no deposit", and the "am" of "9am" is not a verb.
        const isAnswer = each === "no" && /^\s*[,.!;:—–-]/.test(text.slice(at, at + 3));
        const isTime = each === "am" && terms.at(-1)?.kind === "figure" && /\d ?am$/i.test(text.slice(0, at));
        const isDuty = /^ha(s|ve)$/.test(each) && /^ (got )?to\b/.test(text.slice(at, at + 8));
        const key = isAnswer ? "nope" : isDuty ? "must" : (SAME_AS.get(each) ?? each);
        if (isTime || !LIGHT_WORDS.has(stemOf(key))) add(stemOf(key), kind, word);
      }
    } else if (SILENT.test(piece)) continue;
    else add(piece, "word", piece);
    isOpening = false;
  }
  return { terms, clauses };
}

export function isSame(one: Term, other: Term | undefined): boolean {
  return one.key === other?.key && one.isPast === other.isPast;
}
