import { any, anywhere, DAY, opening, PRODUCT, SLOT } from "./patterns.ts";

const THING = String.raw`(?:(?!and\b|then\b)[\w']+ ){0,5}?`;

/** What he can be told to do. Of two that start at the same word, the first listed wins. */
export const VERBS = {
  cancel: `cancel(?:led)?|call(?:ed)? ${THING}off|scrap|scratch|forget|disregard|ignore|skip|unbook|hold off|stand down|strike`,
  price: `(?:set|change|raise|lower|drop|cut|put|update|increase|reduce|adjust) ${THING}prices?|reprice|price|charge|
    (?:set|sell|mark|raise|lower|reduce|put|change|drop|cut) (?:(?!S_)[\\w']+ ){0,5}?(?:at|to) MONEY(?!.*S_)`,
  buy: "(?<!the |an |my |our |this |that |in |of |same |new |last )(?:order|reorder|buy|purchase)(?= (?:\\d|P_|me|us|more|some|the|new|a |stock))",
  leave: "leave|left(?= alone| as| untouched)|untouched|touch",
  empty: `empty(?! (?:slots?|ones?|spaces?)\\b)|emptied|emptying|clear(?:ed)?|remove[d]?|removing|unload|pull(?:ed)?|taken? ${THING}(?:out|off)|
    get rid of|strip|retire|discontinue|drop(?! (?:by|in|round))|ditch|bin|stop (?:selling|stocking)|comes? out`,
  swap: `swap(?:ped|ping)?|replac(?:e|ed|ing)|switch(?:ed|ing)?|chang(?:e|ed|ing)|exchange|trade|substitute|convert|turn`,
  move: "mov(?:e|ed|ing)|shift|reschedule|postpone|push|rebook",
  refill: `refill(?:s|ed|ing)?|restock(?:ed|ing)?|reload|replenish(?:ed)?|top(?:ped|ping)? ${THING}(?:ups?|off)|fill(?:ed|ing)?|service`,
  keep: "keep(?:ing)?|kept|stays?|remains?|retain|unchanged|no changes?",
  load: `load(?:ed|ing)?|put(?:ting)?|place|add(?:ing)?|(?<!the |new |old |of |in |on |no |more |any |enough |fresh |existing |storeroom )stock(?:ed)?|
    stick|pop(?! (?:by|round|over|in (?:on|D_\\w+|and)))|use|set|give|assign|go(?:es)?(?= in| into| with| for)|gets?(?= (?:\\d+ )?${PRODUCT})|
    becomes?|make|cap|limit|try|bring(?! (?:the )?(?:coin|cash))`,
  collect:
    "collect(?:ed|ing|ion)?|bank(?:ed)?|pick(?:ed)? up|grab|take|bring(?= the (?:coin|cash))|get(?= the (?:coin|cash))|deposit|cash out",
  come: `come|visit|book(?:ed|ing)?|schedule|pencil|(?:pop|drop|stop|swing|call) (?:by|in|round|over)|go ahead|do(?! not| you| we| i\\b)|repeat|confirm(?:ing)?`,
} as const;
export type Verb = keyof typeof VERBS;
const ENTRIES = Object.entries(VERBS);
export const VERB = new RegExp(
  `(?<!\\w)(?:${ENTRIES.map(([verb, list]) => `(?<${verb}>${any(list)})`).join("|")})(?!\\w)`,
);
export const ANY_VERB = any(ENTRIES.map(([, list]) => list).join("|"));

export const NOT = any("do not|does not|no need (?:to|for)|need not|not|never|no|without|avoid|bother(?: to| with)?");
export const ASKS_HIM =
  any(`(?:could|can|would|will) you(?: mind| be able to| be so kind as to)?|(?:i|we)(?: would)? (?:like|want|need|love)(?: you)?(?: to)?|
  (?:i|we) will need you to|you (?:can|should|could|may|need to|will need to)|let us|(?:can|could|may) (?:i|we)(?: ask you to| have| get)?|
  (?:be|make) sure (?:to|you)|remember to|do not forget(?: to)?|feel free to|go ahead and|need you to|would like (?:you )?to|want you to|
  (?:it would be (?:great|good)|i would (?:be grateful|appreciate it)) if you could|i am asking you to|any chance you (?:can|could)`);
/** Words that can stand before a command. */
export const FILLER =
  any(`please|also|then|just|only|and|but|so|now|actually|sorry|oh|ok|okay|yes|instead|finally|first|next|lastly|second|secondly|third|thirdly|half|do|possibly|again|still|simply|
  otherwise|additionally|plus|fully|completely|definitely|maybe|rather|after that|as usual|this time|for now|while you are (?:there|at it|in)|when you (?:come|visit|are there|are in)|
  (?:(?:on|for|at|during) )?(?:(?:your|the|that|this|same) ){0,2}(?:${DAY}(?:'s)?(?: visit| morning)?|visit|day)|at TIME|${ASKS_HIM}`);

/** A statement that gives an order: "A1 should be oat bars". */
export const WISH =
  anywhere(`should|must|(?:is|are) to|to be|needs?(?! (?:to know|a price))|(?:can|will|to) (?:go|come out|stay|wait|be(?! (?:in|there|here|deliver\\w+|arriving|waiting)\\b(?! S_))|have|take|get)|
  goes|go in(?:to)?|gets|becomes|stays?|remains?|(?:i|we)(?: would)? (?:like|want|prefer|meant|mean)|(?:will|would) do|(?:is|are) (?:off|cancelled|enough|plenty)|
  (?:is|are) all (?:i|we)|is the (?:job|plan)|(?:job|plan|instructions?) (?:for \\w+ )?(?:is|are)|would be (?:great|good|appreciated)`);
export const FINITE =
  any(`is|are|am|was|were|has|have|had|will|would|did|does|sold|sells?|selling|arrives?|arrived|comes|came|lands|looks?|seems?|shows?|
  expires?|expired|ran|stands|runs|holds?|tells|told|says?|said|likes?|loves?|prefers?|wants|keeps|puts|loads|fills|used to|went|got|ordered|bans?|banned|costs?|moved|thanks?|cheers|regards`);
export const SUBJECT = any("i|we|it|they|he|she|there|that|this|these|those|which|you|nobody|people|sales|my|our");
export const STATES = anywhere(`${FINITE}|\\d+ (?:left|remaining)`);
export const OPENS_STATEMENT = opening(
  `(?:how(?! about)|whether|what you|because|since|as(?! usual| well| is)|which(?! (?:should|can|needs? to|is to|are to) (?:go|replace))|so that|now that|given|if|once|when|unless|in case|until|thanks?|cheers)`,
);

export const COINS = anywhere("coins?|cash|takings|(?:the )?money");
export const THE_REST =
  anywhere(`(?:everything|anything|all|nothing|whatever) else|the (?:rest|remainder|others)|rest|(?:other|remaining|unlisted)(?: \\d+)? (?:slots?|products?|items?|rows?|lines?|ones|stock)|
  all others?|the other \\d+(?! in)|others|elsewhere`);
export const EVERYTHING =
  anywhere(`everything|(?:all|every)(?! (?:of )?(?:the )?(?:\\d |${SLOT}|${PRODUCT}|these|those|them|way))|(?:whole|entire|full) (?:machine|thing|lot|refill|restock|top up)|
  (?:whatever|anything|what) (?:is|needs|has|you can)|existing (?:slots|products|lines)`);
export const STORED = anywhere(
  "deliver(?:y|ies|ed)|storeroom|store room|storage|new stock|shipment|(?:the|new|my|our) (?:\\w+ )?order",
);
export const LEADS_IN = anywhere(
  "follow(?:s|ing)|below|these|like (?:this|so)|this (?:way|layout|plan|list)|listed|layout|planogram|them|those|each",
);
export const CALLS_HIM = anywhere(
  "come|visit|book|booking request|appointment|be (?:there|here)|(?:to|on|in) your (?:round|diary)|fit (?:me|us) in|schedule|pencil|(?:need|like|want|have|get) you(?! to)|(?:pop|drop|stop|swing|call) (?:by|in|round|over)",
);
export const USUAL = anywhere(
  "the usual(?! (?:fee|time|rate|TIME))|(?:usual|normal|standard|regular|routine) (?:visit|round|service|job|routine|run|please)",
);
export const SAME = anywhere(
  `same (?:again|as|thing|job|(?:\\w+ )?(?:on|for) ${DAY}|please)|(?<!(?:stays?|remains?|keep|is|are|else|rest|it|them) (?:the )?)same(?=\\W*$| ${DAY})|repeat|ditto|likewise|(?:like|as) last (?:time|visit|week)|what you did`,
);
export const CORRECTS = anywhere(
  "sorry|actually|instead|correction|meant|oops|rather|second thoughts?|make (?:that|it)|my mistake|change of plan|in that case|ok|okay|then",
);
/** "I'm trying lunch items from Monday" dates the order that follows. */
export const STARTS_FROM = /^(?:i|we) .*\b(?:from|starting(?: on)?) D_w/;
/** "Here's the list for Monday" and "that's all for the 8th" date an order, and give none. */
export const DATES_ORDER =
  /\b(?:here|this|these|that|all|above) (?:is|are)\b(?! (?:a|an|no)\b)|\bvisit\b|\b(?:layout|plan|list|job|changes|instructions) for D_\w+ (?:is|are)\b/;
export const THAT_DAY = /\bthat (?:morning|day|date)\b/;
/** What follows the "but" of "everything but D3". */
export const SPARED = String.raw`(?:the )?[SP]_\w+(?:(?:,| and| or) (?:the )?[SP]_\w+)*(?:\W*$|,? (?:on |D_|please|and (?:collect|bank|take|empty)))`;
export const EXCEPT = anywhere(`except(?: for)?|apart from|other than|but not|excluding|bar(?= S_)|but(?= ${SPARED})`);
export const RANGE_NAMES = {
  sweet: anywhere("sweet (?:treats|range|snacks|stuff|things|items|products)|sweets"),
  salty: anywhere("(?:salty|savou?ry) (?:snacks|range|stuff|things|items|products)"),
  healthy: anywhere("health(?:y|ier)? ?(?:foods?|range|snacks|stuff|things|items|products|options)"),
  lunch: anywhere("lunch (?:items|range|foods?|stuff|things|products)"),
} as const;

/** Words that name no product, though they stand where one might. */
export const PLAIN_WORDS = new Set(
  `a about above after again all already also an and another any anything are as at available back be before below both box but by can capacity coin coins completely could current
  currently day delivered delivery do does each else empty entire entirely everything existing extra far few fill first following follows for fresh from full fully goes got has have here
  holds if in instead into is it item items its just keep large last leave left like list listed load machine many max maximum me more morning much need needed new next no normal not nothing now of off ok old
  on once one ones only or order other others our out over per place please possible present product products refill remaining rest restock right row rows same second side size slot slots small so some stock storeroom
  than thanks that the their them then there these they thing this those time to too top total unchanged unit units up us usual visit way we well what whatever when which whole will with would you your
  most least plenty enough brim half lot limit cap qty fine good ta tops n/a none tbc mate cheers ones currently alone untouched both either bottom middle shelf
  bags bottles cans packs packets pots pcs across between split plus except`.split(/\s+/),
);
