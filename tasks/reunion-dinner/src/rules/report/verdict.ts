import { blind } from "./mask.ts";
import type { Kind, Mention } from "./mentions.ts";
import { cardVerdict } from "./verdicts/card.ts";
import { detailVerdict } from "./verdicts/detail.ts";
import { paymentVerdict } from "./verdicts/money.ts";
import { placeVerdict } from "./verdicts/place.ts";
import { cueIn } from "./verdicts/scope.ts";
import { bookedVerdict } from "./verdicts/table.ts";

/** What the rules make of a mention, and why. The weights settle one that is `open`, and may overrule one that is `sure`. */
export type Verdict = readonly [stance: "sure" | "open" | "barred", reason: string];

const CHORES: Readonly<Partial<Record<Kind, RegExp>>> = {
  place: /^\W*(?:book|reserve|secure|confirm)(?: (?:an?|the|our) (?:table|booking|restaurant))?(?: at| with)? $/,
  deposit: /^\W*(?:pay|settle|send|transfer)(?: @place\d+(?:'s)?)?(?: the)?(?: @sum\d+)? $/,
  everyone: /^\W*collect(?: from)? $/,
  household: /^\W*collect(?: @sum\d+)? from $/,
};

/** A chore with a tick has been done, though it is still worded as one to do. */
function isTickedOff({ kind, word, around, phrase: { statement } }: Mention): boolean {
  const isTicked = statement.labels[0] === "✓" || /^✓|✓$/.test(statement.text);
  const isPartial = word === "shares" && statement.text !== "collect shares";
  return (
    isTicked &&
    !isPartial &&
    (CHORES[kind]?.test(around.before) ?? false) &&
    !cueIn(blind(statement.text), "not", "held", "owed", "except")
  );
}

const ONCE_SAID =
  /\bi (?:\w+ly |had |earlier |first )?(?:said|told|wrote|reported|claimed|thought|assumed)\b|\bmy (?:earlier|last|previous|first) (?:note|message|report|update)\b/;
const PUT_STRAIGHT =
  /\b(?:correction|wrong|mistake\w*|untrue|not (?:so|true|right|correct|the case)|premature|in fact|actually|too soon)\b/;

/** "I said that it went on the card. Correction: it was a transfer." */
function isRetracted({ around, phrase: { statement } }: Mention): boolean {
  const onward = `${around.after} ${around.tail} ${around.later} ${statement.next?.text ?? ""}`;
  return ONCE_SAID.test(`${around.lead} ${around.before}`) && PUT_STRAIGHT.test(onward);
}

export function verdictOn(mention: Mention, bookedPlaces: readonly number[]): Verdict {
  const { kind, phrase } = mention;
  const isAffirmed = /^(?:yes|yep|✓)(?:$|[,.!]| -)(?!.*\b(?:but|except|apart|bar|if|once|provisional\w*)\b)/.test(
    phrase.statement.next?.text ?? "",
  );
  if ((phrase.statement.isQuestion && !isAffirmed) || phrase.statement.labels[0] === "☐") return ["barred", "undone"];
  if (isRetracted(mention)) return ["barred", "hearsay"];
  if (isTickedOff(mention)) return ["sure", "ticked"];
  if (kind === "booked") return bookedVerdict(mention);
  if (kind === "place") return placeVerdict(mention);
  if (kind === "card") return cardVerdict(mention);
  if (kind === "day" || kind === "time" || kind === "seats") return detailVerdict(mention, bookedPlaces);
  return paymentVerdict(mention);
}
