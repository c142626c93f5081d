import type { Mention } from "./mentions.ts";
import { endsNegated, withoutAsides } from "./mood.ts";
import type { Stance } from "./stance.ts";
import { ADVICE_LABEL, ADVICE_WORD, DIGRESSES, FINITE_VERB, REFUSAL_LABEL } from "./stance-words.ts";
import { patternOf } from "./vocabulary.ts";

const WHOLE_LABEL = patternOf`^(?:(?:the|my|your|our|so|final|one|quick|overall|short|decision|executive|\d\.?|[^a-z\s]+) ){0,2}(?:${ADVICE_LABEL}(?: \S+){0,4}|${ADVICE_WORD}(?: this| now)?)$`;

export function isAdviceLabel(label: string): boolean {
  return WHOLE_LABEL.test(label) && !REFUSAL_LABEL.test(label) && !/[$%]/.test(label);
}

/** The label that a clause directly answers: the words before its colon, the cell before it, or the heading above. */
export function labelOf({ clause }: Mention): string {
  if (clause.previous) return /^[:|→-]$/.test(clause.joint) ? clause.previous.text : "";
  const { previous, labels } = clause.sentence;
  if (previous) return previous.isQuestion || previous.text.split(" ").length <= 5 ? previous.text : "";
  return labels[0] ?? "";
}

/** What a verbless entry, such as "Caterer: Acme", takes from the labels over it. */
export function stanceByLabel(mention: Mention, role: RegExp): Stance | undefined {
  const { before, after, clause } = mention;
  const { sentence } = clause;
  if (
    !mention.text ||
    withoutAsides(before).includes("(") ||
    sentence.kind === "header" ||
    DIGRESSES.test(withoutAsides(before))
  )
    return undefined;
  if (/^[✓✗]/.test(before) && before.length < 12 && clause.start === 0) return before[0] === "✓" ? "chosen" : "refused";
  const label = labelOf(mention).replace(/^[^a-z]+|\?$/g, "");
  const isUnderLabel = clause.previous !== undefined || !sentence.previous || sentence.previous.isQuestion;
  if (
    isUnderLabel &&
    (REFUSAL_LABEL.test(label) || /^(?:no|out)$/.test(label)) &&
    !/\band\b/.test(label) &&
    (sentence.kind !== "row" || clause.joint === "|") &&
    (before.length < 20 || !FINITE_VERB.test(clause.text))
  )
    return "passed";
  if (/^why (?:an? |the )?$/.test(before)) return "favoured";
  if (
    FINITE_VERB.test(withoutAsides(before + after.split(",")[0])) ||
    /^ (?!panels|solar)[a-z]{2,}(?:s|ed) (?:an?|the|your?|it|that|for|to|every\w*)\b/.test(withoutAsides(after))
  )
    return undefined;
  if (endsNegated(before)) return "passed";
  const isInline = clause.previous !== undefined || sentence.previous !== undefined;
  const namesRole = label !== "" && role.exec(label)?.[0] === label.replace(/^(?:the|your) /, "");
  if (isInline && (namesRole || isAdviceLabel(label))) return "chosen";
  if (clause.joint === "|" && isAdviceLabel(clause.column)) return "chosen";
  // Under a heading, "Acme: $900" is one entry of a comparison, where "Acme, for $900" is the answer.
  const isEntry =
    sentence.kind === "row" ? clause.start === 0 : sentence.clauses[1]?.joint === ":" && clause.start === 0;
  if (!isInline && !isEntry && sentence.kind === "paragraph" && role.test(label)) return "favoured";
  if (
    !isEntry &&
    /^(?:what to (?:order|buy|get)\b|(?:my |the )?recommendation$)/.test(label) &&
    sentence.kind === "item"
  )
    return "chosen";
  return sentence.labels.some(isAdviceLabel) ? "favoured" : undefined;
}
