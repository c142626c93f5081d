import { GRAMMAR_WORDS } from "../offline-listener/english.ts";
import * as wording from "./wording.ts";

/**
 * A `request` is a command in the form of a question, and a `need` may be either a command or background.
 * A `fragment` has no verb, and takes its mood from what is round it.
 */
export type Mood =
  | "command"
  | "request"
  | "need"
  | "question"
  | "denial"
  | "condition"
  | "reason"
  | "statement"
  | "courtesy"
  | "fragment";

const MOST_OPENERS = 8;
/** A word that is a verb in "book the van" is a noun in "bake for the hotel is 3,000" and "plan: …". */
const AS_NOUN =
  /^\S+ (?:is|are|was|will|would|of|has|costs?)(?: |$)|^(?:up to|leave|note|plan|order|action|update|line)$|^up to |^(?:split|spread) (?:evenly|equally|over|across|as|between|like|into)|^top of|^up from/;

function without(gist: string, ...openers: readonly RegExp[]): string {
  let rest = gist;
  for (let count = 0; count < MOST_OPENERS; count += 1) {
    const opener = openers.find((each) => each.test(rest));
    if (!opener) break;
    rest = rest.replace(opener, "");
  }
  return rest;
}

/** The verb in "all the hours they will work" makes no statement of it. */
const INNER_CLAUSE = /(?<=\b(?:all|as much|as many|whatever|the most) .{0,30}) (?:that|they|he|she) .*/;
/** A word that takes an object is a verb, though it is in no list: "peg the shops at 4,400". */
const UNKNOWN_VERB =
  /^(?!picture|imagine|remember|forgive|excuse|quite|such|shame|pity|with|plus|about|from|into|over|across|after|before|during|between|within|beyond|than|for|per|total|except|bar|minus|less|half|hence|just|only|even|all|both|like)[a-z]{3,}(?<!ed|ing|ly|[^s]s|en) (?:the|our|him|them|us|it|an?|another|all of) (?!% |same|rest|other)/;
const VOCATIVE = /^@ (?=please|(?:can|could|would) you)/;

/** A clause from its verb on: "so could you please book it" gives "book it". */
export function actOf(gist: string): string {
  return without(gist, wording.POLITE, wording.CAN_YOU, wording.FILLER, VOCATIVE);
}

function moodOfAct(act: string): Mood {
  if (wording.DENIAL.test(act) || wording.INACTION.test(act)) return "denial";
  if (wording.ENQUIRY.test(act)) return "question";
  if (wording.NEED.test(act)) return "need";
  return /^(?:probably|maybe|perhaps|likely|possibly)\b/.test(act) ? "statement" : "command";
}

/** The mood of a stretch between commas or conjunctions, taken by itself. */
export function moodOf(gist: string, verbs: ReadonlySet<string>): Mood {
  if (/^so (?:that|as) (?!is)/.test(gist)) return "reason";
  const core = without(gist, wording.FILLER, VOCATIVE);
  const act = actOf(gist);
  if (act === "") return "fragment";
  if (
    wording.COURTESY.test(gist) &&
    !wording.COURTESY.test(core) &&
    !wording.FILLER.test(core) &&
    !/^thanks/.test(gist)
  )
    return "courtesy";
  if (/^(?:nothing|none|nil)(?: at all)?$/.test(core)) return "fragment";
  if (/^(?:nothing|none|nil)(?: at all| for \w+| for the \w+)? (?:in|for) %|^i meant? [@#%]/.test(core))
    return "fragment";
  if (/^(?:can|could) (?:\S+ ){1,4}(?:please )?be (?:\w+ed|put|given|set)\b/.test(core) && /\bplease\b/.test(core))
    return "request";
  if (/^let us (?:say|suppose|assume|imagine) (?:we|that|i|you|the|@)/.test(core)) return "condition";
  if (act.startsWith("note that ") && wording.PASSIVE_DECISION.test(act))
    return moodOf(act.replace(/^(?:note that )+/, ""), verbs);
  if (/^(?:consider (?:that|this|it) (?:as )?(?:confirmed|firm)|(?:that|it) is confirmed (?:from|on|at) our)/.test(act))
    return "command";
  if (/^note that @/.test(act)) return "statement";
  if (wording.NO_CONDITION.test(core)) return "reason";
  if (wording.CAN_YOU.test(core)) {
    const mood = moodOfAct(act);
    if (mood !== "command" || / please\b/.test(core)) return mood;
    return wording.ABILITY.test(act) ||
      wording.IN_THEORY.test(act) ||
      /^(?:do|take|taking|having|accepting) #/.test(act)
      ? "question"
      : "request";
  }
  // "We will provide 3,000" asks for nothing to be provided.
  if (wording.POLITE.test(core))
    return /^we will /.test(core) && moodOfAct(act) === "question" ? "statement" : moodOfAct(act);
  if (wording.DECISION.test(core)) return moodOfAct(core.replace(wording.DECISION, ""));
  if (wording.NO_LONGER.test(core)) return "command";
  if (wording.COURTESY.test(core)) return "courtesy";
  if (/^(?:which|who) (?!\S+ (?:is|are|can|could|do|does|would|will|has|have) )/.test(core)) return "reason";
  if (wording.QUESTION.test(core)) return "question";
  if (wording.CONDITION.test(core)) return "condition";
  if (wording.DENIAL.test(core)) return "denial";
  if (wording.REASON.test(core)) return "reason";
  if (verbs.has(core.split(" ", 1)[0] ?? "") && !AS_NOUN.test(core)) return moodOfAct(core);
  if (
    wording.PASSIVE_DECISION.test(core) &&
    !wording.NEGATION.test(core) &&
    !/^(?:that|this|it|we|there|which) (?:should|must)/.test(core)
  )
    return wording.HEDGE.test(core) || wording.REPORT.test(core) ? "statement" : "need";
  if (wording.NEED.test(core)) return "need";
  if (UNKNOWN_VERB.test(core) && !GRAMMAR_WORDS.has(core.split(" ", 1)[0] ?? "") && !wording.FINITE.test(core))
    return "command";
  return wording.SUBJECT.test(core) || wording.FINITE.test(core.replace(INNER_CLAUSE, "")) ? "statement" : "fragment";
}
