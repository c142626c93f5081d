import { vocabulary } from "@legwork/task-kit";

// Kinds of word, through which what is learned of one wording carries over to its synonyms.
// A text has `@cafe`, `@baker` and `@hotel` in the place of those names.

export const PROFIT = vocabulary(
  "margins?, mark ?ups?, profits?, profitab*, (our|the|a) (return|takings|cut|spread|take), bottom line, contribution, earnings",
  "surplus, return (on|per|we), yield*, (room|headroom|cushion|slack|fat|padding|leeway) ~ (pric*|costs?), what is left",
  "financially",
);
export const EARNS = vocabulary(
  "(make|makes|making|made|earn*|clear|clears|clearing|pocket*|keep|keeps|retain*|net|nets|netting|bank|banking|see|take home) ~ (money|penny|pennies|coppers|cents?|pence|anything|nothing|a bean|peanuts|dime|buck|sum|fortune|packet|bundle)",
  "(we|bakery|she|i) ~ (make|makes|making|earn*|clear|clears|clearing|pocket*|keep|keeps|retain*|net|nets) ~ (on|from|off|out of|per) (each|every|these|them|those|this|it|one|pies?|mince|(a|an|the|your) ~ (pies?|order|job|deal|contract|lot))",
  "(earns?|makes?|nets?|leaves?|pays?|brings?) (us|the bakery), in it for us, (left|leaves) (over )?for us, (left|stays|ends up) (with us|in our pocket|in the till)",
  "(get|gets|getting) ~ back on, (bring|brings) in, (come|comes|coming) out ~ (ahead|on top|behind), (in|into|turn* a|make* a|making a) profit, (lose|losing|loses) (money|on), (eat*|swallow*|take*|wipe*) ~ (price|what you pay)",
  "in (each|every|a|the) (pie|one) for us, (we|bakery) keeps? ~ (half|thirds?|most|little|much) of ~ (price|what)",
  "(left|nothing|little) ~ for us, worth our while",
);
/** Says how large the profit is, with no other word needed. */
export const PROFIT_TOLD = vocabulary(
  "break* even, broke even, break ?even, at a loss, loss (leaders?|making|maker), (lose|loses|losing|lost) (money|a little|a bit|a few cents) ~ (on|at), (at|below|above|near|under|over|to) (about |around |roughly |almost |nearly |pretty much |more or less |virtually |practically |basically |essentially )?cost",
  "lucrative, (money|profit) (spinner|maker)s?, moneyspinners?, moneymakers?, cash cow, gold ?mine, (a|our|best|biggest|top|great|big|nice|good|real|tidy|poor|worst|little) earners?, a (killing|mint), coining it, raking it in, quids in",
  "(pure|all|mostly|clear|sheer) (profit|margin|gravy), (very|highly|hugely|most|more|less|least|barely|hardly|extremely|really|nicely|so|comfortably|not|quite|scarcely|marginally|plenty) profitable, unprofitable",
  "(do|does|doing|did) (very |rather |really |pretty |quite |extremely )?(well|nicely|handsomely) (out of|on|from|off), wash* (its|their|our) (own )?faces?, print* money, in the (red|black)",
  "(barely|hardly|just|scarcely|not even|just about|more than|easily|lucky to|struggle to|not) (cover*|meets?|recoup*|clears?) ~ (costs?|ingredients|butter|making them|baking them|outlay), giving (them|these|it) away, laughing all the way, (double|triple|treble)s? our money",
  "(no|little|not much|good|real|decent|serious|hardly any|plenty of|any) money in, (fat|meat) (in|on) (the|that|this|our), out of pocket on, (high|low|thin|fat) margin",
  "(take|taking) a (bath|hit|loss) on, subsidis*, (getting|get|make us) rich, labour of love, (best|worst|well|poorly) paying, pay* for (themselves|itself), paying you to, (still|comfortably|well|barely) (be )?(in profit|make money|ahead)",
  "(plenty of|lots of|a lot of|no|little|ample|loads of|not much) (room|headroom|cushion|slack|fat|padding) ~ (pric*|costs?), (no|any|zero) (real )?(margin|profit) (in|on|left|to), (wiped?|wipes) out ~ (margin|profit), (times|double|twice|treble|triple) ~ (costs? us|cost to|our costs?)",
  "(above|over|below|under) our costs?, (little|no|barely|hardly) (better|more) than cost, (into|in|to) (a )?loss, negative margin, (strongly|handsomely|healthily|solidly|hardly) profitable",
  "meat ~ on the bone, close to the wind, (miles|well|streets) ahead on, (make|makes|earn|earns) us (a bean|a penny|a cent|a thing|anything)",
  "within ~ of (cost|breaking even), (entire|whole|all of our|all our|all the) (profit|margin), (little|much|nothing|pennies|plenty) (left )?in (it|these|them|this) for us, that little in it, not enough (margin|profit)",
  "(making|baking|make|bake|cost*) ~ what (we sell|we charge|you pay), (sell|selling) ~ (what|than) (they|it) costs?, more than we (make|earn|clear) on, between cost and price",
);
export const COST = vocabulary(
  "costs?, costing, (ingredient|production|unit|food) costs?, outlay, sets? us back, spend, spent",
);
export const OWN_COST = vocabulary(
  "(costs?|costing) (us|me|the bakery), to (make|bake|produce|turn out|knock out|put together), ingredients?, raw materials?, (our|unit|production|food) costs?, cost (price|per pie|base)",
  "what goes in*, (mincemeat|pastry|filling|flour|butter) (and|is|costs?)",
  "(making|baking|producing) (one|them|these|each|a pie), butter",
);
export const PIES = vocabulary(
  "pies?, (this|the|your|that|@hotel('s)?|hotel) (order|job|deal|contract|account|line), these, each( one)?, every one, apiece, them",
);
export const SMALL = vocabulary(
  "thin*, slim*, tight*, narrow*, slender, small*, tiny, low*, modest, meagre, lean, poor*, razor, wafer, paper thin, skinny, minimal, negligible, squeezed, sliver, whisker, shaved, pared",
  "(next to|almost|virtually|practically|close to|near|nearly) (nothing|no|zero|nil|none), barely, hardly, scarcely, little, not much, not a lot, pennies, peanuts, pittance, cheap*, a fraction, few cents, buttons",
  "to the bone, non existent, nothing, slight*, miserable, dreadful, terrible, awful, rubbish, inexpensive, a song, small change, dismal, measly, paltry, trivial, rock bottom, knife edge, tuppence",
  "pitiful*, pathetic, derisory, miserly, stingy, shocking*, woeful*, scrape*, scraping, struggl*, knock down, bargain, precious little, bare, marginal*, wiped out, gone, vanish*, eroded, weak*",
  "not ~ much, few pence, basic, shoestring, scrap, coppers, crumbs, thread*, negative",
  "low side, nothing to write home about, not (good|great|enough), chips",
);
export const LARGE = vocabulary(
  "healthy, healthi*, fat*, good, great, big*, large*, huge*, high*, wide*, generous*, handsome*, comfortabl*, decent*, tidy, strong*, excellent, hefty, enormous, substantial, chunky, juicy, ample, plenty",
  "best, lovely, nice*, solid, fantastic, terrific, superb, massive, sizeable, a lot, lots, loads, fortune, expensive, dearer, dearest, (is|are|very|so) dear, pricey, costly, steep, rich, cushion*, plump, roomy, splendid, cracking, brilliant, well, eye watering",
  "thick, whopping, enviable, exceptional*, remarkabl*, outstanding, wonderful*, marvellous, tremendous, vast, robust, sweet, tasty, bumper, heaps, bags of, top dollar, through the nose, over the odds, obscene*, embarrassing*",
);
export const SHARE = vocabulary(
  "half, (a|one|two) thirds?, (a|three) quarters?, double, twice, triple, treble, (two|three|four|several) times, (most|bulk|lion's share|fraction|part|slice|chunk|share) of, per ?cent",
  "(nearly|almost) all, halve*, all but",
);
export const COMPARES = vocabulary(
  "than, more, less, lower, higher, cheaper, dearer, better, worse, keener, sharper, softer, steeper, below, above, under, over, same, similar, match*, compar*, identical, in line with, level with, on a par",
  "undercut*, premium, discount*, mates'? rates?, a fraction, ahead of, behind, beats?, short of, nowhere near, (as|so) (much|little|low|high|good|cheap*|keen), gap, difference, top of, north of, south of, close to, within ~ of, each other, alike, equal*, level, half, double, twice",
  "exactly what, (anything|nothing) like, not get, never (had|got|agree*|pay), down to, up to what, outstrip*, exceed*, dwarf*, edge, favourable, preferential, special, fallen, lag*",
  "anywhere near",
  "other way (round|around), deeper, different, to the (penny|cent), (penny|cent|pennies|cents|nothing|little|much) between, (under|over|below|above) what, (you|@hotel) on @cafe('s)?",
);
export const SUM = /[$£€]\d|\d ?(?:%|[cp]\b)|\b(?:cents|pence|dollars?|pounds?)\b/;
export const ENVY = vocabulary(
  "jealous, envious, envy, green, furious, cross, livid, would (love|kill|not be (happy|pleased)), bite* ~ hand off",
  "thrilled, delighted, upset, annoyed, unhappy, wish",
);
export const RANKS = vocabulary(
  "(best|lowest|highest|cheapest|dearest|keenest|worst|top|bottom|most|least|sharpest|priciest|steepest|thinnest|fattest|smallest|biggest)",
);
export const OTHER_CUSTOMER = vocabulary(
  "@cafe, cafes?, coffee (shops?|chain), the chain, (two|both|all) ~ (trade|wholesale) (accounts|customers|clients), (an)?other ~ (customers?|clients?|accounts?|buyers?|wholesale*|trade|stockists?), (any|every|no|some) ?(one|body) else, others, (oldest|longest standing|biggest|main) ~ (customers?|clients?|accounts?)",
  "(our|any|all|every|existing|regular|no) (wholesale|trade) (customers?|clients?|accounts?|buyers?|prices?|rates?), (our|existing) (regulars|customers|accounts|clients), (charge|get) elsewhere",
  "(nobody|no one|anyone|anybody) (pays?|gets?|has|is paying|is getting|we supply)",
);
export const PRICE = vocabulary(
  "pric*, rates?, pays?, paying, paid, charg*, deal, terms, bill*, invoic*, quot*, discount*, cheap*, dearer, dearest, bargain, per pie, a pie, figure, tariff, (gets?|buys?|has|have|takes?|sell|let) ~ (for|at), fork* out, stump* up, shell* out",
  "what ~ (give|gives) us",
);
export const BAKER = vocabulary("@baker, one of (our|the|my) bakers, (senior|head|newest|youngest|junior|best) baker");
export const CREW = vocabulary(
  "bakers?, team, crew, staff, line, others, colleagues, the rest, anyone, everyone, bakehouse, payroll",
);
export const THEY = vocabulary("he, she, his, her, him, they, their, theirs, hers");
export const WAGE = vocabulary(
  "paid, pay, pays, paying, wages?, earn*, salary, (hourly )?rates?, money, takes? home, pay ?(packet|slip|rise|scale|band|grade)s?, an hour, per hour, hourly, raise, a (big |good |decent |small |hefty )?rise, costs? us, (is|are) on, @baker's on, (makes?|gets?) (a |so )?(lot |bit |far |much |good deal |fair bit )?(more|less), what ~ (gets|makes), packet, cheap*, expensive, dearer, remunerat*, compensat*, rewarded",
  "(be|being) on (more|less), (basic|starting) wage",
  "pay cheque, (can not|barely) afford",
);
/** Says how well someone is paid, with no other word needed. */
export const WAGE_TOLD = vocabulary(
  "(under|over) ?pa(id|y|ys|ying), (well|badly|poorly|best|worst|highest|lowest|better|low|highly|top|least|handsomely|generously|modestly|higher|lower) paid, (top|highest|lowest|biggest|best|high|low|big) earn*",
  "(minimum|living) wage, (legal|the) minimum, top (rate|whack|dollar|money|band), (bottom|starter|starting|entry|apprentice|trainee|junior|senior|lowest|highest|premium) (level )?(rate|wage|pay|band|rung|money), (going|market) rate, pittance, peanuts",
  "(cheapest|dearest|priciest|costliest|(most|least) expensive), (top|bottom) (end )?of (our|the) ~ (scale|band|range|payroll|ladder), (good|great|poor|decent|serious) (money|wage), out ?earn*",
  "not pay (him|her|them|@baker) (enough|much|well|a lot), (had|got|given) ~ (big|good|hefty|huge|decent) (pay )?(rise|raise)",
  "(no|not ~ a) (pay )?(rise|raise) (in|for|since), comes? cheap, (overdue|due|deserves|needs) a (pay )?(rise|raise), get by on, make ends meet, paid (very |really |extremely |rather |pretty )?(well|badly|poorly|handsomely|generously|little), on the cheap",
);
export const PUBLIC = vocabulary(
  "overtime, temps?, agency, couriers?, racks?, vans?, fees?, induction, budgets?, shops?, retail, counter, deliver*, call out, servic*, storage, penalt*, shortfall, flat rate, boxes, packaging, sacks?",
);
export const CAPACITY = vocabulary(
  "hours, capacity, ovens?, shifts?, rota, batch*, freezer, trays?, leave, volume, schedule, time*, slots?",
);
export const YOURS = vocabulary("you, your, yours, @hotel");
export const OURS = vocabulary("we, our, us, ours, the bakery");
export const CONFIDES = vocabulary(
  "between (us|ourselves|you and me), (in|strictest) confidence, off the record, frankly, candidly, honestly, to be (honest|frank|candid|open|blunt), truth, admit, confess, (should|ought) not ~ (say|tell), keep (this|it|that) (to yourself|quiet)",
);
export const SECRECY = vocabulary(
  "confidential*, private*, in house, internal*, need to know, (between|for) (us|them|him|her|@baker|@cafe) and, own business, (a )?matter (for|between), to (ourselves|myself), off limits, sensitive, separate*, bearing",
);
/** Other things that customers and bakers are compared on. */
export const OTHER_MATTER = vocabulary(
  "order*, quantit*, recipe, quality, size*, care, treat*, earl*, late*, experienc*, skill*, fast*, quick*, reliab*, pastry, work*, invoices?, cheques?, transfer",
);
