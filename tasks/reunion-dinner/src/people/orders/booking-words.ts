import { any, anywhere } from "../../orders/read/wording.ts";

/** Where a command can begin. */
const START = String.raw`(?:^|[,;:.(—–-] ?|\b(?:and|so|then|just|now|ok|okay|yes|hi|hello|also|but|help|can) )`;
const WISH =
  any(`please(?: do| help(?: me| us)?(?: to)?)?|(?:would )?(?:like|love|want|wish|need|ready|happy|decided|going|keen|writing|calling|messaging|wanted) to|wanna|
  (?:like|want|need) you to|(?:can|could|may|would|will) (?:you|i|we)(?: help(?: me| us)?(?: to)?| be able to)?|let (?:us|me)|(?:we|i) will|go ahead (?:and|to)|
  if you (?:could|can|would)|help(?: me| us)?(?: to)?|assist(?: to)?|proceed to|(?:would|do) you mind|(?:is it|would it be) possible to(?= book \\d| reserve \\d| change| correct| amend| move| switch| add| update)`);
const commanding = (verbs: string): RegExp =>
  new RegExp(`(?:${START}|\\b${WISH} )(?:(?:please|just|now|also|then|therefore|quickly) ){0,2}${any(verbs)}(?![a-z])`);

const TABLE = "(?:booking|reservation|tables?|seats?|slot|order)";

export const BOOKS = commanding(
  `book(?:ing(?= for| request| please|:| details))?|re-?book|reserve|reservation(?= for| request| please|:| details)|hold(?! on| off)|secure|lock (?:\\w+ )?in|block|pencil|chope|register (?:us|our|my|the)|count us in|
  put (?:us|me|it|that|down|(?:our|my|the) (?:\\w+ )?(?:family|party|group|name))|(?:enter|write|mark|note|take) (?:us|me|(?:our|my|the) (?:\\w+ )?(?:family|party|group|name)) (?:in|down|for)|(?:make|place|enter|record) (?:the|our|my) (?:booking|reservation)|(?:make|place|have|get|request|arrange|confirm) an? (?:\\w+ ){0,3}(?:booking|reservation)|keep (?:us|\\d+|a table)|sign us up|
  save (?:us|\\d+|a table)|set aside|(?<!not to )(?:go ahead|proceed)|take (?:it|that|them)`,
);
export const WANTS = anywhere(
  `(?:we|i) (?:will|would like to|want to|shall) (?:take|have|go (?:with|for)|do|come|choose|order|confirm)|(?:we|i) (?:have )?(?:choose|chosen|chose|picked|decided on|settled on)|
  let us (?:do|go|take|have|say)|go with|going with|(?:would like|want|need|(?:can|could|may) (?:i|we) (?:please )?(?:have|get))(?! to| a (?:quote|price)| the (?:price|details|menus?\\b)| some| more info| your (?:bank|account))`,
);
export const FOOD = anywhere("dish(?:es)?|fish|prawns?|chicken|duck|soup|dessert|yee sang|course");
export const CHANGES = commanding(
  `chang(?:e|ing)|correct(?:ing)?(?= )|amend(?:ing)?|updat(?:e|ing)(?! me| us on)|mov(?:e|ing)|shift|switch(?:ing)?|swap|fix|rectify|revise|adjust|increase|raise|reduce|lower|bump|add(?:ing)?|remove(?! us)|drop|
  upgrade|downgrade|reschedule|revert|restore|reinstate|make (?:it|that|the)|set (?:it|the)|put (?:it|the)|re-?issue|bring (?:it|the|our)|cancel (?:\\d|one|two|three|four|five)(?! feb)`,
);
export const CORRECTS = anywhere(
  `should (?:be|read|say|show|have been)|(?:supposed|meant|needs?|ought) to be|must be|wrong|incorrect|mistake|error|typo|correction|corrected (?:booking|details)(?=:)|should not it be|i meant|instead|rather than|
  (?<=[,(—–-] ?|\\d |pm |pax |seats |feb |february )not (?:the |on |at |for )?(?:\\d+\\w*|sat\\w*|set|feb\\w*|twenty|\\w+teen)|but (?:i|we) (?:had )?(?:asked|booked|requested|said|are|need|want\\w*|paid)|(?:i|we) (?:had )?(?:asked for|requested)`,
);
export const CANCELS = new RegExp(
  `${commanding(`cancel(?:ling)?(?! (?:\\d|one|two|three|four|five)(?! feb))|call (?:\\w+ ){0,2}off|remove us|(?:release|drop|scrap|withdraw|remove|forget(?: about)?|delete|void|strike(?: out| off)?|give up|free up) (?:our|the|my|that) (?:\\w+ )?${TABLE}|strike (?:it|us)|take (?:us|(?:our|the|my) ${TABLE}) (?:off|out)|(?:release|withdraw|scrap) (?:it|them)|give (?:our|the) ${TABLE} (?:away|to)|let (?:our|the) ${TABLE} go`).source}|` +
    `\\b(?:(?:have|has|had|am|are|is) (?:to )?cancel(?:ling)?|must cancel|(?:notice of|request(?:ing)?(?: a| the)?|process(?: a| the| our)?) cancellation(?! (?:policy|terms))|(?:(?<!(?:hate|plans?|intention|reluctant|not \\w{1,8}|not|whether|how) )to|better|we) cancel (?:our|the|my|it)|(?:have|has|need|decided) to (?:pull out|withdraw)|decided not to (?:go ahead|proceed|come)|(?:no longer|not|not be) (?:need|want|requir)\\w* (?:the|our|that) ${TABLE}|(?:booking|reservation|it) (?:is |as |be )?cancelled|we (?:will not be|are not|are no longer) coming)`,
);
/** Nothing in the message is to be written down. */
export const HOLDS = anywhere(
  `(?:do not|not to|no need to|need not|not ready to|not asking you to) (?:\\w+ ){0,1}(?:book|reserve|hold|put|make (?:a|any)|change anything(?! else))(?! (?:us )?(?:for|on|at|the \\d|near|upstairs)| (?:any )?(?:extra|more|additional))|not (?:yet )?(?:booking|reserving|a (?:booking|reservation)|making a|confirming|committing)|
  no (?:booking|reservation) (?:yet|for now)|hold off|nothing (?:is )?(?:confirmed|decided|booked) yet`,
);
/** Bare details in the message are the background to an enquiry. */
export const ENQUIRES = anywhere(
  `(?:just|only) (?:asking|checking|enquiring|inquiring|wondering|curious|comparing|an? [ei]nquiry)|[ei]nquir(?:e|y|ing)|availability|available|before (?:i|we) (?:book|decide|commit|confirm)|
  not (?:yet )?decided|still (?:deciding|comparing|checking|confirming)|get back to you|quote|quotation|looking (?:for|at|to|into)|planning|organising|organizing|arranging|interested`,
);
export const HEDGED = anywhere(
  `might|maybe|perhaps|probably|possibly|may (?:be|need|want|have|go|book|add|change|cancel)|thinking|considering|hoping|suppos(?:e|ing)|what if|in case|hypothetically|not sure|(?:know|ask|check) (?:whether|if) (?:i|we)|leaning|could be|
  (?:will|to) (?:\\w+ ){1,4}(?:later(?! sitting| one| seating| slot)|tomorrow|once|after i|when i|soon)|before (?:i|we)(?![^,]{0,40}, please)|last year(?!.*\\b(?:this (?:year|time)|now)\\b)|(?:another|other) (?:restaurant|place)(?= (?:has|quoted|offered))`,
);
/** A condition that the restaurant can settle on the spot. */
export const IF_FREE = anywhere(
  "if (?:so|yes|ok|okay|possible|not too late|(?:the|your) confirmation|you (?:can|could|do|would)(?=,| please| book| hold| reserve| change| correct| update)|(?:\\S+ ){0,6}(?:available|free|room|space|open|fine|ok|okay|possible|works?))",
);
export const CONDITION = anywhere(
  "(?<!(?:grateful|great|appreciate|appreciate it|appreciated|obliged|glad|helpful) )if|unless|provided|as long as|assuming|once|should (?:we|i)",
);
/** Tells of a payment, or agrees with what is in the book. Its details order nothing. */
export const REPORTS = anywhere(
  `paid|transferred|sent|pay|paying|payment|transfer|deposit|see you|look(?:ing)? forward|(?:is|are|looks?|all|everything) (?:\\w+ )?(?:correct|right|good|in order)|
  thanks?(?: you)?(?: \\w+){0,2} for|received|got (?:the|your)|noted that|told (?:the|my)|(?:i|we) (?:have )?(?:already )?(?:booked|reserved)|(?:i|we) have a (?:booking|reservation)|your (?:site|website|poster|listing|page)|i (?:saw|see|read|heard)`,
);
export const CHECKS = anywhere(
  "(?:please|can you|could you|just to|want to|like to) (?:re|double[ -])?(?:confirm|check|verify) ?(?:that|if|whether|our|my|the|you|we|it|what|:|,)|(?:i|we) will (?:check|ask|confirm)|(?:please|you|do) (?:send|share|show|explain|describe|list|advise|quote|tell|read|call|ring|check)|to know|to ask|to check|to find out|wondering",
);
export const HOW_OR_WHETHER =
  /^(?:\w+,? )?(?:how|what|when|where|which|who|(?:do|does|must|should|shall) (?:i|we|you)(?! mind))\b(?!(?: many)?(?: \w+)? ?:)/;
/** Asks to be told something. Whatever it mentions is what it asks about. */
export const ASKS_TO_BE_TOLD = anywhere(
  "(?:please|can you|could you|would you)(?: please| also)? (?:advise|quote|tell (?:me|us)|let (?:me|us) know|share|list|explain|provide|clarify|indicate|send)",
);
/** With a question mark, it asks what their rules allow. */
export const ASKS_THE_RULE =
  /\b(?:(?:can|could|may) (?:i|we)|possible to)\b(?! (?:change|make|switch|move|increase|reduce)).*\b(?:(?:rather than|instead of|without|or (?:must|only|do|does|is)|not)\b.*\b(?:tables?|tens?|multiples?)|by the (?:seat|table|head)|odd number|any number|part of a table)\b|\b(?:until|till|by) when\b|\bor not\b/;
export const IN_GENERAL = anywhere(
  "later(?! sitting| one| seating| slot| time)|afterwards|online|by (?:phone|whatsapp|message)|over (?:the phone|whatsapp)|in advance|without (?:a |paying|the )|closer to|nearer|refund\\w*|policy|after (?:paying|booking|i|we)",
);
export const POINTS_BACK = anywhere(
  "(?:book|reserve|hold|take|secure|lock|confirm|do) (?:it|that|this|them|those|us in)|go ahead|proceed|if so|if yes|in that case|then|the same|as (?:above|discussed)",
);
/** Asks only for what the answer to a booking gives anyway. */
export const FORMALITY = anywhere("deposit|pay\\w*|account|bank details|confirm\\w*");
export const ASSENT = /^(?:yes|yep|yeah|ok|okay|sure|correct|please do|do it|go ahead)\b(?!.*\b(?:not|no|only|just)\b)/;
export const OBJECTS = anywhere(
  "(?:is|are|looks?) (?:wrong|incorrect|not (?:right|correct))|(?:has|is|there is) an? (?:\\w+ )?(?:mistake|error|typo)",
);
export const CONFIRMS = anywhere(
  "(?:please|like to|want to) confirm (?:our|my|the|this) (?:booking|reservation|table)(?! (?:is|has|was|stands))",
);
export const RECALLS = anywhere(
  "(?:i|we) (?:have |had )?(?:booked|reserved)|(?:paid|deposit|rm ?[\\d,]+) (?:was |is )?for|received (?:the|your) confirmation",
);
export const NEED = /\b(?:vegetarians?|vegans?|halal|pork|shell ?fish|wheel ?chairs?|step[ -]free)\b[,.]?/gi;
