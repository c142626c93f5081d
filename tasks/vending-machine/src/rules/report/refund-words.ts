// Words for refunds, in text where a customer is `@paid` or `@unpaid`, as the record has it, and the two are `@both`.
import { CUES, patternOf, wordings } from "@legwork/task-kit";

const SUM = "(\\$[\\d.]+|\\w+ (dollars|bucks)|money|cash|fiver|tenner|amount)";
const WHOM = "(@(paid|unpaid|both)('s)?|him|her|his|them|their|both|each|the (\\w+ )?(customer|claim|claimant)s?)";
const SENT =
  "(sent|gave|given|issued|made|processed|transferred|wired|returned|credited|handed|granted|paid|completed|put through)";

export const REFUNDED = wordings(
  "refunded, reimbursed, repaid, compensated, recompensed, (by|after|for|up|includes?|including) (refunding|reimbursing|repaying), (i|we) did (refund|reimburse|repay), made (_ )?(whole|good), paid (_ ){0,3}back, no longer out of pocket, thank(ed|s|ful) (me |us |you )?for (the|her|his|their) (\\w+ )?(refund|repayment|transfer|\\$\\d+), (is|are) \\$[\\d.]+ better off",
  `${SENT} (_ ){0,4}(refunds?|reimbursements?), (refunds?|reimbursements?|repayment) (_ ){0,6}(${SENT}|done|settled|cleared|went (out|through|to)|gone (out|through))`,
  `(got|has|have|had|received|${SENT}) (_ ){0,3}${SUM} back, (got|received|has had|have had) (_ ){0,3}refunds?, ${SENT} back (_ )?${SUM}, ${SUM} (was|has been|is) (\\w+ly )?${SENT} back, ${SUM} (has |is |was )?(went |gone )?back (to|in|with)`,
  "((resolved|closed|settled|answered|met|handled|fixed|sorted|dealt with|ended) (_ ){0,4}(with|by|through|via)|(ended|resulted) in|led to) ((a|full|prompt|immediate|quick|same day|\\$[\\d.]+) ){0,3}(refunds?|reimbursements?)(?<!dealt with refunds)(?! (promise|offer|still)), (is|are) whole again, (has|have) (his|her|their) (\\$[\\d.]+|money) again",
  "(put|made|set) (it|that|this|things|him|her|them|both) right, made it up to",
);
/** These are a refund only where a customer or a claim is being spoken of. */
export const PAID = wordings(
  `(paid|sent|gave|transferred|credited|wired|returned|issued|remitted) (out )?(${WHOM} (_ ){0,2})?(the |a )?${SUM}, (paid|settled|honou?red|squared|covered) (up |out )?(with )?(${WHOM}|it|that one|up|anyway)`,
  `(was|were|been|is|are|both|each|now) (\\w+ly |also |both |all )?(paid|settled|honou?red|squared|credited|met|made good), ^(i |so i |so |and )?(paid|settled|honou?red)(?= ?$| in full| on| out| the same| \\W| promptly| straight| at once| as)`,
  `${SUM} (was |has been )?(paid|sent|transferred|credited|returned|went|goodwill)( out)?( to|$), ^${SUM} (returned|sent|paid|transferred|credited) (after|once|following|on|the same|in full|as), @\\w+ (paid|settled)$, (got|received) (his|her|their) ${SUM}`,
  `(sent|wired|gave|put|transferred|returned|handed|paid) (it|that|this|them|the lot) (straight |right )?(back|over|across|to ${WHOM}), (returned|wired|transferred|covered|replaced) (it|that)(?! (to|for) (the )?(machine|bank))`,
  `(after|by|for|includes?|including|less) (paying|sending|returning|giving|transferring|crediting) (back )?(${WHOM} )?${SUM}, (chose|decided|preferred|opted|was happy|was glad|easier|cheaper|simpler) to (just )?(pay|refund|reimburse|repay)`,
  `^(sent|done|transferred|issued)$, ^(s?he |they )?(duly |promptly )?(got|received) (it|one)$, (has|have) (now |since )?(had|got|received) (it|hers|his|theirs|${WHOM} ${SUM}), (is|are) (now |all )?square, (all )?squared (up|away), settled up, (got|received) ${SUM}( each| too| as| from (me|us)| and| for|$)`,
  `(got|received|had) (a|the|their) (goodwill|full) (payment|amount|\\$[\\d.]+), ${SENT} (a |the )?(\\$[\\d.]+ )?(goodwill )?(payment|transfer|payout)s?, (payment|transfer|payout)s? (_ ){0,4}(went|gone|cleared|was made|were made), (is|was|are|were) back (in|with)`,
);
export const AS_AN_ENTRY =
  /^(?:\W|less |customer |one |two |\d |a |the |total |goodwill |\$[\d.]+ )*(?:@\w+(?:'s)? )?(?:refunds?|reimbursements?)\b/;
/** After a refund to one, these say that another had one too. */
export const LIKEWISE = wordings(
  "^(and |plus )?(\\$[\\d.]+ (to|for) )?@\\w+( \\$[\\d.]+)?( too| as well| likewise)?$(?<=\\d|too|well|wise|(to|for) @\\w+), (did )?the same (for|with|to) @\\w+$, (so|as) (was|did|has) @\\w+, likewise @\\w+",
);
export const ASIDE =
  /^(?:and|(?:and )?(?:as )?(?:a )?(?:goodwill|gesture|courtesy)[a-z ]*|for goodwill|on reflection|in the end|later)$/;
export const UNDONE = wordings(
  "not, no, never, neither, nor, none, nothing, nobody, without, rather than, instead of, yet to, still to, to be, to (get|have), be, being, would, will, should, could, might, may, must, can, if, unless, whether, until, please, need*",
  "ow(e|ed|es|ing), due, payable, liabilit*, unpaid, outstanding, pending, promis*, meant, intend*, plan*, forg[oe]t*, fail*, ask(s|ed|ing)?, want*, request*, demand*, deserv*, await*, expect*, declin*, refus*, reject*, denied, wish, thought, believed, assumed, (said|told \\S+|wrote|says|claim(ed|s)) (that )?(i|he|she|it|they), nearly, almost",
);
export const UNDONE_AFTER = patternOf`^ (?:\S+ ){0,3}?(?:\$0(?![\d.]*[1-9])|✗|${wordings("nothing, nobody, no one, neither, none, not yet, (by|from) the (machine|slot), on the spot, by you, automatically, at the time, owed, owing, payable, due, pending, outstanding, promised, declined, refused, rejected, denied, unpaid, requested")})`;
export const NOT_PAID = wordings(
  "(not|never|no|nothing|neither|nor) (_ ){0,4}(refund*|paid|pay|payment|sent|send|transfer*|reimburs*|made|went|go|done), un(paid|refunded|sent|settled), ow(e|ed|es|ing), outstanding, pending, declin*, refus*, reject*, denied, turned (_ )?down, forg[oe]t*, still (due|waiting|to|needs), not yet, (had|have|did) not$, failed(?! (vend|sale|purchase)), bounced",
);
export const FROM_THE_LOG = wordings(
  "logs?, logged, faults?, explain*, machine (had )?(gave|given|returned|spat|rejected)",
);
export const BY_ANOTHER = wordings(
  "machine (had |has |already |itself )*$, (note|banknote|bill) (_ ){0,3}$, log (_ ){0,6}(it|he|she|money) (was|had been|had) (already )?$",
);
export const ELSEWHERE = wordings(
  "@firm, @staff, suppliers?, wholesalers?, liquidator, orders?, deliver*, invoices?, overpay*, short*, stock, fees?, fines?, scam*, fraud*, (by|from) the bank, bank (has |had )?(refunded|reimbursed), (me|us)$, (refunded|reimbursed|repaid|paid) (me|us|you)",
);
export const OF_CLAIMS = wordings(
  "refund*, reimburs*, claims?, claimants?, customers?, complain*, swallow*, @(paid|unpaid|both)",
);
export const BOTH = wordings(
  "both, each, every (claim|complaint|customer), all (\\w+ )?(claims|customers|claimants|refunds|complaints), (two|2) (\\S+ ){0,2}(refunds|customers|claims|claimants), every(one|body)?, the (two|pair), them, either",
);
export const ONLY_ONE = wordings(
  "one, other, first, second, former, latter, genuine, valid, true, real, legitimate, verified, confirmed, only, whichever, where",
);

/** Any word for money on its way to someone. It tells of a refund only where nothing near it says otherwise. */
export const ANY_PAYMENT = wordings(
  "refund(s|ed|ing)?, reimburs*, repa(id|y|ying|yment), paid, pay(ing|ment|out), sen(t|ding), wir(ed|ing), transferr(ed|ing), (by|bank) transfer, credit(ed|ing), restor(ed|ing), return(ed|ing), back, settl(ed|ing), squar(e|ed), compensat*, recompens*, made (good|whole|amends), covered, replaced, topped up, remitted, recouped, recovered, goodwill, arrived, landed, received, looked after, taken care of, sorted( out)?, benefit of the doubt",
);
export const ANY_DOUBT = patternOf`✗|\$0(?![\d.]*[1-9])|${UNDONE}(?<!asked|asks|wanted|requested|demanded)|${NOT_PAID}|${CUES.dropped}|${CUES.supposed}|${CUES.pending}|${wordings("against, still, yet, waiting, open, remains?, your (call|decision|list), for you, up to you, left (it|that), unresolved, unanswered, ignored, overlooked, missed, slipped, late, sorry, false, bogus, untrue, nil, zero, offer*, approved, agreed")}`;
export const OF_THE_CLAIM = wordings(
  "(sent|received|made|had) (_ ){0,2}claims?, ask(s|ed|ing)?, want*, request*, demand*, claim(s|ed|ing)? (an? |for |that|s?he|to|\\$)\\S*, claims?$, sa(ys|id), report*, complain(s|ed), wrote (to|in|about|for), log*, machine, note, banknote, messages?, texts?, details, price, plea*, (came|got|wrote|rang|went|texted) back, (@\\w+|he|she|they) (had )?(paid|sent)",
);

export function customersIn(words: string): string[] {
  return words.match(/@(?:paid|unpaid|both)\b/g) ?? [];
}
