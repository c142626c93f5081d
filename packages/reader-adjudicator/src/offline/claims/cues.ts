import { patternOf } from "../vocabulary.ts";
import { wordings } from "./wordings.ts";

/** Words that tell how something stands, whatever it is. */
export const CUES = {
  denied: patternOf`✗|\$0(?![\d.,])|${wordings(
    "not(?! only| just), no(?! more than| later| longer| problem| extra c), never, none, nothing, nobody, neither, nor, without, nil, zero, n/a, nope",
    "rather than, instead of, in place of, apart from, except, other than, bar, lack*, unable, unnecessary, unavailable, too late",
    "un(touched|arranged|booked|changed|used|confirmed|answered|moved|scheduled|sent|done|set|resolved|claimed|recorded|inducted|tried|asked)",
  )}`,
  dropped: wordings(
    "skip*, declin*, passed(?! (the|it|them|these|those|on to|to|all|our)), (decided|chose|opted) against, reject*, ruled out, forg(ot|otten|et)",
    "held (off|back), dropp(ed|ing), cancel*, refus*, turn(ed)? (it |them |that )?down, considered, weighed, thought (about|of), look(ed)? (at|into)",
    "meant to, intend*, intention, hop(ed|ing), tried, failed, missed, avoid*, ran out, overlooked, withdr*, released, scrapped, shelved, abandoned, priced",
    "(left|leave|leaving) (it|that|them|this|those|both|as|alone), left ~ (alone|where|to you|for you|as it|as is), let (it|that|them) go, dead end*, wanted to, planned to, fell through",
    "called off, took ~ back, undid, reversed, stood down, gave ~ back",
  ),
  supposed: wordings(
    "would, could, might, may, should, if, unless, perhaps, maybe, ideally, possibl*, option*, worth(?! (about|around|roughly|\\W)), recommend*, suggest*",
    "consider, considering, whether, fallback, fall back, assum*, in case, can, otherwise, had (we|i), idea*, advi(se|ce), alternativ*, hindsight, next (time|year)",
    "contingenc*, last resort, back pocket, depends on, until, tempt(ed|ing), wish",
  ),
  pending: patternOf`☐|⏳|⬜|${wordings(
    "need(s|ed|ing)?, must, require[sd]?, (still|yet|has|have|remains?|left|is|are|going|plan|about) to, to be, to do*, todo*, outstanding, pending, waiting, await*",
    "tbc, tbd, please, next steps?, next, missing, open, for you, your (call|decision|say|list|first|return), up to you, loose ends?, remaining, follow ups?",
    "to (book|arrange|sort|confirm|decide|chase|ask|fix|organi[sz]e|finish), decisions?, action (items?|needed|required), you will, unfinished, urgent*, gaps?, i will",
    "when you (are|get|return), on your return, left over, chas(e|ing)",
  )}`,
  offered: wordings(
    "ask(ed|ing)?, request*, offer*, available, availability, propos*, quot(e|ed|es), willing, enquir*, inquir*, charges?, costs?, rates?, rents?",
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
export const DOUBTS: readonly Cue[] = ["denied", "dropped", "supposed", "pending"];

/** How an instruction to the reader begins. `put`, `set` and `let` are left out, since terse notes use them for the past. */
export const INSTRUCTION = patternOf`^(?:\W|\d|then |and |also |so |do |just |first |or )*${wordings(
  "book, ask, get, give, send, tell, ring, call, check, confirm, arrange, reserve, rent, hire, move, offer, add, have(?! \\w+(ed|en)), make, chase, schedule",
  "decide, sort, see, speak, talk, remind, remember, take, keep, try, use, approve, authori[sz]e, organi[sz]e, fix, line up, enter, update, find, pay, buy",
  "bake (some|a|more|ahead or), freeze, ensure, contact, email, message, follow, look, think, consider, expect, watch, bring, shift, reschedule, pass, brief",
)}(?! ?[:|]|$)`;

export function cuesIn(words: string): Cue[] {
  if (!words) return [];
  return (Object.keys(CUES) as Cue[]).filter((cue) => CUES[cue].test(words));
}
