import { matchesOf } from "../vocabulary.ts";
import {
  AVOWAL,
  type Cue,
  cuesIn,
  DOUBTS,
  EXCEPTION,
  INSTRUCTION,
  ON_OFFER,
  PRESUMES,
  RELATIVE,
  TAKEN_BACK,
  TAKEN_UP,
  withoutIdioms,
} from "./cues.ts";
import { FINITE, type Phrase, type Statement } from "./statements.ts";
import type { Surroundings } from "./surroundings.ts";

type Place = keyof Surroundings;
type Cues = Record<Place, Cue[]>;

/** Nearest first. A doubt further off than a word such as "booked" is probably about something else. */
const PLACES: readonly (readonly Place[])[] = [
  ["before", "after"],
  ["answer"],
  ["lead"],
  ["tail"],
  ["label"],
  ["heading"],
];
/** A phrase that begins with its verb carries on from the one before: "I would have booked it, taken them on and…". */
const CARRIES_ON = /^(?:\w+ed|\w+ing|taken|put|set|given|got|had|brought|made|told|bought|paid)\b/;
const PAST_OR_ORDER = /^\W*(?:put|set|let|bake)\b/;

function isAnsweredYes({ text, next }: Statement): boolean {
  const isAsked = /^(?:q: )?(?:is|are|did|has|have|was|were)\b/.test(text) || !FINITE.test(text);
  return isAsked && /^(?:a: )?(?:yes|yep|done|booked|sorted)\b/.test(next?.text ?? "");
}

/** Under "Status", whatever doesn't say that a thing is done says that it isn't: "she is ringing them". */
function hasOpenStatus(phrase: Phrase): boolean {
  const cell = phrase.statement.phrases.filter(({ column }) => /^(?:status|state|progress)$/.test(column));
  if (cell.length === 0 || cell.includes(phrase)) return false;
  const words = cell.map(({ text }) => text).join(" , ");
  return (
    !cuesIn(words).includes("done") && !/\d|\b(?:ok|on|in|now|ready|live|active|held|covered|days?)\b|days/.test(words)
  );
}

/** The nearest word that doubts a mention, and the nearest that says it was done, by their places. */
export function standingOf(phrase: Phrase, around: Surroundings, cues: Cues): { doubt?: string; done?: string } {
  const standing: { doubt?: string; done?: string } = {};
  const { isQuestion, text } = phrase.statement;
  if (isQuestion && isAnsweredYes(phrase.statement)) return { done: "answer" };
  if (isQuestion) standing.doubt = "question";
  const isTicked = /^✓/.test(around.heading) || /^✓|✓$/.test(text) || /^(?:done|yes|✓)/.test(around.answer);
  if (/^☐/.test(around.heading)) standing.doubt ??= "box pending";
  if (/^(?:no|not yet|not done|none|✗|[-0](?: , [-0])*)$/.test(around.answer)) standing.doubt ??= "answer denied";
  if (hasOpenStatus(phrase)) standing.doubt ??= "answer pending";
  const isInstruction =
    INSTRUCTION.test(around.lead.replace(/^(?:when|once|if|after|as soon as) [^,]*, /, "")) ||
    ((!around.lead || phrase.joint === ",") &&
      INSTRUCTION.test(around.tail ? `${phrase.text} , ${around.tail}` : phrase.text));
  if (isInstruction && !isTicked) standing.doubt ??= "instruction";
  if (phrase.joint === "and" && /^(?:once|if|when|as soon as) /.test(around.earlier.split(" , ").at(-1) ?? ""))
    standing.doubt ??= "lead supposed";
  const isFragment =
    !FINITE.test(phrase.statement.text) && !AVOWAL.test(phrase.text) && !phrase.statement.text.includes("✓");
  const isOpen = (place: Place): boolean =>
    (place === "lead" && CARRIES_ON.test(phrase.text)) ||
    (/heading|label/.test(place) &&
      (PAST_OR_ORDER.test(phrase.text) ||
        (isFragment &&
          !(place === "heading" && cues.label.includes("done")) &&
          !(cues[place].includes("done") && / and |\//.test(around[place])))));
  const onward = `${around.tail} , ${around.later} , ${around.sequel}`;
  if (TAKEN_BACK.test(onward)) standing.doubt ??= "dropped later";
  if (
    /\bi (?:have )?(?:asked|requested)\b|^asking |^asked for /.test(around.before) &&
    !cuesIn(onward).includes("done")
  )
    standing.doubt ??= "only asked";
  if (/^(?:requested|asked(?: for)?|offered|quoted|\?)$/.test(around.answer)) standing.doubt ??= "only asked";
  for (const places of PLACES) {
    for (const place of places) {
      const cue = DOUBTS.find((each) => cues[place].includes(each));
      const isFar =
        (standing.done && !isOpen(place)) || (place === "after" && cue !== "denied" && AVOWAL.test(around.before));
      if (cue) standing.doubt ??= `${isFar ? "far " : ""}${place} ${cue}`;
    }
    // A heading's "done" covers the list under it, and not every sentence of its prose.
    const isProse = phrase.statement.kind === "paragraph" && FINITE.test(text);
    const place = places.find((each) => cues[each].includes("done") && !(each === "heading" && isProse));
    if (place) standing.done ??= place;
    if (AVOWAL.test(around.before)) standing.done ??= "before";
  }
  const rest = `${around.answer} , ${onward}`;
  const isSettled = standing.done !== undefined || TAKEN_UP.test(rest) || cuesIn(rest).includes("done");
  if (!isSettled && ON_OFFER.test(`${phrase.text} , ${around.answer}`)) standing.doubt ??= "only offered";
  if (
    standing.doubt &&
    !/later|question|box/.test(standing.doubt) &&
    TAKEN_UP.test(`${around.tail} , ${around.later}`) &&
    !cuesIn(`${around.later.split(" , ").at(-1) || around.tail}`).some((cue) => DOUBTS.includes(cue))
  )
    standing.doubt = "far taken up";
  const isAvowed =
    /^(?: that| which)? (?:i|we) /.test(around.after) && AVOWAL.test(around.after.split(" ", 6).join(" "));
  if (isAvowed && standing.doubt && !/question|later|far/.test(standing.doubt)) standing.doubt = "far avowed";
  if (RELATIVE.test(around.after) && !/later/.test(standing.doubt ?? "") && !/would|had /.test(around.before))
    return { done: "after" };
  return standing;
}

function isSoleException({ lead, before, tail, later }: Surroundings): boolean {
  const words = `${lead} , ${before}`;
  const exception = matchesOf(EXCEPTION, words).at(-1);
  if (!exception || cuesIn(words.slice(exception.end)).some((cue) => DOUBTS.includes(cue))) return false;
  const rest = /^\W*$/.test(words.slice(0, exception.start)) ? `${tail} , ${later}` : words.slice(0, exception.end);
  return (
    /\b(?:nothing|not \w+ (?:for )?anything|(?:made|booked|spent) no)\b/.test(rest) &&
    !/\b(?:left|remains?|outstanding|to do|needs?|needed|missing)\b/.test(rest)
  );
}

export function cuesAround(around: Surroundings): Cues {
  const avowal = matchesOf(AVOWAL, around.before).at(-1) ?? matchesOf(PRESUMES, around.before).at(-1);
  const isOwnWord = avowal !== undefined && !/^(?:if|had|should)\b/.test(around.lead);
  const heard = isOwnWord ? { ...around, lead: "", before: around.before.slice(avowal.start) } : around;
  const cues = Object.fromEntries(Object.entries(heard).map(([place, words]) => [place, cuesIn(words)])) as Cues;
  for (const place of ["after", "tail", "answer"] as const)
    cues[place] = cues[place].filter((cue) => cue !== "contrasted");
  // "Already set up" under "Order not closed" is a list of things done.
  const nearest = cuesIn(around.heading.split(" , ")[0] ?? "");
  if (nearest.join() === "done") cues.heading = nearest;
  // An idiom may run across the mention.
  const own = withoutIdioms(`${heard.before}x${heard.after}`);
  const [before, after] = [cuesIn(own.slice(0, heard.before.length)), cuesIn(own.slice(heard.before.length + 1))];
  cues.before = cues.before.filter((cue) => before.includes(cue));
  cues.after = cues.after.filter((cue) => after.includes(cue));
  if (isSoleException(around)) for (const place of ["before", "lead", "tail"] as const) cues[place] = [];
  return cues;
}
