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
} from "@legwork/task-kit";
import { BATTERY, BATTERY_DETAIL, BATTERY_ROLE, PANELS_ALONE, PAYS_BACK } from "./words/battery.ts";

const DESCRIBES = patternOf`^(?:'s)?[ -]${BATTERY_DETAIL}`;
const NEVER_PAYS = patternOf`^(?: \S+){0,2} (?:not|never) ${PAYS_BACK}`;

function refine(name: string, mention: Mention, stance: Stance): Stance | undefined {
  if (name === "alone") return isAgainst({ stance }) ? "mentioned" : stance;
  if (DESCRIBES.test(mention.after)) return undefined;
  // "Without the battery you'd save less" only compares.
  if (stance === "passed" && /(?:without|than|versus|vs\.?) (?:\S+ ){0,2}$/.test(mention.before)) return "mentioned";
  return stance === "mentioned" && NEVER_PAYS.test(mention.after) ? qualify("passed", mention) : stance;
}

const DILEMMA: Dilemma<"battery" | "alone"> = {
  options: { battery: BATTERY, alone: PANELS_ALONE },
  role: BATTERY_ROLE,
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
  const opinions = opinionsOf(text, DILEMMA);
  if (isLeftOpen(text, DILEMMA, opinions)) return undefined;
  return settle(opinions.map(asBuyOrSkip));
}
