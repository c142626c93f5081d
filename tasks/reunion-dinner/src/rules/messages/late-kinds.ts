import { patternOf, wordings } from "@legwork/task-kit";

const PAY =
  "(pa(y|id|ying)|transfer(red|ring)?|settl(e|ed|ing)|bank(ed)? in|chip(ped)? in|contribut(e|ed)|cough(ed)? up|reimburs(e|ed)|duitnow*|bayar|clear(ed)?|squar(e|ed) up)";

/** The kinds of word that bear on whether a post names a late payer. */
export const KINDS = {
  kin: /@kin/,
  money: patternOf`@sum|还没给|付|钱|${wordings(
    `${PAY}, pays, payments?, payers?, shares?, transfers, money, ow(e|es|ed|ing), contributions?, unpaid, arrears, dues, (outstanding|unpaid) balance, collect(ion|ed|ing), receipts?, accounts?, portion, ringgit, debt*, bank*, tab, kitty, fund, ^received:?, towards the bill, households (are )?in(?=,|$), ledger, (his|her|their|your) bit, received from, the books, all square, cash, funds, amount, out of pocket, remainder`,
  )}`,
  unpaid: patternOf`还没|未付|${wordings(
    `((?<!(will|can|do|does|is|are|must|should|need|to|please) )not(?! to| need| have| be| want)|(?<=(is|are) )not(?= (yet )?(paid|settled))|never|yet to|still to|forg[oe]t* to|left to|still (needs?|has|have) to|last( one)?s? to|slow to|belum|round to|around to|remember to) (\\w+ ){0,4}${PAY}, still (needs?|has|have) to send, (maybe|please|better|go) pay (up|your share first), unpaid, overdue, past due, belum (masuk|bayar|transfer), (remainder|rest|balance|yours|his|hers|theirs) (is|are) late, (paid|sent) only (half|part), only (paid|sent) (half|part), (pay*|transfer*) ~ but (it|nothing) (has )?(not )?(yet )?(arrived|come|shown|landed), arrears, owing, (?<!i )still ow(e|es), ow(e|es) me, missed (the|his|her|their) (payment|due), (second|third|final|another) reminder ~ @sum, (second|third|final|another) reminder,? @kin, (share|money|transfer|@sum) where, where is (your|the) (share|money|transfer|@sum), behind (on|with), late (with|in|on) (\\w+ ){0,2}(pay*|share|transfer|money), late payers?, (paid|paying) late, defaulters?`,
    "(not (think|believe)|doubt) i have (had|received|got|seen) (yours|your|@kin's)",
    `(once|until|till|when|as soon as|after) (@kin|he|she|they)('s \\w+)? (\\w+ ){0,3}(pays|paid|pay|settles|transfers|sends|does (his|her|their) (bit|part)), if @kin (could|would|can) (\\w+ )?${PAY}, (was|were) due (on|last|yesterday), (not (think|believe|see that)|not sure|doubt) (\\w+ |@kin's ){0,2}(share|transfer|payment|money|@sum) (has|went|came|is|got|made), (missed|past|after) the (deadline|due date), (said|promised) (\\w+ ){0,4}(will|would) (pay|transfer|bank), (share|transfer|payment|money|@sum|contribution|portion|part)s? (\\w+ ){0,4}(not (yet )?(come|arrived|in|been|reached|landed|shown|showing|here|received|gone|turned)|outstanding|missing|pending|late|to come|slipped)`,
  )}`,
  lacking: patternOf`只差|还差|✗|🐢|🐌|⏳|⬜|☐|❓|${wordings(
    "wait(ing)?(?! until| till| for @kin to (?!pay|trans|send|settle|bank)), await*, outstanding, pending, (?<!be )missing(?! this year| you\\b), (still|yet) to, not yet, no sign, nothing (yet |so far )?(from|next to|against|beside|for @kin), (a )?(blank|gap|zero) (next to|against|beside), none from, short, (?<!not )chas(e|ing), promising, debtor, bounced, (the |is )last$, can not find, @sum0, rm0, did you forget, nudg*, remind(ed|ing)? @kin (\\w+ ){0,2}(about|to (pay|transfer|settle|send)), reminded @kin, reminder (to|for) @kin, ^@kin,? (\\w+ ){0,3}reminder, any (update|news|word|luck) (on|with|about) (your|the (transfer|payment|share|@sum)), nearly everyone, last call for @kin, hold(ing)? ?(out|up)*, straggler*, no luck, slipped, (?<!not )forg[oe]t*, behind, to go(?! to| with| by| for| in), remaining, still (need|open|due|no|nothing|not), (has|have|did) not(?= ?$|,| yet| sent| done)",
    "not (\\w+ ){0,2}(see|seen|have|got|received|had|find|sent|send) (\\w+ )?(your|yours|@kin's|it|anything|his|her|hers|theirs|the @sum|from), where is (your|@kin's), your turn, you are the (last|only) ones?, yours is the (only|last), (\\w+ )(days|nights|weeks?) ago, over to you, nothing (has )?(came|come|arrived|landed), live in hope, left (you|@kin) only, blank, looking at you, that is you, ahem, any day now, you said you would, promised(?! to (?!pay|trans|send|settle|bank|do )), hurry",
  )}`,
  alone: wordings(
    "(except|exception of|excluding|if not for|but for|short of|bar|apart from|other than|save for|aside from|but|besides|minus) (for |from )?(the \\w+ of )?@kin, only (\\w+ ){0,2}@kin, just (\\w+ ){0,2}@kin, (the )?(only|last|one) (one|ones|household|share|person|family|payment|transfer)s?, (that|which) (just |only )?leaves, @kin('s)? (\\w+ ){0,2}(left|remains?), (everyone|everybody|all) else, (is|are) (just |now |all )?down to @kin, one household with, the rest (of you )?(are|have|has|all), all the others",
  ),
  /** Waiting for an answer is not waiting for money. */
  other: wordings(
    "hear(d)? (back )?from, repl(y|ied|ies), rsvp*, confirm*, numbers, head ?counts?, answer(ed)?, told me, tell me, let me know(?! if you would like), vote*, flight, arriv(e|ing) (at|late), minutes late, running late, be late, traffic, jam, diet*, vegetarian, allerg*, coming, join*, bring*, fetch*, lift, cake, oranges, photos?, menu, leave",
  ),
  excused: wordings(
    "who has (or|and who) has not, treat*, guests?, (?<!for )not (be )?paying(?! yet| up| on time| me), (not|never) (be )?(asked|expected|allowed) to pay, no share, no need to pay, (not|no one|nobody|never) (\\w+ )?(need|have|has|needs) to pay, nothing to pay, ow(e|es) nothing, not coming, can not (come|make|join), exempt, on us, (?<!(have|has|still) )not (to )?pay (the restaurant|anything|yet|twice), refund*, overpaid, i (still )?ow(e|ed), (i|we) (have |still |had ){0,2}not (\\w+ )?(paid|sent|told|given|worked), i forgot, (will|should) not pay, not (\\w+ )?(want|wish) anyone",
  ),
  general: wordings(
    "(those|anyone|anybody|whoever|everyone|all) (of you )?((who|that) )?((has|have|is|are) )?(not|yet|still), if (you (have not|are yet|still)|anyone|yours|any), no one, nobody, a (few|couple), one or two, some, general, each (of you|household), all households",
  ),
  paid: patternOf`✓|${wordings("(?<!(not|to be|i|i have|deposit is|deposit's|deposit) )(paid|settled|transferred|received), done, all in, (is|are) in")}`,
  asks: wordings(
    `(please|pls|kindly|can|could|would|time to|mind) (you |@kin |please |pls |just |kindly ){0,3}(${PAY}|send|sort out|do) (up|(me )?(your|his|her|their|yours|the @sum|@sum))`,
  ),
  /** Too loose to prove anything, but they tell beside talk of money. */
  denial: wordings("not, no, never, nothing, none, yet, still, tak, belum, without"),
  exception: wordings(
    "except, save, minus, bar, but, apart, only, sole, lone, last, one, gap, other, others, rest, else, everybody's, everyone's",
  ),
  delay: wordings(
    "late, slow*, expect*, since, until, till, once, after, ago, again, already, promis*, soon, eventually, finally, loading, remind*, mention*, ring*, chas*, for now, next week, tomorrow",
  ),
  owner: /@kin's(?! (?:house|place|home))|\b(?:his|hers|yours|theirs)\b/,
  thanks: wordings("thanks?, thank you, tq, terima kasih"),
};
