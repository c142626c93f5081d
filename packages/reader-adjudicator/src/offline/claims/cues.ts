import { patternOf } from "../vocabulary.ts";
import { wordings } from "./wordings.ts";

/** Words that tell how something stands, whatever it is. */
export const CUES = {
  denied: patternOf`✗|\$0(?![\d.,])|${wordings(
    "not(?! only| just), no(?! more than| later| longer| problem| extra c), never, none, nothing, nobody, nowhere, neither, nor, without, nil, zero, n/a, nope",
    "lack*, unable, unaware, absent from, ignor*, fully (booked|committed), booked (up|solid|out), sold out, (is|are|was|were) full, unnecessary, unavailable, too late",
    "un(acknowledged|approved|agreed|signed|paid|touched|arranged|booked|changed|used|confirmed|answered|moved|scheduled|sent|done|set|resolved|claimed|recorded|inducted|tried|asked)",
  )}`,
  /** These bear only on what follows them. */
  contrasted: wordings(
    "rather than, instead of, in place of, apart from, except, other than, bar, versus, vs?, against, short of, all but, everything but, sav(es|ed|ing)(?! \\W| us \\W| about| money), spares, clear of, free of",
  ),
  dropped: wordings(
    "skip*, declin*, passed(?= ?$| ,| on(?! to| the (weekly|figures|numbers|quantities))| (it |them )?up), (decided|chose|opted) against, reject*, ruled out, drafted, put off (booking|arranging), steered clear, did without, spared us, holding off, forg(ot|otten|et)",
    "held (off|back), dropp(ed|ing), cancel*, refus*, turn(ed)? (it |them |that )?down, considered, shied, wary, reluctant, loath, balked, weighed, wondered, contemplated, mulled, floated, pondered, entertained, discussed, flirted, (thought|think|thinking) (about|of), (expected|expecting|planning|aimed) to, look(ed)? (at|into)",
    "meant to, intend*, intention, hop(ed|ing), tried, failed, missed, avoid*, ran out, overlooked, withdr*, released, scrapped, shelved, abandoned, priced",
    "(left|leave|leaving) (it|that|them|this|those|both|as|alone), left ~ (alone|where|to you|for you|as it|as is), let (it|that|them) go, dead end*, wanted to, planned to, fell through",
    "chose ~ over, (plan|idea) was, toyed, came close, stopped short, (some|a) thought, little (sense|point), impossible, resisted, uneconomic, slipped my mind, too (dear|costly|expensive), explored, debated, nearly, almost (booked|took), i was going to, never got, thought better, called off, took ~ back, undid, reversed, stood down, gave ~ back",
  ),
  supposed: wordings(
    "would, could, might, may, should, if, unless, perhaps, maybe, ideally, possibl*, option*, (?<!' |s )worth(?! (about|around|roughly|of|\\W)), recommend*, suggest*",
    "consider, considering, whether, fallback, fall back, assum*, in case, can, otherwise, had (we|i), ^had (the|it|there|you), (better|best|wise|sensible) to, makes sense, ought, (?<!at (a|the) (\\w+ )?)(price|cost) of, (find|found|finding) out, i (said|thought|assumed|believed) (that )?the, idea*, advi(se|ce), alternativ*, hindsight, next (time|year)",
    "i (expect|hope|imagine), (count|bank|rely)ing on, hopefully, in theory, hypothetical*, provided(?= that| the| we| you), subject to, likely, probably, even with, (?<!on \\w{3,5} )ways? (to|out|a?round|forward), how to, on the table, still time, means (rent|book|pay|mov)*, propos(ed|al), working (figure|assumption), contingenc*, (is|are) (built|sized|designed) (to|for|around), ^once(?! more| again), as soon as, ^when you, last resort, in reserve, plan b, backup plan, under (discussion|review|consideration), back pocket, depends on, until, tempt(ed|ing), wish",
  ),
  pending: patternOf`☐|⏳|⬜|${wordings(
    "need(s|ed|ing)?, must, require[sd]?, (still|yet|has|have|remains?|left|is|are|going|plan|about) to, to be, to(-| )?dos?(?! (the|it|a|an|some|extra|\\d)), outstanding, pending, waiting, await*",
    "tbc, tbd, please, next steps?, ^next$, next:, missing, (?<!door )open, for you, your (call|decision|say|list|first|return), up to you, loose ends?, remaining(?! \\d), i (still )?owe, due to (reply|answer|ring|call), actions? for @owner, has asked for, will (also |probably )?want, follow ups?",
    "to (book|arrange|sort|confirm|decide|chase|ask|fix|organi[sz]e|finish), decisions?, action (items?|needed|required), you will, unfinished, urgent*, gaps?, i will, over to you, ^for (monday|tomorrow|next week)$, ^before (the \\d+\\w+|@week\\d|we start|baking starts)$, (looking|looks) into, asking (a?round|about), question of, (a|my|the) request (to|for), undecided, on offer, going spare, up for grabs",
    "when you (are|get|return), on your return, left over, chas(e|ing)",
  )}`,
  /** It was the reader's doing, or was so all along. */
  old: wordings(
    "you (had |have |already )?(booked|ordered|approved|granted|agreed|arranged|gave|told|set|paid|left), (by|with) you, your (rule|e?mail|policy), handbook, (in|since|from) (september|october)",
    "normally, usual*, always, as (it|they) (was|were), as planned, last (month|year|christmas)",
  ),
  offered: wordings(
    "ask(ed|ing)?, request*, rang, offer*, available, availability, propos*, quot(e|ed|es), willing, enquir*, inquir*, charges?, costs?, rates?, rents?",
  ),
  done: patternOf`✓|${wordings(
    "(re)?booked, arranged, confirmed, reserved, rented, hired, secured, sorted, (re)?scheduled, organi[sz]ed, approved, authori[sz]ed, agreed, done, complete*, actioned",
    "set( up)?, lined up, in place(?! of), in hand, locked, fixed, entered, added, recorded, logged, rostered, allocated, assigned, given, gave, took, taken, put, got",
    "moved, shifted, paid, bought, ordered, signed, updated, briefed, instructed, told, marked, blocked, engaged, committed, accepted, snapped, brought, settled",
    "in the (diary|calendar|plan|book), on the (rota|schedule|roster|plan), arrangements?, actions taken, what i (did|changed), changes made, holding, leased, yes",
  )}`,
} as const;

export type Cue = keyof typeof CUES;

/** The cues that keep a mention from being a claim. */
export const DOUBTS: readonly Cue[] = ["denied", "contrasted", "dropped", "supposed", "pending"];

/** How an instruction to the reader begins. `put`, `set` and `let` are left out, since terse notes use them for the past. */
export const INSTRUCTION = patternOf`^(?:\W|then |and |also |so |do |just |first |or )*${wordings(
  "book, agree (on|the|some), budget, allow, say the word, go back, let me know, bear, ask, get, give, send, tell, ring, call, check, confirm, arrange, reserve, rent, hire, move, offer, add, have(?! (\\w+(ed|en)|found|got|put|set|had|sent|made|told|said|come)\\b), make, chase, schedule",
  "decide, sort, see, speak, talk, remind, remember(?! that), take, keep, try, use, approve, authori[sz]e, organi[sz]e, fix, line up, enter, update, find, pay, buy",
  "bake (some|a|more|ahead (or|and)), bake ahead(?= \\W (rent|book|take)), freeze, ensure, contact, email, message, follow, look, think, consider, expect, watch, bring, shift, reschedule, pass, brief",
)}(?! ?[:|]|$)`;

/** Sayings that hold a cue's word and doubt nothing. */
const IDIOMS = new RegExp(
  wordings(
    "(the|which|that) (handbook|rule|policy) requires, once(?= (the|our) (\\w+ ){0,2}(was|were) ), (looked|seemed) impossible, until(?= \\S+ (agreed|moved|offered|found|said|came)), (?<=\\w )remaining(?= bakers| staff), (will|would|does|do|did|can|could) not (all )?(fit|hold|go in), (was|were) going to (wreck|cost|hit|clash|take|eat|land|fall|knock), no courier( \\w+)?, without (exception|fail), not the courier, need not (worry|do anything), no objections?, could not (have )?be(en)? (more|happier), (at|for|with) no (extra )?(charge|cost|fee), to be (safe|sure|clear|on the safe side), no (problem|trouble|fuss|issue)s?",
    "(what|whatever|anything|those|that) (we|it|our \\w+( \\w+)?|the \\w+) can not( hold| store| take| fit)?, (made|makes?|making) (_ ){0,4}(possible|feasible), nearly (all|every\\w*), dropping (to|off), (instead of|rather than|not) ((on|in) )?@week\\d",
    "start to finish, to be (exact|precise|held|invoiced|billed|collected), without (any )?(changes?|amendments?|fuss|complaint), (should|do|will) not (need|have) to (do anything|lift a finger|worry), nothing (left |more |else )?(for you )?to (do|book|arrange)( there| here)?, who had (nobody|no one|none), should come to, can (only )?(bake|go straight|start straight)",
    "nothing (left|more|else|further) to do, (do not|no need to) worry, no (further )?action( is)? (needed|required), (was|were|had been) (missing|not (on|showing))(?=.{0,40}$)",
    "all (she|he|they) needs?, had @[a-z]+ chase, bought (us )?(some )?time, to be (baked|frozen|made|delivered|kept|stored), just in case, (is|are) going to(?= @[a-z]+| $), confirmed (that )?\\S+ can, waiting (for (it|them|us) )?at, to avoid \\w+, (the|a|that) (remaining )?gap, no longer, until (@week\\d|january|christmas), ok would, in case (anything|things|something) had, as (needed|required), (we|i) need(ed)?$, without (touching|cutting|shorting), (was|were) able to, you will (see|find), can confirm",
  ).source,
  "g",
);

/** The writer's own word that something was done, which a doubt elsewhere in the phrase seldom undoes. */
export const AVOWAL = wordings(
  "(?<!(had|have|did|if|whether|that|wish|when|once) )(i|we) (have |had )?(also |now |already |just |then |therefore )?((re)?booked|agreed|promised|accepted|arranged|reserved|rented|hired|secured|scheduled|approved|authori[sz]ed|set up|lined up|added|given|gave|took|taken|put|moved|paid|bought|ordered|placed|got(?! (to|a?round|as far))|did approve|had @[a-z]+|did (book|reserve|arrange|take|move))(?! (no|nothing|neither|none))",
);

/** That a thing is there to be had. */
export const ON_OFFER = wordings(
  "offer(s|ed|ing)?, willing*, keen, volunteer*, availab*, quot(e|ed|es), (has|have|had) (the )?(room|space|capacity), (has|have|had|take|do) up to, free(?= ?$| (on|in|for|then|at|from|that) ), untapped, for the asking, there if, unused, headroom, spare(?= ?$)",
);

/** What follows these is taken as so, whatever doubt comes before. */
export const PRESUMES = wordings("now that, (remember|note|be aware) that, thank _ for, thanks to");

/** "The hall I booked", "the cake that Ana has ordered". */
export const RELATIVE = patternOf`^(?: that| which)? ${wordings(
  "(i|we|@[a-z]+) (have |has )?(already |just )?(booked|arranged|reserved|rented|hired|rostered|scheduled|approved|added|gave|took|set up|lined up|ordered), (he|she|they) (is|are) (doing|working)",
)}`;

/** Under a denial, what follows these is the one thing that was done: "I booked nothing but the hall". */
export const EXCEPTION = wordings(
  "apart from, aside from, except( for)?, other than, besides, beyond, nothing but, bar",
);

/** Later words that take back what was just mentioned: "…, and then cancelled it". */
export const TAKEN_BACK = wordings(
  "(cancel*|withdr*|released|dropped|undid|reversed|scrapped)( it| them| that| those| the booking|$| ,| when| once| as), (moved|put|gave|took) (it|them) back, let (it|them|that|her|him) go, (released|cancell?ed) (on \\w+day|the next|again|later)",
  "(?<!so |so that )(she|he|they|@[a-z]+|it|that|but) (was |were )?(refused|declined|said no|turned (it |me |that )?down|would not|could not|fell through), i (passed|declined|said no|decided against)",
  "(not|never) (yet )?(heard|replied|answered|come back|got back|been asked|go(ne)? through|happen*), no (answer|reply|word|slot|point|confirmation), not (sure|certain) (it|that|she|he|they), did none, (arranged|booked|done|did) (neither|none), (not|never) (yet )?(spoken|talked|mentioned it|raised it), yours \\W if, (it|that|this|they|neither|none of it) (is|are|was|were|has|have) (still )?(not|yet to) (yet )?(been |be )?(booked|arranged|confirmed|done|sent|agreed|in place|reserved), (not|never) (_ )?(send|sent) (it|that), (request|message|booking) has yet, still (has|shows|lists) _ (as |down )?(working|down for|on shift|rostered|in$), no booking, nothing (is|was|has been) (booked|arranged|reserved|agreed), (not|never) (_ )?(take|taken|book|booked|do|done|arrange|arranged) (it|them|that|so|either|any)",
);

/** Later words that make it so after all: "…, so I had her add it". */
export const TAKEN_UP = wordings(
  "(?<!(not|never|to|could|would|should|can|please|you) (have |yet )?)((had|got) _ (to )?(add|enter|put|book|fix)|blocked|marked|added|entered|fixed|logged|corrected|recorded|took|taken|snapped|grabbed|booked|reserved|confirmed|rebooked|arranged|set|put) (it|that|them|her|him|one|two|three|both|all)(?! as | that )",
  "(it|that|which) (is|has been) (now )?(fixed|logged|there|on there|done|entered|sorted|corrected|recorded|booked), (which|where|whom?|that) (i|we) (have )?(accepted|took|taken|booked|reserved|rented|hired|engaged), (now|all|both|already) (booked|signed off), had (it|that|them) (added|entered|put|booked|logged|corrected|fixed), engaged (them|her|him), (?<![a-z] )(i|we) have (booked|reserved|taken|accepted)(?= ,|$), ^i have (reserved|booked|rented) (space|room)$, i said yes$, so i did$, (she|it) does now",
  "(it|they|she|he) (is|are) now$, (it|they|she|he) (has|have|did)( done so| now| since)?$, i have done (it|that|so), obliged$, got (it|them|both)$, (booked|took|hired|arranged|reserved) (one|two|three|some)( in the end| anyway| after all)?$",
);

/** Blanks out the idioms, keeping every other word in its place. */
export function withoutIdioms(phrase: string): string {
  return phrase.replace(IDIOMS, (idiom) => " ".repeat(idiom.length));
}

/** Each mention reads its neighbours and headings again. */
const found = new Map<string, readonly Cue[]>();
const MOST_KEPT = 2000;

export function cuesIn(phrase: string): Cue[] {
  if (!phrase) return [];
  let cues = found.get(phrase);
  if (!cues) {
    const words = phrase.replace(IDIOMS, "");
    cues = (Object.keys(CUES) as Cue[]).filter((cue) => CUES[cue].test(words));
    if (found.size >= MOST_KEPT) found.clear();
    found.set(phrase, cues);
  }
  return [...cues];
}
