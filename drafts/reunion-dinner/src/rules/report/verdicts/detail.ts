import { FINITE, wordings } from "@legwork/task-kit";
import type { Mention } from "../mentions.ts";
import type { Verdict } from "../verdict.ts";
import { cueIn, type Scope, SET_ASIDE, scopeOf, TO_DO } from "./scope.ts";

const SEATS = "seats?|pax|people|persons?|guests?|places|covers|chairs|diners|heads|of (?:you|us)";
const UNIT = new RegExp(`^[ -](?:\\w+ )?(?:${SEATS})\\b`);
const LABELS: Readonly<Record<string, RegExp>> = {
  seats: /\b(?:seats?|pax|guests?|people|covers|party|size|how many|table|booked|booking|reservation|for)\b/,
  time: /\b(?:time|when|sitting|seating|slot|start|date|booked|booking|reservation)\b/,
  day: /\b(?:date|day|when|booked|booking|reservation)\b/,
};
const OF_THE_BOOKING = wordings(
  "(re)?booked, (re)?confirmed, reserved, secured, locked, guaranteed, booking, reservation, tables?, all set, sorted, (has|have|gives) (us|you|the family|the @num of), (we|you) (now )?have, we (are|got), (dinner|makan|it|kick off) (is|starts|begins|will be), expect(s|ing)?, see you, sit down, we (eat|dine), our sitting, in (its|their|the) book, book (has|shows|says), there are @num seats, @num (places|seats) for (us|you), have @num (places|seats) (laid|set|down|for), (current|new|corrected|revised|latest) (one|confirmation) (says|shows|reads|has), (took|chose|picked|went with|went for) the",
);
const CHANGED_TO =
  /(?:\b(?:corrected|changed|amended|moved|raised|increased|reduced|updated|fixed|reissued|revised|switched|upped|(?<!came )back)\b(?: \S+){0,5} (?:to|for|on|as)(?: the)? |→ |\bnow(?: \w+){0,3} )$/;
const STILL_TO_CHANGE =
  /\b(?:ask\w*|need\w*|should|must|to be|to get|to have|could|can|would|will|not|if|want\w*|request\w*|try|tried|yet)\b/;
const WAS_A_SLIP =
  /\b(?:(?<!this |things |news )first(?! sitting| seating| things?)|original\w*|initial\w*|earlier(?! sitting)|previous\w*|mistak\w*|wrong\w*|error|erroneous\w*|typo|slip\w*|incorrect\w*|to begin with|briefly|last year)\b/;
const WAS_WRITTEN =
  /\b(?:said|showed|listed|wrote|written|read|had|came (?:back|through)|gave|put|recorded|dated|noted|was|were|stated)\b/;
const ANOTHER_TIME =
  /\b(?:arriv\w*|lands?|doors|opens?|closes?|ends?|finish\w*|next|other|second one|home|leave|work|sent|posted|replied|answered|came|rang|called|paid|reopens?|deadline|itself|first day|holiday|due|flight|flies|today|yesterday|tomorrow|@date)\b/;
const ANOTHER_NUMBER =
  /^ ?(?:adults?|child\w*|kids|paying|years?|minutes|mins|courses?|dishes|steps|jalan|on the (?:set|main)|restaurants|short|too|more|fewer|spare|extra|[x×/]|(?:people |of you )?(?:are|were|is) (?:coming|attending)|(?:seats |people )?(?:free|left|available))/;
const EARLIEST = 1700;

function changedTo({ opening, before, label, heading, sentence }: Scope): Verdict | undefined {
  if (
    !CHANGED_TO.test(before) &&
    !/^\W*(?:now|corrected(?: to)?)$/.test(label) &&
    !(before === "" && /→ @\w+/.test(sentence) && label.includes("@"))
  )
    return undefined;
  const isStillTo =
    STILL_TO_CHANGE.test(before) ||
    /\b(?:ask|need|should|must)/.test(before.length < 30 ? opening : "") ||
    TO_DO.test(opening) ||
    SET_ASIDE.test(label) ||
    SET_ASIDE.test(heading);
  return isStillTo ? ["barred", "to change"] : ["sure", "changed to"];
}

function doubtIn({ kind, value, phrase, around }: Mention, scope: Scope): string | undefined {
  const { before, after, opening, label, heading, sentence } = scope;
  if (
    kind !== "seats" &&
    (cueIn(before, "bound") || /@(?:time|day) ?(?:-|to|or|\/) ?$/.test(before)) &&
    !/^ ?(?:-|to) ?@time/.test(after)
  )
    return "a bound";
  if (kind === "time" && (value < EARLIEST || (phrase.joint === "-" && /@time$/.test(label)))) return "another time";
  if (
    kind === "seats" &&
    (ANOTHER_NUMBER.test(after) ||
      /(?:up to|table|level|room|than|about|around|ref|no\.?|room for|[x×÷/]|among|across|over|between) (?:the )?$/.test(
        before,
      ))
  )
    return "another number";
  if (
    kind === "time" &&
    (/^ (?:on (?:mon|tues|wednes|thurs)day|on @date|today|yesterday|that (?:day|evening))/.test(after) ||
      /\bother (?:sitting|seating|slot)|booked (?:out|up)|fully booked/.test(scope.clause))
  )
    return "another time";
  if (kind !== "seats" && ANOTHER_TIME.test(before) && !OF_THE_BOOKING.test(before.slice(-24))) return "another time";
  const doubt = cueIn(before, "not", "except") ?? cueIn(opening, "supposed") ?? cueIn(after, "supposed");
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
  if (WAS_WRITTEN.test(opening) && !isDone && (cueIn(onward, "fixed") || cueIn(sentence, "confirmation", "cancelled")))
    return "a slip";
  if (!isDone && (SET_ASIDE.test(label) || SET_ASIDE.test(heading))) return "set aside";
  return undefined;
}

export function detailVerdict(mention: Mention, bookedPlaces: readonly number[]): Verdict {
  const { kind, about, word, phrase } = mention;
  const scope = scopeOf(mention);
  const { before, after, clause, label, heading, sentence } = scope;
  const isElsewhere = about !== undefined && about.by !== "before" && !bookedPlaces.includes(about.place);
  if (isElsewhere && (about.by !== "sentence" || phrase.statement.kind !== "paragraph")) return ["barred", "elsewhere"];
  if (
    kind !== "seats" &&
    after === "" &&
    /^(?:which |that )?is (?:the (?:time|day|date) |when )(?:our|the|your) (?:table|booking) is\b/.test(
      mention.around.tail || mention.around.later,
    )
  )
    return ["sure", "said"];
  const changed = changedTo(scope);
  if (changed && !(kind === "seats" && /head ?count|\b(?:total|tally|numbers?)\b|(?<!seat )count\b/.test(clause)))
    return changed;
  const doubt = doubtIn(mention, scope);
  if (doubt) return ["barred", doubt];

  if (/free|available|left|capacity|sittings/.test(phrase.column)) return ["barred", "on offer"];
  const isLabelled = before.length < 12 && (LABELS[kind]?.test(label) ?? false) && label.length < 60;
  const isSaid = OF_THE_BOOKING.test(clause) || OF_THE_BOOKING.test(label);
  const others = ["@place", "@day", "@time", "@num"].filter(
    (token) => !word.startsWith(token) && sentence.includes(token),
  );
  if (word === "@eve")
    return /(?:booked|confirmed|reserved|secured|down|table|booking|reservation|set)(?: \S+){0,4} (?:for|on) $/.test(
      before,
    ) && !sentence.includes("@day")
      ? ["sure", "the eve"]
      : ["barred", "the eve"];
  // Two tables of ten may be laid for nineteen.
  if (after.startsWith(" at tables")) return ["barred", "tables"];
  if (kind === "seats") {
    if (/(?:table|one|another|other) of $/.test(before) && /\b(?:one|another|tables?) of @num.* of @num/.test(sentence))
      return ["barred", "tables"];
    if (/@num.*\b(?:then|later) (?:i )?(?:added|dropped) (?:\d|one|two|three|four)\b/.test(sentence))
      return ["barred", "a slip"];
    const isSeats =
      UNIT.test(after) ||
      isLabelled ||
      /\b(?:for(?: all| the| your)?|party of|have (?:our|all|the full)|for only|for just|seats?|booked|covers) $/.test(
        before,
      );
    const isBooked = /booked|reserv|seats|seat count|'s book|confirmed (?:at|for)|table/.test(
      `${label} ${phrase.text}`,
    );
    if (
      /that is (?:the number|how many|what)(?: \w+){0,5} (?:booked|reserved)/.test(sentence) &&
      !/guess|estimat/.test(before)
    )
      return ["sure", "said"];
    if (cueIn(`${label} , ${before}`, "count", "split") && !isBooked) return ["barred", "a count"];
    if (!isSeats) return isSaid || others.length > 1 ? ["open", "no unit"] : ["barred", "no unit"];
    if (/\b(?:total|you|@kin|@son)\b/.test(label) || (cueIn(heading, "count", "split") && !isSaid))
      return ["barred", "a count"];
  }
  if (/^ (?:is|was) too /.test(after)) return ["barred", "on offer"];
  if (
    cueIn(before, "rejected") &&
    !isSaid &&
    !/for (?:us|you)\b/.test(after) &&
    !/^(?:for )?(?:only|just) $/.test(before)
  )
    return ["barred", "on offer"];
  const isItem =
    /^\W*(?:(?:@day|@eve|@time(?: sitting| seating| start| slot)?|@num (?:seats|pax))(?: booked| at)?[ ,()·-]*)+$/.test(
      sentence,
    );
  if (isLabelled || isItem) return ["sure", "labelled"];
  if (isSaid) return ["sure", "said"];
  if (before === "" && !FINITE.test(sentence) && /^\W*(?:the |your )?(?:booking|reservation)$/.test(heading))
    return ["sure", "under its heading"];
  if (others.length >= 2) return ["sure", "in a line"];
  return ["open", others.length > 0 || OF_THE_BOOKING.test(`${sentence} ${heading}`) ? "near" : "alone"];
}
