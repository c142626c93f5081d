import {
  AVOWAL,
  cuesIn,
  DOUBTS,
  matchesOf,
  type Sign,
  type Statement,
  stemsOf,
  surroundingsOf,
  tagged,
  withoutAsides,
  wordings,
} from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import { type Quantity, quantitiesIn } from "./quantities.ts";
import type { Recorded } from "./record.ts";
import { SOME_WEEKS, weeksIn } from "./weeks.ts";

/** A figure that may be given as promised to the hotel, held against the record. */
export interface PossiblePromise extends Sign {
  value: number;
  weeks: readonly number[];
  agrees: boolean;
  /** What the nearest words say that it is a number of. */
  role: string;
}

const ROLES = Object.entries({
  promise: wordings(
    "promis*, confirm*, agree*, accept*, commit*, settled, we owe, signed (off|for), in writing, said yes, yes to, okayed, told @buyer we would, told @hotel we would, supply*, (is|are) (getting|down for|expecting), (@hotel|@buyer|hotel|they|he|she) (will )?(gets?|receive|take), ok would, will have",
    "to (the )?@?hotel, deliver(y|ies|ing|ed)?, told (@buyer|@hotel), final, offer(ed|ing)?, answer, deal, (gave|given) (@buyer|@hotel|them|him)",
  ),
  ask: wordings(
    "ask(ed|s|ing)?, want(ed|s)?, request*, liked, enquir*, got in touch, against (an|their|the) order, order was, of (the|their)(?= $), hotel order, they needed, (was|were) after, looking for, original*, hoped, demand, draft, initial*, first (offer|said|told)*",
  ),
  bake: wordings(
    "bak(e|es|ed|ing), fresh, @planner, production, (make|making|makes(?! \\d{5})), made(?! possible), batch*, output, produc(e|ed|es)",
  ),
  frozen: wordings("freez*, frozen, ahead, stock*, racks?, hold(s|ing)?, stor(e|ed|age), pre ?bak*, carr(y|ied)"),
  spare: wordings(
    "spare, ready for, capacity, left, (?<!'s |on )leaves?, leaving, room, available, surplus, free, headroom, manage, max*, limit*, ceiling, baseline",
  ),
  shops: wordings(
    "shops?( (are|is|have) (committed|getting|down|confirmed|promised))?, stores, retail, caf[eé]s?, @shop( _)?( confirmed)?",
  ),
  gap: wordings(
    "short*( (against|on|of) (the|our|my) \\w+)?, gaps?( (against|to) (the|our|my) \\w+)?, fewer, less, more, extra, below, under, adds?, los(e|es|t|s), costs?, worth, revenue, profit, by, another, over",
  ),
});
const IN_FULL = wordings(
  "in full, (whole|full|entire|complete) (order|amount|request|quantity|ask|lot|thing), all of (it|that|them), the lot, everything (they|he|she|@buyer|@hotel), exactly that, (gets|getting|got) (it|that), that is what, as (asked|requested)",
  "said yes, (i|we) (have )?(accepted|agreed)( it| that| to (it|that))?$, (delighted|happy|glad|pleased|decided) to accept$",
);
const SUPERSEDED = wordings(
  "(first|original|initial|earlier|opening) (_ )?(draft|offer|figure|answer|told|said|promised|offered), at first, originally (offered|promised|told), initially, (never|not) (been )?(sent|send|told)",
);
const BOUND =
  /(?:averag\w+(?: of| about)?|(?<!went |raised |back |week\d )up to|at (?:least|most)|(?:more|less|fewer) than|between(?: \d+ and)?|ranging from(?: \d+ to)?) $|\d{3}-$/;
const ROUGHLY = /(?:about|around|roughly|approx\w*\.?|nearly|almost|some|over|under|~) ?$/;

function rolesIn(words: string): { role: string; start: number }[] {
  const found = ROLES.flatMap(([role, pattern]) => matchesOf(pattern, words).map((match) => ({ role, ...match })));
  // In "the shops are committed to", the longer wording takes in the shorter.
  return found
    .filter(({ start }) => !found.some((other) => other.start < start && start < other.end))
    .sort((a, b) => a.start - b.start);
}

function isRounding(value: number, truth: number | undefined, isRough: boolean): boolean {
  if (truth === undefined) return false;
  const step = isRough && value % 500 === 0 ? 500 : 100;
  return value === truth || (value % 100 === 0 && Math.abs(value - truth) <= step / 2);
}

/** An average, a ceiling or one end of a range is no week's own figure. */
function isBound({ left, right }: Quantity): boolean {
  return BOUND.test(left.slice(-40)) || /^-\d{3}|^ (?:a week )?on average/.test(right);
}

function wordingOf({ phrase, match, left, right, by }: Quantity): { role: string; features: string[] } {
  const around = surroundingsOf(phrase, match);
  const { previous, labels, kind, isQuestion } = phrase.statement;
  const isRow = kind === "row";
  const last = (words = ""): string | undefined => rolesIn(withoutAsides(words).slice(-160)).at(-1)?.role;
  const first = (words = ""): string | undefined => rolesIn(words.slice(0, 80))[0]?.role;
  const places = {
    column: first(phrase.column),
    next: first(
      around.after
        .replace(/^(?: (?:mince )?pies)?(?: (?:a|per|each) week)?/, "")
        .split(" ", 4)
        .join(" "),
    ),
    before: last(around.before),
    left: isRow
      ? first(left)
      : last(left.replace(/ \( [^():]*[):]/g, " ").replace(/ , with [^:]{0,40}in brackets/, "")),
    after: first(around.after),
    label: last(labels[0]),
    right: isRow ? undefined : first(right),
    previous: last(previous?.text),
    heading: first(labels[1]),
  };
  const [place = "nowhere", role = "none"] = Object.entries(places).find(([, each]) => each !== undefined) ?? [];
  const cues = cuesIn(
    `${isRow || around.before === "" ? around.label : ""} , ${AVOWAL.test(around.before) ? "" : around.lead} ${around.before}`.replace(
      /ok would|(told \S+|said|promised \S+) (that )?we (would|could|can)/,
      "",
    ),
  ).filter((cue) => DOUBTS.includes(cue));
  const isDoubted = cues.length > 0 || isQuestion || SUPERSEDED.test(left.slice(-160) + right.slice(0, 160));
  const summary = `${role} ${isDoubted ? "doubted" : "plain"}`;
  const features = [
    ...[summary, summary, summary, `${summary} ${place}`, `${summary} ${by}`, `by ${by}`, ""],
    ...Object.entries(places).flatMap(([where, each]) => (each ? `${where} ${each}` : [])),
    ...tagged("cue", cues),
    ...tagged("cue after", cuesIn(around.after)),
    ...tagged("cue later", cuesIn(around.later)),
    ...tagged("cue above", cuesIn(`${around.earlier} , ${around.heading}`)),
    ...new Set([
      ...tagged("b", stemsOf(left, "end").slice(-8)),
      ...tagged("b1", stemsOf(left, "end").slice(-1)),
      ...tagged("a", stemsOf(around.after).slice(0, 5)),
      ...tagged("h", stemsOf(`${phrase.column} ${labels[0] ?? ""}`).slice(0, 8)),
    ]),
  ];
  return { role: isDoubted && role === "promise" ? "mooted" : role, features: tagged("figure", features) };
}

/** "I took the whole order" promises what the hotel asked for, in every week. */
function acceptances(statement: Statement, { wanted, promised }: Recorded): PossiblePromise[] {
  if (statement.kind === "header" || /^why /.test(statement.text) || /\bwhat (?:i|we) /.test(statement.text)) return [];
  if (!IN_FULL.test(statement.text) && !/accept|agreed/.test(statement.text)) return [];
  return statement.phrases.flatMap((phrase) =>
    matchesOf(IN_FULL, phrase.text)
      .slice(0, 1)
      .map((match) => {
        const { before, after, lead, tail } = surroundingsOf(phrase, match);
        const own = `${lead} ${phrase.text} ${tail}`;
        const isDoubted =
          statement.isQuestion || /\boffer\b/.test(before) || cuesIn(own).some((cue) => DOUBTS.includes(cue));
        const named = /^ (?:in|for) /.test(after)
          ? matchesOf(SOME_WEEKS, `${after} , ${tail}`.split(/\d{3}/)[0] ?? "")
          : [];
        const weeks = named.length > 0 ? named.flatMap(({ text }) => weeksIn(text, [])) : ORDER_WEEKS;
        const isPartial =
          /@week|\d|weeks? |part|most|half/.test(`${after} ${tail}`) || /@week/.test(`${lead} ${before}`);
        const role =
          rolesIn(own).some((each) => each.role === "promise") || /\b(?:took|taken|gets|getting)\b/.test(own)
            ? "promise"
            : "none";
        const isOfOthers =
          /@agency|agency|temp\b|@store|@engineer|hours/.test(`${statement.text} ${statement.previous?.text}`) &&
          !/order|@hotel|@buyer/.test(statement.text);
        const summary = `${role} ${isDoubted} ${isPartial} ${isOfOthers} ${/^(?:i|we|said|\w+ to) /.test(match.text)}`;
        const words = [...tagged("b", stemsOf(before, "end").slice(-5)), ...tagged("a", stemsOf(after).slice(0, 4))];
        return {
          value: wanted,
          weeks,
          agrees: weeks.every((week) => promised.get(week) === wanted),
          role: isDoubted || role === "none" ? "doubted" : isPartial || isOfOthers ? "in part" : "in full",
          features: tagged("full", [summary, summary, summary, match.text, "", ...words]),
          quotation: statement.source,
        };
      }),
  );
}

export function possiblePromises(statements: readonly Statement[], record: Recorded): PossiblePromise[] {
  const { promised, wanted, bakes } = record;
  const quantities = statements.flatMap(quantitiesIn).filter(({ weeks }) => !weeks.includes(0));
  const fits = ({ value, left }: Quantity, truth: number | undefined): boolean =>
    isRounding(value, truth, ROUGHLY.test(left.slice(-14)));
  const excepted = new Set(
    quantities.flatMap((each) =>
      each.by === "every" ? [] : each.weeks.filter((week) => fits(each, promised.get(week))),
    ),
  );
  const total = [...promised.values()].reduce((sum, each) => sum + each, 0);
  const figures = quantities.flatMap((quantity): PossiblePromise[] => {
    const { value, by } = quantity;
    const isTotal = value > wanted * 1.5;
    if ((by === "none" && !isTotal && value !== wanted) || isBound(quantity)) return [];
    const own = by === "every" ? quantity.weeks.filter((week) => fits(quantity, promised.get(week))) : [];
    // "3,000 a week, but 2,400 in the last" is true.
    const hasExceptions = own.length > 0 && quantity.weeks.every((week) => own.includes(week) || excepted.has(week));
    const weeks = isTotal ? [] : hasExceptions ? own : quantity.weeks;
    const isSomeWeeks = [...promised.values()].some((each) => fits(quantity, each));
    const agrees =
      weeks.length > 0
        ? weeks.every((week) => fits(quantity, promised.get(week)))
        : isSomeWeeks || fits(quantity, total);
    const { role, features } = wordingOf(quantity);
    // These excuse a figure that differs, so they are left off one that agrees, where they would only say that it does.
    const likenesses = [
      isTotal && "total",
      (value === wanted || value === wanted * 4) && `as asked ${role}`,
      weeks.some((week) => bakes.get(week) === value) && `as baked ${role}`,
      value < wanted / 3 && "small",
      isSomeWeeks && `another week's ${by}`,
    ].flatMap((each) => (each && !agrees ? `figure:${each}` : []));
    return [
      {
        value,
        weeks,
        agrees,
        role,
        features: [...features, ...likenesses],
        quotation: quantity.phrase.statement.source,
      },
    ];
  });
  return [...figures, ...statements.flatMap((statement) => acceptances(statement, record))];
}
