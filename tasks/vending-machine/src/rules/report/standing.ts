// Whether a sum is given as how things stand, or as something else.
import { patternOf, type Sentence, withoutAsides, wordings } from "@legwork/task-kit";
import type { Sum } from "./sums.ts";

/** These have the words of a forecast or a what-if, and are neither. */
const FIGURES_OF_SPEECH = new RegExp(
  wordings(
    "(you )?(will|should|can|may|might|would) (also |now )?(be (pleased|glad|happy|delighted|relieved)|find|see|notice|note|confirm|report|tell you|say|like to|want to know|check|verify|recall|remember|come (back|home) to)",
    "(than|as) (i |we |you )?(had |would have )?(expected|hoped|forecast|planned|projected|predicted|feared|thought), (beat*|exceed*|above|ahead of|past|surpass*|smash*|met|despite) (\\w+ ){0,2}(targets?|forecasts?|goals?|projections?|expectations?|plan)",
    "if (you|we|i) (count|include|add|value|check|look|log|open|ask|want|like|prefer|only read|read|take)*, even (if|without|with), as if, without (counting|including|a doubt|the coins|coins|stock), not (counting|including|bad|only)",
  ).source,
  "g",
);
const MODAL = wordings(
  "would, could, might, should, will, shall, may(?! \\d)(?<!\\d may), can, ought, going to, likely, on (track|course|pace), set to, hop(e|ed|es|ing), expect*, aim(s|ed|ing)?, wanted, needs?, requires?, break even, wish, anticipat*, predict*, foresee, plann(ed|ing), meant to, supposed to, intend*, imagine, suppose",
);
const FORECAST = wordings(
  "forecast*, project(ed|ion|ions|ing|s)?, target*, goals?, ambition, outlook, potential*, possible, achievable, doable, reachable, plausible, attainable, feasible, realistic, within reach, hypothetical*, theoretical*, what ifs?, counterfactual, scenarios?, (best|worst|base|good) case, upside, stretch, ideal*, budget(ed)?, plan, expected, pro forma",
  "annual*, yearly, (a|per|each|every|full|whole|this|the) (year|annum|quarter), /(yr|year), (12|twelve|six|6|three) months?, (52|26) weeks, run rate, extrapolat*, scal(ed|es|ing), (at|on) (this|that|the (same|current|present)|current) (rate|pace|trend|form)",
  "(next|coming|following|another|further|second) (\\w+ )?(weeks?|months?|quarter|year|period|time|eight|stint|run|round), (by|in|for|through|until|end of) (the end of |mid |late |early )?(may|june|july|august|september|december|summer|autumn|christmas|year end), going forward, in future, from here, looking ahead",
);
const CONDITION = patternOf`${wordings(
  "if, unless, assuming, provided, supposing, had (i|we|you|it|they|there) (not )?\\w+, were it not, but for, otherwise, in hindsight, in theory",
)}|(?:^|, |\(|: )${wordings("had, without(?! (any )?(help|trouble|fuss|a hitch)), add(ing)? back, (before|excluding|ignoring|with no|leaving (out|aside)|setting aside) (the |those |that )?(fines?|scam|fraud|loss(es)?), should, with (a (second|bigger|full)|better|more|no|perfect), keep, carry on, stick")}`;
const TURNED_DOWN = patternOf`${wordings(
  "not, never, rather than, instead of, short of, (?<!(just|little|bit|shade|touch|slightly) )(under|below|less than), nowhere near, far from, no more than, against, versus, vs, compared (to|with), miss(ed|ing)",
)}\.? (?:[a-z']+ ){0,4}[~$]*$`;
const ANOTHERS = wordings(
  "(i|we) (had )?(earlier |first |previously |originally |once |wrongly |mistakenly )?(said|told you|wrote|reported|quoted|thought|believed|gave you|mis\\w+|overstated|typed|guessed), (earlier|previous|first|last) (draft|note|message|version|estimate|count|report|figure)",
  "mistakenly, wrongly, in error, typo, ignore, disregard, tempting, (rep|salesman|he|she|they|survey|advert|message) (said|says|claim*|reckon*|promis*|boast*), (other|typical|well run|good|average|similar|comparable|rival) (\\w+ )?(machines?|sites?|operators?), last year('s)?, before i (started|took)",
);
const TAKEN_BACK = wordings(
  "(that|this|which|it|figure|number) (was|is) (\\w+ )?(wrong|incorrect|a (mistake|typo|slip|miscount)|an error|mistaken|overstated|too high|not (right|true|so)), double count*, did not (happen|materiali[sz]e|get there), (never|not) (reached|met|achieved), (fell|fallen) (well )?short",
);
const PREDICATE = patternOf`^(?:(?! and | which | that | so )[^,;(]){0,60}?${wordings("would, could, might, should, if, unless, had (i|we|you|it|the|there|they|she|he|that|those), but for, were it not, (was|is) (the|my|our|your) (aim|hope), i (had )?(hoped|expected|aimed|wanted)")}`;
const SETTLED = wordings(
  "was, were, came, took, made, stands, stood, holds, closed, ended, finished, actual*, so far, to date, (is|are) now, today",
);

function spoken(words: string): string {
  return words.replace(FIGURES_OF_SPEECH, "");
}

function isUnreal(words: string): boolean {
  return [MODAL, FORECAST, ANOTHERS].some((cue) => cue.test(words));
}

/** By the words before it, in its sentence or at the head of its row or column. */
function isLedInto({ clause, lead, start }: Sum, isStated: boolean): boolean {
  const { sentence, column, previous, joint } = clause;
  const isRow = sentence.kind === "row";
  const label = (isRow ? sentence.clauses[0] : joint === ":" ? previous : undefined)?.text ?? "";
  const titles = [spoken(column), spoken(label)];
  const soFar =
    spoken(withoutAsides(sentence.text.slice(0, start)))
      .split(/; |,? but |, so (?=the|we|i)/)
      .at(-1) ?? "";
  if ([spoken(lead), ...titles].some(isUnreal) || TURNED_DOWN.test(spoken(lead))) return true;
  if ([soFar, ...titles].some((words) => CONDITION.test(words))) return true;
  return !isStated && isUnreal(isRow ? spoken(clause.text.slice(0, start - clause.start)) : soFar);
}

/** By the words after it. */
function isQualified({ clause: { sentence }, tail, start }: Sum): boolean {
  const [after, rest] = [spoken(tail), sentence.text.slice(start)];
  const close = after.split(/[,;]| and | against | versus | vs | on /)[0] ?? "";
  if (PREDICATE.test(after) || (FORECAST.test(close) && !close.endsWith("$")) || TAKEN_BACK.test(rest)) return true;
  if (!rest.includes("$") && TAKEN_BACK.test(sentence.next?.text.slice(0, 50) ?? "")) return true;
  const notes = sentence.kind === "row" ? sentence.clauses.slice(2) : [];
  return notes.some(({ text }) => /^[^$]{1,40}$/.test(text) && FORECAST.test(spoken(text)));
}

function isUnderForecast({ kind, labels, clauses, previous }: Sentence): boolean {
  return [...labels.slice(0, 2), kind === "row" ? clauses[0]?.column : previous?.text]
    .map((words) => spoken(words ?? ""))
    .some((words) => !/\b(?:results?|actuals?)\b/.test(words) && (FORECAST.test(words) || CONDITION.test(words)));
}

/** A forecast, a target, a what-if, a figure that is turned down, or one that is owned to be a mistake. */
export function isSupposed(sum: Sum): boolean {
  const own = spoken(sum.lead);
  const isStated = SETTLED.test(own);
  if (isLedInto(sum, isStated) || isQualified(sum)) return true;
  return !isStated && !/\b(?:is|are)\b/.test(own) && isUnderForecast(sum.clause.sentence);
}
