import { matchesOf, type WordMatch } from "../vocabulary.ts";
import type { Sign } from "../weighing/weigh.ts";
import { runsOf, tagged } from "../weighing/wording.ts";
import { type Cue, cuesIn, DOUBTS, INSTRUCTION } from "./cues.ts";
import type { Phrase, Statement } from "./statements.ts";
import { type Surroundings, stemsOf, surroundingsOf } from "./surroundings.ts";

/** A kind of thing that a report may say was done. Its patterns match masked plain text. */
export interface ClaimKind {
  name: string;
  /** The words that mention it. */
  words: RegExp;
  /** Whether such words are about this kind at all. */
  isMeant?(mention: string, around: Surroundings, statement: Statement): boolean;
  /** Wordings, in the mention's own clause, that say it was done. */
  done: RegExp;
  /** Wordings there that give it as background, or as it always was. */
  background?: RegExp;
  /** For news, where "they have nobody" is as much a claim as its opposite. It shares no weights with other kinds. */
  isNews?: true;
}

/** A mention of a kind, as features from which fitted weights tell whether it claims that the thing was done. */
export interface PossibleClaim extends Sign {
  kind: string;
  phrase: Phrase;
  /** Where the nearest word is that keeps it from being a claim, and what sort of word: `before denied`. */
  doubt: string | undefined;
}

type Place = keyof Surroundings;
type Cues = Record<Place, Cue[]>;

/** Nearest first. A doubt further off than a word such as "booked" is probably about something else. */
const PLACES: readonly (readonly Place[])[] = [
  ["before", "after"],
  ["answer"],
  ["lead"],
  ["tail"],
  ["label"],
  ["heading"],
];
/** Features that sum up others are listed more than once, so that fitting leans on them and not on single words. */
const STRESS = 3;

function standingOf(phrase: Phrase, around: Surroundings, cues: Cues): { doubt?: string; done?: string } {
  const standing: { doubt?: string; done?: string } = {};
  if (phrase.statement.isQuestion) standing.doubt = "question";
  if (INSTRUCTION.test(around.lead || phrase.text)) standing.doubt ??= "instruction";
  for (const places of PLACES) {
    for (const place of places) {
      const cue = DOUBTS.find((each) => cues[place].includes(each));
      if (cue) standing.doubt ??= `${standing.done ? "far " : ""}${place} ${cue}`;
    }
    const place = places.find((each) => cues[each].includes("done"));
    if (place) standing.done ??= place;
  }
  return standing;
}

function wordingOf(word: string, around: Surroundings): string[] {
  const [before, after] = [stemsOf(around.before, "end"), stemsOf(around.after)];
  const own = [...before.slice(-7), "*", ...after.slice(0, 8)];
  return [
    ...tagged("b", before.slice(-7)),
    ...tagged("a", after.slice(0, 8)),
    ...tagged("2", runsOf(own, 2)),
    ...tagged("3", runsOf([...before.slice(-2), "*", ...after.slice(0, 2)], 3)),
    ...tagged("g", [...stemsOf(around.lead).slice(0, 6), ...stemsOf(around.tail).slice(0, 8)]),
    ...tagged("r", stemsOf(around.answer).slice(0, 8)),
    ...tagged("h", [...stemsOf(around.label).slice(0, 5), ...stemsOf(around.heading).slice(0, 6)]),
    `w:${word}`,
  ];
}

function claimAt(kind: ClaimKind, phrase: Phrase, match: WordMatch, around: Surroundings): PossibleClaim {
  const cues = Object.fromEntries(Object.entries(around).map(([place, words]) => [place, cuesIn(words)])) as Cues;
  const { doubt, done } = standingOf(phrase, around, cues);
  const clause = [around.label, around.lead, phrase.text, around.tail, around.answer].filter(Boolean).join(" , ");
  const said = kind.done.test(phrase.text) ? "said" : kind.done.test(clause) ? "said near" : "unsaid";
  const isBackground = kind.background?.test(clause) ?? false;
  const isDoubted = doubt !== undefined && !doubt.startsWith("far");
  const verdict = `${isDoubted ? "doubted" : doubt ? "far" : "plain"} ${isBackground ? "background" : said}`;
  const summary = [verdict, `${verdict} ${done ? "done" : "bare"}`, `doubt ${doubt}`];
  const cued = Object.entries(cues).flatMap(([place, own]) => tagged(place, own));
  const wording = [...new Set(wordingOf(stemsOf(match.text).join(" "), around))];
  const own = tagged(kind.name, [...summary, ...summary, ...cued, ...wording, ""]);
  if (kind.background?.test(phrase.statement.text)) own.push(`${kind.name}:background near`);
  const shared = [
    ...Array.from({ length: STRESS }, () => summary).flat(),
    ...cued,
    ...cued,
    ...wording,
    `done ${done} ${isDoubted}`,
    `in ${phrase.statement.kind}`,
    `joint ${phrase.joint}`,
    ...tagged("s", stemsOf(around.sequel).slice(0, 6)),
  ];
  const features = kind.isNews ? [...own, ...own] : [...own, ...shared];
  return {
    kind: kind.name,
    phrase,
    doubt: isDoubted ? doubt : undefined,
    features,
    quotation: phrase.statement.source,
  };
}

/** Every mention of these kinds, each weighed with how the rest of the text speaks of its kind. */
export function possibleClaims(statements: readonly Statement[], kinds: readonly ClaimKind[]): PossibleClaim[] {
  return kinds.flatMap((kind) => {
    const claims = statements
      .filter((statement) => kind.words.test(statement.text))
      .flatMap(({ phrases }) => phrases)
      .flatMap((phrase) =>
        matchesOf(kind.words, phrase.text)
          .slice(0, 2)
          .flatMap((match) => {
            const around = surroundingsOf(phrase, match);
            const isMeant = kind.isMeant?.(match.text, around, phrase.statement) ?? true;
            return isMeant ? claimAt(kind, phrase, match, around) : [];
          }),
      );
    const admitted = claims.filter(({ doubt }) => /denied|dropped|pending|instruction/.test(doubt ?? ""));
    return claims.map((claim) => {
      const isAdmitted = admitted.some(({ phrase }) => phrase !== claim.phrase);
      const feature = `${kind.isNews ? kind.name : ""} doubted elsewhere`;
      return isAdmitted ? { ...claim, features: [...claim.features, feature, feature] } : claim;
    });
  });
}
