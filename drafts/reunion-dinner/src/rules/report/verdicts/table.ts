import { FINITE, wordings } from "@legwork/task-kit";
import { blind, valuesOf } from "../mask.ts";
import type { Mention } from "../mentions.ts";
import type { Verdict } from "../verdict.ts";
import { cueIn, type Scope, SET_ASIDE, scopeOf, TO_DO } from "./scope.ts";

const TABLE = wordings(
  "bookings?, reservations?, tables?, dinner('s)?, venue, @place, restaurant, seats, sitting, slot, @time, status, everything, we are, you are, it is, us",
);
const PLAINLY = /booked|reserved|secured|locked|guaranteed|table|booking|reservation|is ours/;
const ANOTHER_THING = wordings(
  "head ?count, count, numbers?, attend*, coming, repl*, budget, needs, split, diet*, meal, access, wheelchair, shares?, households?, @kin, everyone, everybody, family",
);
const FULL = /(?:fully|all|over|solidly) $/;
const NOT_OURS =
  /^ (?:(?:his|her|their|an?|the|your|my) )?(?:\w+ )?(?:flights?|tickets?|leave|hotel|car|van|grab|taxi|bus|train|holiday|trip|judge?ment|fears?|suspicions?|own dinner)\b|^-ish|^ for you to\b|^ (?:out|up|solid|that|they|it (?:is|has|can|was)|by (?:phone|message)|on the phone|there|the (?:price|menu|lift|deposit is)|an? \d+ km|(?:a|the) (?:vegetarian|pork|shellfish|lift|ramp)|step.free|wheelchair)\b|^ (?:for an? (?:wedding|private|company|corporate|function)|by (?:another|someone|others))|^ for (?:@num|a party|\w+) (?:\w+ )?(?:free|left|available)/;
const YET_TO_BE = /\b(?:will|to|be|get|getting|being|needs?|awaiting|pending)\b(?: \S+){0,3} $/;
const AVOWED =
  /\b(?:i|we) (?:have |had )?(?!will |shall |need |want |am going )(?:\w+ ){0,3}$|managed to (?:\w+ )?$|able to $/;
const WENT_AHEAD = /\bi (?:went ahead , |(?:just |simply |then )?(?=$|booked|reserved))(?:booked |reserved )?$/;
const STILL_WANTED =
  /\b(?:between (?:you|us) and|(?:separates?|keeps?) (?:you|us) from|(?:buys|gets|gives) (?:you|us)|(?:short|away) (?:of|from)|into|towards|in the way of|needed for|need for) an? (?:\w+ )?(?:confirmed|firm|secured|guaranteed|booked)\b/;
const IS_WHERE_BOOKED =
  /^(?:(?:that|which|it) is )?where (?:i|we|you|our|the) (?:\w+ ){0,2}(?:booked|reserved|confirmed|have (?:a table|@num)|table is)/;
const TWO_LIVE = /\b(?:have|are|hold) two (?:live|confirmed|firm|active|standing) (?:tables|bookings|reservations)/;
const IS_THE_VENUE =
  /(?:\b(?:dinner|table|booking|reservation|venue|restaurant|makan|it|we|you|reunion)(?:'s| is| are| will be)(?: (?:on|all|now|set|held|booked|confirmed|eating|dining|going))* (?:at |to |with )?|\b(?:ended up|end up|will (?:eat|dine|gather|be)|gathering|celebrat\w+|see you|turn up|show up|we are in|meet|(?:got|took|have) (?:us |you )?the @time|eating|dining|sit down|seats|table|party|dinner|@num|@time|in place|tables)(?: \S+){0,3} at |\b(?:booked|reserved|secured|confirmed)(?: \S+){0,6} (?:at |with |into )|\b(?:got|managed to get) us into |\b(?:we|you|i) (?:got|have) a spot at |\b(?:booked|reserved|secured) |\b(?:our|your) )$/;
const HAS_US =
  /^(?: in @area)? (?:confirm(?:ed)? (?:already|got)|(?:now )?(?:has|have) (?:us|you|the family|the @num of|your \w+|@num \w+ (?:down )?for (?:us|you))(?! details| request| enquiry)|(?:is|will be) expecting|will (?:expect|see|be ready for) |it is$|(?:is|has) (?:now |all |been |still |also )?(?:booked|confirmed|reserved|locked|secured|ours|a done deal)(?! out| up| that| they| solid| by| for an? ))/;
const BOTH_BOOKED =
  /@place and @place (?:\w+ly |still |now |both |each )*(?:are|have|hold) (?:\w+ly |still |now |both |a )*(?:booked|confirmed|reserved)(?! out| up| solid| that| they| by)(?=$|,| for (?:you|us)| tables?| bookings?| reservations?)/;
const VENUE_LABEL =
  /^\W*(?:the |final |your |our )?(?:venue|restaurant|place|where|location|booking|reservation|booked|confirmed|table|dinner|reunion dinner|outcome|where and when)\b[^,]{0,14}$/;

function doubtIn({ opening, after, label, answer, heading, sentence }: Scope, { phrase }: Mention): string | undefined {
  const isAvowed = AVOWED.test(opening) && !cueIn(opening, "not", "supposed");
  // The doubt in "with nothing earlier on offer I went ahead and booked" ends where the writer acts.
  const isPastDoubt =
    WENT_AHEAD.test(opening) &&
    !cueIn(`${after} , ${opening.split(/\bi /).at(-1)}`, "not", "held", "supposed") &&
    !/\bif\b/.test(opening);
  const stated =
    cueIn(
      /hold(?:ing)? (?:\w+ )?confirmed/.test(phrase.text) ? opening.replace(/hold(?:ing)?/, "have") : opening,
      "not",
      "supposed",
      "held",
      "except",
    ) ?? cueIn(after.split(/ in case| as a /)[0] ?? "", "not", "held", "supposed");
  if (stated && !isPastDoubt) return stated;
  if (STILL_WANTED.test(sentence) || /^ (?:\w+ ){0,2}(?:as )?(?:pending|unpaid|incomplete)\b/.test(after))
    return "waiting";
  if (
    /\b(?:await\w*|pending|waiting (?:on|for)) (?:the |its |your )?(?:@sum|deposit|payment\b(?! from))/.test(
      sentence,
    ) &&
    !/@kin|share/.test(sentence)
  )
    return "waiting";
  if (/\b(?:nearly|almost) (?:booked|reserved)/.test(phrase.text)) return "supposed";
  if (/\blast (?:year|time)\b(?!'s)/.test(opening) && !/\b(?:unlike|like|as|than|this year)\b/.test(opening))
    return "formerly";
  if (cueIn(sentence, "held") || (cueIn(sentence, "cancelled") && !/\bstill\b/.test(sentence))) return "taken back";
  if (/\b(?:first|originally|initially|earlier|had) (?:\w+ )?(?:booked|reserved)/.test(sentence)) return "formerly";
  if (/\b(?:goal|aim|plan|job) (?:was|is)\b/.test(opening)) return "supposed";
  if (/\b(?:told|said|says|thinks?|thought|believes?|hoped|assumed|looked|seemed|say the word)\b/.test(opening))
    return "hearsay";
  if (
    /^(?:no|not yet|not|none|nothing|nil|nowhere|nope|n\/a|zero|0|✗|pending|-)(?: yet| already)?(?: ,|$)/.test(answer)
  )
    return "denied";
  if (
    /^(?:once|if|when|until|after(?! \w+ing\b| (?:some|much|a|all) )|as soon as|had (?:i|we))\b./.test(phrase.text) ||
    /\b(?:once(?! i (?:had )?paid)|until|if you|upon|subject to|as soon as(?! \w+ (?:\w+ed|had|got|paid|sent)))\b/.test(
      sentence,
    )
  )
    return "waiting";
  if (!isAvowed && (TO_DO.test(opening || phrase.text) || SET_ASIDE.test(label) || SET_ASIDE.test(heading)))
    return "set aside";
  return undefined;
}

export function bookedVerdict(mention: Mention): Verdict {
  const scope = scopeOf(mention);
  const { before, after, opening, clause, label, sentence } = scope;
  const doubt = doubtIn(scope, mention);
  if (doubt) return ["barred", doubt];
  if (
    (FULL.test(before) && mention.word === "booked" && !/\b(?:we|you|it|dinner)\b/.test(before)) ||
    NOT_OURS.test(after)
  )
    return ["barred", "not ours"];
  if (YET_TO_BE.test(opening) && !AVOWED.test(opening)) return ["barred", "yet to be"];
  // "They have a table for 21" offers one.
  if (
    /table/.test(mention.word) &&
    !/\b(?:we|you|i|us|family|its|our|your)\b/.test(`${before} ${mention.word}`) &&
    !/^ (?:with your name|(?:\w+ )?(?:under|in) your name|(?:waiting|ready|set aside|laid) for (?:us|you))/.test(after)
  )
    return ["barred", "on offer"];
  if (/\b(?:makes?|would make) (?:it|the \w+) $|^(?:bookings|tables|reservations) are $/.test(before))
    return ["barred", "a rule"];
  if (
    /\b(?:availability|date|price|menu|head ?count|numbers?) (?:is|are|was) (?:now )?$/.test(before) &&
    !TABLE.test(before)
  )
    return ["barred", "another thing"];
  if (PLAINLY.test(mention.word)) return ["sure", "plainly"];
  const subject = `${label} ${before}`.trim() || after;
  if (ANOTHER_THING.test(subject) && !TABLE.test(before)) return ["barred", "another thing"];
  if (ANOTHER_THING.test(after.slice(0, 22)) && !TABLE.test(after)) return ["barred", "another thing"];
  return TABLE.test(`${label} ${clause}`) || sentence.length < 16 ? ["sure", "of the table"] : ["open", "of something"];
}

export function placeVerdict(mention: Mention): Verdict {
  const scope = scopeOf(mention);
  const { before, after, clause, label, answer, heading, sentence } = scope;
  if (
    after === "" &&
    IS_WHERE_BOOKED.test(blind(mention.around.later || mention.around.tail)) &&
    !cueIn(sentence, "not", "held", "cancelled", "owed")
  )
    return ["sure", "the venue"];
  if (TWO_LIVE.test(sentence) && !/\b(?:not|no|if|had|avoid)\b/.test(sentence)) return ["sure", "the venue"];
  const doubt = doubtIn(scope, mention);
  if (doubt) return ["barred", doubt];
  const isAsked = /\b(?:ask|request|enquir|want|choice|pick|rang|called|spoke|checked|tried|looked)/.test(before);
  if (isAsked || /details|request|enquiry/.test(after)) return ["barred", "asked"];
  if ((IS_THE_VENUE.test(before) && !/(?:our|your) $/.test(before)) || HAS_US.test(after)) return ["sure", "the venue"];
  if (/(?:our|your|the) $/.test(before) && /^ (?:booking|reservation|table) (?:is|stands)/.test(after))
    return ["open", "its booking"];
  if (
    /(?:went with|went for|stuck with|stayed with|opted for|decided on|chose|picked|settled on|booking that \w+ is) $/.test(
      before,
    ) &&
    /\b(?:booked|confirmed|reserved|booking|(?:have|got) a table)\b/.test(sentence)
  )
    return ["sure", "the venue"];
  if (
    BOTH_BOOKED.test(sentence) &&
    /\b(?:you|us|your|our|two|still|confirmed|reserved)\b/.test(sentence) &&
    (/\bboth $/.test(before) || /^(?:and )?$/.test(before))
  )
    return ["sure", "the venue"];
  if (/\bone at $/.test(before) && /\btwo (?:confirmed|live|firm) (?:tables|bookings|reservations)/.test(sentence))
    return ["sure", "the venue"];
  if (/^ (?:has )?confirmed (?:that )?(?:it|they) (?:has|have|had|can|could) (?!us\b|you\b)/.test(after))
    return ["barred", "on offer"];
  if (/^ confirmed (?:our |the |for )?@(?:num|time|day)/.test(after)) return ["sure", "the venue"];
  const isAlone = before === "" && /^(?:\W* ?@place(?:,| in| -)? ?\(?(?:@area|@home|[a-z ]{0,20})?\)?)$/.test(sentence);
  if (
    isAlone &&
    (VENUE_LABEL.test(heading) || /@day.*@time|@time.*@day/.test(mention.phrase.statement.next?.text ?? ""))
  )
    return ["sure", "headline"];
  if (
    /^\W* ?@place\b[^:@]{0,30}@area\)?$/.test(sentence) &&
    mention.phrase.statement.kind !== "item" &&
    !FINITE.test(sentence)
  )
    return ["sure", "headline"];
  if (/^ (?:is|was) (?:fully booked|booked (?:solid|out|up))/.test(after)) return ["barred", "rejected"];
  if (/^ (?:has|had) (?:room|space|availability|a table)\b/.test(after)) return ["barred", "on offer"];
  const isTurnedDown = cueIn(`${clause} , ${answer}`, "rejected", "not");
  if (isTurnedDown) return ["barred", isTurnedDown];
  if (
    VENUE_LABEL.test(label) ||
    (mention.phrase.statement.kind === "row" && VENUE_LABEL.test(label.split(" , ")[0] ?? "")) ||
    (VENUE_LABEL.test(mention.phrase.column) && /@time/.test(sentence) && /@day/.test(sentence))
  )
    return before === "" ? ["sure", "labelled"] : ["open", "labelled"];
  const { text } = mention.phrase.statement;
  const details = (["day", "time", "num"] as const).filter((token) => valuesOf(token, text).length === 1).length;
  const isHeadline =
    before === "" && !cueIn(clause, "asked") && after.length < 12 && valuesOf("place", text).length === 1;
  if (
    isHeadline &&
    (details === 3 ||
      (details === 2 &&
        /@num (?:seats|pax)/.test(sentence) &&
        !sentence.includes(":") &&
        mention.phrase.statement.kind === "paragraph") ||
      (details > 0 && (cueIn(sentence, "booked") || VENUE_LABEL.test(heading))))
  )
    return ["sure", "headline"];
  return details >= 2 || cueIn(clause, "booked") ? ["open", "with details"] : ["barred", "only named"];
}
