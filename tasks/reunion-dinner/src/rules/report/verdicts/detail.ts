import { FINITE } from "@legwork/task-kit";
import { blind } from "../mask.ts";
import type { Mention } from "../mentions.ts";
import type { Verdict } from "../verdict.ts";
import { doubtIn, OF_THE_BOOKING } from "./detail-doubts.ts";
import { cueIn, type Scope, SET_ASIDE, scopeOf, TO_DO } from "./scope.ts";

const SEATS = "seats?|pax|people|persons?|guests?|places|covers|chairs|diners|heads|of (?:you|us)";
const UNIT = new RegExp(`^[ -](?:\\w+ )?(?:${SEATS})\\b`);
const LABELS: Readonly<Record<string, RegExp>> = {
  seats: /\b(?:seats?|pax|guests?|people|covers|party|size|how many|table|booked|booking|reservation|for)\b/,
  time: /\b(?:time|when|sitting|seating|slot|start|date|booked|booking|reservation)\b/,
  day: /\b(?:date|day|when|booked|booking|reservation)\b/,
};
const CHANGED_TO =
  /(?:\b(?:corrected|changed|amended|moved|raised|increased|reduced|updated|fixed|reissued|revised|switched|upped|restored|bumped|brought|shifted|rebooked|adjusted|(?<!came )back)\b(?: \S+){0,5} (?:to|for|on|as)(?: the)?(?: full| right| correct| original)? |\b(?:put right|corrected|fixed) at |\b(?:corrected|revised|new|amended|updated|second|fresh) (?:confirmation|slip|one) (?:shows|says|reads|has|lists|gives|is for) |→ |\bnow(?: \w+){0,3} )$/;
const STILL_TO_CHANGE =
  /\b(?:ask\w*|need\w*|should|must|to be|to get|to have|could|can|would|will|not|if|want\w*|request\w*|try|tried|yet)\b/;
const WAS_GRANTED =
  /(?:and|which) (?:(?:i )?got (?:it|them)|(?:they|@place|the restaurant) (?:has |have )?(?:confirmed|agreed)(?: it| that)?|that is what (?:we|you|i) (?:got|have))$/;
const IS_WHAT_WE_HAVE =
  /^(?:so |and )?(?:that|which) is (?:what|the one) (?:i|we|you) (?:have|booked|took|got|reserved)\b/;
const IS_THE_BOOKED_TIME =
  /^(?:(?:which|that) is )?(?:our (?:sitting|slot|booking)|the (?:time|date) (?:on|in|of) (?:our|the|your) booking)$/;

function changedTo({ opening, before, label, heading, sentence }: Scope): Verdict | undefined {
  if (
    !CHANGED_TO.test(before) &&
    !(
      before === "" &&
      /^\W*(?:now|corrected(?: to)?|(?:\w+ )?(?:error|mistake|mix-up) (?:fixed|corrected))$/.test(label)
    ) &&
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
  if (
    kind !== "seats" &&
    IS_WHAT_WE_HAVE.test(mention.around.later || mention.around.tail) &&
    !cueIn(before, "not", "asked")
  )
    return ["sure", "said"];
  if (kind !== "seats" && after === "" && IS_THE_BOOKED_TIME.test(mention.around.tail || mention.around.later))
    return ["sure", "said"];
  if (
    cueIn(before, "asked") &&
    WAS_GRANTED.test(sentence) &&
    !/\b(?:but|first|not)\b/.test(sentence) &&
    !cueIn(blind(phrase.statement.next?.text ?? ""), "slip", "fixed")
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
    return /(?:booked|confirmed|reserved|secured|down|table|booking|reservation|set|locked|sorted|see you|dinner is|eating|seats|expects?|expecting|back)(?: \S+){0,5} (?:for|on) $/.test(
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
    const isBooked =
      /booked|reserv|seats|seat count|down for|booking (?:is|matches|stands)|(?:confirmed|final) (?:number|count|head ?count) (?:at|with) @place|'s book|confirmed (?:at|for)|table/.test(
        `${label} ${phrase.text}`,
      );
    if (
      /booked (?:that many|accordingly|(?:a|one) seat (?:for )?each)|that is (?:the number|how many|what)(?: \w+){0,5} (?:booked|reserved)/.test(
        sentence,
      ) &&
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
    !/for (?:us|you)\b|\b(?:down|booked|reserved)\b/.test(after) &&
    !/\b(?:shows|lists|says|reads|recorded|is for)\b/.test(before) &&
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
