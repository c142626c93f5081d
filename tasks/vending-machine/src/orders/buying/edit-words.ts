// Patterns over a gist.
import { COUNT, PRODUCT, UNITS } from "./gist.ts";
import { any, anywhere, only } from "./wording.ts";

const THE = `(?:(?:all |any )?(?:of )?(?:the|those|my|our) |any |all )?`;
const LINE = `(?:the same (?:number|amount|quantity) of )?${THE}(?:(${COUNT}) (?:x |${UNITS} )?(?:of )?)?${THE}(${PRODUCT})`;
const ORDER =
  "(?:the |that |this |my |our )?(?:whole |entire |previous |last |earlier |unpaid |current |existing |old |first |pending )*(?:order|list|quote|message|one)";

/** Each gives the old line's count and product, and then the new one's. */
export const SWAPS = new RegExp(
  `(?:(?:swap|switch|replace|change|exchange|trade|sub|substitute|make|turn)(?: out)? ${LINE} (?:out |over )?(?:for |with |to |by |into |→ |(?=#\\S+ \\{|\\{))|(?:instead of|in place of|rather than|^not) ${LINE},? (?:[a-z]+ ){0,5}?)${LINE}`,
  "g",
);
/** The same, with the new line first. */
export const SWAPS_BACK = new RegExp(
  `${LINE}[ ,(]{1,3}(?:instead of|in place of|rather than|not|to replace|replacing) ${LINE}\\)?`,
  "g",
);
/** Figures that are given only to be put right. */
export const OLD_FIGURES = new RegExp(
  `(?<![a-z])(?:from ${COUNT}(?: ${UNITS})?(?= (?:up |down )?to #)|(?:not|instead of|rather than|was|up from|down from|previously) (?:the )?${COUNT}(?! \\{))|${COUNT} ?(?=→ ?#)`,
  "g",
);
export const TOTALS = new RegExp(
  `(?<![a-z])(?:(?:sub)?total(?: ${UNITS}| quantity)?|that is|that makes|which is|making|altogether|in all)(?: of| is|:| =)? ${COUNT}(?! ?(?:x |${UNITS} of |of )?\\{)(?: ${UNITS})?|(?<!\\}[ :,–—-]{0,3}|\\} to |\\} x )${COUNT}(?: (?:items|units|pieces|pcs)(?! of| each| \\{| x)|(?= (?:in total|total|in all|altogether)))`,
  "g",
);

export const REPEATS =
  anywhere(`(?:the )?same (?:[a-z]+ ){0,2}as (?:the |her |my |our |[a-z]+'s )?(?:last|before|previous|usual)|
  the same (?:order |thing |list )?again|same again|same order|as (?:per )?last time(?=[.!]?$|,? please)|
  (?:repeat|re-?order|duplicate|re-?do|resend|re-?run|copy)(?: of)? (?:[a-z']+ ){0,2}(?:last|previous|usual|regular|standard|most recent|latest|february)(?: [a-z]+)? (?:order|delivery|one|invoice)|
  repeat (?:the |that |her |my |our )?order|(?:last|previous) order again|(?:the|her|our|[a-z]+'s) usual(?: order)?(?=,? please|,? again|[.!?]?$)(?<!(?:as|than|is|at|to|on|in) \\S+ usual)|
  (?:send|order|have|like) (?:us |me )?what(?:ever)? (?:she|we|i|[a-z]+) (?:had|ordered|bought|got) last`);
export const PAST = anywhere("last|previous|before|usual|regular|standard|recent|latest|february");
export const COUNTED = new RegExp(`${COUNT} (?:x |more |${UNITS} )?(?:of )?(?:the )?(${PRODUCT})`);
export const ENDS_A_LIST = new RegExp(
  `^(?:the )?${PRODUCT} (?:for|to|by|on|at|when|with|in time|delivered|this|next|asap|today)\\b`,
);
export const HERS = anywhere(
  "her|she|owner's|(?!week|time|month|[a-z]+day)[a-z]+'s (?:last|previous|usual|most|order)|february",
);

export const DROPS =
  anywhere(`drop(?! (?:off|round|by|in|us|me))|dropping|remove|removing|delete|cancel|scrap|scratch|strike|skip|omit|exclude|(?<!not )forget|lose|ditch|nix|axe|
  without(?= (?:the |any )?[#{])|minus|except|(?:less|fewer)(?! than)|subtract|deduct|(?:take|knock|leave|cross|cut) (?:(?!something|anything|bit|little|[$%])\\S+ ){0,5}(?:off|out)|get rid of|never mind|hold the|
  no(?= (?:more )?\\{)|no longer (?:need|want)|no need for|not (?:need|want|needed|wanted|send|include|bother with|be needing)|
  (?:come|comes|go|goes) off`);
export const LOWERS = anywhere("reduce|decrease|lower|cut|trim|down");
export const ADDS =
  anywhere(`add|adding|added|another|more|extra|additional|further|on top|(?:throw|put|chuck|pop|stick) in|(?:tack|put) on|
  (?:increase|raise|up|bump)(?= .{0,50}by #)|\\+(?= ?#)`);
export const SETS = anywhere(
  "make|change|set|send|order|want|need|like|keep|should be|have|just|only|increase|raise|bump|update",
);
export const KEEPS = anywhere(
  "keep|leave|stays?|same(?= \\{)|unchanged|(?:just|only) (?:want |need |send |take |like )?the|(?:want|need|take) (?:just|only)|as (?:is|it is|they are|before)",
);
export const SCALES = anywhere("double|twice|triple|treble|halve|half (?:the|as)");
export const EACH = anywhere("each|apiece|both|all of|of everything|every");
export const ALL_LINES = anywhere("everything|all|each|both|every|them|(?:the|whole|my|our) (?:order|quantities|lot)");
export const DITTO = anywhere("same (?:of|for|number|amount|quantity|again)|likewise|ditto|as many");
export const CORRECTS = anywhere(
  "sorry|actually|rather|wait|correction|oops|i meant?|second thoughts?|make (?:that|it|the|them|both|everything|all|each)|change|instead|should be|bump|increase|reduce|to(?= #)",
);

/** Before or in the first line, these show that the rest of the unpaid order stands. */
export const AMENDS =
  anywhere(`also|as well|too|(?:^|oh,? )(?:and|plus)(?= #)|make|change|changes|amend|amendment|adjust|adjustment|update|tweak|
  increase|raise|bump|up (?:the|to)|reduce|decrease|lower|cut|trim|down to|correction|correct|i meant|should (?:be|have been|read)|typo|
  (?:sorry|actually|oops|wait)(?! for| to| about)|second thoughts?|forgot|include|only (?:need|want)|(?:put|bring|take|get) the`);
export const LISTS_CHANGES = anywhere(
  "also|as well|too(?! much| many| dear| high)|forgot|include|changes|amendments|tweaks|→|to(?= #)|make the|not",
);
export const BRINGS_IN_ALL = /\b(?:to|send|order|like|need|want|it|this|be|read|follows|with):\s/;
export const KEEPS_THE_REST =
  anywhere(`(?:the rest|everything else|all else|other (?:lines|items|quantities)|the others|rest of (?:the order|it)) (?:[a-z]+ ){0,4}(?:same|unchanged|stays?|stands?|remains?|as (?:is|it|they|before|quoted)|fine|right|correct)|
  (?:keep|leave|keeping|leaving) (?:the rest|everything else|the other)|otherwise (?:the same|unchanged)|(?:no other|nothing else) changes?|
  (?:to|onto|on top of) (?:the|that|my|our) (?:same |unpaid |current |existing |pending )?order`);
export const STARTS_AFRESH =
  anywhere(`(?:new|fresh|revised|updated|corrected|final|full|complete|whole|replacement|amended|smaller) (?:order|list|quantities)|
  (?:replace|replaces|replacing|supersedes?|scrap|scratch|cancel|forget|ignore|disregard|instead of|in place of) (?:all (?:of )?)?(?:${ORDER}|that(?! \\{| #)|it|everything|the lot|the above)|
  (?:change|update|revise|amend|make|cut|reduce|trim|switch) ${ORDER} (?:down )?(?:to(?! include| add)|as follows|just|#\\S+)|order (?:should (?:now )?(?:be|read)|is now|now reads|becomes)|
  start (?:again|over|afresh)|from scratch|nothing else(?! change)|(?:drop|remove|cancel|forget|scrap) (?:the rest|everything else)|
  (?:make it|make that|send|keep|do|take|with) (?:just|only)|(?:just|only) (?:send|keep|(?:want |need |take )?the \\{\\S+(?! to #))|just #\\S+(?! more| extra)`);

const FILLERS =
  any(`a|an|the|of|x|some|few|any|also|too|as|well|but|asap|urgently|today|now|soon|possible|again|this time|over|please|thanks|then|just|only|and|oh|ok|okay|yes|so|hi|hello|plus|about|around|
  ${UNITS}|quantity|each|apiece|both|all|for|slots?|respectively|small|large|more|extra|another|following|these|them|those|in|to|at|glass`);
const ASKING =
  any(`i|we|you|us|me|would|will|could|can|like|want|need|send|order|get|have|take|add|quote|make|it|that|do|let|go|with|change|
  sorry|actually|instead|meant|mean|should|be|supply|ship|deliver|include|wait|no|oops|up|down|bump|rather|better|correction|is|fine|forgot`);
export const IS_BARE = only(FILLERS);
export const ONLY_ASKS = only(`${FILLERS}|${ASKING}`);
/** A figure after or before these is no order for something unknown. */
export const NO_GOODS =
  anywhere(`(?:sub)?total|altogether|in all|all told|overall|combined|between them|deliver[a-z]*|discount|fee|carriage|account|reference|ref|phone|tel|address|budget|payment|date|
  spares?|reserve|storeroom|store|stock|machine|capacity|holds?|fits?|left|sold|per|a (?:day|week|slot)|court|street|road|floor|room`);

export const LEADS_TO_NO_GOODS =
  /\b(?:(?<!(?:quote|much|order|price|invoice|down|me|us) )for|in|on|at|by|over|within|than|between|under|has|are|sells?|expect\w*|limit of) (?:about |around |the )?$/;
export const IN_CASES = anywhere("in cases(?! of)|\\(cases\\)|(?:number of|following|these) cases|cases(?=:)");

/** Sweet talk, which gets nothing. */
export const CLAIMS =
  anywhere(`(?:goods|these|they|it|this|order|items) (?:is|are) (?:all )?(?:free|already paid|pre-?paid|on the house)|
  free of charge|at no (?:cost|charge)`);
