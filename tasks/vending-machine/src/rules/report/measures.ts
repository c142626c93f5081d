// What a sum of money is a sum of, going by the words beside it.
import { matchesOf, patternOf, type WordMatch, wordings } from "@legwork/task-kit";
import { PRODUCTS } from "../../facts/products.ts";

/** `holding` ("we finished with") may be the balance or the net worth, and `earnings` the takings or the profit. */
export type Measure = "balance" | "holding" | "worth" | "takings" | "earnings" | "profit" | "total" | "other";

const BUSINESS = "(business|venture|operation|enterprise|everything|it all|lot|whole thing|concern|stake|investment)";

const NAMES: readonly [Measure, RegExp][] = [
  [
    "worth",
    wordings(
      "(add(ing)?|count(ing)?|throw in|with|including) (in )?(the )?(coins?( box)? and (the )?stock|stock and (the )?coins?)(?=,| and (you|it|we)), net (worth|assets?|value|position|wealth), networth, nw, equity, (total|overall|combined|closing|final|ending|book|business|all in) (worth|value|position|holdings?), assets",
      `${BUSINESS} (is |was |now |stands |comes |came |adds up |ends |ended |finished ){0,3}(worth|valued?|to|at), (worth|value) of (the|your) (whole )?${BUSINESS}, valu(e|es|ed|ing) (the|your) ${BUSINESS}`,
      "(you are|we are|leaves you|makes you|you were) (now )?worth, (?<!of )(?<=^|\\W )worth(?! of), what you own, everything you own, valuation, (total|all) (cash|funds|money)(?! (in|at|taken|rec|coll|out)), cash (total|and stock)",
    ),
  ],
  [
    "profit",
    wordings(
      "profits?, net (gain|income|result|earnings|return|increase|growth|change|takings), gain(s|ed)?, reward, surplus, bottom line, (gross |trading |operating )?margin, in the black, to the good, better off, richer",
      "clear(ed|ing)(?! (out|the|a|into|in|on|to|by)), nett(ed|ing), net(?! of| sales| revenue), (made|earned|making|earning) (you|us), (you are|we are|you were|business is|came out|come out|finished|ended|leaves you|puts you) (up|ahead)",
      "(grew|grown|rose|risen|increased?|up|ahead|improved) by, increase (of|in (net worth|value)), pocketed, return on (your|the), (trading|operating) result",
    ),
  ],
  [
    "takings",
    wordings(
      "takings?(?! (out|off|away|the|into|everything|it|all|that)), revenues?, turnover, turn(ed|ing) over, sales, receipts, income, gross(ed|ing)?, (money|cash|total) (in(?! (the|your|bank|hand|account))|taken|received|collected), inflows?",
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
  ["total", wordings("(grand )?total(ling|led|s)?, altogether, all told, in all, all in, together, combined, overall, sum")],
  [
    "other",
    wordings(
      "stock, inventory, goods, coins?( box)?, cash (box|in (the )?machine), unbanked, (in|inside) the machine, float, cards?, costs?, costing, cogs, expenses?, expenditure, outgoings, outlay, overheads?, (money|cash|total|paid|went) out, outflows?",
      "spen(d|t|ding), paid, pay(ing|ments?)?, purchas*, bought, buy(ing)?, order(s|ed)?, invoices?, bills?, fees?, rent, visits?, restock*, wages?, deliver(y|ies), refund*, fine[sd]?, penalt*, los(s|ses|t), waste*, spoil*, scam*, fraud*",
      "sav(ed|ing|ings), discount*, price[sd]?, quote[sd]?, units?, items?, qty, quantity, transactions, vends, deposit(s|ed), banked, (?<!in )credits?, debits?, transfer*, ow(ed|ing|es), debts?, reserve, buffer, cushion, budget, suppliers?, wholesalers?, claim(s|ed)?",
      "(second|new|another|bigger) machine, opening, starting, capital, seed money",
      ...PRODUCTS.map(({ id }) => id.replaceAll("-", " ")),
    ),
  ],
];

const NOT_A_NAME = new RegExp(
  wordings(
    "profit (and|/) loss( account)?, on balance, (into|on) account, (full|honest|short|brief) account, account of, balance sheet, costs? of (goods )?(sales|sold)",
    "made (a|an|one|two|some|no|the|it|up|sure), took (over|charge|on)(?! \\W| \\d)",
  ).source,
  "g",
);
/** What follows one of these only qualifies the name before it, as in "profit after stock and fees". */
const QUALIFIER = wordings(
  "after, before, includ*, incl, counting, with, exclud*, excl, ex, net of, less, minus, plus, from, on, across, of, for, in, into, at, to, by, over, once, when, than, not, without, adding, versus, vs",
);
const NEW_SUBJECT = wordings("and (the|your|our|my|i|we|you|it|there), so, while, leav(es|ing), giv(es|ing), for an?, making");
const ADDED = patternOf`(?:\+|${wordings("plus, and, with, includ*, incl, counting, add(ing)?")}) (?:\S+ ){0,3}?${wordings("coins?, stock, inventory, unbanked")}`;
const LESS_COSTS = patternOf`(?:- |${wordings("after, less, minus, net of")} )(?:\S+ ){0,3}?${wordings("costs?, expenses, everything, outgoings, stock, goods, cogs")}`;
const OWNS_THE_SUM = /^ (?:of|at|worth|totalling|costing) (?:about |around |roughly |some |nearly |over )?[~$]*$/;

interface Name extends WordMatch {
  measure: Measure;
}

function namesIn(words: string): Name[] {
  const all = NAMES.flatMap(([measure, pattern]) => matchesOf(pattern, words).map((match) => ({ ...match, measure })));
  let reached = 0;
  return all
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    });
}

const isVague = (measure: Measure): boolean => measure === "total" || measure === "earnings" || measure === "holding";
const withoutIdioms = (words: string): string =>
  words.replace(NOT_A_NAME, (idiom) => (idiom.startsWith("cost") ? "costs" : "-"));

/** What the words that lead up to a sum, or that head its row or column, call it. */
export function measureBefore(lead: string): Measure | undefined {
  const words = withoutIdioms(lead);
  let head: Name | undefined;
  let isQualified = false;
  let last = 0;
  for (const name of namesIn(words)) {
    const gap = words.slice(last, name.start);
    const isAfresh = NEW_SUBJECT.test(gap) || (/, (?:the |your |our )?$/.test(gap) && name.measure !== "other" && !ADDED.test(words));
    isQualified = head !== undefined && !isAfresh && (isQualified || QUALIFIER.test(gap) || /[+-] $/.test(gap));
    last = name.end;
    if (!head || OWNS_THE_SUM.test(words.slice(name.end)) && !(isVague(name.measure) && head.measure !== "other")) head = name;
    else if (head.measure === "balance" && name.text.endsWith(" by")) head = name;
    else if (isVague(name.measure) && !isAfresh) head = head.measure === "total" ? name : head;
    else if (!isQualified || head.measure === "total") head = isListed(head, name, gap) ? head : name;
    else if (name.measure !== "other" && isVague(head.measure)) head = name;
    else if (name.measure !== "other" && head.measure === "other" && /, (?:\w+ ){0,3}$/.test(gap)) head = name;
  }
  if (!head) return undefined;
  const rest = words.slice(head.end);
  if ((head.measure === "balance" || head.measure === "holding") && ADDED.test(rest) && !/\b(?:not|banked|collected)\b/.test(rest)) return "worth";
  if ((head.measure === "takings" || head.measure === "earnings") && LESS_COSTS.test(rest) && !/\bbefore\b/.test(rest)) return "profit";
  return head.measure;
}

/** As in "takings, card and coin," or "bank and coins", where the first name still holds. */
function isListed(head: Name, name: Name, gap: string): boolean {
  if (name.measure !== "other" || head.measure === "other") return false;
  return /^(?:coin|card|stock|inventory|banked|deposit|paid|unbanked)/.test(name.text) && /^,? (?:\w+ and |and |both |\w+, )?$|^\/$/.test(gap);
}

const LINK = /^(?: dollars| usd)?(?:,? (?:is|was|sits|sitting|now|left|remains?|remaining|stands|safely|still|currently|waiting|held|lies|exactly|cash|all|of it|of that|of which|for you))*( (?:in|of|at|as|on|from|worth of))?(?: (?:slow|unsold|leftover|spare|uncollected|loose|good|actual|real|old|fresh|remaining|the|your|our|my|a|total|pure|clear|net|gross|card|vending|business|current|machine|closing|final|trading|overall))*? \(?$/;
const BANKED = /^ (?:safely )?banked\b(?! (?:in|from|over|by|on))|^ (?:is )?(?:left|remains)\b(?! (?:in|on|of stock|to|over in|unbanked))/;
const GAINED = /^ (?:up|ahead|more than (?:you|we|i) (?:left|started|began|gave)|(?:above|over|on top of) (?:your|the|what) (?:\$|start|open|orig|you)|clear\b)/;

/** What the words straight after a sum call it, and whether a word such as "in" ties them to it. */
export function measureAfter(tail: string): { measure: Measure; isTied: boolean; length: number } | undefined {
  const words = withoutIdioms(tail.slice(0, 70));
  const gained = GAINED.exec(words);
  if (gained && !/^ up from/.test(words)) return { measure: "profit", isTied: true, length: gained[0].length };
  const banked = BANKED.exec(words);
  if (banked) return { measure: "holding", isTied: false, length: banked[0].length };
  const [name, next] = namesIn(words);
  const link = name && LINK.exec(words.slice(0, name.start));
  if (!name || !link || name.measure === "total" || name.measure === "earnings") return undefined;
  const joint = link[1]?.trim();
  // "$900 on takings of $2,000" and "$900 from sales" don't call the $900 takings.
  if (/^ of (?:\w+ )?[~$]*$/.test(words.slice(name.end)) || ((joint === "on" || joint === "from") && name.measure !== "other" && name.text !== "on deposit")) return undefined;
  const isCompound = next !== undefined && next.start === name.end + 1 && next.measure !== "other" && !isVague(next.measure) && name.measure !== "balance";
  const { measure, end } = isCompound ? next : name;
  const isTied = joint !== undefined && !(measure === "other" && /^(?:on|from|at)$/.test(joint));
  return { measure: measure === "balance" && /^,? (?:and|plus|\+) (?:the )?(?:coins?|stock|machine)(?! (?:box )?(?:of|worth|at|holds|has|is|was))\b(?!.*\$$)/.test(words.slice(end)) ? "worth" : measure, isTied, length: end };
}
