import {
  cuesIn,
  DOUBTS,
  matchesOf,
  type Statement,
  stemsOf,
  surroundingsOf,
  tagged,
  wordings,
} from "@legwork/task-kit";
import { ORDER_WEEKS } from "../../calendar.ts";
import type { PossiblePromise } from "./promises.ts";
import type { Recorded } from "./record.ts";
import { rolesIn } from "./roles.ts";
import { SOME_WEEKS, weeksIn } from "./weeks.ts";

const IN_FULL = wordings(
  "in full, (whole|full|entire|complete) (order|amount|request|quantity|ask|lot|thing), all of (it|that|them), the lot, everything (they|he|she|@buyer|@hotel), exactly that, (gets|getting|got) (it|that), that is what, as (asked|requested), as it (stood|stands), that is exactly what, what (they|he|she) (asked for|wanted), matched (their|the) (request|ask|order)",
  "said yes, (i|we) (have )?(accepted|agreed)( it| that| to (it|that))?$, (delighted|happy|glad|pleased|decided) to accept$",
);

/** "I took the whole order" promises what the hotel asked for, in every week. */
export function acceptances(statement: Statement, { wanted, promised }: Recorded): PossiblePromise[] {
  if (
    statement.kind === "header" ||
    /^why /.test(statement.text) ||
    /(?<!that is |exactly )\bwhat (?:i|we) /.test(statement.text)
  )
    return [];
  const referent = /(\d{4})\D*that is (?:exactly )?what/.exec(statement.text)?.[1];
  if (referent !== undefined && Number(referent) !== wanted) return [];
  if (/said yes to \d/.test(statement.text)) return [];
  if (!IN_FULL.test(statement.text) && !/accept|agreed/.test(statement.text)) return [];
  return statement.phrases.flatMap((phrase) =>
    matchesOf(IN_FULL, phrase.text)
      .slice(0, 1)
      .map((match) => {
        const { before, after, lead, tail } = surroundingsOf(phrase, match);
        const own = `${lead} ${phrase.text} ${tail}`;
        const isDoubted =
          statement.isQuestion ||
          /\b(?:offer|you)\b|(?:under|below|than|of) $/.test(before) ||
          cuesIn(own).some((cue) => DOUBTS.includes(cue));
        const named = /^ (?:in|for) /.test(after)
          ? matchesOf(SOME_WEEKS, `${after} , ${tail}`.split(/\d{3}/)[0] ?? "")
          : [];
        const weeks = named.length > 0 ? named.flatMap(({ text }) => weeksIn(text, [])) : ORDER_WEEKS;
        const isPartial =
          /@week|\d|weeks? |part|most|half/.test(`${after} ${tail}`) ||
          /@week|of the (?:four )?weeks/.test(`${lead} ${before}`);
        const role =
          rolesIn(own).some((each) => each.role === "promise") ||
          /\b(?:took|taken|gets|getting|give|gave|given|matched|meet|meeting|met|fill|filling|doing)\b/.test(own)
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
          agrees: promised.size > 0 && weeks.every((week) => (promised.get(week) ?? wanted) === wanted),
          role: isDoubted || role === "none" ? "doubted" : isPartial || isOfOthers ? "in part" : "in full",
          features: tagged("full", [summary, summary, summary, match.text, "", ...words]),
          statement,
          quotation: statement.source,
        };
      }),
  );
}
