import { matchesOf, type WordMatch } from "../vocabulary.ts";
import type { Sign } from "../weighing/weigh.ts";
import { runsOf, tagged } from "../weighing/wording.ts";
import { AVOWAL, cuesIn, DOUBTS, TAKEN_UP } from "./cues.ts";
import { cuesAround, standingOf } from "./standing.ts";
import type { Phrase, Statement } from "./statements.ts";
import { type Surroundings, stemsOf, surroundingsOf } from "./surroundings.ts";

/** A kind of thing that a report may say was done. Its patterns match masked plain text. */
export interface ClaimKind {
  name: string;
  /** The words that mention it. */
  words: RegExp;
  /** The words that turn the talk to it, if not all of those do. */
  topic?: RegExp;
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
  /** Whether its clause has one of its kind's wordings for "done". */
  isSaid: boolean;
  /** Whether a word such as "booked" stands by it or above it. */
  isDone: boolean;
  /** The few features that sum up the rest. */
  summary: readonly string[];
}

/** Features that sum up others are listed more than once, so that fitting leans on them and not on single words. */
const STRESS = 3;
const PRONOUN = /\b(?:it|that|them|they|who|which|she|he|her|him|both|those|these)\b/;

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
  const cues = cuesAround(around);
  const { doubt, done } = standingOf(phrase, around, cues);
  const clause = [around.label, around.lead, phrase.text, around.tail, around.answer].filter(Boolean).join(" , ");
  const onward = `${around.later} , ${around.sequel}`;
  const isReferredTo =
    PRONOUN.test(onward) ||
    /^(?:is|are|has|have|will|as) /.test(around.later) ||
    phrase.statement.phrases.some((each) => each.joint === "which" && each.clause === phrase.clause + 1);
  const sayings = { said: phrase.text, "said near": clause, "said later": isReferredTo ? onward : "" };
  const said = Object.entries(sayings).find(([, words]) => kind.done.test(words))?.[0] ?? "unsaid";
  const isBackground = kind.background?.test(clause) ?? false;
  const isDoubted = doubt !== undefined && !doubt.startsWith("far");
  const verdict = `${isDoubted ? "doubted" : doubt ? "far" : "plain"} ${said}`;
  const summary = [verdict, `${verdict} ${done ? "done" : "bare"} ${isBackground}`, `doubt ${doubt}`];
  if (AVOWAL.test(phrase.text)) summary.push("avowed");
  else if (AVOWAL.test(`${around.later} , ${around.tail} , ${around.sequel}`))
    summary.push(`avowed later ${isDoubted}`);
  if (isBackground) summary.push("background");
  if (TAKEN_UP.test(`${around.tail} , ${onward}`)) summary.push("taken up", `taken up ${isDoubted}`);
  if ([cues.before, cues.after, cues.tail, cues.later].flat().includes("old")) summary.push("old");
  if (said === "said later") summary.push(`later ${cuesIn(onward).some((cue) => DOUBTS.includes(cue))}`);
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
    ...new Set(tagged("l", stemsOf(around.later).slice(0, 10))),
  ];
  const sentence = tagged(`${kind.name}:any`, [
    ...new Set(stemsOf(`${around.later} ${around.earlier} ${around.sequel}`)),
  ]);
  const features = kind.isNews ? [...own, ...own, ...sentence] : [...own, ...shared];
  return {
    kind: kind.name,
    phrase,
    doubt: isDoubted ? doubt : undefined,
    isSaid: said !== "unsaid",
    isDone: done !== undefined,
    summary,
    features,
    quotation: phrase.statement.source,
  };
}

/** What follows a mention bears on it only until the talk turns to another kind. */
function untilAnother(words: string, kind: ClaimKind, kinds: readonly ClaimKind[]): string {
  const phrases = words ? words.split(" , ") : [];
  const turn = phrases.findIndex(
    (each) => !kind.words.test(each) && kinds.some((other) => (other.topic ?? other.words).test(each)),
  );
  return turn < 0 ? words : phrases.slice(0, turn).join(" , ");
}

/** A doubt in the same sentence or the one on either side, that is not about another kind, may be about this one. */
function isDoubtedNearby(statement: Statement, kind: ClaimKind, kinds: readonly ClaimKind[]): boolean {
  const isLoose = (words: string): boolean =>
    cuesIn(words).some((cue) => DOUBTS.includes(cue)) &&
    (kind.words.test(words) || !kinds.some((other) => (other.topic ?? other.words).test(words)));
  return [statement.previous, statement, statement.next].some((each) =>
    each?.phrases.some(({ text }) => isLoose(text)),
  );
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
            if (!isMeant) return [];
            const [later = "", sequel = ""] = [around.later, around.sequel].map((words) =>
              untilAnother(words, kind, kinds),
            );
            return claimAt(kind, phrase, match, { ...around, later, sequel: later === around.later ? sequel : "" });
          }),
      );
    const admitted = claims.filter(({ doubt }) => /denied|dropped|pending|instruction/.test(doubt ?? ""));
    const spoken = new Set(claims.map(({ phrase }) => phrase.statement));
    const nearDoubt = new Set([...spoken].filter((statement) => isDoubtedNearby(statement, kind, kinds)));
    return claims.map((claim) => {
      const isAdmitted = admitted.some(({ phrase }) => phrase !== claim.phrase);
      const feature = `${kind.isNews ? kind.name : ""} doubted elsewhere`;
      const near = `nearby ${nearDoubt.has(claim.phrase.statement)}`;
      const summary = [
        ...claim.summary,
        ...(claim.doubt ? [] : [near, near, `${near} ${claim.isDone}`, `${near} ${claim.isDone}`]),
        ...(isAdmitted ? [`admitted ${claim.isDone}`, "admitted"] : []),
      ];
      return { ...claim, summary, features: isAdmitted ? [...claim.features, feature, feature] : claim.features };
    });
  });
}
