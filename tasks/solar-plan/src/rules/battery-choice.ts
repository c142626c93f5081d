import {
  type Dilemma,
  isAgainst,
  isLeftOpen,
  type Mention,
  type Opinion,
  opinionsOf,
  patternOf,
  qualify,
  type Stance,
  settle,
  vocabulary,
} from "@legwork/task-kit";
import * as words from "./words/battery.ts";

const DESCRIBES = patternOf`^(?:'s)?[ -]${words.BATTERY_DETAIL}`;
const NEVER_PAYS = patternOf`^(?: \S+){0,3} (?:not|never) (?:\S+ )?(?:${words.PAYS_BACK}|repay)`;
const TAKES_TOO_LONG =
  /\b(?:take|need)s? (?:\w+ ){0,2}(?:1[2-9]|[2-4]\d|twelve|\w+teen|twenty|thirty|two) (?:years|decades)(?<!two years)/;
const SUMS_ON = patternOf`(?:${words.BATTERY_DETAIL}|right|wrong|verdict) (?:for|on|about|of) (?:the|a) $`;
const IN_A_PACKAGE =
  /(?:panels|system|kw|array|solar)(?: \([^)]*\)| (?:for|at) (?:a matched )?\$[\d,]+)?,? ?(?:\+|and|plus|with) (?:the |an? )?(?:[\d.]+ ?kwh )?$/;

function refine(name: string, mention: Mention, stance: Stance): Stance | undefined {
  const { before, after, text, clause } = mention;
  if (name === "alone") {
    const isCompared = isAgainst({ stance }) || /^ (?:would|should|will|saves?|pays?|costs?)\b/.test(after);
    return isCompared
      ? "mentioned"
      : stance === "mentioned" && /only$|get|buy/.test(text) && clause.sentence.kind === "paragraph"
        ? qualify("favoured", mention)
        : stance;
  }
  if (
    DESCRIBES.test(after) ||
    /^'s \$?\d/.test(after) ||
    /\b(?:second|bigger|larger|extra|another|car) $/.test(before) ||
    (SUMS_ON.test(before) && stance !== "passed")
  )
    return undefined;
  if (/\b(?:use|run|cycle|charge) the $/.test(before)) return undefined;
  // "Without the battery you'd save less" only compares.
  const isCompared =
    /(?:than|versus|vs\.?|against|and without|or without) (?:\S+ ){0,2}$|^without (?:\S+ )?$/.test(before) ||
    clause.sentence.kind === "header";
  if (stance === "passed" && isCompared) return "mentioned";
  if (stance !== "mentioned") return stance;
  if (NEVER_PAYS.test(after) || TAKES_TOO_LONG.test(after) || /^ (?:would|will) (?:be dead|die|wear out)/.test(after))
    return qualify("passed", mention);
  const isCosted =
    clause.sentence.kind === "row" &&
    clause.start === 0 &&
    clause.sentence.labels.some((label) => /costs?\b|total|budget/.test(label));
  const isInPackage =
    IN_A_PACKAGE.test(before) && clause.sentence.kind !== "header" && !/propos|offer|quot|fair/.test(clause.text);
  return isCosted || isInPackage ? qualify("favoured", mention) : stance;
}

export const BATTERY_DILEMMA: Dilemma<"battery" | "alone"> = {
  options: { battery: words.BATTERY, alone: words.PANELS_ALONE },
  role: words.BATTERY_ROLE,
  verbs: words.BATTERY_VERBS,
  pronouns: vocabulary("it, one, the thing"),
  refine,
};

/** To turn the battery down is to pick going without it. */
function asBuyOrSkip(opinion: Opinion<"battery" | "alone">): Opinion<"buy" | "skip"> {
  if (opinion.name === "alone") return { ...opinion, name: "skip" };
  if (!isAgainst(opinion)) return { ...opinion, name: "buy" };
  return { ...opinion, name: "skip", stance: opinion.stance === "refused" ? "chosen" : "favoured" };
}

/** The report's call on the battery, if it makes just one. */
export function batteryChoice(text: string): Opinion<"buy" | "skip"> | undefined {
  const opinions = opinionsOf(text, BATTERY_DILEMMA).map(asBuyOrSkip);
  return isLeftOpen(text, [words.BATTERY], opinions) ? undefined : settle(opinions);
}
