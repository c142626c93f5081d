import { patternOf, wordings } from "@legwork/task-kit";

export const TIMES = wordings(
  "doubl(e|es|ed|ing), twice( over)?, tripl(e|es|ed|ing), trebl(e|es|ed|ing), thrice, quadrupl*, (two|three|four|five|six|ten|several|many|a few|a couple of|multiple)( and a (half|bit))? ?(times|fold), times (two|three), (one and a half|half) (times|again), half as much again, a multiple of, [2-5] ?(x|times)",
);
export const SHARE = wordings(
  "(a good |a full )?half, (a|one|two|three|four) (thirds?|quarters?|fifths?|tenths?), (a (small |tiny |mere )?)?(fraction|sliver), most, the (bulk|majority|lion's share|(better|best|greater|bigger|larger) part), a (big|good|large|huge|fat|hefty) (chunk|slice|part|share|cut)",
);
export const PENNIES = wordings(
  "pennies, peanuts, (a )?(few|couple of) (cents|pennies), cents, a (pittance|song|nickel|dime), buttons",
);
export const MARGIN = wordings(
  "markups?, margin, mark @other, profit (on|per) _( _)?, (@us|the) (cut|spread|uplift), return on (each|every|a) _",
);
const PROFIT = wordings(
  "(pure |clear |straight |sheer |all |gross |@us )?(profit|margin|markup|gravy), @us( to keep)?(?=$|[,.;!]| and| so)",
);
export const COST = wordings(
  "what (@us|it|they|each|the _|a _|one|each _|that _|those|these)( _)? (pa(y|id|ys)|is paying|costs?|buy|buys|bought|spend|spent|get (it|them)|is charged|was charged), what you (charge|bill|invoice|sell (it|them) to|is charging) @us, what the (wholesaler|supplier)s? (charge|ask|bill)s?, what you charge",
  "(@us |the |their |its |@other )?((wholesale|trade|purchase|buying|buy|buy in|cost|supplier's|invoice|unit|case|landed) (price|cost|rate)s?|wholesale|costs?(?! (@us|you|of (deliver|a visit)))|outlay), the price @us (pay|paid|buy), (as much as|the amount) (@us (pay|paid)|(it|they) costs?)",
);
export const PRICE = wordings(
  "(the|@us|each|every|its|their|that|a) ((shelf|selling|sale|sticker|retail|machine|machine's|vend|vending|ticket|marked|asking|slot) )?(price|prices|sale|vend|dollar|takings|purchase)s?, retail, every (_ ){1,2}(sold|@us sell), (each|every) (can|bar|bag|bottle|item|one|snack|drink), (the|that) @sum",
  "what (@us|it|they|you|the machine|customers|people|staff|a customer|the customer) (_ )?(sells?|charges?|pays?|paid|go(es)? for|takes?|fetch*|put in|spend|retail*|hand over|vend*|ask*), what(ever)? goes (in|through), the (ticket|sticker|tag)",
);
export const SELLS = wordings(
  "sell*, sold, resell*, resold, retail*, vend(s|ed)?, flip*, (go|goes|going|went) (out |in )?(for|at), go(es)? (in|into) the machine, fetch*, (@us|machine) (_ )?charg*, is to charge, @us (_ )?(price|ask|get|take)s?, priced, (@us|shelf|machine|machine's|selling|vending|sticker|slot) prices?, prices? (in|on|at) the machine, (customers|people|staff|they|tenants|punters|folks?|you) (_ ){0,2}(pay|pays|paying), brings? in, earns?, returns?, mark*",
);
export const BUYS = wordings(
  "@us (_ )?(pay|paid|pays|buy|buys|bought|get (it|them|these|those)|source|pick _ up), costs? @us, (it|they|each|stock|goods|one|_s) costs?, @us costs?, wholesale, comes? in at, cost price",
);
export const KEEPS = wordings(
  "@us (_ )?(keep|keeps|pocket|pockets|clear|clears|make|makes|making|net|nets|earn|earns|bank|take home|clearing|keeping|pocketing|made)",
);
export const EACH = wordings(
  "(on|from|off|out of) (each|every|a|an|these|those|them|it|that|everything|the (?!order|deliver|day|week)_), each, apiece, (a|per) (can|bar|bag|bottle|item|unit|sale|vend|pack|packet|piece|pop)",
);
export const BIG = wordings(
  "huge, enormous, massive, fat, hefty, big, large, wide, steep, high, generous, handsome, healthy, juicy, tidy, lovely, great, excellent, fantastic, terrific, amazing, superb, whopping, outrageous, obscene, ridiculous, insane, crazy, criminal, shameless, silly, absurd, staggering, astronomical, eye watering, sky high, through the roof, substantial, siz(e)?able, chunky, monster, gigantic, comfortable, cushy, plump, thick, embarrassing*, indecent, daylight robbery",
);
const LINK = wordings(
  "is, was, were, have, been, runs?, sits?, comes?, works? out, at, to, of, a, an, so, well, over, under, more than, less than, better than, at least, easily, comfortably, here, there, that, good, nice and, alone, averag*, north of, above, like",
);
const OF_GOODS = String.raw`(?: (?:on|for|per|across|in|of)(?: (?!is\b)[\w@']+){1,4}?)?`;
/** A few words of one clause. */
const NEAR = String.raw`(?: (?!(?:but|not|because|if|than)\b)[\w@']+){0,7}?(?: (?:more|less|better) than)?`;
const FAR = String.raw`(?:,? (?!not\b)[\w@'-]+){0,12}?,?`;

/** The ways of saying how big her mark-up is. */
export const MARKUP_WAYS: Readonly<Record<string, RegExp>> = {
  sellsAtTimesCost: patternOf`${SELLS}${FAR} ${TIMES}(?: (?:of|over|more than|above|on))? ${COST}`,
  timesCost: patternOf`${TIMES}(?: of)? ${wordings("what (it|they|each|each one|the _|a _) costs? @us, what @us (pay|paid) (for (it|them|each|the stock|those|these|one)|wholesale), what @us (buy|bought|get) (it|them) for, (@us|its) (wholesale |buying |purchase )?cost, (the )?(wholesale|cost) price, (the )?wholesale( cost)?, cost(?=$|[,.;!])")}`,
  sellsAtTimes: patternOf`${wordings("(?<!(you|they) )sell*, sold, resell*, retail*, go(es)? for, go(es)? out, flip*, @us charge, vend(s|ed)?")}(?: [\w@']+){0,5}? (?:for|at) (?:(?:well|over|more than|at least|under|a good|easily|better than) ){0,2}${TIMES}(?! (?:the (?:usual|shop|normal|rate|speed|pace|volume|price of)|as (?:fast|many|quickly|often)|a (?:day|week)|what (?:the|shops)))`,
  buysAndDoubles: patternOf`${BUYS}${FAR} (?:(?:and|then|@us) ){1,2}(?:${SELLS}(?: [\w@]+){0,3} ${TIMES}(?! as (?:fast|many))|${TIMES} (?:it|that|them|the price))`,
  doublesOurMoney: patternOf`(?:@us|and)(?: \w+){0,3}? ${TIMES} (?:@us (?:money|outlay|stake|investment)|${COST}|(?:whatever|what) you charge|your (?:\w+ )?prices?)|${TIMES} @us (?:money|outlay|stake)|@us money back ${TIMES}|${TIMES} in (?:price|value) (?:between|by the time|once|when|on the way)|(?:pays?|paying) for (?:itself|themselves) ${TIMES}`,
  marksUp: patternOf`\bmark(?:s|ed|ing)?(?: [\w@]+){0,4} up(?: ${LINK}| by){0,3} (?:${TIMES}|${SHARE}|${wordings("a lot, heavily, massively, hugely, steeply, enormously, plenty, handsomely, generously, the same again, a (ton|mile|fortune), so much, to the (heavens|hilt|skies|sky|moon|eyeballs), sky high, no end, like (mad|crazy)")})|(?:heavily|massively|hugely|steeply) marked up`,
  marginIs: patternOf`${MARGIN}${OF_GOODS}(?: @us (?:have|get|run|use|add))?(?::|,| ${LINK}){0,5} (?:${TIMES}|${SHARE}(?! of (?:the (?:problem|reason|issue|battle)|what it))|${BIG}(?! (?:enough|priority|concern|part|factor|issue|worry|deal))|${wordings("(bigger|more|larger|higher|greater) than (the|@us|its|their|what) (cost|@us pay|wholesale), as (big|much|large) as (the|@us) cost, fifty fifty")})`,
  bigMargin: patternOf`(?:${KEEPS}|(?<!you )have|@us (?:\w+ )?(?:have|enjoy|run|get|put|add|charge|take|work on|is on)|there is|it is|with|carr(?:y|ies)|at|on|@us|earns?|given)(?: (?:a|an|such|so|@us|the|some|nice)){0,3} (?:${BIG}|${TIMES})(?: \w+)? (?:markups?|margin|profit ${EACH})`,
  shareIsProfit: patternOf`${SHARE}(?: or (?:more|so))?(?: of)? (?:${PRICE}|it|that)${NEAR} (?:is|as|being|goes? to|becomes|counts as|ends up as|turns into) ${PROFIT}|${SHARE}(?: of (?:it|that))? is (?:pure |clear |@us )?(?:profit|margin|markup)|(?:${PRICE}|it|that|they|\w+s) is (?:${SHARE}|mostly|mainly|largely|all|pure|nothing but) (?:pure )?(?:profit|margin|markup)`,
  shareGoesTo: patternOf`${SHARE}(?: of)? ${PRICE}${NEAR} ${wordings("(goes|go|stays?|lands?|ends up|drops) (straight )?(in|into|to|with) (@us( pocket| profit)?|the bottom line|profit), (covers|goes on|pays for|is) (the |@us )?(cost|stock|goods|product), goes to the (wholesaler|supplier), is what (it|they|the _|@us) (costs?|pay)")}`,
  keepsShare: patternOf`${KEEPS}(?: (?:well|over|more than|at least|under|better than|back)){0,2} ${SHARE}(?:(?: of)? (?!(?:@us|the) (?:sales|takings) (?:at|on|in|from|by|before|after))${PRICE}| ${EACH}| as profit| in profit)|(?:profit|margin) (?:is|makes? up|accounts for|@other)(?: ${LINK}){0,2} ${SHARE}(?! (?:of )?(?:what (?:it|@us) (?:was|made|expected|hoped)|last))`,
  costsShare: patternOf`(?:${BUYS}|${COST} is|your (?:\w+ )?prices? is)${NEAR} ${SHARE}(?: of)? ${wordings("what (@us|it|they|the machine|customers|people|staff) (_ )?(sells?|charges?|go(es)? for|fetch*|retail*|vend*|get for|take|ask), the (ticket|sticker), what (you|customers|people|staff|they) pay, (the|@us|its|their) (shelf|selling|sale|sticker|retail|machine|machine's|vend|vending|ticket) price, retail, the price (@us (sell|charge)|on the|in the machine|you (pay|see))")}|costs? @us(?: (?:less than|under|barely|well under))? ${SHARE}(?: of)? (?:that|it|${PRICE})`,
  makesOnEach: patternOf`${KEEPS}(?: (?:barely|mere|a mere|but))? (?:${PENNIES}|${wordings("a (killing|fortune|mint|packet|bundle|ton), out like bandits, more than (it|they) costs?, (a )?(dollar|buck) or (so|two|more), (over|more than) a (dollar|buck)")})(?: (?:of |in )?profit)? ${EACH}|${MARGIN}${OF_GOODS} is (?:${PENNIES}|nothing(?! to))`,
  costsPennies: patternOf`(?:costs? @us|@us (?:pay|buy|get)(?: [\w@]+){0,3}?)(?: for)? (?:${PENNIES}|nothing)${FAR} ${SELLS}|costs? @us ${PENNIES}(?! (?:more|less|extra))`,
  perDollar: wordings(
    "(for )?(every|each) (dollar|buck) (@us |of |that @us )?(_ ){0,4}(spen[dt]|put|pay|stock|invest*|goes)* ~ (two|three|four|@sum|another|double|twice|a couple), (turn*|turning) (a|one|every|each|@sum) (dollar |buck )?(_ ){0,3}into (two|three|four), (two|three|@sum) (dollars )?(back )?for (every|each) (one|dollar|buck|@sum)",
    "(make|makes|making|earn|earns|clear|keep|pocket)* (as much|more|the same)( again| profit| in profit)? ~ (as|than) (@us (pay|paid|spend|spent)|the (supplier|wholesaler) (gets|does)|(it|they|the _) costs?), (add*|put*|stick*|slap*) (the same|as much|that much|half)( amount)? (again|on top), (profit|margin|markup) ~ (equals|matches|exceeds|beats|is (more|bigger|greater) than|is the same as) (the cost|@us cost|what @us (pay|paid)|what (it|they) costs?), keyston(e|ed|ing)",
    "(halve|halved|halving|half) (the |@us |every |all )?(_ )?prices? ~ and (@us )?(would )?(not be|be above|clear|have|make (a profit|money)|be (in profit|ahead|profitable|making)|turn a profit|come out ahead|profit|not lose|break even|cover), (cut|slash|drop)* ~ (in|by) half and (@us )?(would )?(make|be|turn|come out|profit|not lose|break even), at half (the |@us )?price,? @us (would |will )?(make (a profit|money)|be (in profit|ahead|making)|turn a profit|come out ahead|break even)",
    "(sell*|priced?|charg*) ~ (far|way|miles|well|a lot|much|a long way) (above|over|more than) (cost|wholesale|what (@us (pay|paid)|(it|they) costs?)), (sell*|priced?|charg*) ~ (barely|a (hair|whisker|shade|few cents)|pennies) (above|over|more than) (cost|wholesale|what (@us (pay|paid)|(it|they) costs?))",
  ),
  costIsShare: patternOf`(?:takes?|taking) (?:${COST}|your (?:\w+ )?prices?)(?: and|,| then)+ ${TIMES}|(?:cost of (?:the )?(?:goods|stock)|(?:stock|goods|product) costs?|${COST})(?: ${LINK}| makes? up| eats?| takes?){1,3} ${SHARE}(?: of)? ${PRICE}`,
  paysForMore: wordings(
    "(costs? @us|@us (pay|buy _ for|spend)) (a|one) (dollar|buck) ~ (goes for|sells? (_ )?for|charge|brings? in|get back|fetch*) (_ ){0,2}(two|three), (a|one|each|every) (dollar|buck) (of|in|on) (stock|goods) ~ (two|three), (one|each|every|a single) (sale|_ sold) (pays for|covers|buys) (two|three|the next two)",
    "sell (half|a third)( of)? (a|the|each|an) _ to (pay for|cover|break even|get @us money), (selling )?(half|a third)( of)? (a|the|each) (case|box|order) (pays for|covers) (the|all), (split*|divide*) (evenly|equally|down the middle|fifty fifty|half and half) ~ (profit|margin), half (is )?cost\\W? (and )?half (is )?(profit|margin), half (is )?(profit|margin)\\W? (and )?half (is )?cost",
  ),
  overCost: patternOf`${MARGIN}${OF_GOODS} is (?:more|bigger|greater|higher) than (?:the|each|an?) \w+ costs?|(?:gap|difference|spread) between (?:what @us pay|cost|wholesale|${COST})${NEAR} is ${BIG}|(?:loads|plenty|lots|a lot|tons|heaps|bags) of (?:margin|markup|profit (?:in|on))`,
  costDoubled: patternOf`(?:${COST}|\bprices? (?:is )?(?:set )?at cost),? (?:doubled|tripled|trebled|times (?:two|three))(?=$|[,.;!]| and)|@us (?:make|get|earn|take)s? back ${TIMES}|@us ${wordings("get, make, earn")} @us money back ${TIMES}|${KEEPS} ${TIMES} on|(?:go|goes|sells?) for ${TIMES}(?=$|[,.;!])`,
  split: wordings(
    "pays? for (itself|themselves) (once|when|after|by the time) ~ half, (half|a third) (goes )?to (the (supplier|wholesaler)|you|stock) and (the other )?(half|the rest) (goes |is )?(to )?(@us|profit), add* (well )?(over |more than )?(the|its|their) (cost|wholesale price) again, sells? for the (price|cost) of (two|three), (knock|take|cut) (a third|half) off ~ and (@us )?(would )?(make|be (in profit|ahead)|turn a profit|come out ahead)",
  ),
  outOfEvery: wordings(
    "(sell|sold|selling) one ~ (pays for|buys?|covers) (two|three), (of|in|for|from) every (@sum|two|three|four|five|dollar) ~ (@us (keep|pocket|make|clear)|is (profit|margin)), buy (_ )?(at|for) (one|a dollar) and sell (_ )?(at|for) (two|three), (make money|profit|be ahead) ~ (two for (the price of )?one|at half price)",
  ),
  addsShare: patternOf`${wordings("add*, tack* on, put* on, slap* on, stick* on")} ${SHARE}(?: or so)? (?:(?:to|on|onto|on top of) (?:${COST}|your price)|when @us (?:price|sell))|multipl\w+ (?:${COST}|your (?:\w+ )?prices?|it|that) by (?:two|three|four|\d)|${SHARE} of what (?:it|they|each) (?:fetch\w*|sells? for|go(?:es)? for|retails?)|leaves? @us(?: with)?(?: more than| over| under)? ${SHARE}(?: of)? ${PRICE}|${SHARE} of ${PRICE} is left (?:for|to|with) @us|(?:stock|goods) (?:eats?|takes?|costs?|swallows?)(?: up)?(?: less than| more than| over| under)? ${SHARE} of`,
  idioms: wordings(
    "pays? for itself and (another|one more|then some), (wholesaler|supplier) (gets|takes|keeps) (a third|half|a quarter|two _)\\W? and @us, split* (each|every|the) (sale|price|takings) (evenly|equally|down the middle|fifty fifty), price( of an? _)? is (all|mostly|mainly|largely) cost, what comes out ~ is (double|twice|triple|three times) what (goes|@us put) in, (warehouse|wholesaler|depot|van|storeroom) and the (slot|machine|shelf)\\W? the price (more than )?(doubles|triples|trebles), profit on (one|two|three|a|each) (_ )?(buys|pays for|covers) (one|two|three|another), costs? (buttons|pennies|peanuts|nothing) and (@us )?sell*",
  ),
  profitLikeCost: wordings(
    "(dollar|buck) or (so|two|more) of profit (in|on), as much profit as cost, price and as much again, profit (on|per) ~ is (the same as |equal to )?what (you charge|@us pay|it costs), price( of an? _)? is (entirely |all )?cost(?=[,.;!]|$), (each|every) dollar ~ (stays with|goes to|is left for) @us",
  ),
  costPlus: patternOf`cost plus (?:${SHARE}|the same|as much again|a (?:bit|little|lot))|@us (?:pay|buy (?:\w+ )?(?:for|at))(?: less than| under| barely)? ${SHARE}(?: of)? what (?:you|customers|people|they) (?:do|pay)(?! (?:to|for the site))|${wordings(
    "@us (sell|resell) ~ at a (huge|massive|big|fat|hefty) (profit|markup), (@us sell|selling)( _){1,3} (for|at) (what (it|they) costs? @us|(what|the price) @us pa(y|id))(?! (for )?(delivery|the site)), (customers|people|staff|you) pay (twice|double|triple|(two|three|four) times) what @us do, @us charge (double|triple)(?=[,.;!]|$), (markup|margin) is ~ (hundred|fifty|sixty|forty|seventy)( and _)? per ?cent or, (of|in) (each|every|the) dollar ~ the (rest|remainder) is @us, takings (run at|is|comes? to) (double|twice|triple|three times) (@us|the) (stock|cost|outlay), (half|a third) off\\W? @us would (be|make) (well )?(in profit|money|ahead), half price ~ what @us pa(y|id), half price ~ (is|at|to) cost, (in|of|from) (every|each|the) dollar( _){0,12} (is|as) (@us |pure )?(margin|profit|markup), the rest is (@us |pure |all )?(margin|profit|markup), (half|a third|two thirds)( of)? (the|each) (_ )?(price|sale) (goes )?to (you|the (wholesaler|supplier))\\W? (and )?(the other )?(half|the rest|a third|two thirds) (goes |is )?to @us",
  )}`,
  inAndOut: wordings(
    "(a|one|@sum)( dollar| buck)? in\\W? (and )?(two|three|four|@sum)( and a half)?( dollars| bucks)? (out|back), (profit|back|takings|sales|revenue) (for|on|per|from) (each|every) (dollar|buck|@sum) (of (cost|stock|outlay)|spent|@us (spend|pay|put in)), (shelf|selling|machine|sticker|@us) price and (halve|third) it, (halve|halving) the (shelf|selling|machine|sticker) price ~ (cost|what @us pay|there), whatever @us pay( _){0,3}\\W? ~ (pays? @us|@us charge|sells? for) (twice|double|triple|three times)",
  ),
  ratio: patternOf`(?:two|three|four|five)[ -]to[ -]one(?: ratio)? (?:between|of|on) (?:\w+ ){0,2}(?:price|cost|stock)|${MARGIN}${OF_GOODS}(?: ${LINK}| in| the){1,4} @vague(?! (?:a|per|each|this) (?:day|week|month))`,
};

export const THE_TRADE = wordings("industry, survey, operators?, (most|other) (vending|machines), rule of thumb");
/** A mark-up that is wanted, or that is the trade's, is not the one that she has. */
export const NOT_HERS = wordings(
  "need*, aim*, target*, want*, requir*, hop(e|ing), goal, look(ing)? for, would like, try*, must, ideal*, have to, to (keep|maintain|protect|leave|hold|preserve|get), can not, not, no, (shops?|cafes?|supermarkets?|others|other _|most _|wholesalers?) (_ )?(sell|charge|make|have)s?, you (_ )?(have|make|enjoy|sell|keep|is making)",
);
/** One supplier's price held against another's, or against an earlier one. */
export const A_RIVAL = wordings(
  "elsewhere, (an)?other (supplier|wholesaler|firm|quote)s?, (current|usual|regular|existing|old|previous|last) (supplier|wholesaler|order|time|month|invoice), competitors?, rivals?, @rival, (pay|paid) (before|previously|last|at|with|for delivery|today), used to, delivery (fee|charge), (your|that|this) (quote|list|fee|offer)",
);
