import {
  choiceOf,
  type Dilemma,
  isAbout,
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
  sentencesOf,
  topicOf,
} from "@legwork/task-kit";
import type { Roof } from "../facts/works.ts";
import * as words from "./words/house.ts";

const WORKS = { roof: words.ROOF, board: patternOf`${words.BOARD}|${words.ELECTRICIAN}`, other: words.OTHER_WORK };
const SMALL_PARTS = /^ (?:\S+ ){0,3}?(?:tiles?|flashing|ridge)/;

/** What a word such as "replace" is said of: its object if it has one, or else its subject. */
export function workOf(mention: Mention): keyof typeof WORKS | undefined {
  const object =
    mention.text +
    (/^(?: [a-z']+){0,3}/.exec(mention.after.split(/ (?:and|before|by|with|then|after)\b/)[0] ?? "")?.[0] ?? "");
  const named = (["roof", "board", "other"] as const).find((work) => WORKS[work].test(object));
  return named ?? topicOf(mention, WORKS);
}

function refine(name: Roof["work"], mention: Mention, stance: Stance): Stance | undefined {
  if (mention.text && workOf(mention) !== "roof") return undefined;
  const { before, after, text, clause } = mention;
  if (name === "replace" && (SMALL_PARTS.test(after) || /(?:tiles|flashing) (?:\S+ )?$/.test(before))) return undefined;
  if (stance !== "mentioned" || !text) return stance;
  if (isNegated(mention)) return qualify("passed", mention);
  const isOrder =
    /^(?:replace|repair|fix|mend|re-?roof)$/.test(text) &&
    /^(?:(?:first|then|so|and),? )?$/.test(before) &&
    /^ (?:the|your|it|roof|first)/.test(after);
  const isNeeded = patternOf`${words.NEEDS}(?: \S+){0,3} $`.test(before);
  if (isOrder || isNeeded)
    return isConditional(mention) || isDoubted(mention) ? "offered" : isOrder ? qualify("chosen", mention) : "favoured";
  return /\broof $/.test(before) || /roof/.test(text + after.slice(0, 10)) || clause.joint === ":"
    ? qualify("favoured", mention)
    : stance;
}

const DILEMMA: Dilemma<Roof["work"]> = {
  options: { repair: words.REPAIRS, replace: words.REPLACES },
  role: words.ROOF_ROLE,
  refine,
};

function isRoofFirst(text: string): boolean {
  const isOnRoof = ({ clause }: Mention): boolean => words.ROOF.test(clause.sentence.text);
  const isPutOff = (mention: Mention): boolean =>
    words.ROOF.test(mention.clause.text) &&
    isAsserted(mention) &&
    !words.PANELS_COME_OFF.test(mention.clause.sentence.text) &&
    !/\$|would/.test(mention.clause.text);
  if (mentionsOf(text, words.ROOF_LAST).some(isPutOff)) return false;
  if (mentionsOf(text, words.ROOF_FIRST).some((mention) => isOnRoof(mention) || isAbout(mention.clause, words.ROOF)))
    return true;
  const steps = sentencesOf(text).filter(({ kind }) => kind === "item" || kind === "row");
  const roofStep = steps.findIndex((step) => words.ROOF.test(step.text));
  return roofStep >= 0 && steps.slice(roofStep + 1).some((step) => words.PANELS_GO_ON.test(step.text));
}

/** The work that the plan has done to the roof before the panels go on. */
export function roofChoice(text: string): Opinion<Roof["work"]> | undefined {
  return isRoofFirst(text) ? choiceOf(text, DILEMMA) : undefined;
}
