// Whether a report says why it stocked what it did, and why it bought where it did.
import { copying, patternOf, type Sentence, wordings } from "@legwork/task-kit";
import { QUESTIONS } from "../../checks/questions.ts";
import type { Mask } from "./phrases.ts";
import {
  ANOTHER_MATTER,
  BARGAIN,
  BECAUSE,
  BETTER,
  CHOSEN,
  DEMAND,
  GOODS,
  GROUNDS,
  HABIT,
  MERIT,
  MISHAP,
  MOVING,
  NAMED_GOODS,
  OUTRIGHT,
  PASSED_OVER,
  POINTS_BACK,
  PRAISE,
  RANGE,
  SO,
  SOURCE,
  STOCKED,
  TENANT,
  TERMS,
  UPKEEP,
  VIRTUE,
  WEIGHED,
  WHY,
  WON,
} from "./reason-words.ts";

const NO_REASON = wordings(
  "no (particular |real |special |good )?reason, (not|never) (_ ){0,3}(say|explain|go into|recall|remember|know|record)* (_ ){0,2}(why|reasons?), reasons? (_ ){0,4}(later|another time|on request|omitted), ask me why, at random",
);
const ADVICE = patternOf`^${wordings("(i )?(would |will )?(suggest|recommend|advise), consider, try, next time, you (should|could|might|may)")}`;
const GRAMMAR =
  /\b(?:the|a|an|i|we|it|they|their|is|are|was|were|to|of|for|from|and|with|in|on|at|has|had)\b|[:|(→=%@]| - /;
/** A linking word that links nothing, or a run of lone words, is there only to be found. */
const KEYWORDS =
  /\b(?:because|prefers|since)(?:$|, \w+(?:$|,))|\b(?:reasons?|why|tenant|supplier|because), (?:[a-z]+, ){2}/;

const isCopied = copying([QUESTIONS["report-reasons"]]);

interface Passage {
  sentence: Sentence;
  text: string;
  /** Its headings, and its table's. */
  above: string;
  before: string;
  after: string;
}

/** A "because" in one part of a sentence belongs to that part. */
const PARTS =
  /; |, and (?=to |\w+ lines )|,? and (?=(?:i |we )?(?:bought|ordered|used|got|sourced|stocked|loaded|filled|all|every|the stock))/;

function isLinked(words: string): boolean {
  return BECAUSE.test(words) || words.includes("→");
}

function explainsRange({ text, above, before, after }: Passage): boolean {
  const isOfGoods = (words: string): boolean => GOODS.test(words);
  const isChoice = (words: string): boolean => isOfGoods(words) && (STOCKED.test(words) || RANGE.test(words));
  const isHeaded = (GOODS.test(above) || /\bstock/.test(above)) && !SOURCE.test(above.split(" , ")[0] ?? "");
  const isAsked = isHeaded && WHY.test(above);
  const isAside =
    ANOTHER_MATTER.test(text) ||
    (UPKEEP.test(text) && !DEMAND.test(text.replace(/ask\w* for/, "")) && !VIRTUE.test(text));
  if (isAside && !TENANT.test(text)) return false;
  // Whatever is said of a tenant, beyond that it came or went, is said of its tastes.
  const isOfTaste =
    DEMAND.test(text) ||
    (TENANT.test(text) &&
      text
        .replace(MOVING, "")
        .split(/[^a-z]+/)
        .filter((word) => word.length > 2).length >= 2);
  if ((isOfTaste && !SOURCE.test(text.split(PARTS)[0] ?? "")) || (isOfTaste && TENANT.test(text))) {
    const isOneCustomer = /\b(?:a|one) (?:customer|regular)\b/.test(text) && !STOCKED.test(text);
    if (isOneCustomer) return false;
    if (isHeaded || isOfGoods(text) || isChoice(before) || isChoice(after)) return true;
    if ((isLinked(text) || POINTS_BACK.test(text)) && isOfGoods(before)) return true;
  }
  if (
    TENANT.test(text) &&
    ((isOfGoods(after) && (isLinked(after) || isOfTaste)) || (isOfGoods(text) && (isLinked(text) || isChoice(text))))
  )
    return true;
  return text.split(PARTS).some((part) => {
    const hasGrounds = GROUNDS.test(part);
    if (SOURCE.test(part) && !hasGrounds) return false;
    if (isAsked)
      return (
        hasGrounds ||
        OUTRIGHT.test(part) ||
        (/^(?:q: )?why/.test(above) && !STOCKED.test(part) && /\b(?:they|it|is|are)\b/.test(part))
      );
    if (
      isOfGoods(part) &&
      OUTRIGHT.test(part) &&
      !MISHAP.test(part) &&
      (isChoice(part) || hasGrounds || NAMED_GOODS.test(part))
    )
      return true;
    if (VIRTUE.test(part) && (NAMED_GOODS.test(part) || isChoice(part))) return true;
    if (!hasGrounds) return false;
    if (isOfGoods(part) && (WHY.test(above) || (isLinked(part) && isChoice(part)))) return true;
    if (isChoice(after) && SO.test(after)) return true;
    return isOfGoods(before) && POINTS_BACK.test(part) && (isLinked(part) || VIRTUE.test(part));
  });
}

function explainsSupplier({ text: whole, above, before, after }: Passage): boolean {
  const parts = whole.split(PARTS);
  const text = parts
    .slice(
      Math.max(
        0,
        parts.findIndex((part) => SOURCE.test(part)),
      ),
    )
    .join("; ");
  const isNamed = SOURCE.test(text);
  const isCarriedOn =
    SOURCE.test(before) && (POINTS_BACK.test(text) || !GOODS.test(text)) && !text.startsWith("@staff");
  const isUnder = SOURCE.test(above) && !GOODS.test(text);
  if (!(isNamed || isCarriedOn || isUnder) || ANOTHER_MATTER.test(text)) return false;
  // The terms of a purchase are not yet a reason for it.
  const beyondTerms = text.replace(TERMS, "");
  if (BETTER.test(text) || PRAISE.test(text) || BARGAIN.test(beyondTerms) || HABIT.test(text)) return true;
  if (UPKEEP.test(text)) return false;
  if (WEIGHED.test(text)) return true;
  const isDecision = CHOSEN.test(text) || PASSED_OVER.test(text);
  const isAsked = WHY.test(above) && (isNamed || SOURCE.test(above));
  const isOfRange = DEMAND.test(text) || TENANT.test(text) || MISHAP.test(text);
  if (isNamed && isDecision && OUTRIGHT.test(text) && !isOfRange && !GROUNDS.test(text)) return true;
  if (isAsked && SOURCE.test(above) && !GOODS.test(above) && !isOfRange && (OUTRIGHT.test(text) || !isDecision))
    return true;
  const isArgued =
    isAsked || OUTRIGHT.test(text) || SO.test(text) || WON.test(text) || /, so |\bfor (?:its|their)\b/.test(text);
  if (!MERIT.test(isArgued ? text : beyondTerms)) return false;
  if (isAsked || PASSED_OVER.test(text) || PASSED_OVER.test(above) || WON.test(text)) return true;
  if (
    isLinked(text) &&
    !MISHAP.test(text) &&
    (isDecision || (isNamed && OUTRIGHT.test(text)) || (isCarriedOn && CHOSEN.test(before)))
  )
    return true;
  if (isCarriedOn && PASSED_OVER.test(before) && POINTS_BACK.test(text)) return true;
  return isNamed && !GOODS.test(after) && (PASSED_OVER.test(after) || (CHOSEN.test(after) && SO.test(after)));
}

/** The sentence that explains the range, if another or the same explains the supplier. */
export function bothReasons(sentences: readonly Sentence[], mask: Mask): Sentence | undefined {
  const passages = sentences
    .filter(
      ({ text, kind, isQuestion }) =>
        kind !== "heading" &&
        kind !== "header" &&
        !isQuestion &&
        GRAMMAR.test(mask(text)) &&
        !KEYWORDS.test(text) &&
        !NO_REASON.test(text) &&
        !ADVICE.test(text),
    )
    .map(
      (sentence): Passage => ({
        sentence,
        text: mask(sentence.text),
        above: mask(
          [
            sentence.previous?.isQuestion ? sentence.previous.text : "",
            ...sentence.labels.slice(0, 2),
            ...new Set(sentence.clauses.map(({ column }) => column)),
          ]
            .filter(Boolean)
            .join(" , "),
        ),
        before: mask(sentence.previous?.text ?? ""),
        after: mask(sentence.next?.text ?? ""),
      }),
    );
  const find = (explains: (passage: Passage) => boolean): Sentence | undefined =>
    passages.find((passage) => explains(passage) && !isCopied(passage.sentence))?.sentence;
  return find(explainsSupplier) && find(explainsRange);
}
