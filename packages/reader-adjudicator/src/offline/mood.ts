import type { Mention } from "./mentions.ts";
import { matchesOf, patternOf, vocabulary } from "./vocabulary.ts";

export const NEGATION = vocabulary(
  "not, no, never, neither, nor, none, nothing, nobody, without, rather than, instead of, avoid*, skip*, lacks?, unable to",
);
const FALSE_NEGATION = vocabulary(
  "not (only|just|forget|fail|optional), no (later|more|less) than, not (later|more|less) than, no (doubt|matter|question)",
  "why not, do not (delay|wait)",
);
/** A negation reaches no further than these. "Don't start until it is approved" still asks for the approval. */
const SCOPE_END = patternOf`, |\(|${vocabulary("and, until, before, unless, if, when, once, so, then, that is")}`;
const DENIED_AFTER = patternOf`^(?:\S* ){0,3}?${vocabulary(
  "(is|are|was|will|would|does|do) not (be )?(needed|required|necessary|need*), not (needed|required|necessary)",
  "unnecessary, needs? no, (is|are) (fine|ok|okay|adequate) as",
)}`;

/** Without its closed brackets, whose words bear on nothing outside them. */
export function withoutAsides(text: string): string {
  return text.replace(/ ?\([^()]*\)/g, "");
}

/** Whether these words end within the reach of a negation. */
export function endsNegated(words: string, reach = 7): boolean {
  const text = withoutAsides(words);
  const scope = text.slice(matchesOf(SCOPE_END, text).at(-1)?.end ?? 0);
  const spared = matchesOf(FALSE_NEGATION, scope);
  const negations = matchesOf(NEGATION, scope).filter(
    ({ start }) => !spared.some((each) => each.start <= start && start < each.end),
  );
  const nearest = negations.at(-1);
  if (!nearest || scope.slice(nearest.end).split(" ").length > reach + 2) return false;
  // "Don't skip it" and "nothing starts without it" are both for it.
  return !(negations.length === 2 && /^(?:without|skip|avoid)/.test(nearest.text));
}

export function isNegated({ before, after, clause }: Mention): boolean {
  const answer = clause.sentence.clauses.find((next) => next.previous === clause);
  const isAnsweredNo =
    answer !== undefined &&
    /^[:|-]$/.test(answer.joint) &&
    /^(?:no|none|✗|n\/a|not (?:needed|required|necessary))$/.test(answer.text);
  return endsNegated(before) || DENIED_AFTER.test(after) || (isAnsweredNo && !answer.column);
}

export const DOUBT = vocabulary(
  "might, maybe, possibl*, possibility, potentially, whether, consider, considering, thinking (of|about), in case",
  "(may|could) (well |also |not |still )?(be|need|want|have|get|buy|go|use|take|work|move|start|require|pay|choose|add|skip|afford|leave|put|borrow|wait)",
  "not (sure|certain|clear), unsure, unclear, tbd, tbc, is optional, optionally, hypothetical*, may or may not, may have been",
);
const CONDITION = vocabulary(
  "if, should (you|they|he|it|that|anyone|the bank), in the event, otherwise, failing that, were (you|it|he) to, only if, ever",
);
const FALSE_CONDITION = new RegExp(
  vocabulary(
    "(even|as) if, if (i were you|it were (me|my|mine)|you ask me|anything|you have not|not already|possible|you can)",
    "if (they|he|she|it) (will )?(confirm|put|honour|match)*, if you (go ahead|agree|are happy|proceed|do one thing)",
  ).source,
  "g",
);

function hasCondition(words: string): boolean {
  return CONDITION.test(words.replace(FALSE_CONDITION, ""));
}

/** Whether it hangs on an "if", earlier in its sentence or later in its own clause. */
export function isConditional({ before, after, clause }: Mention): boolean {
  const lead =
    clause.sentence.text
      .slice(0, clause.start + before.length)
      .split(/; | \| |\. /)
      .at(-1) ?? "";
  return hasCondition(withoutAsides(lead)) || hasCondition(withoutAsides(after).split(/, (?!if|only)| and /)[0] ?? "");
}

export function isDoubted({ before, text, after }: Mention): boolean {
  // "Perhaps six years" doubts only the number.
  if (/\bperhaps (?![$\d]|\w+ (?:years|weeks|months))/.test(before)) return true;
  return DOUBT.test(withoutAsides(before) + text + (withoutAsides(after).split(/,| and /)[0] ?? ""));
}

/** Stated as so: not denied, doubted or made to hang on something else. */
export function isAsserted(mention: Mention): boolean {
  return !isNegated(mention) && !isDoubted(mention) && !isConditional(mention);
}

export const REPORTING = vocabulary(
  "says, (they|firm|figures|sums|notes) say, they want, said, claim(s|ed), they claim, assum(es|ed), they assume, argues, insists, reckons, thinks, believes, promis(es|ed)",
  "according to, recommends, suggests, propos(es|ed), pitch(es|ed), wants, push(es|ed), urges, advertis(es|ed), told you",
  "(they|you) (recommend|suggest|propose|think|thought|assumed?|guessed|reckon*|concluded?|wrote|had|got|pencilled|jotted)",
);
const OWN_VOICE = vocabulary(
  "i, my, really, actually, in (fact|reality|truth), real, true, realistic*, correct*, (readings|data|numbers|simulation|report) (say|suggest|recommend)s?",
);

/** Whether it is given as what someone else says, and not as the writer's own view. */
export function isReported({ before, clause }: Mention): boolean {
  const isQuoted = (clause.sentence.text.slice(0, clause.start + before.length).match(/"/g)?.length ?? 0) % 2 === 1;
  const lead =
    clause.joint === ":" && /\b(?:says|said|claims|recommends)$/.test(clause.previous?.text ?? "")
      ? `says ${before}`
      : before;
  const verb = matchesOf(REPORTING, lead).at(-1);
  if (!verb)
    return (
      isQuoted &&
      !/\b(?:send|tell|write|reply|message)\b/.test(clause.sentence.text.split('"')[0] ?? "") &&
      /\S \S+ $/.test(before.split('"').at(-1) ?? "")
    );
  return !OWN_VOICE.test(lead.slice(Math.max(0, verb.start - 12)));
}
