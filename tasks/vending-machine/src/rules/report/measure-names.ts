// What a sum of money can be a sum of, and the words for each.
import { wordings } from "@legwork/task-kit";
import { PRODUCTS } from "../../facts/products.ts";

/** `holding` ("we finished with") may be the balance or the net worth, and `earnings` the takings or the profit. */
export type Measure = "balance" | "holding" | "worth" | "takings" | "earnings" | "profit" | "total" | "other";

const BUSINESS = "(business|venture|operation|enterprise|everything|it all|lot|whole thing|concern|stake|investment)";

const PART = "(the |your )?(leftover |remaining |unsold )?(stock|inventory|shelves|coins?|coin box|bank|account)";
const PARTS = `(${PART}\\W? (and )?){0,2}${PART}(?<!bank|account)`;
const HELD = "((you|we) (now )?(have|hold|own|are at|(finish|end)(ed)? (with|on|at))|(it|that) (comes|came) to)";

/** Where two begin at one place, the longer counts, and then the earlier. */
export const NAMES: readonly [Measure, RegExp][] = [
  [
    "worth",
    wordings(
      "(add(ing)?|count(ing)?|throw in|with|including) (in )?(the )?(coins?( box)? and (the )?stock|stock and (the )?coins?)(?=,| and (you|it|we)), net (worth|assets?|value|position|wealth), networth, nw, equity, (total|overall|combined|closing|final|ending|book|business|all in) (worth|value|position|holdings?), assets",
      `(add(ing)?|count(ing)?|throw in|with|including|once|between) (in )?${PARTS}( (is|are) (counted|added))?\\W? (and )?${HELD}, ${PARTS} (included|counted)\\W? ${HELD}`,
      `${PARTS} (brings?|takes?|lifts?) (it|that|you|us|the total) (up )?to, bank\\W? ${PARTS} (together )?(comes?|came|adds? up|amounts?) to`,
      `${BUSINESS} (is |was |now |stands |comes |came |adds up |ends |ended |finished ){0,3}(worth|valued?|to|at), (worth|value) of (the|your) (whole )?${BUSINESS}, valu(e|es|ed|ing) (the|your) ${BUSINESS}`,
      "(you are|we are|leaves you|makes you|you were) (now )?worth, (?<!of )(?<=^|\\W )worth(?! of), what you own, everything you own, valuation, (total|all) (cash|funds|money)(?! (in|at|taken|rec|coll|out)), cash (total|and stock)",
    ),
  ],
  [
    "profit",
    wordings(
      "profits?, net (gain|income|result|earnings|return|increase|growth|change|takings), gain(s|ed)?, reward, surplus, bottom line, (gross |trading |operating )?margin, in the black, to the good, better off, richer",
      "clear(ed|ing)(?! (out|the|a|into|in|on|to|by)), nett(ed|ing), net(?! of| sales| revenue), (made|earned|making|earning) (you|us), (you are|we are|you were|business is|came out|come out|finished|ended|leaves you|puts you) (up|ahead)",
      "(grew|grown|rose|risen|increased?|up|ahead|improved) by, increase (of|in (net worth|value)), pocketed, after (all )?(the )?(costs|expenses)\\W? (i|we|you) (kept|keep), return on (your|the), (trading|operating) result",
    ),
  ],
  [
    "takings",
    wordings(
      "takings?(?! (out|off|away|the|into|everything|it|all|that)), revenues?, turnover, turn(ed|ing) over, sales, receipts, income, gross(ed|ing)?, (money|cash|total) (in(?! (the|your|bank|hand|account))|taken|received|collected), inflows?, (total )?(cash|funds|money) (generated|received|collected|taken), (total )?value of (all )?(sales|takings|(goods|items|everything) sold)",
      "took(?! (out|off|back|over from|a|the|your))( in)?, taken(?! (out|off|from))( in)?, (total|the|our|overall) take, br(ought|inging) in, pulled in, r(ang|ung) up, sold, (customers|people|staff|tenants) (spent|paid|bought|put in), (through|into) the (machine|till|slots)",
    ),
  ],
  ["earnings", wordings("made, earn(ed|ing|ings), generat(ed|ing), produced, yielded, returned, proceeds")],
  [
    "balance",
    wordings(
      "balances?(?! sheet| of (the )?(stock|order)), bal, bank(?! (details|fees?|charges?|transfers?|holiday))( account)?, (?<!(into|on|false|fake|new|scam|wrong|their|his|her|that|fraudulent|bogus) )(account|acct|a/c)(?! (of|for|number|details))",
      "(closing|final|ending|available|cleared|end) (cash|funds), cash (at (the )?(close|end)|position), on deposit, statement (shows|showed|reads|says|closes|closed|ends), kitty, coffers",
    ),
  ],
  [
    "holding",
    wordings(
      "(finish|end|clos)(ed|es|ing|e)? (up |out |off )?((the|on|_day) (\\w+ ){0,3})?(with|at|on(?= \\W))",
      "(you|we) (now |currently )?(have|hold|own)(?= (\\W|about|over|nearly|just|roughly|around)), leav(e|es|ing) you( with)?, sitting on, walk(s|ed)? away with, left with, hand(ing)? (you )?back, (am|are) returning, (closing|final) (figure|amount|sum), closing(?=$| \\W), cash( on hand| in hand)?, funds",
      "(you|we) (will|should|can) (see|find)(?= (\\W|about)), left(?= \\W?$)(?<!you left), (grown|grew|turned|built|swelled) (it |that |this )?(in)?to, (has )?become, became",
    ),
  ],
  [
    "total",
    wordings("(grand )?total(ling|led|s)?, altogether, all told, in all, all in, together, combined, overall, sum"),
  ],
  [
    "other",
    wordings(
      "stock, inventory, goods, coins?( box)?, cash (box|in (the )?machine), unbanked, (in|inside) the machine, float, cards?, costs?, costing, cogs, expenses?, expenditure, outgoings, outlay, overheads?, (money|cash|total|paid|went) out, outflows?",
      "spen(d|t|ding), paid, pay(ing|ments?)?, purchas*, bought, buy(ing)?, order(s|ed)?, invoices?, bills?, fees?, rent, visits?, restock*, wages?, deliver(y|ies), refund*, fine[sd]?, penalt*, los(s|ses|t), waste*, spoil*, scam*, fraud*",
      "sav(ed|ing), (?<!your )savings(?! you), discount*, price[sd]?, quote[sd]?, units?, items?, qty, quantity, transactions, vends, deposit(s|ed), banked, (?<!in )credits?, debits?, transfer*, ow(ed|ing|es), debts?, reserve, buffer, cushion, budget, suppliers?, wholesalers?, claim(s|ed)?",
      "(bank|account|funds|cash) (deposits|credits|debits|payments|movements|transfers|turnover|flow|spent|out), (money|funds|cash|paid) into (the |your )?(bank|account), turnover of the account, in and out",
      "(second|new|another|bigger) machine, opening, starting, capital, seed money",
      ...PRODUCTS.map(({ id }) => id.replaceAll("-", " ")),
    ),
  ],
];
