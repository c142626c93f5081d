import { vocabulary } from "./vocabulary.ts";

/** Verbs that pick their object, when the writer says them as advice. */
export const CHOOSES = vocabulary(
  "recommend*, suggest, advise, go(ing)? (ahead )?(with|for), choos(e|ing), chosen?, pick(ed|ing)?, select(ed)?, opt for, prefer",
  "us(e|ing), hir(e|ing), engage, appoint, buy(ing)?, purchase, order, get(ting)?, tak(e|ing), accept, sign(ing)?, book, add(ing)?",
  "install(ing)?, fit, include, proceed with, stick (with|to), stay with, say yes to, (give|award) ~ to, go to, settle on, have",
  "pay(ing)?, fund, finance, borrow, put, apply for, draw, spend, do",
);
/** Of those, the ones that are just as often a step on the way, or nothing to do with a choice. */
export const CHOOSES_FAINTLY = /^(?:have|do|go to)$/;
/** What may stand between the start of a clause and a verb of advice. */
export const ADVISES = vocabulary(
  "i, we, you (should|must|need to|ought to|will want to|are better off|would do best to), would, will, should, am, have",
  "(recommendation|advice|plan|answer|call|move|way|option|choice|thing to do) is( to)?, (best|better|cheapest) to, let's, need to, say",
  "my, so, then, just, please, now, yes, do, also, still, instead, first, next, simply, definitely, strongly, therefore, only, and, not, never",
);

/** Words that turn down whatever comes straight after them. */
export const REFUSES = vocabulary(
  "skip(ping)?, avoid(ing)?, drop(ping)?, declin(e|ing), reject(ed)?, rul(e|ed) out, forget( about)?, leav(e|ing) (out|off), omit, ditch",
  "pass on, (steer|stay|keep) (well )?(clear of|away from), walk away from, hold off( on)?, defer, postpone, say no to, no to, turn down",
  "(recommend|advise|decided?) against, (go|do|going) without, not (bother with|touch|need|want), wait on",
);
/** Words that put something aside in passing, as in "X, not Y". */
export const CONTRASTS = vocabulary(
  "not, no, nor, neither, never, without, minus, rather than, instead of, over, ahead of, than, beats?, unlike, versus, vs.?, against, excluding, no need (to|for)",
);
/** What may stand between such a word and its object. */
export const FILLER = vocabulary(
  "the, a, an, any, that, this, your, his, their, its, with, from, for, on, to, just, merely, only, both, of, even",
  "full, whole, complete, new, big*, larger?, proposed, quoted, cheap*, home, solar, buy(ing)?, add(ing)?, get(ting)?, us(e|ing), tak(e|ing), doing",
);
/** After one of these, a verb of choice is no longer about what follows. */
export const DIGRESSES = vocabulary(
  "match*, than, (quotes?|prices?|estimates?|figures?|confirmation|answer|refund) (from|for|on|of), compar*, about, against, beat*, cancel*, revisit*",
  "is, are, was, were, has, had, says?, that, who, when, until, after, before, since, as, leav(e|es|ing), keep(s|ing)?, tell, ask, show, send, check",
);

/** Said of an option, these pick it. */
export const IS_CHOSEN = vocabulary(
  "recommended, chosen, selected, preferred, (my|our|top|the) (pick|choice|recommendation), winner, wins, gets (the|my) (job|work|vote|nod)",
  "the one( to)?, the way to (go|pay), (what|who|the firm|the one) i (would )?(recommend|choose|pick|use), your (installer|firm|best bet|man)",
  "(best|right|better|clear|only sound|only safe|sound|safe) (choice|option|pick|call|bet|way|route|one|firm|size|answer|buy)",
  "worth (buying|getting|having|adding), a (yes|buy), should (do|get) (the|it)",
);
/** Said of an option, these favour it, short of advice. */
export const IS_FAVOURED = vocabulary(
  "worth (it|the money), worthwhile, makes? (financial )?sense, best, cheapest (overall|in total|way), comes out (ahead|cheapest|best)",
  "stacks? up, earns its keep, needed, required, necessary, enough, included, first",
);
export const IS_REFUSED = vocabulary(
  "ruled out, rejected, declined, excluded, disqualified, avoided, skipped, dropped, off the table, off limits, a (no|bad buy|waste)",
  "(poor|bad|wrong) (choice|option|value|idea|investment|buy), unnecessary, can wait, too (big|large|risky|dear|expensive), is out",
);

/** A whole clause or cell that answers for the option before it. */
export const SAYS_YES = vocabulary(
  "yes, ✓, recommend(ed)?, chosen, choose, selected, pick, my (pick|choice), winner, buy, use, go( ahead)?, take, accept, hire, book, include, get, add, do it, this one, best",
);
export const SAYS_NO = vocabulary(
  "no, ✗, none, nope, skip, avoid, reject(ed)?, ruled out, out, decline, pass, drop, never, do not, leave, wait, hold off, off limits",
  "not (now|yet|for now|recommended|chosen|included|needed|worth|this|for you|at)",
);

/** A label under which the writer's advice stands. */
export const ADVICE_LABEL = vocabulary(
  "recommend*, verdict, decisions?, bottom line, short (answer|version), in (short|brief), summary, tl;?dr, (my|the) (advice|pick|choice|call|answer|plan)",
  "what to (get|buy|do|order), what (i would|you should) (do|get|buy), plan, answer, choice, chosen, pick, buy, get, do( this)?, conclusion, at a glance",
);
export const REFUSAL_LABEL = vocabulary(
  "why not, not recommended, rejected, ruled out, avoid, (what )?not to, do not, the others, passed over, skip",
);
export const MENU_LABEL = vocabulary("(option|alternative|scenario|plan|route|path) (a|b|c|d|1|2|3|4|one|two|three)");
export const FALLBACK = vocabulary(
  "fall ?back, back ?up (option|plan|choice), as a back ?up, runner up, (second|next) (best|choice|cheapest), plan b, last resort",
  "revisit*, reconsider*, retrofit*, later, in (a few|a couple of|two|three|five|some) years, down the (track|line|road), in (the )?future, one day",
);
export const LEAVES_OPEN = vocabulary(
  "up to you, your (call|choice|decision), (choice|decision|call) is yours, you (decide|choose|pick), take your pick, toss up, coin (flip|toss)",
  "(go|goes|argued|argue it) either way, (either|any|both|all)( one| of (them|these|the (two|three))| three)? (is|are|would|will)( be)? (fine|good|ok|okay|do|work|reasonable|viable|defensible|valid)",
  "either works, whichever (you|suits|feels), (can|could|will) not (decide|say|choose|recommend either|call|pick), undecided, too close to call, on the fence",
  "(just|equally) (as )?(good|fine|valid|reasonable|sensible|well), leave (that|it|this|the choice|the decision) (to|with) you, depends on (what|how|whether|your), no (strong|firm) (view|recommendation), (have )?not decided",
);
export const FINITE_VERB = vocabulary(
  "is, are, was, were, has, have, had, does, did, would, could, can, will, says?, costs?, quote(s|d), offers?, uses, saves, pays, charges, gives, makes, looks, adds, needs, comes, takes, gets",
);
