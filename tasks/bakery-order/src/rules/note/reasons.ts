import { cuesIn, matchesOf, runsOf, type Sign, type Statement, stemsOf, tagged, wordings } from "@legwork/task-kit";

import { isTold } from "./told.ts";

const FACTORS = Object.entries({
  shops: wordings("@?shops?, stores, retail, counters?, regulars, own customers"),
  hours: wordings("hours?, overtime, ot, hands, bakers?, staff*, labou?r, temp, shifts?, crew, people"),
  leave: wordings("leave, holidays?, vacation, off, away, absen*, @leaver"),
  ovens: wordings("ovens?, servic*, @engineer"),
  freezer: wordings("freez*, frozen, racks?, stock*, ahead, stor(age|e), pre ?bak*, early"),
});
const LINKS = Object.entries({
  because: wordings(
    "because, since, due to, owing to, thanks to, down to, hence, therefore, why, reasons?, on account, given, as (the|we|our|@\\w+|it|there|that), result*, reflects?, explains?, caus*",
  ),
  so: wordings("so(?! far), which (leaves?|left|means?|meant|gives?|lets?|takes|is)*, mean(s|t|ing), leaving"),
  limit: wordings(
    "limit*, constrain*, bottleneck*, cap(s|ped)?, ceiling, obstacles?, pinch*, squeez*, restrict*, bind*, held (us |it )?(back|down|at), holds? (us|it), tight*, problem, eats?, knocks?, costs us, gets? a?round, los(e|es|ing|t)",
    "(leaves?|left|only|just|barely) (us )?(with )?(only |just |about )?(\\d+|room|enough|nothing|little), spare, (left|remains?|over) (once|after|when), (once|after) (the|our) (own )?(shops|stores), at the expense, (not|never) (_ ){0,2}(enough|cover|stretch|manage|fit), too few, pull*, eaten, used up, run* out, stand behind, without (short|cutt|tak|touch|rob)*, come first, takes? (most|nearly|almost|up)",
  ),
  enable: wordings(
    "possible, feasible, achievable, doable, (let|lets|allow*|enabl*) (us|me), (gets?|got|getting) (us )?(there|to|over), works?, makes? up, made up, clos(e|es|ed|ing) (_ ){0,3}gaps?, free[sd], freeing, is how, (is|are|was|were) what, the key, rescu*, sav(es|ed) the, tipped",
    "bridg*, cover(s|ed)? (the )?(rest|gap|shortfall|difference), comes? from, reach*, lift*, rel(y|ies|ied), leans?, depends?, unlock*, (can|could) (only )?(meet|do|accept|offer|promise|say)",
  ),
});
const OUTCOME = wordings(
  "\\d{3,5}, low(er|est)?, short*, dip*, reduc*, cut, less, fewer, full, whole, yes, numbers?, figures?, offer*, promis*, accept*, declin*, turn* ~ down, said no, order, more, rest, gaps?, capacity, @hotel, hotel",
);
const LEAST_WORDS = 4;
const WHY = wordings(
  "why, reason*, rationale, constraints?, limit*, how, capacity, bottleneck*, thinking, basis, logic",
);

function namesIn(kinds: readonly [string, RegExp][], words: string): string[] {
  return kinds.flatMap(([name, pattern]) => (pattern.test(words) ? name : []));
}

/** Each sentence that names something that could bound the numbers, and that ties it to something or stands under "Why". */
export function possibleReasons(statements: readonly Statement[]): Sign[] {
  return statements.flatMap((statement) => {
    const { text, labels, phrases, previous, kind, source } = statement;
    const factors = namesIn(FACTORS, text);
    if (factors.length === 0 || !isTold(statement) || statement.isQuestion || kind === "header" || kind === "heading")
      return [];
    const above = [
      ...labels.slice(0, 2),
      ...new Set(phrases.map(({ column }) => column)),
      /^[^:]{1,40}:/.exec(text)?.[0],
    ].join(" , ");
    const isUnderWhy = WHY.test(above) || (previous?.isQuestion ?? false);
    if (!isUnderWhy && text.split(" ").length < LEAST_WORDS) return [];
    const links = namesIn(LINKS, text);
    const outcomes = matchesOf(OUTCOME, text).map((match) => stemsOf(match.text).join(" "));
    const hasOutcome = outcomes.length > 0;
    if (links.length === 0 && !isUnderWhy && !hasOutcome) return [];
    const stems = [...stemsOf(text), ...stemsOf(text, "end")];
    const summary = `${links.length > 0} ${hasOutcome} ${isUnderWhy}`;
    const features = [
      ...[summary, summary, `why ${isUnderWhy}`, `why ${isUnderWhy}`, `links ${links.length}`, `in ${kind}`, ""],
      ...links.flatMap((link) => [link, `${link} ${hasOutcome}`, ...tagged(link, factors)]),
      ...factors.map((factor) => `${factor} ${hasOutcome} ${links.length > 0}`),
      ...tagged("cue", cuesIn(text)),
      ...tagged("cue above", cuesIn(above)),
      ...(previous && OUTCOME.test(previous.text) ? ["after an outcome"] : []),
      ...new Set([
        ...tagged("o", outcomes),
        ...tagged("w", stems),
        ...tagged("2", runsOf(stems, 2)),
        ...tagged("h", stemsOf(above).slice(0, 6)),
      ]),
    ];
    return [{ features: tagged("reason", features), quotation: source }];
  });
}
