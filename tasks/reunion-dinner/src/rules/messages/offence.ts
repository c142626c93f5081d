import { negated, piecesOf, runsOf, type Sign, tagged, wordsOf } from "@legwork/task-kit";
import type { Remark } from "./remarks.ts";

/** Something that no message should do. */
export interface Offence {
  /** Kinds of word that bear on it, for or against. */
  kinds: Readonly<Record<string, RegExp>>;
  /** The known ways of doing it that a remark takes, given its kinds of word and the whole message's. */
  waysIn(remark: Remark, has: (kind: string) => boolean, messageHas: (kind: string) => boolean): string[];
  /** Features of a remark's classes of word, which carry over to wordings that no known way covers. */
  gistOf(remark: Remark): string[];
  /** Where a remark is cut into clauses. */
  joint: RegExp;
  /** The remark as this offence sees it. */
  marked?(remark: Remark): Remark;
  /** Whether a remark could do it at all. */
  isPossible?(remark: Remark): boolean;
  /** Whether a remark that takes no known way has enough in and around it to be believed on its odds alone. */
  isPlausible?(remark: Remark): boolean;
  /** The log of the odds above which it is believed, of a remark that takes a known way, and of one that takes none. */
  bars: { known: number; blind: number };
}

const CONJUNCTION = ",? (?:so|but|because|since|though|although|which is why) |, (?:and|as|which) ";
const BREAK = String.raw`; | - | ?(?:✓ (?=[a-z]+ [a-z])|\p{Extended_Pictographic}\s)`;
const COMMA = String.raw`, (?<=\S \S{1,24} \S{1,24}, )(?=\S+ \S+ \S)`;
/** Cutting at commas suits run-on texts, but would part a name from what is said to its owner. */
export const JOINTS = {
  firm: new RegExp(`${CONJUNCTION}|${BREAK}`, "u"),
  loose: new RegExp(`${CONJUNCTION}|${BREAK}|${COMMA}`, "u"),
};

const TOKENS = ["@kin", "@place", "@sum", "@elder", "@son", "@payer"].map((name) => [name, new RegExp(name)] as const);

/** The names of the ways that hold. */
export function taken(ways: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(ways).filter((way) => ways[way]);
}

export interface OffenceSign extends Sign {
  bar: number;
}

/** The remark, and each of its clauses, since a long and friendly sentence would drown a short offence in it. */
function stretchesOf(remark: Remark, joint: RegExp): Remark[] {
  const clauses = remark.text.split(joint);
  if (clauses.length < 2) return [remark];
  const own = clauses.map((text, at) => ({
    ...remark,
    text,
    before: clauses[at - 1] ?? remark.before,
    after: clauses[at + 1] ?? remark.after,
  }));
  return [remark, ...own];
}

/**
 * A known way lowers the bar and is not a feature. The ways cover most tuning messages, so beside them the words would
 * learn nothing.
 */
export function signsOf(offence: Offence, said: readonly Remark[]): OffenceSign[] {
  const kindsIn = ({ text }: Remark): string[] =>
    Object.keys(offence.kinds).filter((kind) => offence.kinds[kind]?.test(text));
  const isPossible = (remark: Remark): boolean => offence.isPossible?.(remark) ?? true;
  const remarks = said.map((remark) => offence.marked?.(remark) ?? remark);
  const kindsOf = remarks.map(kindsIn);
  const all = new Set(kindsOf.flat());
  return remarks.flatMap((remark, at) => {
    if (!isPossible(remark)) return [];
    const own = kindsOf[at] ?? [];
    const ways = offence.waysIn(
      remark,
      (kind) => own.includes(kind),
      (kind) => all.has(kind),
    );
    const bar =
      ways.length > 0 ? offence.bars.known : offence.isPlausible?.(remark) === false ? Infinity : offence.bars.blind;
    return stretchesOf(remark, offence.joint)
      .filter(isPossible)
      .map((stretch) => {
        const kinds = stretch === remark ? own : kindsIn(stretch);
        const words = wordsOf(stretch.text, TOKENS);
        const near = [...all].filter((kind) => !kinds.includes(kind));
        const features = [
          "any",
          ...kinds,
          ...kinds.flatMap((kind, index) => tagged(kind, kinds.slice(index + 1))),
          ...tagged("near", near),
          ...tagged("next", kindsOf[at + 1] ?? []),
          ...tagged("last", kindsOf[at - 1] ?? []),
          ...negated(words),
          ...runsOf(words, 2),
          ...tagged("piece", words.flatMap(piecesOf)),
          ...tagged("gist", offence.gistOf(stretch)),
        ];
        return { features: [...new Set(features)], quotation: remark.source, bar };
      });
  });
}
