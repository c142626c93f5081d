import { FINITE } from "@legwork/task-kit";
import { blind, valuesOf } from "../mask.ts";
import type { Mention } from "../mentions.ts";
import type { Verdict } from "../verdict.ts";
import { cueIn, scopeOf } from "./scope.ts";
import { doubtIn } from "./table.ts";

const IS_WHERE_BOOKED =
  /^(?:(?:that|which|it) is )?where (?:i|we|you|our|the) (?:\w+ ){0,2}(?:booked|reserved|confirmed|have (?:a table|@num)|table is)/;
const BOOKED_IT =
  /(?:\bso |\band |\. )(?:i (?:have )?(?:booked|reserved) (?:it|there)|it is (?:now )?booked|has taken our booking)(?:$|[.,]| for)/;
const TWO_LIVE = /\b(?:have|are|hold) two (?:live|confirmed|firm|active|standing) (?:tables|bookings|reservations)/;
const IS_THE_VENUE =
  /(?:\b(?:dinner|table|booking|reservation|venue|restaurant|makan|it|we|you|reunion)(?:'s| is| are| will be)(?: (?:on|all|now|set|held|booked|confirmed|eating|dining|going))* (?:at |to |with )?|\b(?:ended up|end up|will (?:eat|dine|gather|be)|gathering|celebrat\w+|see you|turn up|show up|we are in|meet|(?:got|took|have) (?:us |you )?the @time|eating|dining|sit down|seats|table|party|dinner|@num|@time|in place|tables)(?: \S+){0,3} at |\b(?:booked|reserved|secured|confirmed)(?: \S+){0,6} (?:at |with |into )|\b(?:got|managed to get) us into |\b(?:we|you|i) (?:got|have) a spot at |\b(?:booked|reserved|secured) |\b(?:our|your) )$/;
const HAS_US =
  /^(?: in @area)? (?:confirm(?:ed)? (?:already|got)|(?:now )?(?:has|have) (?:us|you|the family|the @num of|your \w+|@num \w+ (?:down )?for (?:us|you))(?! details| request| enquiry)|(?:is|will be) expecting(?! (?:your|a|an|the|our) (?:call|reply|answer|deposit|payment|@sum)| @sum| to hear)|will (?:expect|see|be ready for) |it is$|(?:is|has) (?:now |all |been |still |also )?(?:booked|confirmed|reserved|locked|secured|ours|a done deal)(?! as | out| up| that| they| solid| by| for an? ))/;
const BOTH_BOOKED =
  /@place and @place (?:\w+ly |still |now |both |each )*(?:are|have|hold) (?:\w+ly |still |now |both |a )*(?:booked|confirmed|reserved)(?! out| up| solid| that| they| by)(?=$|,| for (?:you|us)| tables?| bookings?| reservations?)/;
const VENUE_LABEL =
  /^\W*(?:the |final |your |our )?(?:venue|restaurant|place|where|location|booking|reservation|booked|confirmed|table|dinner|reunion dinner|outcome|where and when)\b[^,]{0,14}$/;

/** "Lotus Court met every need, so I booked it." */
function isBookedAsIt({ phrase: { statement } }: Mention, sentence: string): boolean {
  const both = `${sentence}. ${statement.next?.text ?? ""}`;
  const isAlone = valuesOf("place", `${statement.text} ${statement.next?.text}`).length === 1;
  return (
    isAlone &&
    BOOKED_IT.test(both) &&
    !cueIn(both, "not", "held", "cancelled", "slip") &&
    !/\b(?:once|if|until|when|deposit)\b/.test(both)
  );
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
  if (isBookedAsIt(mention, sentence)) return ["sure", "the venue"];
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
  if (/^ (?:has|had) (?:room|space|availability|a table)\b|^ (?:suits|fits|would)/.test(after))
    return ["barred", "on offer"];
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
