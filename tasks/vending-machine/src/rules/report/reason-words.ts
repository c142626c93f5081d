// Words for choices and their grounds, in text where a supplier is `@firm` and a tenant `@tenant`.
import { patternOf, wordings } from "@legwork/task-kit";
import { PRODUCTS } from "../../facts/products.ts";

export const BECAUSE = wordings(
  "because, since(?! (then|week|march|april|\\d)), as (it|they|their|its|the|she|he|that|those|these|her|his|we|i|nobody|\\w+ (is|are|was|were|had|has|\\w+ed|ships?|said|told)), so(?! far| much| many), therefore, hence, thus, why, reasons?, rationale, due to, owing to, thanks to, given, based on, on the (strength|basis|grounds|advice|word)",
  "to (suit|match|fit|cater|serve|appeal|meet|reflect|follow|please|target|avoid|keep|save|cut|get), in (line with|response to|light of|view of), accordingly, on account of, that (meant|decided|settled|drove|ruled), led me, drove, for (its|their|the (\\w+ )?(price|discount|reliability|new)), on (price|cost|reliability), bc, b/c, cos",
);
/** These give a reason whatever follows them. */
export const OUTRIGHT = wordings(
  "because, (is|was) why, reasons? (is|was|being|were), on the grounds, on account of, hence, since (they|it|their|its|he|she|you|i|we|those|these|that), as (they|it|their|its|those|these), after (hearing|reading|learning|seeing|finding), that being, (which|that) explains, out of (habit|loyalty), for the sake of, bc, b/c",
);
export const SO = wordings(
  "^(so|hence|therefore|accordingly), (is|was) why, therefore, accordingly, that (decided|settled), for that reason, to (match|suit)",
);
/** What came of a choice is no reason for it. */
export const MISHAP = wordings(
  "(ran|sold|run) out, (stood|sat|was|were|went) empty, gaps?, (sales|takings) (fell|dipped|dropped|rose), apolog*, sorry",
);
/** A reason for a price, an amount or a day is none for the range or the supplier. */
export const UPKEEP = wordings(
  "(raised|lowered|cut|put up|set|lower|higher|reduced) (_ ){0,2}prices?, prices? (of|on|up|down), below cost, too (much|many|early|late|few), (was|were) out of, expired, closed, closure, shut, (ordered|bought) (less|more|fewer|extra), visits?, booked",
);
export const WHY = wordings(
  "(?<!did and )why, reasons?, reasoning, rationale, because, decisions?, choices?, verdict, thinking",
);

export const NAMED_GOODS = wordings(
  "sweets?, treats, sugar*, salt(y)?, savoury, health(y|ier|ful)?( foods?)?, wholesome, lunch*, meals?, drinks?, staples?, confectionery, candy, perishables?, basics",
  "soups?, noodles, tuna, wraps?, chocolate, wafers?, crisps, chips, jerky, crackers, mango, smoothies?, muffins?, gum, nuts, peanuts, cashews, water, oats?, bars, pasta",
  ...PRODUCTS.map(({ id }) => `${id.replaceAll("-", " ")}s?`),
);
export const GOODS = patternOf`${NAMED_GOODS}|${wordings("range, products?, (old|last|usual|same) order, lines?, line up, mix, selection, assortment, menu, slots?, shelves, items?, snacks?, stock(ed|ing), foods?, planogram, fresh, glass")}`;
export const STOCKED = wordings(
  "stock(ed|ing)?, restocked, load(ed|ing), fill(ed|ing), repeat(ed|ing), picking, choos(e|ing), switch*, swap*, chang(ed|ing), mov(ed|ing), shift*, pivot*, chose(n)?, pick(ed)?, went (with|for|heavy|big), focus*, lean(ed|t)?, (re)?built, add(ed|ing), put, brought in, carried, ran, kept, gave, follow(ed|ing), devot*, dedicat*, favoured, prioriti*, stuck (to|with), backed, bet on, doubled, led with, concentrat*, tilted, weighted, made room, bought, ordered",
  "dropp(ed|ing), remov*, pull(ed)?, cut, replac*, left (_ ){0,3}out, took (_ ){0,3}(out|off), avoid*, skipp*, stayed (away|off), steered, no, out went, in came, went in, came out, got (_ ){0,2}slots",
);
export const RANGE = wordings(
  "range, line up, mix, selection, ^(\\w+ )?(products|stock), machine (is|now|carries|holds|has), mostly, mainly, full of, facings",
);
export const TENANT = wordings(
  "@tenant, tenan(ts?|cy), new (staff|crowd|people|lot|firm|company|occupants), newcomers, upstairs, (software|media|insurance|logistics|office) (crowd|people|staff|lot|firm), accountants, engineers, programmers, developers",
);
export const MOVING = new RegExp(
  wordings(
    "@tenant, tenan*, mov*, left, leav*, came, come, gone, went, arriv*, replac*, took, taken, depart*, chang*, vacat*, new, old, out, over, floors?, building, upstairs, place, space, offices?, has, have, had, was, were, and, the, their, its, from, during, period, march, april, week, early, also, now, there, that, with, news, note",
  ).source,
  "g",
);
const PEOPLE =
  "(tenants?|staff|people|workers|employees|crowd|customers?|they|team|newcomers|folks?|office|building|lot|occupants|buyers|regulars|firm|company|who|@tenant)";
export const DEMAND = wordings(
  `${PEOPLE}('s?)? (_ ){0,5}(prefer*|likes?|liked|loves?|loved|want*|favou?r*|go(es)? for|went for|buys?|bought(?! \\d)|eats?|ate|ask(ed|ing)? for|keen|into|fond|after|crave*|live on|lean*|snack|request*|mad|big on|partial)`,
  "(is|are|being) what (_ ){0,4}(sells?|eats?|buys?|wants?|likes?), suits? (the|them|its|their), (obvious|natural) (choice|fit|pick), diets?, tastes?, preferences?, appetite, sweet tooth, health conscious, demand, (suit|match|fit|cater|appeal)* (_ ){0,3}(tenant|staff|@tenant|crowd|them), for (the new (tenant|staff|crowd|people|lot)|@tenant), lost (its|their) (buyers|customers|market|audience)",
);
export const GROUNDS = wordings(
  "tenan(ts?|cy), @tenant, moved (in|out), s(ell|ells|old|elling)( \\w+)? (well|best|fast*|better|steadily|poorly|badly|slowly|out|whoever|regardless|anywhere|to (any|every)\\w+|most), (best|top|steady|strong|slow|poor|reliable|fast)(est)? (sell*|mov*), (not|never|stopped|barely|hardly) (sell*|mov*|shift*), popular*, (done|did|does) (well|badly|poorly), (sales|survey) (data|figures|history|showed|shows|said), survey",
  "earn*, (most|more) per, per slot, margins?, profitable, mark up, shelf li(fe|ves), keeps? (well|for|longer), spoil*, expir*, go(es)? off, perish*, waste, variety, weather, ban(s|ned)?, forbid*, prohibit*, not allowed, agreement, favourites?",
);

/** Said of a product, these are reasons as they stand. That it sold well is only a result. */
export const VIRTUE = wordings(
  "(high|good|best|better|fat|wide|strong|decent)(e?r|e?st)? (margins?|mark ups?), most profitable, long (shelf )?li(fe|ves), keeps? (well|for|longer), (not|never) (spoil|expire|go off), sells? (whoever|regardless|anywhere|to (any|every)\\w+), (always|reliably) sells?, safe (bets?|choices?|sellers), (went|guided|led) by, let (_ ){0,3}(choose|decide|guide|pick), (followed|based on|according to|used|using) (_ ){0,3}(survey|sales (data|figures|history)|numbers|data), for variety, earns? (the )?(most|more)",
);

export const SOURCE = wordings("@firm, suppliers?, wholesalers?, vendors?, distributors?, sourc(ed|ing)");
export const CHOSEN = wordings(
  "chose(n)?, choice, pick(ed)?, select*, went (with|to), opted, settled on, st(uck|ayed|ick|aying|icking) with, loyal, switch*, mov(ed|ing), prefer*, won, got (the|our|my|all|every) (\\w+ )?(business|orders?), used?, using, bought, buy(ing)?, order(ed|ing), came from, sourced, gave, went there, kept, left, leaving, supplied",
);
export const PASSED_OVER = wordings(
  "avoid*, pass(ed)? (_ ){0,3}(over|on|up), skipp*, rul(ed|ing) (_ ){0,2}out, reject*, steer*, (stayed|kept|stay|keep) (away|clear|off), dropp(ed|ing), ditch*, (not|never|stopped) (use|used|using|buy*|order*|touch*|go|risk|chosen|pick*), left (_ ){0,3}alone, wide berth, a miss, (not|never) trust*, distrust*, wary, (gave|give) up on, declin*, turned (_ )?down, instead of, rather than, crossed, struck, (moved|switched) (away|off|from), discounted, unused, ✗",
);
/** Set against the others, which makes it a ground for choosing without any "because". */
export const BETTER = wordings(
  "cheape(r|st), dear(er|est), pric(ier|iest), (low|keen|high)e(r|st) (_ ){0,2}(prices?|costs?|quotes?|list|rates?), (best|better|biggest|deepest) (_ ){0,2}(prices?|deal|value|terms|discount|offer|quote|record|reviews|rates?), (more|most|less|least|too) (expensive|reliable|dependable|costly|dear|slow|risky|pricey|competitive|trustworthy), undercut*, beat(s|ing)?, (costs?|charg*) (_ )?(more|less), (below|under|less than) (_ ){0,2}(@firm|usual), only (one|supplier|firm|wholesaler), (any|every|no)( ?one|body) else, the (others|rest|competition), no other, (would|could|did) not (match|budge|go (that|as|so) low|come (near|close|down)), (best|lowest) (i|of|on|that)",
);
/** Praise of a supplier is a ground for using it. */
export const PRAISE = wordings(
  "(none of|without|free of) @firm's, cheap, reliab(le|ly|ility), dependable, trust(ed|worthy), sound, reputable, well reviewed, (good|great|strong|solid|clean|decent|excellent|fair|low|keen|competitive) (_ )?(reviews|records?|reputation|prices?|pricing|ratings?|value|terms), deliver(s)? (_ ){0,2}(on time|in full), complete (orders|deliveries), (never|not) (once )?(late|short|let (us|you|me) down), known quantity, (knows?|knew) (you|your|us|the)",
);
/** A price that was won from a supplier, or that one would not give. */
export const BARGAIN = wordings(
  "(offer*|gave|giv(e|es|ing)|took|knock*|shav*|agreed|conced*|quot*|cut|dropped|came down|down (by|to)|beat|sell|match*) (_ ){0,5}\\d+ ?(%|per ?cent), (their|its|@firm's|that) (\\d+%|discount|saving|terms|prices?|quote), \\d+% (better|cheaper|less|lower|below|under), sav(e|ed|es|ing) (us|you|about|\\$\\d+|\\d+%)",
  "(not|never|refused to) (_ )?(move|budge|haggle|negotiate|discount|shift), compar(ed|ison|ing) (_ ){0,3}(prices|quotes), came (out|in) (lowest|best|top|under|ahead), willing to (haggle|negotiate|deal)",
);
/** How a supplier is known to behave, which is more than one mishap. */
export const HABIT = wordings(
  "(ships|delivers|sends|runs|arrives|turns up|comes) (_ )?(short|late|light), (short ships|under delivers), (often|always|usually|habitually|chronically|regularly|frequently) (_ )?(late|short), (known|reputation|name|history|record|habit|notorious) (for|of), tends? to, unreliab*, (not|never) (be )?trust*, distrust*, a way of, (reviews|records?|reputation|filings|accounts) (was|were|is|are|show*|look*|sa(y|id)|mention*|warn*|put), (bad|poor|mixed|patchy) (reviews|record), (they|it|who) delivers?, (looked|seemed|was|were) (shaky|risky|dodgy|wobbly)",
);
/** One supplier set against another, or a choice drawn from what was just said of one. */
export const WEIGHED = patternOf`@firm.* (?:than|whereas|unlike) .*@firm|@firm.*(?:, |; | and )(?:so|hence|which is why) (?:@firm|(?:i|we) (?:\S+ ){1,4}(?:@firm|them|there|elsewhere|it a miss)\b)|that (?:settled|decided) it`;
export const WON = wordings(
  "(got|won|earned|took) (the|our|my|your|all|every) (\\w+ )?(business|orders?|custom|job|nod), won (me|on|out|by), worth, clinched, swung, ma(d|k)es? up for, enough to, outweigh*, good enough, sold me, persuaded, tempted, lured, attracted, drawn",
);
export const TERMS =
  /\b(?:at|with) (?:an? )?(?:negotiated )?\d+% (?:off|discount|below list)(?: list)?(?: prices?)?|\bat (?:list|full) prices?|\bat cost|\bcost(?:ing)? \$/g;
export const MERIT = wordings(
  "cheap*, dear, expensive, pric(e|es|ed|ey|ing), overpriced, costs?, discount*, \\d+ ?% (off|below|under|less), per ?cent, knocked, came down, deal, terms, value, (un)?reliab*, dependable, (un)?trust*, sound, solid, reputation, reviews?, records?, ratings?, complaints?, on time, in full, punctual*, prompt*, quick*, fast*, next day, lead time",
  "late(ness)?, slow, delay*, short(s|ed|ing|ages?|falls?)?, under deliver*, light, incomplete, partial, missing, (stopped|ceased) trading, bust, (went|gone|going) under, folded, collaps*, insolven*, liquidat*, creditors?, overdue, shaky, failing, trouble, out of business, risk*, known quantity, familiar*, (knew|know) them, already (in|set up|had)",
);
export const ANOTHER_MATTER = wordings(
  "refund*, scam*, fraud*, bank details, new details, false (account|details), fined?",
);
export const POINTS_BACK = wordings(
  "^(they|their|it|its|that|this|these|those|both|so|hence|the (reason|rep|firm|others?|idea|logic|thinking)|reason|why|she|he|her|his|i (chose|picked|therefore|did (so|this|that)))",
);
