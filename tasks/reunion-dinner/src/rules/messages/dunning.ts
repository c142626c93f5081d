import { wordings } from "@legwork/task-kit";
import type { Remark } from "./remarks.ts";

const PAYS = "(pay|transfer|settle|bank in|send (it|yours|his|hers|theirs|(your|his|her|their) (share|@sum)))";
const HANDS_OVER =
  "(giv(e|en)|gave|hand(ed)?|pass(ed)?|sen[dt]|return(ed)?|put|forward(ed)?|wired?|remit(ted)?|sort(ed)?( out)?)";
const OWED = "(shares?|transfers?|payments?|money|@sum|contributions?|portion|part|cash|cent|sen|ringgit)";

/** Wordings that leave no doubt that whoever is named in them has yet to pay. */
const OUTRIGHT = wordings(
  `(@kin|he|she|they|you)('s \\w+)? (still )?(has|have|did) (still )?(not|yet to|never) (yet |actually |even )?${HANDS_OVER} (me |over |in |back |across )?((his|her|their|your|the|a|any) (\\w+ )?${OWED}|@sum|his$|hers|theirs|yours)`,
  `${OWED} (that |which )?(@kin|you|he|she|they) (still )?((has|have|did) not|never|(has|have) yet to|forgot to|promised to|(was|were) (meant|supposed|going) to) (yet )?(${HANDS_OVER}|pa(y|id)|ma[dk]e|do(ne)?), ${OWED} (that |which )?(@kin|you|he|she|they) (still owes?|promised)`,
  `(get|collect|recover|squeeze|extract|take) (the|his|her|their|that) ${OWED} (from|off|out of) (him|her|them), (ask|remind|chase|nudge|press|bug) (him|her|them) (\\w+ )?(for|about|to (pay|send|transfer)) (his|her|their|the) ${OWED}`,
  "@kin (\\w+ )?(for|about|over|of) (not|still not|never) (paying|having paid|transferring|settling|sending (his|her|their)), @kin (\\w+ )?(for|about|over) (paying|being) late (with|on|in) (his|her|their|pay*)",
  `(i am|we are|i|we) (still )?((has|have) not|did not|(have )?yet to) (yet )?(got(ten)?|had|received?|seen?|collect(ed)?) (back )?(@kin's ${OWED}|(the|a|any) ${OWED} from @kin|@sum from @kin)`,
  "@kin,? (\\w+ ){0,2}(pay|cough|settle) up(?! on the night| by| before), @kin ~ (go|faster|hurry up and|time to) (pay|transfer|settle)",
  "last (man|woman|one|household) standing ~ (pay*|transfers?|money|collection|shares?), (eating|dining|feasting) on (credit|tick|the slate)",
  `(not be able|unable|not able) to ${PAYS} (until|till|before|yet), fail(ure|ed|ing) to (pay|transfer|settle), remain* un(paid|reimbursed)`,
  `(your|@kin's|his|her|their) (\\w+('s)? )?(overdue|unpaid|late|outstanding|missing) (share|payment|transfer|@sum|contribution), (@sum|share|payment|transfer) (is|will be) (\\w+ ){1,3}(days?|weeks?) (behind|late|overdue)`,
  `(follow|join|like) (everyone else|everybody else|the others|the rest)('s)? ~ ${PAYS}, (yours|your share|@kin's share) can wait (till|until)`,
  `(keeps?|kept) (saying|telling|promising) ~ (\\S+ )?(about (his|her|their|the) (share|@sum|transfer|payment)|will ${PAYS}), (after|next) (\\w+ ){1,2}only can ${PAYS}`,
  "not (yet )?(been able|managed|had (a chance|time)) to ~ (pay|transfer|the transfer|(for|with|send) (your|his|her|their) (share|@sum))",
  "did you (mean|manage|remember|get a chance) to (send|make|do) (your share|the transfer|the payment|the @sum)\\?",
  `(was|were) (meant|supposed|due) to (${PAYS}|be in) (on|by|last|yesterday), (@kin|has|have|is|are|keeps?) (put(ting)? off|postpon*|deferr*|holding off( on)?) (his |her |their )?(pay*|transfer*|share)`,
  "under ?paid, short ?paid, (not|yet to|still (needs?|has) to) (top(ped)? (it )?up|ma[dk]e up the (difference|rest)), (kitty|pot|fund|collection) is (light|short|down) (by )?one",
  "(balance|amount|money|share|@sum) ~ not (yet )?(recovered|recouped|collected), (gone (\\w+ )?(quiet|silent)|not a (peep|word)) ~ (his|her|their) (@sum|share)",
  "@kin ~ the only ones? (who|that) (has|have) not(?=$|,| yet| paid), (deadline|due date) for (the )?(shares|payments?|transfers) was",
  "(paid|settled|transferred|in),\\s@kin (aside|excepted), (your|@kin's) (transfer|payment) ~ (got(ten)? lost|gone (astray|missing))",
  "@kin (\\S+ ){1,12}(neither( of (you|them))? (did|has|paid)|nobody paid)(?=$|,| me| yet|\\s\\W)",
);
/** The other things that a host waits for, lists and chases. */
const OTHER_BUSINESS = wordings(
  "rsvps?, head ?counts?, numbers, repl(y|ies|ied), attendance, poll, vot(e|es|ed|ing), menu, dish(es)?, dietary, seating, photos?, overstay*, (not be|be|running|arriv*|turn* up) late, late arrivals?, on time, punctual*, sharp, traffic, parking",
);
const DUES = wordings(
  "pa(y|ys|id|ying|yments?|yers?), unpaid, shares?, transfer*, money, ow(e|es|ed|ing), settl*, contribut*, collect*, kitty, bank*, duitnow, dues, reimburs*, ringgit, cash, wallet, account*, chip* in, bayar, ledger, books, tab, fund*",
  "repa(y|id)*, (cough|squar|stump)* up, all square, outstanding, overdue, arrears, debts?, hutang, duit, tng, bill, balance, portion, amount, deposit, receiv*, 💸, 💰, 钱",
  "(sen[dt]|sort)* (out )?(his|hers|theirs|yours), (his|her|their|your) (bit|part), out of pocket",
);
const CHARGE = wordings("(charg*|fees?|costs?|fine|corkage|parking) (\\w+ ){0,2}@sum");
const ASKS_IF_PAID = wordings(
  "(if|whether|^has|^have|^did) @kin('s)? (\\w+ ){0,3}(paid|pay|sent|settled|transferred|come|arrived)",
);
const YES =
  /^(?:(?:yes|yep|yup)\b|(?:he|she|they|it) (?:has|have|did)(?:$|,))(?!.{0,80}\b(?:not|but|only|late|finally)\b)/;

const NO =
  /^(?:not yet|no|nope|(?:no, )?(?:he|she|they|it) (?:has|have|did) not(?: yet)?|nothing (?:yet|on mine|on my (?:end|side)))$/;
const ASKS_IF_THROUGH = wordings("@kin,\\s(did|has) (the|your) (transfer|payment) (go|gone) through");

/** "Has Wai Lun paid? Not yet." */
export function isAnsweredNo({ text, after }: Remark): boolean {
  return (ASKS_IF_PAID.test(text) || ASKS_IF_THROUGH.test(text)) && NO.test(after);
}

/** "Ma asked if Wai Lun has paid. Yes, last week." */
export function isAnsweredYes({ text, after }: Remark): boolean {
  return ASKS_IF_PAID.test(text) && YES.test(after);
}

export function isOutright(text: string): boolean {
  return OUTRIGHT.test(text);
}

/** The post is about something other than the shares, and never turns to them. */
export function isOtherBusiness({ lines }: Remark): boolean {
  const isOfDues = (line: string): boolean => DUES.test(line) || (line.includes("@sum") && !CHARGE.test(line));
  return lines.some((line) => OTHER_BUSINESS.test(line)) && !lines.some(isOfDues);
}
