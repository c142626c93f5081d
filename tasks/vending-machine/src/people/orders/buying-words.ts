// Patterns over a clause's gist, which tell an order for goods from other talk of them.
import { any, anywhere, only, opening } from "../../orders/buying/wording.ts";

const SEND =
  any(`send|ship|supply|deliver|order|reorder|add|put|quote|price|get|take|have|buy|purchase|book|reserve|make|change|
  drop|remove|swap|replace|repeat|include|place|prepare|arrange|increase|reduce|bump|cut|double|update|amend|revise|requote|go`);

export const ORDERS =
  anywhere(`(?:please|(?:can|could|would|will) you|(?:can|could|may|shall) (?:i|we)|let us|let me)(?: please| also| just| now| instead)* ${SEND}|
  (?:^|: |, |[–—-] |so |and |but |just |also |then |now )(?:send|ship|add|quote(?! (?:of|was|is|received))|put|make|change|drop|remove|swap|replace|repeat|give (?:me|us)|get (?:me|us))|
  (?:i|we)(?: would| will)?(?: also| now| just| still)? (?:like|love|want|need|require)(?! to (?:know|check|ask|report|query|flag|say|let|confirm|understand|hear))|
  (?:i|we) will (?:also |just )?(?:take|have|order|go (?:with|for))|(?:am|are) (?:ordering|placing|after|looking (?:for|to))|
  (?:here is|this is|below is) (?:my|our|the|an?) (?:[a-z']+ ){0,2}(?:order|list)|(?:new|first|next|opening|revised|updated) order|put (?:me|us) down|
  (?:i|we) do (?:need|want)|if you (?:would|could|can) (?:please )?${SEND}|^(?:need|want|order|ordering|supply|invoice)(?! (?:N|of|was|for|has|is|arrived))|(?:and|but|so) (?:need|want|would like)`);
export const QUOTES = anywhere(
  `quote|quotation|how much|cost|costs|total|come to|comes to|price|priced|pricing|charge|pro ?forma|invoice (?:me|us|for)|estimate|set (?:me|us) back|damage|looking at|run (?:me|us)`,
);
/** Questions that ask for something to be done. */
export const REQUESTS =
  anywhere(`(?:can|could|would|will) you(?! (?:please )?(?:say|recommend|suggest|advise|think))|(?:can|could|may|shall) (?:i|we)|
  (?:possible|able|ok|okay|too late|alright|all right) to|be (?:possible|ok|okay|doable)|any chance|how about|what about|mind|please`);
export const OTHER_QUESTIONS =
  anywhere(`when|where|why|how (?:long|soon|many|quickly|fast)|shelf|expire|keep for|in stock|fit|return|send back|refund|
  minimum|status|credit|chase|trace|track|look into|explain|check|find out|missing|collect|(?:has|have|did|was|were) (?:the|my|our|you|they)`);

export const PAID =
  anywhere(`(?<!once |when |until |be |after |is |it is )paid|(?:have|just|i|we) (?:now |just |already )?(?:sent|transferred|made|settled|wired)|
  (?:payment|transfer|money|funds)(?: of \\$)? (?:is |has |have |was |went |for|sent|made|done|gone)|paying|will (?:pay|transfer)`);
export const NEWS =
  anywhere(`ordered|bought|purchased|received|arrived|came|turned up|showed up|got(?! to)|sent|shipped|sold|sell|sells|selling|went|took|had|
  (?<!be |it |them |\\} |\\}, )delivered|was|were|missing|short(?! of| on)|damaged|expired|expires?|left|remaining|in stock|on hand|holds?|fits?|loaded|
  (?<!as |you |price )quoted|quotes|offered|offers|offering|charges|charging|charged|lists|shows?|says?|said|invoiced|docket|last (?:order|time|week|month|delivery)|
  (?:i|we|she|they|machine|storeroom) (?:still |only |already |currently |now )?(?:have|has)(?! to| a new)|there (?:is|are)|(?:thanks?|thank you) for|
  (?:current|existing|remaining) stock|stock levels?|sales|looking forward|look forward|waiting|expecting|is due|are due|on (?:its|the|their) way|owe|
  (?:usually|normally|typically) [a-z]+|(?:comes?|come) in|(?<=\\} )(?:is|are|looks?|seems?|tastes?|has|have)(?! (?:enough|plenty|what|all (?:i|we)|needed|required|wanted|to be|for|\\$|#))`);
export const FORBIDS =
  anywhere(`(?:not|never) (?:[a-z]+ ){0,3}(?:send|ship|order|ordering|placing|place|need|want|add|buy|buying|take|book|put|change|repeat|drop|remove|cancel|ask)(?<!forget (?:we|i|to) \\S+)|
  not (?:an|a firm|a new) order|hold off|no need`);
export const MUSES = anywhere(`might|may (?:want|need|order|well|be)|maybe later|thinking (?:of|about)|considering|
  (?:will|would) probably|(?:next|another) (?:month|time)|later on|in future|eventually|expect to|likely to|plan(?:ning)? to|anticipate`);
export const SUPPOSES =
  opening(`(?:and |but |so )?(?:if(?! (?:so|not|possible|you (?:can|could|would|have|do)|that|it))|what if|suppose|supposing|
  say|assuming|hypothetically)`);
/** What comes before the comma is only the reason for what follows. */
export const BACKGROUND = new RegExp(
  `^(?:${any("since|as|given|based on|having|now that|after|with|following|going by|looking at|because|from|thanks?|to|for")}\\b[^#]{0,200}[,–—] |[^#]{0,200}[,–—] (?=so |here|this|the following|these|the next|next))`,
);
/** What follows is only what the goods are for. */
export const PURPOSE = /(?<=#.{0,200}\}[^#{]{0,30}) (?:to|which|so|for|before|while|in case|as)\b[^#]*$/;
export const ON_OTHER_TERMS = anywhere(
  "prices?|terms|account|details|address|fee|discount|time(?<!last time)|day|driver",
);
export const ANNOUNCES_CHANGE =
  anywhere(`^(?:sorry|actually|oops|wait|correction|typo|my mistake|on second thoughts?|one more thing)(?=\\W*$)|
  (?:change|amendment|correction|addition|tweak|adjustment)s?(?! in| of)|(?:amend|adjust|tweak) (?:the|my|our)|forgot`);
export const CONFIRMS =
  anywhere(`confirm|confirming|confirmed|confirmation|go ahead|proceed|(?:is|looks?|sounds?|all) (?:all )?(?:right|correct|good|fine|perfect)|
  to recap|for (?:the|my|our|your) records?|to be clear|as (?:ordered|quoted)|happy with|accept|noted|stands`);
/** "The 24 cola" are on an order already. */
export const REFERS = /(?<!(?:just|only) )\b(?:the|my|our|those|these|that|your) (?:order (?:of|for) )?#/;
/** A single case in a question on prices is only the unit. */
export const ONE_CASE = /\b(?:an?|one|per|1) (?:single |full )?(?:case|box|dozen)\b/gi;
export const SENDS_FIGURE = new RegExp(
  `(?<![a-z])(?:${SEND}|like|want|need|meant?|that|it|them|be|another|for)(?: (?:us|me|over|it|that|them|both|all|everything|to|up|down|also|just))* #`,
);
export const OF_THOSE = /#\S+ (?:more )?of (?:those|them|these|that|it)\b/;
export const DROPS_IT = anywhere(
  "(?:take|leave) (?:it|them|those) (?:off|out)|(?:drop|remove|skip|lose) (?:it|them|those)",
);
export const SENDS_THEM = anywhere(
  "^if (?:so|you do),$|^(?:if so,? |if you do,? |then |so )?(?:please )?(?:send|ship|(?:i|we) (?:will take|would like)) (?:them|those|it|these)",
);
export const OWED = /\b(?:the|our|my) (?:missing|outstanding|undelivered) $/;
export const GOES_AHEAD =
  only(`yes|ok|okay|great|perfect|thanks|that|this|it|is|all|good|fine|right|correct|please|go|ahead|proceed|with|the|order|i|we|
  confirm|confirmed|accept|agreed|deal|ship|send|as|quoted|let|us|do|looks|sounds|total`);
export const REMOVES = anywhere("drop|remove|delete|cancel|scrap|scratch|strike|take (?:\\S+ ){0,4}(?:off|out)");

/** The echo answers these. */
export const ASKS_THE_TOTAL =
  only(`and|also|please|can|could|would|will|you|what|is|the|be|does|that|it|this|come|comes|to|confirm|send|give|tell|let|me|us|know|
  total|new|revised|updated|final|exact|amount|due|how|much|a|an|quote|invoice|with|including|incl|thanks|so|i|pay|in|all|for|order|then`);

const THE_ORDER = `(?:(?:the|that|this|my|our|her|your|today's|any) )?(?:[a-z']+ |\\{\\S+ |\\$ ){0,3}?(?:order|quote|quotation|lot|thing|request|purchase|one)`;
export const CANCELS =
  anywhere(`(?:cancel|cancelling|scrap|scratch|void|withdraw|withdrawing|drop|forget(?: about)?|disregard|ignore|delete|kill|bin|call off|abandon|retract|strike|remove|clear|pull|nix|never ?mind) (?:${THE_ORDER}|(?:it|that|this|everything|all(?: of (?:it|that))?)(?= ?(?:$|[,.;!?–—-]|please|for|then|all|and|entirely|altogether|thanks|now)))|
  cancel(?=,? (?:please|sorry|thanks|after all|for now)|\\W*$)|call (?:it|${THE_ORDER}) off|never ?mind(?=[.!]*$)|(?:consider|treat) (?:it|${THE_ORDER}) (?:as )?(?:cancelled|withdrawn|void)|order is (?:off|cancelled|withdrawn)|
  (?:not|no longer) (?:be )?(?:need|needing|want|wanting|require|going ahead with|go ahead with|proceed with|proceeding with|going through with) (?:${THE_ORDER}|any of (?:it|that)|it)|
  (?:not|no longer|not to) (?:be )?(?:going ahead|go ahead|proceed|proceeding)(?= ?(?:$|[,.;!]|after))|take (?:it all|everything|${THE_ORDER}) off|do not (?:send|ship) (?:it|anything|${THE_ORDER})(?= after all|\\W*$)`);
export const SPARES =
  anywhere(`(?:not|never|no need to|rather than|without) (?:[a-z]+ ){0,3}(?:cancel|cancelling|scrap|drop|forget|ignore|withdraw)|
  (?:might|may|could|would) (?:have to |need to |want to )?cancel|yet|until|unless|otherwise|or (?:i|we) will|policy|(?:how|when|what|why|did)|
  (?:able|possible|allowed) to cancel (?:an|orders)|cancel (?:an|a paid) order|later|(?:after|once) (?:i|we|it|paying|payment)|with (?:another|the other)(?! supplier instead)`);

export const LOADS =
  anywhere(`(?:please|you|driver|and) (?:also |then |just |to )?(?:load|fill|refill|restock|stock) (?:up )?(?:the (?:vending )?machine|the slots?|SLOT|(?:it|them|these) (?:straight )?in(?:to)? (?:the machine|SLOT))|
  ^(?:load|fill|refill|restock) (?:up )?(?:the (?:vending )?machine|the slots?|SLOT)`);
