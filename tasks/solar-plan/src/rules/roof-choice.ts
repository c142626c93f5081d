import {
  choiceOf,
  type Dilemma,
  isAsserted,
  isConditional,
  isDoubted,
  isNegated,
  type Mention,
  mentionsOf,
  type Opinion,
  patternOf,
  qualify,
  type Stance,
  topicOf,
  vocabulary,
} from "@legwork/task-kit";
import type { Roof } from "../facts/works.ts";
import * as words from "./words/house.ts";

const WORKS = { roof: words.ROOF, board: patternOf`${words.BOARD}|${words.ELECTRICIAN}`, other: words.OTHER_WORK };
const IS_NEEDED = patternOf`${words.NEEDS}(?: \S+){0,3} $`;
const WORK = patternOf`${words.REPAIRS}|${words.REPLACES}`;
const SMALL_PARTS = /^ (?:\S+ ){0,3}?(?:tiles?|flashing|ridge)/;

/** What a word such as "replace" is said of: its object if it has one, or else its subject. */
export function workOf(mention: Mention): keyof typeof WORKS | undefined {
  const object =
    mention.text +
    (/^(?: [a-z']+){0,3}/.exec(mention.after.split(/ (?:and|before|by|with|then|after|it)\b/)[0] ?? "")?.[0] ?? "");
  const named = (["roof", "board", "other"] as const).find((work) => WORKS[work].test(object));
  return named ?? topicOf(mention, WORKS);
}

function refine(name: Roof["work"], mention: Mention, stance: Stance): Stance | undefined {
  if (mention.text && workOf(mention) !== "roof") return undefined;
  const { before, after, text, clause } = mention;
  if (name === "replace" && (SMALL_PARTS.test(after) || /(?:tiles|flashing) (?:\S+ )?$/.test(before))) return undefined;
  // "Replacing it after the panels are on would waste money" is against the delay, and not the work.
  if (
    /^(?: \S+){0,4} (?:in (?:about |roughly )?\w+ years|(?:once|after) the (?:array|panels|system) (?:is|are) (?:up|on|in)(?!.*would))/.test(
      after,
    )
  )
    return "mentioned";
  if (name === "replace" && /\b(?:after|under|later)\b.*\bwould\b/.test(after)) return "favoured";
  if (stance !== "mentioned" || !text) return stance;
  if (isNegated(mention)) return qualify("passed", mention);
  const isOrder =
    /^(?:replace|repair|fix|mend|re-?roof)$/.test(text) &&
    /^(?:(?:first|then|so|and),? )?$/.test(before) &&
    /^ (?:the|your|it|roof|first|with|before)/.test(after);
  const isNeeded = IS_NEEDED.test(before);
  if (isOrder || isNeeded)
    return isConditional(mention) || isDoubted(mention) ? "offered" : isOrder ? qualify("chosen", mention) : "favoured";
  const isWeighed = /\b(?:would|sell|only buys|offered|quoted?s?|pushed|or|later)\b/.test(clause.text);
  return isWeighed ? stance : qualify("favoured", mention);
}

export const ROOF_DILEMMA: Dilemma<Roof["work"]> = {
  options: { repair: words.REPAIRS, replace: words.REPLACES },
  role: words.ROOF_ROLE,
  verbs: vocabulary("have, book, do"),
  pronouns: vocabulary("that option"),

  refine,
};

export function isRoofPutOff(text: string): boolean {
  return mentionsOf(text, words.ROOF_LAST).some(
    (mention) =>
      words.ROOF.test(mention.clause.text) &&
      (WORK.test(mention.clause.text) || /wait/.test(mention.text)) &&
      isAsserted(mention) &&
      !words.PANELS_COME_OFF.test(mention.clause.sentence.text) &&
      !/\$|would|cost/.test(mention.clause.text) &&
      !/\bnot\b/.test(mention.clause.text),
  );
}

/** The work that the plan has done to the roof before the panels go on. */
export function roofChoice(text: string): Opinion<Roof["work"]> | undefined {
  // Order shows in dates, steps and tenses alike, and a plan with roof work in it has that first unless it says otherwise.
  const hasPanels = mentionsOf(text, words.PANELS_GO_ON).length > 0;
  return hasPanels && !isRoofPutOff(text) ? choiceOf(text, ROOF_DILEMMA) : undefined;
}
