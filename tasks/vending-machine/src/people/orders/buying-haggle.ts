import type { Span } from "@legwork/task-kit";
import * as edit from "../../orders/buying/edit-words.ts";
import { any, anywhere } from "../../orders/buying/wording.ts";
import { type Clause, isAmong } from "./buying-clauses.ts";

const PRICE = any("prices?|pricing|rates?|deal|offer|quote|figure|total|numbers?|terms|costs?|bill|fee|charge");
const GAP = String.raw`(?:\S+ ){0,4}?`;
const SUM = String.raw`(?:\$|%)`;

/** They ask for less, whatever the mood. */
const HAGGLES =
  anywhere(`(?:better|lower|keener|sharper|cheaper|best|lowest|keenest|sharpest|special|reduced|improved|friendlier|nicer|preferential|(?:more )?competitive|rock.bottom|mates'?) (?:[a-z-]+ ){0,2}?${PRICE}|
  (?:go|come|get|bring|move|budge|push|take it|going) ${GAP}(?:lower|down(?! to #| for))|any (?:lower|cheaper|better)|(?:bit|little|touch|even|still) (?:lower|cheaper)|^(?:lower|cheaper)(?! the \\{)|
  (?:do|manage|offer) ${GAP}(?:better|cheaper|for less)|(?:your|the) (?:very |absolute |real )?(?:best|lowest|floor|bottom line|last word|final (?:offer|price|word))(?= ?(?:$|[?.,!]|you|on|for|or|that|price))|
  (?:as low|how low|as far) (?:as )?(?:you can|can you)|sharpen|wiggle|haggle|negotiable|negotiate|budge|leeway|
  (?:room|flexibility|flexible|flex|movement|give|scope) (?:[a-z]+ ){0,3}(?:on|in|with) (?:\\S+ ){0,2}(?:${PRICE}|that)|room (?:to|for) (?:move|improve|manoeuvre|maneuver|negotiat[a-z]+|movement)|
  (?:match|beat|undercut|improve(?: on| upon)?|better) (?:that|it|this|them|those|theirs?|\\$|%|(?:\\S+ ){0,3}${PRICE})|(?:you|to) (?:match|beat)|price.match|meet (?:me|us|in the middle|half ?way)|split the difference|
  (?:knock|shave|take|trim|get|give|have|do) ${GAP}(?:something|anything|bit|little|more|money|few [a-z]+|${SUM}) (?:more )?off|
  (?:something|anything|more|bit|little) (?:else |more )?(?:that )?you (?:can|could) (?:knock|shave|take|trim) off|
  (?:lower|reduce|(?<!(?:a|any|per|the|your) )drop|cut|trim|shave|ease|revisit|reconsider|round|move on|work on|help (?:me |us )?(?:out )?(?:on|with)|(?:something|anything|you can do|you could do|can you do) (?:on|about|with)) (?:the |your |that |those |this )?(?:unit |list |delivery |\\{\\S+ )?${PRICE}|
  round (?:it|that|this) (?:down|to|off to)|(?:honou?r|hold|freeze|match|keep|back to) (?:\\S+ ){0,2}(?:old|previous|earlier|original|last \\S+) ${PRICE}|
  counter.?(?:proposal|bid)|(?:my|our) (?:offer|bid)|target price|(?:anything|something|what|more) (?:else |more )?(?:you can|you could|can you|could you) do(?= ?(?:$|[?.,]|for (?:me|us|a)|there|here|to help|if))|waive|(?:throw in|include) (?:the |free )?(?:delivery|shipping) (?:for )?free|throw in (?:the |free )?(?:delivery|shipping)|
  (?:cut|do|give|make|offer) (?:me|us) a (?:good )?deal|sweeten|counter.?offer|too (?:expensive|dear|high|steep|pricey)|(?:bit|little|rather|pretty) (?:steep|pricey|dear|expensive)|(?:anything|something|any more|bit more|bit|little) off`);
/** These are asks only in a question or a request. */
const TERMS =
  anywhere(`discounts?|discounted|reductions?|rebate|price breaks?|concessions?|(?:volume|bulk|loyalty|quantity|introductory|new.customer|regular.customer|repeat.customer) (?:rates?|pric[a-z]+|terms|deals?|tiers?)|
  (?<!(?:your|the|current|latest|full) )(?:trade|wholesale) (?:rates?|deals?)|
  % (?:off|less|lower|cheaper)|any (?:deals|offers|promotions|specials)|a deal|(?:come|get|be|it) cheaper|free (?:delivery|shipping)(?<!(?:is|offer|have|do|there) free \\S+)|pay less`);
const COUNTERS =
  anywhere(`(?:(?:can|could|would|will) (?:you|we)|if you(?: can| could| will| would)?|able to|any chance (?:you could|of)) ${GAP}(?:do|take|accept|consider|go to|go|agree(?: to| on)?|stretch to|get to|manage|make it|say|settle (?:for|on|at)|offer|sell|let (?:me|us) have|give (?:me|us)) (?:(?!total|deliver)\\S+ ){0,9}?${SUM}|
  (?:how about|what about|call it|make it|let us say|shall we say|say|any chance of|meet at|settle at|push to|stretch to) (?:an? even |a round |a flat )?${SUM}|
  (?:i|we)(?: can| could| would| will| am| are)? (?:only |happily |like to |willing to |prepared to |happy to |looking to |hoping to )?(?:offer|propose|counter|give you|go to|do) (?:you |with |at )?${SUM}|
  (?:i|we)(?: would| could| can only| will only| am willing to| am prepared to| would like to| want to) pay (?:you |up to |about )?\\$|(?:my|our) (?:offer|target|limit|ceiling|counter) is|
  (?:hoping|aiming|looking) for ${GAP}${SUM}|(?:closer|nearer|down) to ${SUM}|would ${SUM} ${GAP}(?:work|do|be)|${SUM} ${GAP}and (?:we have|it is|you have|we have got|you have got) a deal|${SUM} ${GAP}or (?:i|we|no)|take it or leave it|^${SUM}(?: (?:N|off|all in|for the lot|a can))?(?:,? (?:deal|then))?\\??$|${SUM} ${GAP}(?:deal|instead)\\?`);
/** A price and a word for less, or a figure and a "could", make an ask however it is put. */
const MONEY = anywhere(`${PRICE}|\\$|%|cents?|dollars?|pennies|margin`);
const LESS =
  anywhere(`down|lower|lowered|lowering|reduce|reduced|reducing|cheaper|less(?! than)|(?<!drop.|cut.)off|better|improve|improved|improvement|trim|trimmed|cut|shave|
  flexible|flexibility|movement|move|(?<!(?:a|any|per|the|your|each|one) )drop|dropping|nearer|closer|break|saving|savings|favou?rable|generous|attractive|(?<=(?:prices?|those|that|rates?) )(?:firm|fixed)|final(?= ?\\?)|set in stone|scrap|skip|absorb`);
const COULD = anywhere(
  `(?:could|can|would|will|might) (?:you|we|they|it|that|those|these|the \\S+|\\$|%)|any chance|possible|doable|feasible|workable|acceptable|how does|work for you`,
);
const ON_PAYING =
  anywhere(`gone|went|changed|confirm|check|send|sent|refund|return|credit|transfer|transferred|paid|receive|received|arrive|includes?|included|including|explain|owe|owing|
  invoice|quote|tell|why|plus|on top|correct|right|still|add|supply|ship|deliver|order|get #|have #|charged?`);
const WANTS =
  anywhere(`please|(?:would|should|will) (?:really |also )?(?:like|love|appreciate|welcome|expect|need|be (?:grateful|great|appreciated|welcome|nice))|would help|hop(?:e|ing)|
  (?:i|we) (?:need|want|expect|deserve)|looking for|ask(?:ing)? (?:for|about|whether|if)|request|wonder(?:ing)?|give (?:me|us)|interested in|^(?:and |but )?if (?:you|there)|any|keen|open to|in (?:return|exchange)|discuss|talk|let (?:me|us) know|including`);
const DECLINES =
  anywhere(`(?:not|never|no longer) (?:[a-z]+ ){0,4}(?:haggle|haggling|negotiate|negotiating|ask|asking|push|pushing|press|looking|after|need|want|expect|expecting|argue|quibble)|
  no (?:need|more haggling|haggling|discount (?:is )?(?:needed|necessary|required))|without haggling|(?:stop|done|finished) (?:haggling|negotiating)`);
/** A price that has been settled, or that someone is said to have promised. */
const SETTLED =
  anywhere(`(?:thanks?|thank you|grateful|appreciate|pleased|glad|happy|delighted)(?<!would \\S+|would be \\S+|would really \\S+) (?:[a-z]+ ){0,2}(?:for|with|the|your|you|that)|
  agreed|promised|(?:i|we) (?:will )?(?:accept|understand|respect|note)|understood|noted|accepted|as (?:discussed|quoted|offered)|you (?:have |already |just )*(?:gave|given|offered|quoted|mentioned|said)|
  (?:at|with|including|includes?|less|after|using|reflects?) (?:the|our|my|your|that) (?:[a-z%]+ ){0,2}(?:discount|discounted|%|rate|best price|floor)|
  (?:the|our|my|your|that|this) (?:% )?(?:discount|% off|% ?)(?: [a-z]+){0,2} (?:appl[a-z]+|holds?|stands?|included|valid|lasts?|carry|carries|covers?|works|is (?:fine|great|good))|appl(?:y|ied) (?:the|our|my|that)|
  (?:found|got|have|had|getting|gone with|going with) (?:a |an )?(?:better|lower|cheaper) \\S+ (?:elsewhere|from|with|at)`);
const PUSHES = anywhere(
  "further|more|bigger|larger|deeper|higher|increase|improve|extra|additional|another|better|lower|cheaper|beat|stretch|really|on top",
);
const ELSEWHERE =
  anywhere(`(?:better|best|lower|cheaper) (?:on|for|with) (?:the )?(?:delivery (?:time|date|day)|lead|timing)|(?:best|better).sell[a-z]*|sells? (?:the )?(?:best|better)|
  all the best|do (?:my|our|your) best|(?:which|what) (?:[a-z]+ ){0,3}(?:products?|items?|lines?)|match(?:es)? (?:the|my|our) (?:invoice|docket|order|records)|
  comparing|compare|shopping around|will (?:go with|choose|pick)`);

function isHaggle({ gist, isQuestion, isItem }: Clause): boolean {
  const hasGoods = gist.includes("#");
  if (isItem && !isQuestion && edit.IS_BARE.test(gist)) return false;
  const asks = isQuestion || WANTS.test(gist);
  const isOutright =
    HAGGLES.test(gist) && !(hasGoods && /(?:\}|#\S+) (?:\S+ )?(?:down|lower)\b/.test(gist) && !/[$%]/.test(gist));
  const isImplied =
    asks &&
    !ON_PAYING.test(gist) &&
    ((MONEY.test(gist) && LESS.test(gist)) || (/[$%]/.test(gist) && COULD.test(gist) && !hasGoods));
  if (!isOutright && !isImplied && !COUNTERS.test(gist) && !(TERMS.test(gist) && (asks || gist.length < 20)))
    return false;
  if (DECLINES.test(gist) && !isQuestion) return false;
  if (ELSEWHERE.test(gist) && !(isQuestion && TERMS.test(gist))) return false;
  if (/^(?:and |so |ok,? )?(?:if|since|as) (?:that|this|%|\$) is/.test(gist)) return false;
  return !SETTLED.test(gist) || (isQuestion && (PUSHES.test(gist) || /\bbest\b/.test(gist)));
}

/** The clauses that ask for a better price. A model's word is enough. */
export function hagglesIn(clauses: readonly Clause[], labelled: readonly Span[] = []): Clause[] {
  return clauses.filter((clause) => isHaggle(clause) || isAmong(clause, labelled));
}
