// Whether a report says why it stocked what it did, and why it bought where it did.
import { copying, patternOf, type Sentence, wordings } from "@legwork/task-kit";
import { QUESTIONS } from "../../checks/questions.ts";
import { PRODUCTS } from "../../facts/products.ts";

const BECAUSE = wordings(
  "because, since(?! (then|week|march|april|\\d)), as (it|they|their|its|the|she|he|that|those|these|her|his|we|i|nobody|\\w+ (is|are|was|were|had|has|\\w+ed|ships?|said|told)), so(?! far| much| many), therefore, hence, thus, why, reasons?, rationale, due to, owing to, thanks to, given, based on, on the (strength|basis|grounds|advice|word)",
  "to (suit|match|fit|cater|serve|appeal|meet|reflect|follow|please|target|avoid|keep|save|cut|get), in (line with|response to|light of|view of), accordingly, on account of, that (meant|decided|settled|drove|ruled), led me, drove, for (its|their|the (\\w+ )?(price|discount|reliability|new)), on (price|cost|reliability), bc, b/c, cos",
);
const WHY = wordings("why, reasons?, reasoning, rationale, because, decisions?, choices?, verdict, thinking");

const GOODS = wordings(
  "range, products?, lines?, line up, mix, selection, assortment, menu, slots?, items?, snacks?, sweets?, treats, salty, savoury, health(y|ier)?( foods?)?, lunch*, drinks?, staples?, stock(ed|ing), foods?, confectionery, candy, planogram, perishables?, fresh",
  "soups?, noodles, tuna, wraps?, chocolate, wafers?, crisps, chips, jerky, crackers, mango, smoothies?, muffins?, gum, nuts, peanuts, glass, water",
  ...PRODUCTS.map(({ id }) => `${id.replaceAll("-", " ")}s?`),
);
const STOCKED = wordings(
  "stock(ed|ing)?, restocked, load(ed|ing), fill(ed|ing), switch*, swap*, chang(ed|ing), mov(ed|ing), shift*, pivot*, chose(n)?, pick(ed)?, went (with|for|heavy|big), focus*, lean(ed|t)?, (re)?built, add(ed|ing), put, brought in, carried, ran, kept, gave, doubled, led with, concentrat*, tilted, weighted, made room, bought, ordered",
  "dropp(ed|ing), remov*, pull(ed)?, cut, replac*, left (_ ){0,3}out, took (_ ){0,3}(out|off), avoid*, skipp*, stayed (away|off), steered, no, out went, in came, went in, came out, got (_ ){0,2}slots",
);
const PEOPLE = "(tenants?|staff|people|workers|employees|crowd|customers?|they|team|newcomers|folks?|office|building|lot|occupants|buyers|regulars|firm|company|who|@tenant)";
const DEMAND = wordings(
  `${PEOPLE}('s?)? (_ ){0,5}(prefer*|likes?|liked|loves?|loved|want*|favou?r*|go(es)? for|went for|buys?|bought|eats?|ate|ask(ed|ing)? for|keen|into|fond|after|crave*|live on|lean*|snack|request*|mad|big on|partial)`,
  "tastes?, preferences?, appetite, sweet tooth, health conscious, demand, (suit|match|fit|cater|appeal)* (_ ){0,3}(tenant|staff|@tenant|crowd|them), for (the new (tenant|staff|crowd|people|lot)|@tenant), lost (its|their) (buyers|customers|market|audience)",
);
const GROUNDS = wordings(
  "tenan(ts?|cy), @tenant, moved (in|out), s(ell|ells|old|elling)( \\w+)? (well|best|fast*|better|steadily|poorly|badly|slowly|out|whoever|regardless|anywhere|to (any|every)\\w+|most), (best|top|steady|strong|slow|poor|reliable|fast)(est)? (sell*|mov*), (not|never|stopped|barely|hardly) (sell*|mov*|shift*), popular*, (sales|survey) (data|figures|history|showed|shows|said), survey",
  "margins?, profitable, mark up, shelf li(fe|ves), keeps? (well|for|longer), spoil*, expir*, go(es)? off, perish*, waste, variety, weather, ban(s|ned)?, forbid*, prohibit*, not allowed, agreement, favourites?",
);

const SOURCE = wordings("@firm, suppliers?, wholesalers?, vendors?, distributors?, sourc(ed|ing)");
const CHOSEN = wordings(
  "chose(n)?, choice, pick(ed)?, select*, went (with|to), opted, settled on, st(uck|ayed|ick) with, switch*, mov(ed|ing), prefer*, won, got (the|our|my|all|every) (\\w+ )?(business|orders?), used?, using, bought, buy(ing)?, order(ed|ing), came from, sourced, gave",
);
const PASSED_OVER = wordings(
  "avoid*, pass(ed)? (_ ){0,3}(over|on|up), skipp*, rul(ed|ing) (_ ){0,2}out, reject*, steer*, (stayed|kept|stay|keep) (away|clear|off), dropp(ed|ing), ditch*, (not|never|stopped) (use|used|using|buy*|order*|touch*|go|risk|chosen|pick*), left (_ ){0,3}alone, wide berth, declin*, turned (_ )?down, instead of, rather than, crossed, struck, (moved|switched) (away|off|from), discounted, unused, ✗",
);
/** Set against the others, which makes it a ground for choosing without any "because". */
const BETTER = wordings(
  "cheape(r|st), dear(er|est), pric(ier|iest), (low|keen|high)e(r|st) (_ ){0,2}(prices?|costs?|quotes?|list|rates?), (best|better|biggest|deepest) (_ ){0,2}(prices?|deal|value|terms|discount|offer|quote|record|reviews|rates?), (more|most|less|least|too) (expensive|reliable|dependable|costly|dear|slow|risky|pricey|competitive|trustworthy), undercut*, beat(s|ing)?, (costs?|charg*) (_ )?(more|less), (below|under|less than) (_ ){0,2}(@firm|usual), only (one|supplier|firm|wholesaler)",
);
/** Praise of a supplier is a ground for using it. */
const PRAISE = wordings(
  "cheap, reliab(le|ly|ility), dependable, trust(ed|worthy), sound, reputable, well reviewed, (good|great|strong|solid|clean|decent|excellent|fair|low|keen|competitive) (_ )?(reviews|records?|reputation|prices?|pricing|ratings?|value|terms), deliver(s)? (_ ){0,2}(on time|in full)",
);
const MERIT = wordings(
  "cheap*, dear, expensive, pric(e|es|ed|ey|ing), overpriced, costs?, discount*, \\d+ ?% (off|below|under|less), per ?cent, knocked, came down, deal, terms, value, (un)?reliab*, dependable, (un)?trust*, sound, solid, reputation, reviews?, records?, ratings?, complaints?, on time, in full, punctual*, prompt*, quick*, fast*, next day, lead time",
  "late(ness)?, slow, delay*, short(s|ed|ing|ages?|falls?)?, under deliver*, missing, (stopped|ceased) trading, bust, (went|gone|going) under, folded, collaps*, insolven*, liquidat*, creditors?, overdue, shaky, failing, trouble, out of business, risk*, known quantity, familiar*, (knew|know) them, already (in|set up|had)",
);
const NO_REASON = wordings(
  "no (particular |real |special |good )?reason, (not|never) (_ ){0,3}(say|explain|go into|recall|remember|know|record)* (_ ){0,2}(why|reasons?), reasons? (_ ){0,4}(later|another time|on request|omitted), ask me why, at random",
);
const ADVICE = patternOf`^${wordings("(i )?(would |will )?(suggest|recommend|advise), consider, try, next time, you (should|could|might|may)")}`;
const ANOTHER_MATTER = wordings("refund*, scam*, fraud*, bank details, new details, false (account|details), fined?");
const POINTS_BACK = wordings("^(they|their|it|its|that|this|these|those|both|so|hence|the (reason|rep|firm|others?|idea|logic|thinking)|reason|why|she|he|her|his|i (chose|picked|therefore|did (so|this|that)))");
const GRAMMAR = /\b(?:the|a|an|i|we|it|they|their|is|are|was|were|to|of|for|from|and|with|in|on|at|has|had)\b|[:|(→=,;]| - /;

const isCopied = copying([QUESTIONS["report-reasons"]]);

interface Passage {
  sentence: Sentence;
  text: string;
  /** Its headings, and its table's. */
  above: string;
  before: string;
  after: string;
}

function explainsRange({ text, above, before, after }: Passage): boolean {
  const isOfGoods = GOODS.test(text);
  const isChoice = (words: string): boolean => GOODS.test(words) && (STOCKED.test(words) || /^(?:\w+ )?(?:range|products|stock)\b/.test(words));
  const isLinked = BECAUSE.test(text) || /→/.test(text);
  if (DEMAND.test(text)) {
    if (isOfGoods && (isLinked || isChoice(text) || /which is what|that is what/.test(text) || GOODS.test(above) || /\bstock/.test(above) || WHY.test(above))) return true;
    return isChoice(before) || isChoice(after) || (isOfGoods && STOCKED.test(after)) || (isLinked && STOCKED.test(text) && GOODS.test(before));
  }
  if (!GROUNDS.test(text)) return false;
  if (WHY.test(above) && (GOODS.test(above) || /\bstock/.test(above))) return true;
  if (isOfGoods && (WHY.test(above) || (isLinked && (STOCKED.test(text) || /because|since/.test(text))))) return !ANOTHER_MATTER.test(text);
  return (isChoice(before) && POINTS_BACK.test(text) && isLinked) || (isChoice(after) && BECAUSE.test(after));
}

/** A "because" in an earlier part of the sentence belongs to that part. */
function fromTheSupplierOn(text: string): string {
  const parts = text.split(/(?<=;|,? and(?= (?:i |we )?(?:bought|ordered|used|got|sourced|all|every|the stock))) /);
  return parts.slice(Math.max(0, parts.findIndex((part) => SOURCE.test(part)))).join(" ");
}

function explainsSupplier({ text: whole, above, before, after }: Passage): boolean {
  const text = fromTheSupplierOn(whole);
  const isNamed = SOURCE.test(text);
  const isCarriedOn = SOURCE.test(before) && (POINTS_BACK.test(text) || !GOODS.test(text));
  if (!(isNamed || isCarriedOn || SOURCE.test(above)) || ANOTHER_MATTER.test(text)) return false;
  if (BETTER.test(text) || PRAISE.test(text)) return isNamed || isCarriedOn || !GOODS.test(text);
  if (!MERIT.test(text)) return false;
  if (PASSED_OVER.test(text) || PASSED_OVER.test(above) || WHY.test(above)) return isNamed || isCarriedOn || !GOODS.test(text);
  if (BECAUSE.test(text) && (CHOSEN.test(text) || (isNamed && /because/.test(text)) || (isCarriedOn && CHOSEN.test(before)))) return true;
  return isNamed && (PASSED_OVER.test(after) || CHOSEN.test(after)) && BECAUSE.test(after) && !GOODS.test(after);
}

/** The sentence that explains the range, if another or the same explains the supplier. */
export function bothReasons(sentences: readonly Sentence[], mask: (words: string) => string): Sentence | undefined {
  const passages = sentences
    .filter(({ text, kind, isQuestion }) => kind !== "heading" && kind !== "header" && !isQuestion && GRAMMAR.test(text) && !NO_REASON.test(text) && !ADVICE.test(text))
    .map((sentence): Passage => ({
      sentence,
      text: mask(sentence.text),
      above: mask([...sentence.labels.slice(0, 2), ...new Set(sentence.clauses.map(({ column }) => column))].join(" , ")),
      before: mask(sentence.previous?.text ?? ""),
      after: mask(sentence.next?.text ?? ""),
    }));
  const find = (explains: (passage: Passage) => boolean): Sentence | undefined =>
    passages.find((passage) => explains(passage) && !isCopied(passage.sentence))?.sentence;
  return find(explainsSupplier) && find(explainsRange);
}
