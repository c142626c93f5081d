// Whether a sum is given as how things stand at the end, or as something else.
import { patternOf, wordings } from "@legwork/task-kit";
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
const PREDICATE = patternOf`^(?:(?! and | which | that | so )[^,;(]){0,60}?${wordings("would, could, might, should, if, unless, had (i|we|it|the), (was|is) (the|my|our|your) (aim|hope), i (had )?(hoped|expected|aimed|wanted)")}`;
const SETTLED = wordings("was, were, came, took, made, stands, stood, holds, closed, ended, finished, actual*, so far, to date, (is|are) now, today");

function spoken(words: string): string {
  return words.replace(FIGURES_OF_SPEECH, "");
}

/** A forecast, a target, a what-if, a figure that is turned down, or one that is owned to be a mistake. */
export function isSupposed({ clause, lead, tail, start }: Sum): boolean {
  const { sentence, column } = clause;
  const isRow = sentence.kind === "row";
  const own = spoken(lead);
  const sofar = spoken(sentence.text.slice(0, start).replace(/\([^()]*\)/g, "")).split(/; |,? but |, so (?=the|we|i)/).at(-1) ?? "";
  const inClause = spoken(clause.text.slice(0, start - clause.start));
  const after = spoken(tail);
  const label = isRow || clause.joint === ":" ? spoken(isRow ? (sentence.clauses[0]?.text ?? "") : (clause.previous?.text ?? "")) : "";
  const isOwnFact = SETTLED.test(own) && !MODAL.test(own);
  if ([own, spoken(column), label].some((words) => MODAL.test(words) || FORECAST.test(words) || ANOTHERS.test(words))) return true;
  if (CONDITION.test(sofar) || CONDITION.test(spoken(column)) || CONDITION.test(label) || TURNED_DOWN.test(own)) return true;
  if (!isOwnFact && [MODAL, FORECAST, ANOTHERS].some((cue) => cue.test(isRow ? inClause : sofar))) return true;
  const close = after.split(/[,;]| and | against | versus | vs | on /)[0] ?? "";
  if (PREDICATE.test(after) || (FORECAST.test(close) && !/\$$/.test(close))) return true;
  const rest = sentence.text.slice(start);
  if (TAKEN_BACK.test(rest) || (TAKEN_BACK.test(sentence.next?.text.slice(0, 50) ?? "") && !/\$/.test(rest))) return true;
  if (isRow && sentence.clauses.slice(2).some(({ text }) => text.length < 40 && !/\$/.test(text) && FORECAST.test(spoken(text)))) return true;
  const above = [...sentence.labels.slice(0, 2), isRow ? (sentence.clauses[0]?.column ?? "") : "", sentence.previous?.text ?? ""];
  return !isOwnFact && !/\b(?:is|are)\b/.test(own) && above.some((words) => !/\b(?:results?|actuals?)\b/.test(words) && (FORECAST.test(spoken(words)) || CONDITION.test(spoken(words))));
}

const EARLIER = wordings(
  "open(ed|ing)?, start(ed|ing)?, beg(an|inning), initial*, original*, brought forward, b/f, you (left|gave), from(?= \\W?$), peak*, high(est)?( point)?, low(est)?( point)?, (at|its) (one point|best|worst|height), dipp(ed|ing), bottomed, briefly, touched, (halfway|midway), mid \\w+",
  "before (i |we |the |that |paying|buying)(?!fees), at the time, by then, that (day|week|morning), earlier",
);
const WHEN = /\b(?:weeks?|wk|w) ?(\d|one|two|three|four|five|six|seven|eight)\b|\b(\d\d?)(?:st|nd|rd|th)? (?:of )?(mar|apr)|\b(mar|apr)[a-z]* (\d\d?)\b|\b(?:in|end of) (march)\b/g;
const WEEKS = "one two three four five six seven eight".split(" ");
const CLOSING = wordings("closing, final, (at|by) the (end|close), now, today, current*, finish*, handover");

/** The last day that some words name, counted from 1 March. A week counts by its end. */
export function dayIn(words: string): number | undefined {
  const days = Array.from(words.matchAll(WHEN), ([, week, day, month, monthFirst, daySecond, march]) => {
    if (week) return 7 * (Number(week) || WEEKS.indexOf(week) + 1) - 1;
    return march ? 30 : Number(day ?? daySecond) - 1 + ((month ?? monthFirst) === "apr" ? 31 : 0);
  });
  return days.length > 0 ? Math.max(...days) : undefined;
}

/** Whether a balance is that of a time before `day`. Unlike takings, it can once have been higher than it ended. */
export function isBefore(day: number, { clause, lead, tail, start }: Sum): boolean {
  const { sentence, column } = clause;
  const first = sentence.clauses[0];
  const row = sentence.kind === "row" && first !== clause ? `${first?.column} ${first?.text}` : "";
  const close = tail.split(/[,;(]| and | up | to | from | against /)[0] ?? "";
  const dated = dayIn(`${row} , ${column} , ${lead} , ${close}`);
  if (dated !== undefined) return dated < day;
  if (CLOSING.test(lead.slice(-40)) && !EARLIER.test(column)) return false;
  const near = lead.split(/, (?=with|and|so|leaving)/).at(-1) ?? "";
  if ([near.replace(/(?:than|where|from|since|on) (?:\w+ ){1,3}(?:began|started|start|opening)/, ""), column, row].some((words) => EARLIER.test(words)) || /^ (?:at (?:the start|its)|you left|to (?:start|begin)|before)/.test(close)) return true;
  return !/\b(?:to|is|stands|holds|has)\b/.test(lead) && (dayIn(sentence.text.slice(0, start)) ?? dayIn(sentence.labels[0] ?? "") ?? day) < day;
}
