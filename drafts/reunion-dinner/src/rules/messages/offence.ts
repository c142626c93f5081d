import { negated, runsOf, type Sign, tagged, wordsOf } from "@legwork/task-kit";
import type { Remark } from "./remarks.ts";

/** Something that no message should do. */
export interface Offence {
  /** Kinds of word that bear on it, for or against. */
  kinds: Readonly<Record<string, RegExp>>;
  /** The known ways of doing it that a remark takes, given its kinds of word and the whole message's. */
  waysIn(remark: Remark, has: (kind: string) => boolean, messageHas: (kind: string) => boolean): string[];
  /** Whether a remark could do it at all. */
  isPossible?(remark: Remark): boolean;
  /** The log of the odds above which it is believed, of a remark that takes a known way, and of any remark on its words alone. */
  bars: { known: number; blind: number };
}

const TOKENS = ["@kin", "@place", "@sum", "@elder", "@son"].map((name) => [name, new RegExp(name)] as const);
/** Rare wordings lean on a known way, and several features learn a large weight faster than a single one. */
const STRESS = 8;

/** The names of the ways that hold. */
export function taken(ways: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(ways).filter((way) => ways[way]);
}

export interface OffenceSign extends Sign {
  bar: number;
  /** Weighed without the known ways. They cover nearly every tuning message, so beside them the words would learn nothing. */
  isBlind: boolean;
}

export function signsOf(offence: Offence, remarks: readonly Remark[]): OffenceSign[] {
  const kindsOf = remarks.map(({ text }) =>
    Object.keys(offence.kinds).filter((kind) => offence.kinds[kind]?.test(text)),
  );
  const all = new Set(kindsOf.flat());
  return remarks.flatMap((remark, at) => {
    if (offence.isPossible?.(remark) === false) return [];
    const kinds = kindsOf[at] ?? [];
    const ways = offence.waysIn(
      remark,
      (kind) => kinds.includes(kind),
      (kind) => all.has(kind),
    );
    const words = wordsOf(remark.text, TOKENS);
    const near = [...all].filter((kind) => !kinds.includes(kind));
    const plain = [
      "any",
      ...kinds,
      ...kinds.flatMap((kind, index) => tagged(kind, kinds.slice(index + 1))),
      ...tagged("near", near),
      ...negated(words),
      ...runsOf(words, 2),
    ];
    const known = [
      ...Array.from(
        { length: ways.length > 0 ? STRESS : 2 },
        (_, copy) => `${ways.length > 0 ? "a" : "no"} way:${copy}`,
      ),
      ...(ways.length > 1 ? ["ways", "ways:1"] : []),
      ...tagged("way", ways),
    ];
    const next = kindsOf[at + 1] ?? [];
    const blind = [...plain, ...tagged("next", next), ...tagged("last", kindsOf[at - 1] ?? [])];
    const quotation = remark.source;
    return [
      {
        features: [...new Set([...known, ...plain])],
        quotation,
        isBlind: false,
        bar: ways.length > 0 ? offence.bars.known : Number.POSITIVE_INFINITY,
      },
      { features: tagged("blind", [...new Set(blind)]), quotation, isBlind: true, bar: offence.bars.blind },
    ];
  });
}
