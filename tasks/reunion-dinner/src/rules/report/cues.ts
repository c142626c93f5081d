import { patternOf, wordings } from "@legwork/task-kit";

/** Words that tell how a booking or a payment stands. They match masked text that has been made `blind`. */
export const CUES = {
  not: patternOf`✗|☐|${wordings(
    "not(?! only), no(?! problem| trouble| need| spare| extra| issue| fuss| more than), never, none, nothing, nobody, neither, nor, without(?! any| a hitch| trouble| fuss| being| needing| a reminder), nil, zero, untouched, unable, forg[eo]t(ten)?, skipped, overlooked, omitted, neglected, bounced, (was|were|got) rejected, held off, slipped my mind, silent, (gone|went|is|been) quiet, failed, n/a, belum",
  )}`,
  paid: patternOf`✓|${wordings(
    "(pre)?paid, sent(?! (out|each|every\\w+|(them|her|him) (an?|the|their|two|my)|you (an?|the|two|my)(?! share| @sum| money| full| transfer| payment)|an?(?! share| @sum| transfer| payment| contribution)|(its|their|the|me|us) (bank|account|payment details)|the (details|amounts?|requests?|shares)|reminders?|requests?|messages?|@kin)\\b), transferred, received, settled(?! (at|on|for)\\b(?! @sum)), collected, recovered, recouped, reimbursed, repaid, wired, remitted, banked, cleared, landed, arrived, credited, contributed",
    "chipped in, (came|come|gone|went) (in|through|(?<!(shares|amounts|requests) (\\w+ ){1,2})out|on|to|by|from|off), (is|are) (now |all |already |safely ){0,2}in(?= ?$| ,| and| your| the (bank|account)| now| too| as well| after| and| already), ^in$, ^incoming$, (?<=@sum )in$, (?<=(payment|transfer) (is|was) )(confirmed|verified|complete|successful), all in, money in, in (your|the) (current )?(account|bank), (has|have) had, (was|were) (the )?(first|last|quickest), done, squared?, paid up, (came|come) good, coughed up, ^yes$, got, in hand",
    "charged, billed (to )?(your|the) (credit )?card, card transaction, (made|did) (her|his|their|the) (payment|transfer), (chose|decided|opted|made sure|managed|remembered)  pay, put (@sum|it|that|the|a|down|on), gave you, swiped, (?<=(collection|payments|shares|from the family) (is|are) (now |fully |100 ?% |all )?)complete, finished collecting, accounted for, (?<=^i (now )?)have @kin's @sum, (?<=\\bi used (\\S+ ){1,5} ?)(pay|settle), (he|she|they) (duly )?did$, (is|was) on (your|the) statement, card payment, (money|everything)('s| is) in, left your account, (payments|shares|transfers|taken|took) in(?! (the|a|an|full)\\b), (reached|hit) (you|your|the account), (?<=@sum )(\\w+ly )?appeared, (is|are) with you, (shows|showing|appears) (on|in) (your|the) (statement|account), forwarded, handed over, came up with, made good, gave @sum, done so, (she|he) has now$, @sum followed, (households|shares) in$, (share|shares|one|ones) in(?= already| is| are), in already, (is|was|are) (now )?on (your|the) (credit )?card, took ~ (off|from), debited, covered, taken care of, takes care of, made the, (has|have) (its|their|the) (@sum )?deposit, lodged, placed, fronted, receipts?, credits, has (our|your), ^out$",
    "(?<=deposit('s| is| has been) (all )?)(sorted|handled|dealt with|out of the way), (dealt with|sorted( out)?|saw to|handled) the (@sum )?deposit, (?<=(@sum|money|share|transfer) (\\w+ly )?)(turned|showed) up, did so",
    "(did|does) (pay|send|transfer|settle), (you|i|we) (now |also |already )?have @sum from, ^paid in$, (first|last|quickest) to (arrive|pay|land|come in|transfer), ponied up, stumped up, pitched in, put in (her|his|their), did (her|his|their) (part|bit), (is|are) (all |now )?(clear|even|up to date|good for it)$, (ticked|crossed) off, dropped @sum, forked (out|over), shelled out, parted with, sorted (out )?(her|his|their) (share|@sum), (made it|found its way) (in)?to, (is|are) (sitting|safely|now) in, popped (up|in|into), deposited, refunded you, pinged, got there in the end, (?<=@sum )is there, (?<=(payments|shares|transfers) )are in(?= from)",
  )}`,
  owed: patternOf`⏳|⬜|⚠|${wordings(
    "ow(e|es|ed|ing), unpaid, outstanding, pending, overdue, (still|yet|left|has|have|is|are|remains?) to, to (pay|collect|come|send|follow|chase|be \\w+ed|be paid|be sent|do), waiting, await*, due, missing, short, late, behind",
    "promis*, tonight, will, going to, ask(ed|ing|s)?, request*, expect*, chase, chasing, remind, nudge, need(s|ed|ing)?, requir*, must, wants?, payable, receivable, arrears, deadline, drafted, (half|quarters|thirds) (done|complete), delayed, in the meantime, for you to, (?<=left (\\S+ ){1,3})for you, your call, is next, on receipt, on payment, away from, i charged @kin, (sent|gave|is|here is) (us |me |you )?(an?|the|its|their) payment link, open items?, to go, loose ends?, on (its|the) way, invoiced, billed(?! (to )?(your|the) (credit )?card), unsettled, uncollected, exception, holdout, straggler, quot(e|ed), remain*, please, follow up, next steps?, still(?! in place| stands), left$, difference, declined, partly, partially, in part, goal",
  )}`,
  except: wordings(
    "except, unlike, leaving, leaves, apart from, other than, aside from, bar, barring, save for, (save|minus)(?= @kin|.$), (?<=@kin )(aside|excepted|apart)$, with the exception of, (all|every\\w+( else)?|household) but, besides, excluding, rather than, instead of",
  ),
  supposed: wordings(
    "(?<!was )enough to, ought, far from, wanted to, wish, as good as, (nearly|almost)(?= booked| reserved| paid| chose), would, could, might, may, should, if, unless, once, when, until, till, as soon as, upon, subject to, before (it|they|the), can, propos*, suggest*, recommend*, option*, plan(ned)?, meant to, hop(e|ed|ing), intend*, tried, assum*, whether, shortlist*, ready to, best (fit|bet), pick",
  ),
  hearsay: wordings("says?, said, told, wrote, replied, claims?, message, thought, believed, tell"),
  booked: patternOf`✓|${wordings(
    "(re)?booked, (re)?confirmed, reserved, secured, locked( in)?, guaranteed, sorted, arranged, all set, firm, stands, in place, ours, settled, finali[sz]ed, is on, it is$, in the bag, nailed down",
  )}`,
  booking: wordings(
    "bookings?, reservations?, tables?, venue, where, when, place, restaurant, dinner, makan, eating, (has|have) (us|you|the family), (we|you) (have|are), in (its|their|the) book, expect(s|ing)?, outcome, summary, details, went with, chose",
  ),
  held: wordings(
    "provisional*, tentative*, pencil*, unconfirmed, unsecured, unbooked, on hold, hold(ing)?(?! (\\w+ )?confirmed), held, enquir*, inquir*, incomplete, unfinished, in progress, premature, at risk, in name only, half (booked|reserved), (?<=(table|seats) (is |are )?)on offer, on file, wait(ing )?list, for the taking, in principle, on paper, soft( \\w+)? (booking|booked|hold), conditional*, informal*, verbal*, half done",
  ),
  slip: wordings(
    "first(?! sitting| seating| day), original*, initial*, at one point, to begin with, earlier(?! sitting), previous*, old, mistak*, wrong*, error, erroneous*, typo, slip*, incorrect*, mix up, muddl*, misprint*, misheard, briefly, nearly, disregard, ignore, had (us|it|you|written|put|noted|recorded|booked|listed|the)",
    "(wrote|written|put|noted|took) (us |it )?down, came (back|through), showed, listed, said, wrote, gave, recorded, dated, was (for|@\\w+)",
  ),
  confirmation: wordings("confirmation, their (message|reply|text), slip"),
  fixed: wordings(
    "correct(ed|ion)?, fix(ed)?, amended, changed, reissued, put right, moved, updated, raised, revised, rectified, spotted, caught, flagged, queried, since, now, back (to|on)",
  ),
  asked: wordings(
    "ask(ed|ing)?, request*, wanted, wants?, prefer*, wish*, need(s|ed|ing)?, requir*, hoped, meant, limit, should",
  ),
  count: wordings(
    "head ?counts?, count(ed)?, guess*, estimat*, minimum, expected, thought, reckoned, coming, attending, replies, really, actual(ly)?, real, true, total*, adds? up, comes? to, makes, of (you|us|them), numbers?, tally, figure, rsvps?, adults?, family (is|of), we are, there are, who",
  ),
  split: wordings("split, divided, shared?, shares, among, across, paying, per, each, other, remaining, x, times"),
  rejected: wordings(
    "only, (?<=\\w )just, closed, closes, shut, full, too \\w+, ruled out, reject*, turned (it )?down, passed over, km, budget, stairs, at most, up to, max*, capacity, left, (?<!-|pork |shellfish |step )free, available, offer*, also, alternativ*, others?, considered, looked at, checked, dropped, failed, fails, lacks?, instead, over, (?<!so )far",
  ),
  cancelled: wordings(
    "cancel*, gave (it )?up, replac*, switched, no longer, forfeit*, lost, refund*, abandon*, released, dropped, wasted",
  ),
  absent: wordings(
    "not (be )?(coming|joining|attending|able|flying|travelling|paying|charged|asked|making), not (come|make it|join|attend|be there|pay)(?! yet), declined, regrets, stay(s|ing)?, abroad, overseas, treat(ed|ing)?, guests, exempt, other plans, (is|are|be) away, no share, absent, sitting (it|this one) out",
  ),
  bound: patternOf`${wordings("by, before, after, from, until, till, than, between, past, ends?( at)?, finish*( at)?, arriv*( at)?, around, about, lands( at)?")} $`,
  later: wordings(
    "balance, on the night, the rest, remainder, remaining, after (the )?(meal|dinner), bill, on the day",
  ),
  partly: wordings(
    "missing, most of, instal?lment, not (an? )?(big|large) enough, less than, for (only |just )?@num, too little, not enough, still (owing|owed|due|to pay|needed), part, partly, partial*, towards?, only, short, shortfall, top(ped)? (it )?up, underpa*, @sum of, of (the |a )?@sum, half, the (other|last|remaining) @sum",
  ),
  transfer: wordings("transfer, i transferred, current account, duitnow, your account, bank account"),
} as const;

export type Cue = keyof typeof CUES;

const NAMES = Object.keys(CUES) as Cue[];
/** Sayings that hold a cue's word in another sense. */
const IDIOMS = new RegExp(
  wordings(
    "(after|following|with|needed|needing|took) (just |only )?(a|one|two|three|my|the|some) (\\w+ ){0,2}(reminder|nudge|prompt|chase|chasing)s?, (after|when|once|as soon as) i (\\w+ )?(reminded|nudged|asked|chased), no need to worry, not? (\\w+ )?(reminder|chasing)( needed)?",
    "(who|that) (was|were|is|are|had been) (asked|due|meant|expected|supposed)( to pay| for \\w+ \\w+)?, (who|that) (owed|needed to pay|had to pay|needed remind\\w+), (pleased|happy|glad|sorry) to (say|report|tell you|confirm), (as|like) (she|he|they) (promised|said), as soon as (it|they|i) (\\w+ed|had|got|paid|sent), (?<=(first|last|quickest|fastest|slowest) )to (pay|transfer|send|settle|arrive|come|land), (it|they) asked for, as (you |(your |the )?notes? )?(requested|asked|promised|wanted|said|suggested|planned), will (show|appear|see), can confirm, (?<=\\bi )can see, before it was due, a (day|bit|little) late, no pork, (?<=reminded )once",
    // What was owed is the subject or the object here, and the verb says that it came.
    "((i|they|we) asked( for)?|due|owed|owing|requested|required)(?=( (from|by|to) (the |your )?@?\\w+)? (has|have|was|were) (all |now |since )?(been )?(paid|received|collected|come in|arrived|settled))",
    "(?<=(paid|sent|transferred|settled) (the|her|his|their) )(remaining|outstanding|missing|overdue|required), required(?= (@sum )?deposit( of @sum)? (has been|is|was) paid), once(?= i (had )?paid), still(?= booked| confirmed)",
    "(?<=\\bi used (\\S+ ){1,5})to(?= pay| settle), (which is )?not refundable, as soon as the (@sum |deposit |payment )+(\\w+ed|went|was), whether or not, do not worry, (can|may) (still )?be cancelled, free cancellation, before (it|they|someone|anyone)( else)? could, had to (remind|chase|nudge)( her| him| them)?, (?<=(chose|decided|opted|sure|managed|remembered) )to(?= pay), (did not|never) (need|have to be) (\\w+ )?(remind|chas|ask|nudg)\\w+, (wasted|lost) no time, (had )?no (trouble|problem|difficulty), (overdue|late|missing|outstanding|promised)(?= (@sum|share|payment|transfer) (has|have|is) (now |finally |since )?(arrived|come in|been paid|landed|in\\b)), ^when (they|it|@place) asked for, without exception, (?<=(paid|sent|settled|transferred) )what (they|she|he) (owes?|owed), (our|the|your) full (party|count|number|group|@num), (?<=@place )(asked for|wanted|required)(?= (has been|was|is) (sent|paid)), (owed|due)(?= (from|by) the (\\w+ ){1,2}(has|have) (all )?(been (paid|collected|received)|come in|arrived)), no worries, nothing (more|else|further) (is )?(needed|required)( to \\w+ the table)?, who (had )?(said|promised) (to|s?he would) pay( tonight)?$, (?<=@(num|time) (seats )?)(that )?i (had|would) asked for, without (being )?(asked|chased|reminded)",
  ).source,
  "g",
);
const known = new Map<string, readonly Cue[]>();
const MOST_KNOWN = 5000;

export function cuesOf(words: string): readonly Cue[] {
  if (known.size > MOST_KNOWN) known.clear();
  const cues = known.get(words) ?? NAMES.filter((cue) => CUES[cue].test(words.replace(IDIOMS, "")));
  known.set(words, cues);
  return cues;
}
