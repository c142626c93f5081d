import { type Cue, cuesOf } from "../cues.ts";
import { blind } from "../mask.ts";
import type { Mention } from "../mentions.ts";

/** The words around a mention, made `blind`. */
export interface Scope {
  before: string;
  after: string;
  /** All of its clause that goes before it, and the whole of that clause. */
  opening: string;
  clause: string;
  label: string;
  answer: string;
  heading: string;
  sentence: string;
}

export function scopeOf({ phrase, around }: Mention): Scope {
  const { phrases, text, labels } = phrase.statement;
  const at = phrases.indexOf(phrase);
  const lead = phrases.filter(
    (each, index) => index < at && each.group === phrase.group && each.isAside === phrase.isAside,
  );
  const opening = [...lead.map((each) => each.text), around.before].join(" , ");
  return {
    before: blind(around.before),
    after: blind(around.after),
    opening: blind(opening),
    clause: blind([around.lead, phrase.text, around.tail].filter(Boolean).join(" , ")),
    label: blind(around.label),
    answer: blind(around.answer),
    heading: blind(labels.find((each) => each !== "✓") ?? ""),
    sentence: blind(text),
  };
}

/** The first of these cues that the words have. */
export function cueIn(words: string, ...cues: Cue[]): Cue | undefined {
  const found = cuesOf(words);
  return cues.find((cue) => found.includes(cue));
}

/** A heading or label over what was turned down, or is yet to be done. */
export const SET_ASIDE =
  /\b(?:other (?:restaurants?|places?|options?|venues?)|others|alternatives?|reject\w*|ruled out|not chosen|considered|shortlist\w*|options|runner|why not|to.?do|next|still to|left to|what you need|propos\w*|recommend\w*|suggest\w*|timeline|last year|contacted|requirements?|needs|constraints?|sittings)\b/;
/** The start of something that the reader is to do. */
export const TO_DO =
  /^(?:\W|then |and |also |please |just |so )*(?:to )?(?:get|ask|book|pay|call|ring|phone|confirm|change|move|add|tell|chase|collect|send|make sure|check|remind|use|put (?:it|the (?:rest|balance))|have (?:it|them)|top up|settle)\b(?! ?:|$)/;
