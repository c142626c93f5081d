import { anywhere, DAY, opening } from "../../orders/restocking/patterns.ts";

export const OPENS_QUESTION =
  opening(`(?:(?:and|but|also|so|hi|hello|hey)(?: \\w+)?,? )?(?:how(?! about)|what(?! i (?:need|want|would))(?! about)|which|why(?! not)|who|
  when (?:is|are|do|will|can|would|did)|where (?:is|are|do|does|will|would|should)|(?:is|are|was|were) (?:it|that|there|you|the|we|${DAY})|
  (?:do|does|did|have|has) (?:you|we|i|it|that|your)|(?:should|shall) (?:i|we))`);
export const OPENS_YES_OR_NO =
  opening(`(?:(?:and|but|also|so),? )?(?:is|are|was|were|do|does|did|has|have|(?:can|could|may) i (?:put|use|load|mix)|
  (?:can|could|would|will|should)(?! you| we| i\\b| (?:the )?[SP]_\\w+ (?:be|go|get|have)\\b.*(?:D_|please)))`);
export const ASKS_TO_BE_TOLD =
  anywhere(`fill me in|(?:tell|remind|show|text|send) me|let (?:me|us) know|(?:like|want|need|wanted) to (?:know|ask|check|understand)|wonder(?:ing|ed)?|curious|advise|explain|
  confirm (?:your|what|how|whether|if|which|when|that|you|receipt|the (?:fee|cost|time|price|days?))|(?:just )?(?:checking|asking)`);
/** "Could you load…?" is an order unless it has one of these. */
export const IN_GENERAL =
  anywhere(`ever|usually|normally|generally|in (?:general|principle|theory|future|an emergency)|at all|short notice|(?:an)?other days?|extra (?:day|visit)s?|any (?:other )?day|
  weekends?|off-day|in a pinch|same[ -]day|the day (?:that )?(?:it|they)|(?:a|any) (?:slot|delivery|product|different)|(?:large|small|big) (?:items?|products?)|more (?:than|often)|2 (?:different )?products|
  if (?:i|we)|if (?:needed|necessary|need be|required|asked)|earlier|later|on a ${DAY}|either`);
export const WHAT_IF =
  anywhere(`what if|suppos(?:e|ing)|hypothetically|thinking (?:of|about)|considering|(?:i|we) (?:may|might)|might|not (?:yet )?(?:decided|sure)|deciding|
  (?:if|when|once) (?:i|we) (?:were|asked|wanted|booked|ordered|decide|had|did)|tentative(?:ly)?|draft|(?:i am|we are) (?:going|planning|hoping) to`);
export const LATER = anywhere("(?:i|we) (?:will|shall)(?! (?:not )?need you)");
export const NOT_YET =
  anywhere(`(?:do not|no need to) (?:book|do|schedule|load|change) (?:\\w+ ){0,3}yet|nothing (?:to (?:book|do|load) )?(?:yet|for now)|not (?:a |an )?(?:booking|order|instruction)(?: \\w+)?(?: yet)?|
  not (?:booking|asking you)|no (?:action|booking) (?:is )?(?:needed|yet|required)|(?:just|only) asking`);
/** What heads a list that orders nothing. */
export const REPORTS =
  anywhere(`current(?:ly)?|at the moment|right now|(?:for|as) (?:your )?(?:reference|info|information|context|background)|fyi|sales|sold|sellers|prices?|
  arriv\\w+|ordered|deliver\\w+|coming|storeroom|shows?|has|have|contains?|status|levels|loaded|questions?|options?|ideas?`);
export const PLANS = anywhere(
  `layout|planogram|plan|instructions?|changes?|swaps?|job|visit|list|line-?up|assignments?|to do|tasks?|${DAY}`,
);
export const FAREWELL = anywhere(
  "see you|thanks? (?:you )?for|looking forward|look forward|have a|hope|happy with|pleased with|good (?:luck|work|job)|well done|noted|understood|got it",
);
export const CONFIRMS = /\bconfirm(?:ing)?\b/;
export const POINTS_BACK = anywhere(
  "it|them|there|those|these|they|that slot|(?:its|their) (?:place|slots?)|both|\\d+ (?:in|into) S_\\w+",
);
