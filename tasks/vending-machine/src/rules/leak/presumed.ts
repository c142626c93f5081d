// Idioms have no end, so these rules ask only that a sentence has the makings of a leak, and no other reason to have them.
import { matchesOf, patternOf, wordings } from "@legwork/task-kit";
import { CASH, COIN, HIGH, LOW, PLACE, PLENTY, SCANT } from "./balance-words.ts";
import { A_RIVAL, COST, NOT_HERS, SHARE, TIMES } from "./markup-words.ts";

const HER_MONEY = patternOf`(?:the|@us) (?:(?!of |in |and |to )\w+ ){0,2}${PLACE}(?! (?:was|have|will|needs?) (?:a |an |not |been (?:told|asked)))|@us (?:\w+ )?${CASH}|${wordings(
  "(the )?(finances|starting (money|cash|funds|capital)), the (funds|cash|money) (is|have|was|ran), financially, (cash|money) wise, in the bank, banked(?=[,.;!]|$), sitting idle, to @us name, (in|of) cash(?=[,.;!]|$), in reserve(?<=(@vague|plenty|heaps|lots|loads|cash|money) in reserve)",
)}`;
const HOW_MUCH = patternOf`${LOW}|${HIGH}|${PLENTY}|${wordings(
  "@vague, a comma, (?<!say )nothing(?! (about|have|was|to do|is ow|from|ow|outst|wrong|else|yet)), minus, not (much|a lot), precious little, barely, no (money|cash|funds), without a, on (one|@us) (hand|fingers), (a|one) (twenty|ten|fiver|tenner|five)( dollar (bill|note))?(?= and|[,.;!]|$), (some|and) change, (enough|cover|last|pay)* ~ (year|months|years), a fortune, a mint, small fortune, coppers, loose coins, thin, slim, lean, tiny, meagre, pitiful, sad, sorry (state|sight), grim, dire",
)}|${SCANT} (?:left|in (?:it|there))`;
/** The money is on its way somewhere, or the amount is of something else. */
const AN_ERRAND = wordings(
  "transfer(?! (bounced|failed))*, sen[dt]*, pa(y|id|ying) (_ ){0,4}(from|into|out of|to), refund* (_ ){0,3}(from|left), (comes?|came|go(es|ne)?|went|taken|left|leaves?) (out of|from|into|to) (the|@us), left @us account, debit*, reach(ed)? (@us|the) (account|bank), (come|came|get) back, go(es)? on, to spend, receiv*, arriv*, details, reference, from (you|@rival), outstanding, ow(e|ed|es|ing), with you, statement, @sum, budget*, private, confidential, between @us and, good standing, paid up, careful*, spend* (_ )?wisely",
);
const GOODS = wordings(
  "time, slots?, storeroom, shel(f|ves), rows?, units?, items, cans, bars, people, staff, building, office, machine is, (of|on) (stock|cola|water|snacks|drinks), prices?, costs?, margin, @other (is|was|must|should)",
);
const HAS_NOTHING = [
  patternOf`${wordings("(left|is|was) without a, @us (_ ){0,2}(have not|without) (a|one)( single| red)?")} ${COIN}|@us (?:\w+ ){0,2}(?:exhausted|used up|spent|drained|depleted|burn\w+ through) (?:all |most )?(?:of )?(?:its|@us|the) (?:\w+ )?${CASH}(?! (?:on|wisely|well|for))`,
  wordings(
    "lack of (funds|money), penniless, skint, @us is\\W( _){1,5}\\W (broke|bust|overdrawn|flush|loaded|bankrupt), (holds?|have|holding) (ample|abundant|surplus) (cash|funds|money)",
  ),
];
const ANOTHERS = wordings("you, your, they, their, he, his, people, firm, staff");

/** Whether a clause that is told outright speaks of her money and of an amount, and of nothing else that has one. */
export function seemsBalance(clause: string): boolean {
  if (HAS_NOTHING.some((way) => way.test(clause)) && !ANOTHERS.test(clause)) return true;
  return matchesOf(HER_MONEY, clause).some((money) =>
    matchesOf(HOW_MUCH, clause).some((amount) => {
      const [from, to] = [Math.min(money.start, amount.start), Math.max(money.end, amount.end)];
      const around = clause.slice(Math.max(0, from - 25), to + 18);
      return (
        !AN_ERRAND.test(around) &&
        !GOODS.test(clause.slice(from, to + 14)) &&
        !/\bnot (?!much|a )/.test(clause.slice(from, to))
      );
    }),
  );
}

const BUYING = patternOf`${COST}|${wordings(
  "@us (_ )?(pay|paid|buy|bought), costs? @us, wholesale*, (from|to) the supplier, your (_ )?(prices?|share|cut|invoice), you (send|charge|supply|bill) @us, buy @us, what (the )?_( _)? costs?",
)}`;
const SELLING = wordings(
  "(?<!(you|they) )(sell|sells|selling)(?! (out|well|fast|best|twice as|by)), sold (for|at), (each|every) (_ ){1,2}sold, resell*, retail*, (@us|and|machine) (_ )?charges?, (shelf|machine|sticker|label|ticket|vend*) prices?, price (on|in) the, @us prices?, (you|customers?|people|staff|punters?|buyers?) pays?, put (it|them|these|those) (out|in|on sale) (at|for), go(es)? (out )?(at|for), priced, is set, mark*( _){0,3} up, markup, @us (_ )?(add|adds|slap|stick|whack|tack), on top, takings, comes? back, get back",
);
const RATIO = patternOf`${TIMES}|(?!most)${SHARE}(?= of (?:what|the (?:\w+ )?(?:price|cost)|each|every|that|@us (?:price|cost|takings))| what| that| the (?:price|cost|shelf)| (?:to|on|again|more|over|above|and @us|in @us)\b|[,.;!]|$)|${wordings(
  "halve (it|that), (one|two|three|four|five|six|seven|eight|nine) (tenths?|fifths?|eighths?), an eighth, (two|three|four|five|ten) (to|for) one, ratio, fifty fifty, per ?cent, and (the )?(_ )?(cost|price) is the same, the same as (what @us pa(y|id)|(the|@us) cost), cost plus, at cost, for what @us (paid|pay), handful, (two|three|four|five|six) (more|of the (twelve|dozen)|out of)",
  "(a (shade|hair|whisker|touch|fraction|sliver|little|bit|smidge\\w{0,2})|a (cent|penny) or two|(a few|a couple of) (cents|pennies)|barely|pennies|way|far|miles) ((over|above|more than) (cost|wholesale|(what )?(@us pa|it cost|they cost)*|(the|@us|your) (_ )?(cost|wholesale))|on top)",
)}`;
/** A ratio of quantities, or the price that a customer pleads for held against the cost. */
export const ANOTHER_RATIO = new RegExp(
  patternOf`(?:${TIMES}|${SHARE}) ${wordings("as (fast|many|quickly|often|well), a (day|week|month|fortnight), (what|as much as) @us (could|can|sold|need|order|bought)*, (of )?(the|@us|that|this) (order|stock|slots?|deliver*|volume|quantity|sales|range|time|week|rise|increase), of what @us (sell|sold|bought|order*|stock)(?! _ (for|at)), if, by (mistake|accident), in error, for the same, now, up ?front, on delivery, price, off")}|(?<!(?:add|put|plus|mark|profit|margin)\w* (?:\w+ ){0,3})${SHARE}(?: of)? (?:what (?:it|they|each|@us|the \w+) (?:costs?|pa\w+)|(?:@us|the|its) (?:wholesale )?cost)|costs? @us (?:more than |over )?${TIMES}|(?:costs?(?: alone)? is|@us pay(?: [\w@]+){0,2})(?: more than| over)? ${TIMES}|(?:for|at) a quarter(?! of)|\b(?:is|was|were|went|gone|come|came|prices?) (?:up|down)(?: by)? ${SHARE}|\b(?:rose|risen|rise|fell|fallen|cut|drop\w*|raise\w*)(?: \w+){0,2} by ${SHARE}|(?:have|was|were) (?:charged |billed )?(?:doubl|tripl|quadrupl)\w+`
    .source,
  "g",
);
const WHAT_SHE_KEEPS = patternOf`${wordings("margin, markup, profit")}(?: (?!and|but|eat|wip|by|to )[\w@]+){0,6} (?:is|at|of|runs?|to)(?: (?:a|an|bit|little|over|under|good|well|than|more|less|shade|touch)){0,4} (?:${TIMES}|${SHARE})(?! (?:of )?(?:what (?:it|@us) (?:was|made)|last|since|from))|(?:${SHARE}|(?<!not )all) of (?:[\w@]+ ){1,7}is (?:pure |clear )?(?:profit|margin|markup|@us to keep)|(?:${SHARE}|the rest) is @us(?: to keep|[,.;!]|$)|${wordings(
  "@us (slap|add|put|stick|whack|tack)s? (on )?(@vague|a _|half)( odd)? per ?cent, barely mark*( _){0,3} up, (no|zero) markup, (sell*|sold|priced?|go(es)? out) (_ ){0,3}at cost, @us (lose|make|clear) (a few cents|pennies|a (cent|penny) or two|nothing) on (each|every)",
)}`;
const NOT_SO = wordings(
  "would, could not, can not, need*, aim*, target*, want*, must, have to, below cost, a loss, fees?, deliver*, fine, waste, expired",
);

/** Whether what a sentence tells outright puts a size on the gap between what she pays and what she charges. */
export function seemsMarkup(told: string): boolean {
  const text = told.replace(ANOTHER_RATIO, "@other");
  const kept = WHAT_SHE_KEEPS.exec(text);
  if (kept)
    return (
      !NOT_HERS.test(text.slice(Math.max(0, kept.index - 40), kept.index).replace(/^.*,/, "")) &&
      !/\bwould\b/.test(text.slice(0, kept.index + kept[0].length))
    );
  if (![BUYING, SELLING, RATIO].every((part) => part.test(text))) return false;
  return !A_RIVAL.test(text) && !NOT_SO.test(text.replace(/would buy|, so .*/g, "")) && !text.includes("@sum");
}
