import { any, anywhere } from "../../orders/read/wording.ts";

const PAY =
  any(`pay(?:ing)?|transfer(?:ring)?|send(?:ing)?|bank(?:ing)?[ -]?in|bank (?:it|me)|duitnow|settl(?:e|ing)|deposit(?= rm| \\d)|(?:pop|put|drop)(?= rm| \\d)|chip in|contribute|top[ -]?up|remit|reimburse|pass me|tng|wire|paynow|
  (?:make|do) (?:the|your|a) (?:payment|transfer)`);
export const REQUEST = new RegExp(
  String.raw`(?:^|[,;:—–-] ?|\b(?:please(?: do| help(?: to)?)?|(?:can|could|would|will) you(?: please)?(?: mind| be able to)?|mind|you (?:can|may|could|will need to|need to|have to|just|only|yourself)|you(?= bank| transfer| pay| send)(?=.*\bcan\b)|(?:need|like|ask|asking|for) you to|if you (?:could|can)|remember to|forget to|time to|so|and|just|can|then) )(?:(?:just|also|now|each) )?${PAY}(?![a-z])(?! you\b| attention|(?<=send|sending) (?:me |us )?(?:your |the |a |my )?(?:\w+ )?(?:numbers?|count|head ?count|details|address|names|list|photo|regards|love|menu|location|account|receipt|screenshot|slip|reply|answer)\b| (?:the |your |my )?(?:files?|photos?|pictures?|videos?|call|ownership|attention)\b)`,
);
export const SHARE = anywhere(
  `shares?|portion|contribution|payment request|you are down for|your (?:lot|cut|part|total|amount|bit|side|household|family)|yours|you (?:still )?owe|(?:amount|total|balance) (?:due|owing|owed|payable|to pay)|to pay|for (?:your|you all|you both)|from you|of you|
  (?:each|per|by) household|sharing|breakdown|(?:the|how it is) split|split:|for (?:the )?(?:cny |reunion )?(?:dinner|reunion)|(?:to|into) my (?:\\w+ )?(?:account|acc|\\w*bank|cimb|rhb|tng|duitnow)|who (?:pays|owes)|payable|outstanding`,
);
export const SUMMED = /[x×] ?(?:rm ?)?[\d.,]+[^=]{0,16}=/;
export const ABOUT_MONEY = anywhere(
  "shares?|portion|contribution|payment|transfer(?:red)?|money|paid|pay|amount|owe|owing|outstanding|rm ?\\d[\\d,.]*|bank(?:ed)?|settled?|duitnow",
);
export const NUDGE = anywhere(
  `remind(?:er|ing)?|nudge|bump(?:ing)?|last (?:one|household)|follow(?:ing)?[ -]up|chas(?:e|ing)|(?:not|never|yet to) (?:\\w+ ){0,2}(?:seen?|received?|got|gotten|arrived?|come|came|reached|landed|shown|showing|gone through|paid|sent|find|in yet|in my)|
  still (?:\\w+ )?(?:waiting|outstanding|owe|owing|pending|due|missing|unpaid|open|need|to come|short|no|nothing)|outstanding|overdue|no sign|nothing (?:has )?(?:\\w+ )?(?:in|yet)|slipped|forg[eo]t(?:ten)?|waiting (?:for|on)|only one (?:left|missing)`,
);
export const ASKS_AFTER = anywhere(
  `(?:have|did|had) you (?:\\w+ ){0,5}(?:paid|pay|sent|send|transfer(?:red)?|settled?|bank(?:ed)?|made|make|do|done)|(?:chance|managed?|able|time) to|any (?:update|news|luck|word)|check(?:ing)? (?:in|on|if|whether)|
  when (?:can|will|could|do|are) (?:you|i)|(?:paid|sent|transfer(?:red)?) (?:\\w+ ){0,2}(?:already|yet)|go(?:ne)? through|where is|how is|what happened`,
);
export const HEDGED = anywhere(
  `will depend|depending on|somewhere (?:from|between|around)|do you think|^would (?:rm|\\d)\\S*|be (?:fair|reasonable)|or so|would (?:be(?! great| grateful| lovely| good| helpful| nice)|come|work|cost|make|pay|owe|mean)|might|may be|could be|maybe|perhaps|probably|likely|roughly|estimated?|estimating|approx\\w*|ballpark|(?:about|around|up to|under|at most|between|than) (?:rm|myr|\\d)[\\d,.]*|
  if (?:we|i|it|the|they|everyone)|suppos(?:e|ing)|thinking|budget|last year|expect|will (?:\\w+ ){0,3}(?:know|tell|send you|confirm|work out|message|ask|collect|share)|once (?:i|we|the|it)`,
);
export const HOLDS = anywhere(
  `(?:do not|not to|no need to|need not|not need to|not have to) (?:pay|send|transfer|bank in)(?: (?:it|me|anything|any money|the money))*(?: just)?(?: yet| for now| until i|(?=[.!]|$|, (?!pay|just|send)))|
  nothing to pay(?! on| at)|not (?:asking for|collecting)|hold off|not (?:yet )?final|wait for my`,
);
/** It says outright what they owe, whatever else is in the sentence. */
export const OUTRIGHT =
  /(?<!\bif .{0,80})\b(?:your (?:\S+ ){0,2}(?:share|portion|contribution)|yours) (?:is|comes to|works out (?:at|to)) (?:rm|myr|\d)/;
/** "Will you transfer or bring cash?" asks how, but "today or tomorrow" still asks for the money. */
export const OFFERS_A_CHOICE = /\b(?:or(?! tomorrow| the day after| by| next| this)|prefer)\b.*\?/;
export const A_HEAD = /^ ?(?:each|a head|a seat|per|\/)/;
/** With one of these, only an outright request asks for money. */
export const CLOSED = anywhere(
  "(?:outstanding|balance|owing|due)\\W{1,3}(?:nil|none|nothing|zero|rm ?0(?!\\.?\\d*[1-9]))|paid in full|owe nothing|nothing (?:more )?(?:is )?owing|(?:all|fully) (?:settled|paid)|are square|(?:i|we) (?:have )?(?:just )?refunded|^ignore my (?:\\w+ )?reminder",
);
export const SETTLED = anywhere(
  `(?:thanks?|thx|tq)(?: you)?(?: \\w+){0,3} for (?!understanding|confirming|letting|the (?:info|update|numbers))|(?<!not |never |not yet |yet to )(?:received|got (?:it|your|the)|arrived|came (?:in|through)|landed|has come)|(?:is|are|all|fully|now) (?:settled|paid|square|in)|
  (?:i|we) (?:have |had |will |am |just |already ){0,3}(?:paid|pay|paying|sent|sending|send|transferred|transfer|refund\\w*|owe|return\\w*|cover\\w*)|(?:has|have)(?<!you have) (?:already |all )?paid|you (?:have )?(?:already )?(?:paid|sent|overpaid)|(?:my (?:own )?|his |her |their |(?<!your )(?!household|family|side|year)[a-z]+'s )share|our treat`,
);
export const CORRECTS = anywhere(
  "sorry|oops|was off|maths?|scratch that|my bad|miscount\\w*|miscalculat\\w*|overcharged|undercharged|only|wrong|correction|actually|should (?:be|have been)|make (?:it|that)|i meant?|instead|not (?:rm ?)?\\d+|mistake|typo|revised|updated|correct (?:amount|figure)|another|more|extra",
);
export const BEGS = anywhere(
  "(?:can|could|may) i (?:please )?(?:have|get|collect|trouble you for|ask (?:you )?for)|(?<=would )(?:be grateful for|appreciate)(?= rm)",
);
/** It asks for a sum only if the sum is big enough to be a share. */
export const IMPLIES = anywhere(
  "(?:please|that will be|for you)(?! (?:note|let|tell|confirm|check|do not|ignore|bring))",
);
