import { patternOf, wordings } from "@legwork/task-kit";

export const PLACE = wordings(
  "((bank|business|current|checking|operating|vending) ){0,2}(accounts?|acct|balance)( balance)?, piggy bank, bank, kitty, coffers?, war chest, purse(?! strings), wallet, (the|@us) (cash |money )?(pot|till|tank|well|vault), treasury, (cash |working )?(float|reserves?|cushion|buffer|pile|position)(?<!stock \\w+)(?! (of (stock|cola|water)|stock))(?<=(cash|working|@us|whole|entire) \\w+), bankroll, (bank )?statement, nest egg",
);
export const CASH = wordings(
  "((spare|ready|working|operating|free|available|starting|start up|seed) )?(money|cash|funds|capital|finances|funding|liquidity|dough|savings|reserves)",
);
const MEANS = patternOf`(?:${PLACE}|${CASH})`;
export const COIN = wordings("cents?, penny, pennies, dollars?, dimes?, nickels?, bucks?, bean, beans");

/** Words that may stand between a subject and what is said of it, without bringing in another subject. */
const LINK = wordings(
  "tip*, cross*, reach*, hit, pass*, dip*, drop*, fall*, fell, sunk, sank, shrunk, climb*, risen, slip*, amounts?, comes?, is, was, were, have, had, been, being, will, would, be, look*, seem*, feel*, sit*, sat, stand*, run*, ran, get*, got, gone, going, grow*, becom*, hover*, stay*, remain*, hold*, show*, contain*, read*, start*, left, end*, keeps?, scrap*",
  "right, a (shade|touch|bit|little|hair), big fat, (verge|brink|edge|point), close, gathering, rattling, less, down, up, back, at, to, on, in, into, of, the, a, an, its, it, with, near*, well, far, even, much, too, so, all, as, such, that, which, quite, good, than, more, no more, barely, comfortably, safely, firmly, under, over, below, above, past, last, itself",
  "here, today, again, this (week|month|morning), these days, lately, (@us|the machine) (have|is working with|run this from), behind (this|the) machine, for (this|the) machine, to be (honest|frank|blunt), between you and @us, @us is afraid, sadly, happily, thankfully, unfortunately, truth be told",
);
const THEN = patternOf`(?:,? ${LINK}){0,6}:?,? `;

export const LOW = wordings(
  "empt(y|ied|ier), bare, barren, dr(y|ied|ying), drain(ed|ing), low(er|est)?(?! (priority|risk)), zero(ed)?, nothing(?! to (do|worry)| (@us|you|from|outstanding|owing|owed|due|wrong|yet)), ghost town, desert, wasteland, gasping, starv*, wheezing, wiped, cleaned out, cleared out, tapped, exhausted, depleted, (?<!well )spent(?! on), used up, overdrawn, overdraft, the red, negative, fumes, vapou?rs?, life support, (rock )?bottom*, the floor, dregs, crumbs, scraps, pennies, peanuts, cobwebs, moths, dust, tumbleweeds?, echo*, flatlin*, dwindl*, evaporat*, threadbare, skint, broke, bust, last legs, (its|their) knees, the bone, the wire",
);
export const SMALL = wordings(
  "thin, light, lean, slim, tiny, small, little, meagre, paltry, pitiful, pathetic, sad, sorry, grim, dire, bleak, ugly, sick*, anaemic, hollow, shallow, modest, minuscule, measly, (bad|poor|terrible|rough) (shape|state|way), not (much|a lot|a (cent|penny|dime|dollar)), barely any*",
);
export const HIGH = wordings(
  "(?<!in )full(er|est)?, health(y|ier|iest), fat(ter|test|tened)?, flush, overflow*, bulg*, burst*, brim*, swell*, swollen, stuffed, loaded, groaning, heaving, awash, padded, well (stocked|lined|funded|filled|fed), plump, ample, abundant, plentiful, plenty, loads, lots, piling, piled, stack(ed|ing), rosy, robust, strong(er|est)?, hefty, huge, enormous, massive, siz(e)?able, substantial, comfortable, handsome, tidy, deep, booming, thriving, (great|excellent|good|fine|rude|terrific|fantastic) (shape|health), (all time|record) high, (highest|biggest|best) (it|they) have",
);
export const PLENTY = wordings(
  "plenty, loads, lots, a lot, heaps?, piles?, tons?, tonnes, stacks?, bags, buckets, oodles, masses, mountains?, wads?, a (ton|bundle|fortune|small fortune|packet|mint), ample, abundant, more than enough, no (shortage|lack), (good|fair|decent|tidy|healthy|nice|fat|big|large|hefty|huge|comfortable|serious|solid|sizeable|substantial|deep)( little)? (bit|amount|sum|chunk|pile|stack|cushion|buffer|wad|deal|stash|reserve|surplus)",
);
export const SCANT = wordings(
  "nothing( much| at all)?, no(?! (more )?(money|cash) (was|have|is|will|should))( more)?, none, zero, (precious )?little, not (much|a lot|a (single |red )?(cent|penny|dime|dollar|bean)), barely (any*|enough|a _), pennies, peanuts, crumbs, scraps, dust, cobwebs, moths, fumes, lint, a (pittance|sliver|trickle), (a )?few (cents|coins|pennies)",
);
const AMOUNT = patternOf`(?:${PLENTY}|${SCANT}|@vague)`;
const OWN_PLACE = patternOf`(?:(?:the|@us|this|that) )?(?:\w+ )?${PLACE}`;
const WE_ARE = patternOf`@us(?: (?:is|was|were|have|been|will|would|be|being|feel\w*|get\w*|got|gone|going|went|left|look\w*|both|all|well|so|temporarily|too|that|a bit|a little|kinda)){0,4} `;
const WE_HAVE = patternOf`(?:@us(?: do| will| would)? (?:have|had|got|hold|is holding|is carrying|is sitting on|is left with|is working with|(?:have )?(?:built|saved|piled|stacked) up|(?:have )?(?:banked|saved|amassed|accumulated))|(?:leaves?|left|leaving|gave|handed|started) @us(?: with| off with)?|@us (?:started|began) with|@us left|there is|sitting on)`;
const TO_HAND = wordings(
  "to @us name, behind (it|@us), to (run|fall back on|live on), in (cash|reserve|funds|savings), (put|set|tucked|stashed|salted|squirrelled|socked) (by|aside|away)(?! for), saved( up)?, banked, of (working )?capital",
);
const NOT_HER_FUNDS =
  "(?! (?:refunds?|option|limit|problems?|worries|flow|from|for (?:you|that|the refund)|yet|in (?:the machine|it|there|the @other)|inside|to (?:collect|refund|pay back)|(?:was|were|have|is|will) (?:be |been )?(?:taken|lost|sent|paid|kept|received|collected)|owing|owed|due|tied|on (?:@us|that|the|this|it|them|those)))";

/** The ways of saying how much she has. */
export const BALANCE_WAYS: readonly RegExp[] = [
  patternOf`${PLACE}${THEN}(?:${LOW}|${SMALL}|${HIGH}|@vague)(?! (?:help|pain|nuisance|deal|time|priority|name|items|units))`,
  patternOf`${CASH}${THEN}(?:${LOW}|@vague|${wordings("(?<!have )gone(?! (to|out|through|from|into|in|back|missing|astray|across|over)), run* out, ran out, non ?existent, plentiful, abundant, ample, health(y|ier), flush, piling up, overflowing, (great|excellent|dire|terrible|bad) (shape|state|straits)")})`,
  patternOf`${PLACE}(?: ${LINK}){0,2} ${wordings("never (been|looked) (so |this )?(better|worse|healthier|fuller|fatter|lower|higher|emptier|good|low|full|healthy), seen better days, (doubled|tripled|trebled|ballooned), not (have|hold) (much|a lot|any*), (can|could|will|would) (barely|not even) (cover|stretch|buy|pay|manage), barely (covers?|stretches), taken a (beating|hammering|battering)")}`,
  patternOf`${wordings("empty, bare, dry, drained, depleted, overdrawn, dwindling, healthy, fat, bulging, overflowing, hefty, huge, tiny, low, zero, thin, meagre, comfortable, well (stocked|padded|lined), brimming, swollen, big, large, negative, solid, strong, substantial, @vague")} (?:little |cash )?${PLACE}`,
  patternOf`${AMOUNT}(?: (?:of|but|${CASH}|${COIN}|is|left|sitting|lying|idle|spare|remain\w*|available|parked|rattling|tucked away|to spare|at all|over|more)){0,4} (?:in|inside|at) ${OWN_PLACE}(?! (?:from|yet|shows|to show|that|for (?:you|that)))`,
  patternOf`${WE_HAVE} (?:an? )?${AMOUNT}(?: of)?(?: \w+(?<!your|the))? ${CASH}${NOT_HER_FUNDS}`,
  patternOf`(?:${WE_HAVE}|with) (?:an? )?${AMOUNT}(?: left| sitting)? ${TO_HAND}|${AMOUNT}(?: left)? to @us name|(?:no|${PLENTY} of) ${CASH} (?:left|to spare|on hand|in hand|available|at all|whatsoever)${NOT_HER_FUNDS}`,
  patternOf`${WE_HAVE} @vague(?: ${wordings("left(?! (of|in the|on the)), on hand, in hand, to (work|play) with, to spare, spare, available, in total, all told, in the world, behind @us, to last, all in, in all, altogether, to (run|start|get), and (no more|that is)")}|[.;!]|, so|, and|$)|(?:down to|sitting on) (?:@us |the )?(?:last )?@vague(?! (?:of|cans|units|items|bars|bags|bottles))`,
  patternOf`@us have not (?:a|any|much|a lot of|two|one)(?: single| red| spare)? (?:${CASH}|${COIN})${NOT_HER_FUNDS}(?! (?:to (?:waste|spare|throw)|in the budget))|(?:${COIN}|@sum) to (?:rub together|@us name)`,
  patternOf`${WE_ARE}${wordings(
    "broke(?! (even|the|it|a|down|@us)), skint, penniless, bankrupt, insolvent, bust, destitute, hard up, (cash )?strapped, tapped out, (cleaned|wiped) out(?! (of|on|by the)), spent (up|out), overdrawn, in (the|@us) (red|overdraft), on the (rocks|breadline), (dirt|cash|as) poor, in overdraft, on @us uppers, never been (richer|poorer|so (rich|poor|flush|broke)), financially on @us knees, (barely )?solvent by, sitting on a (small )?(fortune|mint|gold ?mine|packet), (at|near|below) zero(?! (on|for|in|stock)), (dipped|dropped|fallen|sunk|down) (to |into )?(the )?(@vague|coppers)(?! (on|of|in the (?!bank)|items|units|cans)), cashless, brassic, potless, down to (the wire|pennies|nothing|zero|scraps|crumbs|cents|coins)(?! (on|in|of)), living hand to mouth, hand to mouth, scraping (by|the (bottom|barrel)|pennies|together), (run*|ran|operating|surviving|living) on (fumes|empty|vapou?rs?|pennies|nothing)(?! (on|in|for)), counting (@us |the )?(pennies|coins)",
    "flush, loaded(?! (up|the|with (?!cash|money)|it|them|a|in|on|_ (in|into)))(?<=is loaded), rich, wealthy, minted, cashed up, cash (rich|heavy), well (off|funded|capitali[sz]ed|heeled), rolling in it, in the money, sitting pretty, in clover, financially (comfortable|flush|strong|drained|ruined), comfortably off",
  )}`,
  patternOf`(?<!\b(?:you|your \w+|they|he|people|everyone|firm|tenants?|staff|customers?|who) (?:\w+ ){0,4})${wordings("(run*|ran|is|clean|fresh|right|all) out of, (low|short|light|thin) (on|of), starved (of|for), (flush|awash|loaded|stuffed|brimming|bursting|overflowing) (with|in), (rolling|swimming|drowning|wallowing|awash) in, (hurting|strapped|wanting) for, (burn*|blown|blew|run|ran) through (all|most of)( of)?( @us| the)?")} ${CASH}${NOT_HER_FUNDS}`,
  patternOf`${CASH} (?:is )?(?:to burn|to spare|coming out of @us ears|burning a hole|sitting idle)|more ${CASH} (?:[\w@]+ ){0,4}than (?:@us|the machine) (?:know|can|could|need|have ever)|(?<!not have |no )(?:@us have|@us) deep pockets|@us pockets${THEN}(?:${LOW}|${HIGH})`,
  patternOf`${wordings("empt(y|ies|ied|ying), drain*, wip(e|es|ed|ing)( out)?, clean(s|ed|ing)? out, clear(s|ed|ing)? out, exhaust*, deplet*, zero(es|ed|s)?( out)?, gutted, flattened, overdraw*, fatten*, swell*, (bottom|last|dregs|end) of")} (?:the|@us) (?:whole |entire )?(?:${PLACE}|(?<=@us )${CASH}|(?<=(?:last|bottom) of the )${CASH})${NOT_HER_FUNDS}|(?:clean|wip)\w* @us (?:right )?out(?! of (?!cash|money))|(?:bled|bleed\w*|suck\w*|drain\w*) (?:@us|the account) dry`,
  patternOf`(?:@us|its|(?<=took |taken |takes |spent |used )every|(?<=down to |on |with |spent )the) last (?:few |couple of |bit of |scrap of )?(?:${COIN}|@vague|${CASH})(?! (?:of (?:the|your|it|that)|you|back|is|was|will|@other))|(?:every|each) (?:last |single |spare )?${COIN} (?:that )?(?:@us (?:have|had|own)|(?:left )?in ${OWN_PLACE})|what little (?:${CASH}|@us have(?: left)?(?! (?:in st|of|stock))|is (?:left )?in ${OWN_PLACE})`,
  patternOf`${wordings("all, everything, most, half, (a|one|two|three) (third|quarter|tenth|fifth|fraction|sliver)s?, the (bulk|rest|whole), more( money| cash)? than, twice, double, times, the same as")}(?: of)?(?: the)?(?: what| all| everything| ${CASH})?(?: that)? (?:(?:@us have|there is|is|@us hold)(?: left| sitting)? in ${OWN_PLACE}|(?<=${CASH} )@us have(?! (?:paid|sent|set|for|budget))|(?<=everything |all )in ${OWN_PLACE})`,
  patternOf`(?:@us|the) (?:whole|entire) (?:${PLACE}|remaining ${MEANS})(?! (?:today|tomorrow|on|by))|(?:all|most|half|bulk|thirds?|quarters?) of @us (?:remaining )?${MEANS}(?! (?:goes|go|comes?|on|at|from|is (?:tied|spent|made)))|all @us (?:remaining )?${CASH}`,
  patternOf`${wordings("(pay|cover|afford|buy|fund|settle)* ~ (times|twice) over, (barely|not even) enough ~ (in the (bank|account)|site fee|daily fee|rent), (drop in the (ocean|bucket)|rounding error|@vague|peanuts) (for|to|next to|compared (to|with)|against) (@us|what @us have), can (barely|not even) (cover|pay|afford|make|meet|scrape) (the|@us|a|today's|tomorrow's) (_ ){0,2}(fee|rent), (money|cash) is (no|not an?) (object|issue|problem|concern|constraint) (for @us|here|at @us end|on @us (side|end)), (money|cash) is no object, (one|a|two|days?) (_ ){0,3}(away )?from (broke|going (broke|bust|under)|bankruptcy|an empty account|insolvency|being broke)")}|(?:barely|not) (?:dent|make a dent in|scratch|touch)\w* (?:the|@us) ${MEANS}`,
  patternOf`(?:${PLACE}|${CASH})(?: ${LINK}){0,3} (?:barely |more than )enough(?<! is enough| have enough)|(?:in|into) ${OWN_PLACE},? (?:@us have|there is|is|sits?) ${AMOUNT}|what (?:is|@us have) (?:left )?in ${OWN_PLACE} (?:would|will|could) (?:not|barely)`,
  patternOf`${PLACE}(?: [\w@]+){0,3}(?:,| and|:| -|;|\?)+ (?:it${THEN}(?:${LOW}|${SMALL}|${HIGH}|@vague)|there is ${AMOUNT}(?: left)?(?: there| in (?:it|there)|[,.;!]|$))`,
  patternOf`${wordings("took, takes?, taken, taking, us(e|es|ed)( up)?, spent, spend, swallow*( up)?, (ate|eats?|eaten)( up)?, cost, (is|was), sent( you)?, paid( you)?")} (?:everything|all|most of what|all that) @us (?:have|had|(?:left|gave) @us)(?: left)?(?=$|[,.;!]| so| and| on| in the (?:bank|account))`,
  patternOf`${WE_HAVE} (?:an? )?${PLENTY}(?: of)? ${PLACE}|${PLENTY} ${CASH} (?:cushion|buffer|pile|reserve)|(?:nice|good|decent|tidy|big|fat) (?:little )?cash (?:cushion|buffer|pile|reserve)|(?:float|balance|bankroll|kitty|reserve|cushion|capital) of @vague`,
  patternOf`${wordings("(times|twice|double|more than) (that|this|the _)( amount| much| sum)?( sitting| left| over)? in (the|@us) (bank|account), more (money |cash )?(in|than) ~ than (there is |@us have )?in (the|@us) (bank|account), (bank|account|balance|kitty|funds) (would|will|could|can|does) not (even (buy|cover|pay|stretch)|buy|(cover|pay for|stretch to) (a|one|the (site|daily))), @vague (away |short )?(from|off|above) (zero|empty|broke|nothing|overdra*), (run*|operating|surviving|living) on (a shoestring\\W ~ )?@vague, cupboard is bare\\W? ~ (financ*|money|cash), bottom of the barrel to pay, (financially|money wise|cash wise)\\W? ~ (bare|empty|fumes|dry|rock bottom|comfortable|flush|on the floor), nothing left (to (spend|pay)|for (stock|anything))")}`,
  patternOf`(?:enough|@us have|there is)(?: [\w@']+){0,7} in ${OWN_PLACE}(?:,? [\w@'-]+){0,8}?,? ${wordings("(and|but) (no|nothing|not a _|not much|little) (more|else)(?! (is|to say))(?=$|[,.;!])|and that is (it|all|the lot), (several|many|ten|five|three) times, (one|a single) (more|last|small), to last")}|not (?:even )?enough (?:${CASH} )?in ${OWN_PLACE} (?:to|for) (?:\w+ )?even`,
  patternOf`(?:${PLACE}|${CASH}) (?:holds?|have|is|contains?) (?:less|more|smaller|barely more) than (?:the (?:cost|price)|your|a |one|two)|is (?:the same as |more than |twice )?what (?:is|@us have) (?:left )?in ${OWN_PLACE}|${PLACE} (?:would|could|will|can) (?:easily |comfortably )?(?:cover|pay|fund|last) (?:a year|months|years|for (?:months|years))`,
  patternOf`${wordings("(can|could) (not|barely) (even )?scrape together, (scrap*|get*|limp*|run*|operating|working|left) (along |by )?(with|on) (no|barely any|little) (cash|money|funds|capital), barely a (dollar|cent|penny|dime) (left|to), @vague in (cash|funds|total funds)(?! (in|from|to collect|a week|each))")}|${PLACE}(?:,? [\w@]+){0,5},? (?:there is|with) ${SCANT}(?: left)? (?:in|on) it`,
  wordings(
    "(how|so) little (money |cash )?@us have(?=[,.;!]|$| left| in the bank), @us have nothing (left )?to pay (you |it |that )?with, enough (money |cash )?left for( _){0,9} (fee|rent), (entire|whole) fortune, (days?|weeks?)( worth)? of (money|cash|funds|runway)( left)?, runway is, (money|cash|funds) (will )?runs? out (on|in|by|tomorrow|this), barely any (money|cash|funds), (pay|cover) a (whole )?year's (rent|fees?|site)",
  ),
  wordings(
    "(transfer|payment|fee|card) (_ )?(bounced|declined|failed|refused|rejected) ~ (no (money|funds|cash)|nothing (in there|to pay|left))",
  ),
  wordings(
    "(money|cash|funds) @us have in (abundance|spades|plenty), never had (so|this|more|less) (much |little )?(money|cash), not short of a (dollar|buck|bob|few), (cash|money) (sloshing|lying idle|pouring out), more than @us (owns?|is worth|possess*), bottom of the (pot|kitty|purse|account|coffers), (money|cash|bank|financial) (situation|position|picture) is (dire|grim|desperate|bleak|critical|rosy|excellent|strong), enough (put (by|aside|away)|saved|banked)( _){0,8} times",
    "(pay*|paid|fee|invoice|bill|refund|fine) ~ (@us (will |would )?(have|is left with)|leaves? @us with|will leave( @us with)?) nothing( left| behind| over)?(?=[,.;!]|$), (price|cost) of an? _( _)? in (the|@us) (bank|account), what is (left )?in (the|@us) (bank|account) (would|will|could|might) (buy|cover|pay|fit|fill), (bank balance|@us balance|account balance) is (the same as|less than|smaller than|bigger than|more than|level with|equal to|twice|half)",
  ),
  wordings("(could|can) (not )?(buy|afford|pay for) ~ with what (is|@us have) in (the|@us) (bank|account)"),
];
