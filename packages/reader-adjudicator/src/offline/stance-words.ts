import { vocabulary } from "./vocabulary.ts";

/** Verbs that pick their object, when the writer says them as advice. A decision may have more of its own. */
export const CHOOSES = vocabulary(
  "recommend(ing)?, suggest, advise, go(ing)? (ahead )?(with|for), go big, choos(e|ing), chosen?, pick(ed|ing)?, select(ed)?, opt for",
  "prefer, us(e|ing), buy(ing)?, purchase, order, get(ting)?, tak(e|ing), accept, sign(ing)?, proceed with, (stick|stay) (with|to)",
  "say yes to, yes to, settled? on, (advice|recommendation|choice|pick|answer|plan|vote) (is|would be|goes to), decided on, plump for",
  "go back to, return to, commit to, favour,  put my money on, want, decides it for, settles it for",
);
/** What may stand between the start of a clause and a verb of advice. */
export const ADVISES = vocabulary(
  "i, we, you (should|must|need to|ought to|will want to|are better off|would do best to), would, will, should, am, have, that you",
  "(recommendation|advice|plan|answer|call|move|way|option|choice|thing to do) is( to)?, (best|better|cheapest) to, let's, need to, say",
  "(recommend|suggest|advise|think)( that)?( you)?( to)?, my, the, so, then, just, please, now, yes, do, also, still, instead, first, next",
  "simply, definitely, strongly, therefore, only, and, not, never, go ahead and, be sure to, rather, happily, personally",
  "for (the )?(pay*|funding|money|panels|solar|roof), to pay",
  "either way, in any case, by all means, i think, you can safely",
  "tell * (that )?you",
  "what you should do is",
);

/** Words that turn down whatever comes straight after them. */
export const REFUSES = vocabulary(
  "skip(ping)?, avoid(ing)?, drop(ping)?, declin(e|ing), reject(ed)?, refuse, rul(e|es|ed) out, forget( about)?, omit(ted)?, ditch, scrap",
  "leav(e|es|ing) (out|off), left (out|off), (strike|cross|cut)( out| off)?, delete, remove, exclud(e|ed), shelve, park, lose, pass (on|over|up)",
  "(steer|stay|keep) (well )?(clear of|away from), walk away from, hold (off|back)( on)?, defer, postpone, say no (thanks )?to, turn down, wait on",
  "(recommend|advise|decided?) against, (go|do|going|better off) without, not (bother with|touch|need|want|be needing|be tempted by)",
  "sell you",
  "forgo, forego, resist, give up on, do away with, lay off, hold fire on, sit out, steer you away from, axe, bin",
  "put off, eliminated?, stand down, set aside",
);
/** The same, said around their object: "leave it out". */
export const PUTS_ASIDE = vocabulary(
  "leaves?, leaving, left, take, cross, knock, give, rule, ruled, turn, keep, put, stand, strik(e|ing), cross(ing)?, pass(ed)?",
);
export const ASIDE = vocabulary(
  "off, out, (on|in) the (shelf|showroom|shop), until, (idea|line) (aside|out), alone, aside, a miss, down, over, for (now|later|the moment), untouched, intact, be",
);
/** Words that put something aside in passing, as in "X, not Y". */
export const CONTRASTS = vocabulary(
  "not, no, nor, neither, never, without, minus, rather than, instead of, in place of, over, ahead of, than, beats?, unlike",
  "versus, vs.?, against, excluding, no (need|reason|call|case) (to|for), compared (with|to), below, under",
  "prefer* ~ to, preferable to",
  "none of it on, nothing on, wary of",
);
/** What may stand between such a word and its object. */
export const FILLER = vocabulary(
  "the, a, an, any, that, this, your, his, their, its, with, from, for, on, to, just, merely, only, both, of, even, optional",
  "full, whole, complete, new, big*, larger?, proposed, quoted, cheap*, home, solar, buy(ing)?, add(ing)?, get(ting)?, us(e|ing)",
  "tak(e|ing), doing, headline, own",
);
/** After one of these, a verb of choice is no longer about what follows. */
export const DIGRESSES = vocabulary(
  "match(es|ing)?, than, (quotes?|prices?|estimates?|figures?|confirmation|answer|refund) (from|for|on|of), compar*, beat*",
  "cancel*, revisit*, is, are, was, were, has, had, says?, who, which, when, until, after, before, since, leav(e|es|ing), keep(s|ing)?",
  "tell, ask, show, send, check, so that, as (it|they|he|you), whose, where, would, will, costs, wants",
);

/** Said of an option, these pick it. */
export const IS_CHOSEN = vocabulary(
  "recommended, chosen, selected, preferred, (my|our|top|the) (pick|choice|recommendation), winner, wins, the way to (go|pay), how to pay",
  "(gets?|should (have|get)) (the|my) (job|work|vote|nod|contract|order), (one|firm|people|loan|option) (to|i would) (go|use|take|sign|choose|pick|buy|get|hire)",
  "(what|who) i (would )?(recommend|choose|pick|use), your (installer|firm|best bet|man), where to (buy|go), (a|the) (yes|buy), the answer",
  "(best|right|better|clear|only sound|only safe|safe) (choice|option|pick|call|bet|way|route|one|firm|size|answer|buy|installer|company)",
  "worth (buying|getting|having|adding), should (do|get|fit|supply|install|carry out|handle), belongs in",
  "the (loan|plan|one) for you",
  "(good|sound|smart|solid|sensible) (buy|investment|purchase), should (fund|pay for|be appointed), whom? i recommend",
);
/** Said of an option, these favour it, short of advice. */
export const IS_FAVOURED = vocabulary(
  "worth (it|the money), worthwhile, makes? (financial |good |the most |more )?sense, best, cheapest (overall|in total|way|here|money|honest), comes out (ahead|cheapest|best)",
  "stacks? up, earns? its (keep|price|place), checks out, needed, required, necessary, included, justif*, favour, good (buy|value|investment|enough), the one",
  "beats, passed (my|every|all), on top, only one",
  "worth, a keeper, deserves, suits you",
  "passes, only (firm|company) (to|that|with)",
);
export const IS_REFUSED = vocabulary(
  "ruled out, (can|should) stay (in|on) the (showroom|shelf|shop), rejected, declined, excluded, disqualified, avoided, skipped, dropped, off the table, off limits, out of the question, disregarded",
  "a (no|bad buy|waste|non starter), (poor|bad|wrong) (choice|option|value|idea|investment|buy), unnecessary, can wait, (should|has to|must) go",
  "not (something|one) i (can|could|would) recommend",
);
/** Said of an option, these count against it, short of advice. */
export const IS_FAULTED = vocabulary(
  "too (big|large|risky|dear|expensive|slow|long|costly), dearer, dearest, (more|most|just|merely) expensive, pricier, costs? more, worst, worse, poor",
  "waste*, down the drain, no bargain, loses? money, not (trust|an option|called for|for you|viable|justified), white elephant, luxury, highest",
  "fails?, a mistake, a gamble, falls? short, hard to justify, uneconomic*, a loser, a dud, too good to be true",
);

/** A whole clause or cell that answers for the option before it. */
export const SAYS_YES = vocabulary(
  "yes, ✓, recommend(ed)?, chosen, choose, selected, pick, my (pick|choice), winner, buy, use, go( ahead)?, take, accept, hire, book",
  "include, get, add, do it, this one, best, worth it",
);
export const SAYS_NO = vocabulary(
  "no, ✗, none, nope, skip, avoid, reject(ed)?, ruled out, out, decline, pass, drop(ped)?, never, do not, leave, wait, hold off, off limits",
  "not (now|yet|for now|recommended|chosen|included|needed|worth (it|buying|having|the money)|this|for you|at ~ (prices?|rates?|stage|time|present)|an option)",
);

/** A label under which the writer's advice stands. */
export const ADVICE_LABEL = vocabulary(
  "recommend*, verdict, decisions?, bottom line, short (answer|version), in (short|brief), summary, tl;?dr, (my|the) (advice|pick|call)",
  "what to (get|buy|do|order), what (i would|you should|should (i|you)) (do|get|buy), answer, choice, chosen",
  "do this, conclusion, at a glance, goal, outcome",
);
/** These are such a label only on their own: "Buy", but not "Buy the tickets". */
export const ADVICE_WORD = vocabulary("plan, choose, pick, buy, get, order, go with, use");
export const REFUSAL_LABEL = vocabulary(
  "why not, not recommended, rejected, ruled out, avoid, (what )?not to, please do not, the others, other firms, passed over, skip",
  "not (chosen|doing|in the plan|buying), eliminated, declined, left out, say no",
);
export const MENU_LABEL = vocabulary("(option|alternative|scenario|plan|route|path) (a|b|c|d|1|2|3|4|one|two|three)");
export const FALLBACK = vocabulary(
  "fall(ing)? ?back, back ?up (option|plan|choice), as a back ?up, runner up, (second|next) (best|choice|cheapest), next in line, plan b, last resort",
  "revisit*, reconsider*, retrofit*, later, in (a few|a couple of|two|three|five|some) years, down the (track|line|road), in (the )?future, one day",
  "would have, might have, tempt*, came close, at first, nearly, originally",
  "next (year|winter|summer|spring), (phase|stage) (two|2), first thought, stop short",
);
export const LEAVES_OPEN = vocabulary(
  "up to you, your (call|choice|decision), (choice|decision|call) is yours, (let|for) you( to)? (decide|choose|pick), you can (decide|choose|pick), take your pick, toss up, coin (flip|toss)",
  "(go|goes|argued|argue it) either way, either works, (whichever|whoever) (you|suits|feels|offers|impresses|is|can|sharpens), whom you prefer",
  "(either|any|both|all)( one| of (them|these|the (two|three))| three| firm)? (is|are|would|will|could)( be)? (fine|good|ok|okay|do|work|reasonable|viable|defensible|valid|sensible)",
  "(are|be) both (sensible|fine|reasonable|good), both be (sensible|fine|reasonable|good), either of the, both ways, break the tie, only you can",
  "i (can|could|will|do|am|would) not ~ (decide|choose for you|settle|recommend either|name one|make the call), undecided, too close to call, on the fence, nothing to (separate|choose between)",
  "(just as|equally) (good|fine|valid|reasonable|sensible|well), leave (that|it|this|the choice|the decision) (to|with) you, still (open|to be (settled|decided))",
  "(depends|turns) on (what you|how (much|long) you|whether you|your (priorities|preference|appetite)), no (strong |firm )?(view|recommendation|preference)",
  "not (yet )?decided, before (you )?(decid*|choos*|make up your mind), then (pick|choose|decide), (pick|choose) (the one|one|whichever) (that|you), in the running",
  "trust your (instincts|gut), both on the table, have (their|its) merits, something going for it",
  "either would, both (versions|options|ways) (are|work)",
  "left (that|the|this) (choice|decision) to you, comfortable with either, hold off (choosing|deciding), (choose|pick) (a|b) if, whether you want",
  "take it or leave it, down to you, not yet (settled|chosen), have not chosen, can not (yet )?say yes or no, one view is, either including or",
  "(are )?all open to you, the case for (each|both), before (picking|you settle), either firm, whichever answers",
  "decide between, neither way, one possibility",
);
export const FINITE_VERB = vocabulary(
  "is, are, was, were, has, have, had, does, did, would, could, can, will, says?, costs?, quote(s|d), offers?, uses, saves, pays, charges",
  "gives, makes, looks, adds, needs, comes, takes, gets, wants?, asks?, asked, offered, seems, assumes, claims",
);
/** A clause with one of these passes on what was offered or claimed, and no more. */
export const HEARSAY = vocabulary(
  "says?, said, claims?, advertis*, mention*, offers?, offered, propos*, sums, figures, numbers, arithmetic, pitch*, push*, quoted?s?, is (right|wrong), was (right|wrong)",
);
