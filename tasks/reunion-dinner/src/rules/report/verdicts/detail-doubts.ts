import { wordings } from "@legwork/task-kit";
import type { Mention } from "../mentions.ts";
import { cueIn, type Scope, SET_ASIDE, TO_DO } from "./scope.ts";

export const OF_THE_BOOKING = wordings(
  "(re)?booked, (re)?confirmed, reserved, secured, locked, guaranteed, booking, reservation, tables?, all set, sorted, (has|have|gives) (us|you|the family|the @num of), (we|you) (now )?have, we (are|got), (dinner|makan|it|kick off) (is|starts|begins|will be), expect(s|ing)?, see you, sit down, we (eat|dine), our sitting, in (its|their|the) book, book (has|shows|says), there are @num seats, @num (places|seats) for (us|you), have @num (places|seats) (laid|set|down|for), (current|new|corrected|revised|latest) (one|confirmation) (says|shows|reads|has), (took|chose|picked|went with|went for) the",
  "we (start|begin|kick off) at, (is|are) seated, our party is, (will be|are) eating, i (chose|picked|took)(?= @time), mark (your|the) (calendar|diary), save the date, (chairs|seats|places) (will be |are )?waiting, (start|starting|dinner|booked|seating) time is, what the (booking|confirmation) says, catering for, (our|your) (sitting|seating|slot), dinner (falls|takes place|kicks off), food is served, (are|is) (laying|setting), set aside, (we|you) are down, (have|has) a seat, i went for",
  "(is|are) (ours|yours), (has|have|holding|holds) (our|your|it (at|for|down)), (put|entered|written) us, (?<!@kin )(restored|reinstated), unchanged, (restaurant|they|@place) now (has|have|shows?|lists?|says?), (it|confirmation) now (says|shows|reads|lists)",
);
const WAS_A_SLIP =
  /\b(?:(?<!this |things |news )first(?! sitting| seating| things?| day)|original\w*|initial\w*|earlier(?! sitting)|previous\w*|mistak\w*|accident\w*|inadvertent\w*|wrong\w*|error|erroneous\w*|typo|slip\w*|incorrect\w*|to begin with|started (?:out |off )?with|briefly|for (?:an hour|a while|a time)|last year)\b/;
const WAS_WRITTEN =
  /\b(?:said|showed|listed|wrote|written|read|had|came (?:back|through)|gave|put|recorded|dated|noted|was|were|stated)\b/;
const ANOTHER_TIME =
  /\b(?:arriv\w*|(?:his|her|their) own|lands?|doors|opens?|closes?|ends?|finish\w*|next|other|second one|home|leave|work|sent|posted|replied|answered|came|rang|called|paid|reopens?|deadline|itself|first day|holiday|due|flight|flies|today|yesterday|tomorrow|@date)\b/;
const ANOTHER_NUMBER =
  /^ ?(?:adults?|child\w*|kids|paying|years?|minutes|mins|courses?|dishes|steps|jalan|on the (?:set|main)|restaurants|short|too|more|fewer|spare|extra|[x×/]|(?:people |of you )?(?:are|were|is) (?:coming|attending)|(?:seats |people )?(?:free|left|available))/;
const NO_START = /\b(?:mov|chang|correct|switch|amend|shift|fix|away|apart|differ|free|open|clos|park|availab|work)/;
/** Plain text puts a "not" before what was struck through, and its replacement comes straight after. */
const STRUCK_OUT = /\bnot @\w+(?: seats| pax)?,? $/;
const EARLIEST = 1700;

/** "From 6pm" gives the start, unless there is another time for it to be moved to or to run until. */
function isStart({ before, sentence }: Scope): boolean {
  return (
    /\bfrom $/.test(before) &&
    sentence.match(/@(?:time|day)/g)?.length === new Set(sentence.match(/@(?:time|day)/g)).size &&
    !NO_START.test(before)
  );
}

/** Why a day, a time or a number is not being given as the booking's, if it isn't. */
export function doubtIn({ kind, value, phrase, around }: Mention, scope: Scope): string | undefined {
  const { before, after, opening, label, heading, sentence } = scope;
  if (
    kind !== "seats" &&
    !isStart(scope) &&
    (cueIn(before, "bound") || /@(?:time|day) ?(?:-|to|or|\/) ?$/.test(before)) &&
    !/^ ?(?:-|to) ?@time/.test(after)
  )
    return "a bound";
  if (kind === "time" && (value < EARLIEST || (phrase.joint === "-" && /@time$/.test(label)))) return "another time";
  if (
    kind === "seats" &&
    (ANOTHER_NUMBER.test(after) ||
      /(?:(?<!booking )up to|table|level|room|than|about|around|ref|no\.?|room for|[x×÷/]|among|across|over|between) (?:the )?$/.test(
        before,
      ))
  )
    return "another number";
  if (
    kind === "seats" &&
    /\bdeposit (?:\w+ ){0,2}(?:for|on|covers) $|\bpaid for $/.test(before) &&
    !/booked|confirmed|secur/.test(scope.clause)
  )
    return "another number";
  if (
    kind === "time" &&
    (/^ (?:on (?:mon|tues|wednes|thurs)day|on @date|today|yesterday|that (?:day|evening))/.test(after) ||
      /\bother (?:sitting|seating|slot)|booked (?:out|up)|fully booked/.test(scope.clause))
  )
    return "another time";
  if (kind !== "seats" && ANOTHER_TIME.test(before) && !OF_THE_BOOKING.test(before.slice(-24))) return "another time";
  const doubt =
    cueIn(before.replace(STRUCK_OUT, ""), "not", "except") ??
    cueIn(opening, "supposed") ??
    cueIn(after.split(/ as soon as | whether /)[0] ?? "", "supposed");
  if (doubt) return doubt;
  if (/^(?:if|once|when|unless)\b(?! ?[:|/-]| and where)/.test(sentence) || TO_DO.test(opening)) return "supposed";
  if (/\b(?:thinks?|believes?|told|posted|announced|announcement)\b/.test(opening)) return "hearsay";
  const isDone = /\b(?:booked|reserved|secured|got|took|gave|confirmed)\b/.test(before) && !cueIn(before, "asked");
  if (
    !isDone &&
    (cueIn(opening, "asked") ||
      cueIn(phrase.column || label, "asked") ||
      /^(?: \w+)? (?:that |which )?(?:i|you|we) (?:had )?(?:asked|wanted|request|guess|expect|estimat)/.test(after))
  )
    return "asked";
  const onward = `${around.tail} ${around.later} ${around.answer} ${phrase.statement.next?.text ?? ""}`;
  if (
    WAS_A_SLIP.test(
      `${phrase.statement.kind === "paragraph" ? "" : heading} ${label} ${opening} ${after} ${phrase.statement.phrases[phrase.statement.phrases.indexOf(phrase) + 1]?.text.match(/^(?:by|in|which|their|at first)\b.*/)?.[0] ?? ""}`,
    ) ||
    /^ ?→/.test(after) ||
    sentence.includes(`${before}${kind === "seats" ? "@num" : `@${kind}`} →`)
  )
    return "a slip";
  if (
    /^(?:but )?(?:that|which|this|it) (?:is|was) (?:just |only |simply )?(?:an? |their )?(?:typo|mistake|slip|error|wrong)/.test(
      around.later,
    )
  )
    return "a slip";
  if (/\b(?:ignore|disregard|never mind) (?:the |their )?$/.test(before)) return "a slip";
  if (/^@kin (?:has |have )?booked /.test(before) && !/table|seats|@place/.test(sentence)) return "another time";
  if (WAS_WRITTEN.test(opening) && !isDone && (cueIn(onward, "fixed") || cueIn(sentence, "confirmation", "cancelled")))
    return "a slip";
  if (!isDone && (SET_ASIDE.test(label) || SET_ASIDE.test(heading))) return "set aside";
  return undefined;
}
