import { patternOf, wordings } from "@legwork/task-kit";
import type { Remark } from "./remarks.ts";

const DUES =
  "(shares?|transfers?|payments?|money|@sum|contributions?|portion|part|bit|half|remainder|balance|cash|funds|dues|amount|duitnow|sen|cent|ringgit|yours|hers|theirs|(his|@kin's)(?= (is|has|was|did|still|never|not)\\b))";
const PAYS =
  "(pa(y|ys|id|ying)|transfer(s|red|ring)?|settl(e|es|ed|ing)|bank(s|ed|ing)? in|send(ing)? (it|his|hers?|theirs?|yours?))";
const ARRIVES =
  "(arriv*|masuk|come|came|land*|reach*|show*|turn(ed)? up|appear*|clear(ed)?|hit|made it|materiali[sz]*|reflect*|credited|recorded|received|gone through|go through|through|there|here|in(?! the (list|split|total)| cash)|with me|ticked|accounted|found its way|surfaced)";

/** Talk of money that has not come, whoever's it is. */
const NOT_COME = wordings(
  `${DUES} ~ ((?<!(will|may|might|if it does) )not|never|yet to|belum|tak|failed to) (\\w+ ){0,2}${ARRIVES}`,
  `(no|zero|nil|not (a|one|a single)) (further |bank |dinner )?(payment|transfer|money|contribution|sen|cent|ringgit|funds|duitnow|deposit from|record|trace|sign)(?! (is |are )?(need|requir|due|expect|necessary|to pay|fee|charge|talk|matter|please|worr|chang))`,
  `${DUES} ~ (past due|overdue|(?<!(be|come|arrive) )late(?! sitting| seating| fee)|delayed|tardy|lagging|absent|awol|mia|unsettled|uncollected|unaccounted|awaited|in limbo|stuck|elusive|nowhere|blank|lost in|on (its|the) way|still (to come|coming|out|with|open|owed|due|expected|on))`,
  `(?<!(be|arrive|come|coming|sorry i am|i am|i was) )(late|slow|behind|tardy|lagging|delay*|dragging (his|her|their) feet|taking (his|her|their|your) (own )?(sweet )?time|sitting|dodging|ducking|putting off|stalling|keeps? forgetting) ((with|on|in|to|about|over) )(\\w+ ){0,2}(${DUES}|${PAYS})`,
  `(more (time|days)|extension|extra (\\w+ )?(days?|week)|another (\\w+ )?(days?|week)|a bit longer|grace) ~ (${PAYS}|${DUES}), ${PAYS} (only )?(half|part|partly|partially|short), only (paid|sent|transferred) (half|part|@sum), (part|half|under)[ -]?paid`,
  `(mentioned|promised|swore|said|supposed to|meant to|was going to|were going to|agreed to) ~ ${PAYS} ~ (but|still|yet|ago|and it is), (covering|covered|fronting|fronted|carrying|absorbing|advanced|subsidising) ~ @kin ~ (for now|for the moment|until|till|meantime|meanwhile)`,
  `(chas(e|ed|ing)|pester*|bug(ging)?|pok(e|ed|ing)|prod*|hound*|follow(ed|ing)? up with|remind(ed|ing)?|nudg*) @kin (\\w+ ){0,2}((for|about|on|over) (the|his|her|their|that) (\\w+ )?${DUES}|to ${PAYS}), (still|yet) ~ (collect*|receiv*|expecting|need*|get) ~ (${DUES} )?from @kin, still (need|expecting|lack*|missing|owed) (\\w+ ){0,2}(@kin's|your) (\\w+ )?${DUES}`,
  `(when|what time) (are|will|can|is|do) (you|@kin) (\\w+ ){0,3}${PAYS}, (have|has|did) (you|@kin) (\\w+ ){0,2}(${PAYS}|sent (your|his|her|the @sum)), where is (the|my) (money|@sum|transfer), (second|third|fourth|2nd|3rd|final|last|another) (reminder|call|notice) ~ ${DUES}`,
  `still (has|have|got|needs?) (\\w+ )?${DUES} to (pay|settle|send|transfer|clear), (once|when|as soon as|until) (@kin's|yours|hers|theirs) (\\w+ )?(comes?|lands?|arrives?|is in|clears), @kin's ${DUES} (is|will be|should be) (coming|arriving|following) ~ (then|last|after that), ((?<=(contributions|shares|money|payments|transfers),? (\\w+ ){0,3})(everyone's|everybody's)|(everyone's|everybody's|every|all( the)?) ${DUES}) (\\w+,? ){0,3}(but|except|bar|save|minus|apart from|other than) (for )?@kin's, last (\\w+ ){0,2}on the (payment|money|collection) list, ^@kin,? (the|your) (transfer|share|money|payment)\\?`,
  `${DUES} ~ (were|was|been) expecting, would be (good|nice|great) to (have|get|see) @kin's ${DUES}, (be|are) (at )?(100 ?%|fully \\w+) (if not|but|except) for @kin, (can|will) only (pay|transfer|settle) (after|on|next|when|at), (tak|belum|takde) (transfer|bayar|settle|bank), (till|until|once|when) @kin (coughs?|squares?|stumps?|ponies|pays?) up, not (yet )?(squared|stumped|ponied|coughed) up, (missing|outstanding|late|remaining|unpaid) (one|${DUES}) (is|belongs to|would be) @kin, gap in the (fund|kitty|accounts|collection)`,
  `(yet|still) to (receive|get|see) (your|@kin's) (\\w+ )?${DUES}`,
  `(slowest|last|late|tardy|non) ?(payers?|to pay|to transfer|to settle), not paid, unsettled, past due, in default, in (my|the) debt, hutang, owes? (\\w+ ){0,2}(@sum|for|the (kitty|pot)), iou, (open|opened|find|found|dust off) (his|her|your|their) (wallet|purse|banking app)`,
);
/** That the others' money is in, which leaves whoever is named next. */
const REST_PAID = wordings(
  `(everyone|everybody|all|the rest|others|other (\\w+ )?(households|families|shares)|most|those|(three|four|five|\\d) (of|out of|households|families|shares)) ~ (paid|reimbursed|pay already|settled|transferred|chipped in|sudah|paid up|squared)`,
  `${DUES} ~ (are|is|all) (all |nearly |almost )?(in|received|collected), (match|matched|have|got|see) (a )?${DUES} (to|from|for) (each|everyone|all), (received|collected) (\\w+ )?from (everyone|everybody|all), (?<=^|:\\s)all in(?=,|$), (nearly|almost) (all |fully )?(collected|paid|settled|square), (ledger|books|accounts|collection|kitty)('s| is| are) (nearly|almost)`,
);
const LEFT_OVER = wordings(
  "left (only )?(you|@kin), (you|yours|@kin|@kin's) (only|alone), (just|only) (you|yours), (except|bar|but|save|apart from|other than|if not) (for |from )?(you|yours|@kin), (how|what) about (you|yours|@kin), and you, your (turn|move|go), over to, ball is in, (live|living) in hope, (hint|cough|ahem), looking at, eyes on, waiting, no pressure, come on, whenever you, ready when, the (exception|odd one|one blank|gap|holdout|laggard), bringing up the rear, you know what to do, any (day|time) now, last (one|man|but), you are (next|up), not (\\w+ )?(round|around) to it, @kin's (\\w+ )?(is|will be) (taking|coming|on (its|the) way|to follow|still|not)",
);
const ASIDE = /^@kin(?:'s)?(?: ah| lah)?(?:\?|\.\.\.|…| ?👀)/;
const ABOUT_ELSE = wordings(
  "(my|the restaurant's|@place's) (own )?(share|transfer|payment|deposit|card), refund*, the deposit (has|is|was), ang ?pows?, red packets?, (so|and) (\\w+ ){0,3}(no share|not charged|not counted), (not|no) (\\w+ )?(late|behind|overdue)",
);
const OF_DUES = wordings(`(dinner money|shares?|transfers?|payments?|contributions?|@sum|${PAYS})`);
const STILL_OUT = wordings(
  "^(it|his|hers|theirs|yours) (still )?(has|is) (still )?not (yet )?(come|arrived|landed|in|shown|reached|here), ^(he|she|they) (is|are) (\\w+ ){0,2}(late|behind)(?=$|,| but| again| with)",
);
const TICK = patternOf`✓|${wordings("(?<!not (yet )?)(paid|received|settled|done)")}`;

export function isLeftOver({ text, before, after }: Remark): boolean {
  const isRestPaid = [before, text, after].some((each) => REST_PAID.test(each));
  return isRestPaid && (LEFT_OVER.test(text) || ASIDE.test(text));
}

/** The money is the sender's own, or has nothing to do with the shares. */
export function isAboutElse(text: string): boolean {
  return ABOUT_ELSE.test(text);
}

/** "Could you mention the money to Wai Lun? It hasn't come in." */
export function isFollowedUp({ text, before }: Remark): boolean {
  return before.includes("@kin") && OF_DUES.test(before) && !isAboutElse(before) && STILL_OUT.test(text);
}

export function hasNotCome(text: string): boolean {
  return NOT_COME.test(text) && !isAboutElse(text);
}

/** A line of a list of payments that lacks the tick which most of the others have. */
export function isGap({ text, lines }: Remark): boolean {
  const isEntry = (line: string): boolean => /^\W{0,4}@kin/.test(line) && line.length < 50;
  const entries = lines.filter(isEntry);
  const ticked = entries.filter((line) => TICK.test(line)).length;
  const isBare = /^(?:@kin|@sum|and|'s|household|family|tbc|nil|none|no|soon|[^a-z])+$/.test(text);
  return isEntry(text) && isBare && !TICK.test(text) && ticked >= 2 && ticked * 2 > entries.length;
}
