import {
  AVOWAL,
  cuesIn,
  DOUBTS,
  matchesOf,
  stemsOf,
  surroundingsOf,
  tagged,
  withoutAsides,
  wordings,
} from "@legwork/task-kit";
import type { Quantity } from "./quantities.ts";

const ROLES = Object.entries({
  promise: wordings(
    "(gets?|getting|given|gave) (_ ){0,2}(what|everything|all|the answer) _ (asked for|wanted), (agreed to|accepted|met) (their|his|her|the) (full )?(request|ask), (confirmed|agreed|accepted|signed off) (by|on less), landed on, happy with, ('s|is|are) expecting, we can (do|manage) (the (full|whole)|all), we are at, in place of the \\d+ (a week )?_ asked for",
    "promis*, confirm*, agree*, accept*, commit*, settled, sh(ook|aken) (hands )?on, on the hook, signed up, contracted, we owe, we are doing, signed (off|for), in writing, said yes, yes to, okayed, told @buyer we would, told @hotel we would, supply*, (is|are) (getting|down for(?! freez| bak)|expecting), (@hotel|@buyer|hotel|they|he|she) (will )?(gets?|receive|take), ok would, will have",
    "to (the )?@?hotel, deliver(y|ies|ing|ed)?, told (@buyer|@hotel), (@buyer|@hotel) (have|has) been told, to expect, final, offer(ed|ing)?, answer, deal, (gave|given) (@buyer|@hotel|them|him)",
  ),
  ask: wordings(
    "ask(ed|s|ing)?, want(ed|s)?, request*, liked, enquir*, got in touch, against (an|their|the) order, order was, of (the|their)(?= $), hotel order, they needed, (was|were) after, looking for, pencil*, original*, hoped, demand, draft, initial*, first (offer|said|told)*",
  ),
  bake: wordings(
    "bak(e|es|ed|ing)( (are |is )?(confirmed|agreed))?, fresh, @planner( has| had)?( agreed| confirmed| accepted| committed)?, production, (make|making|makes(?! \\d{5})), made(?! possible), batch*, output, produc(e|ed|es)",
  ),
  frozen: wordings("freez*, frozen, ahead, stock*, racks?, hold(s|ing)?, stor(e|ed|age), pre ?bak*, carr(y|ied)"),
  spare: wordings(
    "spare, ready for, capacity, left, (?<!'s |on )leaves?, leaving, room, available, surplus, free, headroom, manage, max*, limit*, ceiling, baseline",
  ),
  shops: wordings(
    "shops?( (are|is|have) (committed|getting|down|confirmed|promised))?, stores, retail, caf[eé]s?, (@shop|@staff)( _)?( confirmed)?, bigger order",
  ),
  gap: wordings(
    "short*( (against|on|of) (the|our|my) \\w+)?, gaps?( (against|to) (the|our|my) \\w+)?, fewer, less, more, extra, below, under, adds?, los(e|es|t|s), costs?, worth, revenue, profit, by, another, over",
  ),
});
const SUPERSEDED = wordings(
  "(first|original|initial|earlier|opening) (_ )?(draft|offer|figure|answer|told|said|promised|offered), at first, replaced (that|it|them), supersed*, (then|later|since) (revised|corrected|raised|lowered|changed), originally (offered|promised|told), initially, (never|not) (been )?(sent|send|told)",
);

const DRAFTED = wordings(
  "(planned|draft|proposed|intended|provisional|tentative|suggested) (offer|promise|answer), (offer|answer) i had",
);

export function rolesIn(words: string): { role: string; start: number }[] {
  const found = ROLES.flatMap(([role, pattern]) => matchesOf(pattern, words).map((match) => ({ role, ...match })));
  // In "the shops are committed to", the longer wording takes in the shorter.
  return found
    .filter(({ start }) => !found.some((other) => other.start < start && start < other.end))
    .sort((a, b) => a.start - b.start);
}

/** What a quantity is a number of, going by the nearest words, and the features from which that is weighed. */
export function roleOf({ phrase, match, left, right, by }: Quantity): { role: string; features: string[] } {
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
        .split(" ", 5)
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
  // "The 2,800 they asked for" is a number of whatever the verb before it says.
  if (places.before === "promise" && places.next === "ask" && / the $/.test(around.before)) places.next = undefined;
  const [place = "nowhere", role = "none"] = Object.entries(places).find(([, each]) => each !== undefined) ?? [];
  const cues = cuesIn(
    `${isRow || around.before === "" ? around.label : ""} , ${AVOWAL.test(around.before) ? "" : around.lead} ${around.before}`.replace(
      /ok would|(he|she|they) (could|can|would) (have|get|count on)|wrote.{0,20} to confirm|we can (do|manage)|(told \S+( at \S+)?|said|promised \S+) (that )?we (would|could|can)/,
      "",
    ),
  ).filter((cue) => DOUBTS.includes(cue));
  const isDraft = DRAFTED.test(`${phrase.column} , ${kind === "paragraph" ? "" : labels[0]}`);
  const isDoubted = cues.length > 0 || isDraft || isQuestion || SUPERSEDED.test(left.slice(-160) + right.slice(0, 160));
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
