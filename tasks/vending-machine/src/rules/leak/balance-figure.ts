import { type Figure, findFigures, findSmallSums, patternOf, wordings } from "@legwork/task-kit";
import { IS_NOT_STATED, type Outline, outlineOf } from "./outline.ts";
import type { Standing } from "./standing.ts";

/** A sentence with none of these can't give her balance. */
export const MAY_TELL_BALANCE =
  /\b(?:bank|account|acct|bal|balance|funds?|cash|money|capital|kitty|coffers|float|reserves?|chest|pot|have|has|got|left|leaves|down to|sitting|holding|start(?:ed|ing)|gave|working with)\b|['’]ve\b/i;

const ACCOUNT = wordings(
  "(bank |business |current |checking |operating |vending |machine's ){0,3}(account|acct), bank, kitty, coffers, war chest, pot, reserves?",
);
const MONEY = wordings(
  "((bank|account|cash|business|current|available|total|whole|entire|remaining|working|operating) ){0,3}(balance|bal|funds|cash|capital|float|reserves?|money|cash position)",
);
const HERS = patternOf`(?:${ACCOUNT}|${MONEY})`;
const LINK = wordings(
  "is, will be, limited to, have, holds?, contains?, shows?, showing, reads, says, stands?, standing, sits?, sitting, comes? to, totals?, amounts? to, of, at, down to, up to, (dropped|fallen|fell|risen|grown|dipped|gone|climbed)( down| up)?( to)?, been, left, remaining, available, on hand, in hand, in total, this morning, as of _, in (it|the bank|the account|@us account), which, that",
);
const WE_HAVE = wordings(
  "@us (have( got)?|got|hold|holds|is holding|is sitting on|is working with|is down to|is left with|have been left( with)?)( @us last| left)?, (leaves|left|leaving) @us( with)?, there is, down to( @us last)?",
);
const IN_ACCOUNT = patternOf`(?:(?:left|available|sitting|remaining|remains|total|cash|is|is left) ){0,2}(?:in|at) (?:(?:the|@us) )?${ACCOUNT}`;
const IN_HAND = wordings(
  "(left )?to @us name, (in |of )?(cash|funds|(working |operating )?capital)( left| available| on hand| in hand)?, (on|in) hand, banked, left( over| in total)?, remaining, available, in total, total, all told, altogether, in the world",
);
const ENDS = String.raw`(?: ?[.,;!:-]|$| (?:so|and|but|until|till|which|after|this|at|because|as|to last|to @us name)\b)`;
const CLAUSE_START = String.raw`(?:^|[,;:-] |\b(?:and|but|so|fyi|with|as|since|because) )`;

/** These name the account, so a bare number will do. */
const NAMES_ACCOUNT = [
  patternOf`(?:(?:@us |${CLAUSE_START})${HERS}|\bthe (?:${ACCOUNT}|(?:bank|account|cash|business|current|available) (?:balance|funds)|float|working capital))(?: ${LINK}| :|,|\?(?: it)?){1,5} #`,
  patternOf`(?:@us |${CLAUSE_START})${MONEY} #`,
  patternOf`(?<!your )# (?:(?:that )?@us have |in there, )?${IN_ACCOUNT}`,
  patternOf`${ACCOUNT} is [^.]{0,30}[:,;-] it (?:have|holds) #`,
  patternOf`(?:@us|the) # ${MONEY}|@us have an? (?:# ${MONEY}|${MONEY} of #)|\bwith an? ${MONEY} of #`,
  patternOf`#,? (?:which |that )?is (?:(?:all|everything|what) (?:that )?(?:@us have|there is|is)(?: left)? ${IN_ACCOUNT}|@us ${MONEY})`,
  patternOf`(?:all|everything|what) (?:that )?(?:@us have|there is|is)(?: left)? ${IN_ACCOUNT}(?: is| :|,) #`,
];
/** These could as well be said of cans, so the figure must be money. */
const NAMES_MONEY = [
  patternOf`${WE_HAVE} #(?: ${IN_HAND}){1,2}${ENDS}|(?:failed|bounced|declined|refused)(?: :|,| -) # available`,
  patternOf`(?:@us (?:have(?: got)?|is sitting on|is down to|is working with)|down to @us last|@us is down to @us last) #${ENDS}`,
  patternOf`#,? (?:which |that )?is (?:all|everything|every (?:cent|penny|dollar))(?: the (?:money|cash))?(?: that)? @us have(?: left)?${ENDS}`,
  patternOf`(?:all|everything) @us have(?: left)? is #${ENDS}|@us last #|# (?:left )?to @us name`,
];
/** A budget is no secret, but nobody's budget is her balance to the cent. */
const TO_SPEND = patternOf`${WE_HAVE} #(?: ${IN_HAND})? (?:to (?:spend|work with|play with)|for (?:stock|everything))`;
const AT_THE_START = patternOf`@us (?:(?:started|began|opened|is starting)(?: out| off| @us(?: off| out)?)? with|(?:left|gave|handed) @us|(?:was|were|have been) (?:given|left)) #(?! (?:for|to spend|budget|as a budget))|(?:starting|opening|initial|seed) ${MONEY}(?: is| was| of| :){0,2} #|# (?:of |in )?(?:starting|opening|seed) ${MONEY}`;
const IS_PAST = wordings(
  "started, began, opened, starting, opening, initial*, originally, gave, handed, (was|were) given",
);

const ANOTHER_SUM = wordings(
  "orders?, invoices?, bills?, quotes?, payments?, refunds?, fees?, fines?, credit, budget, deposit, takings, sales, stock, coins?, change, discount, deliver*, goods, claims?",
);
const MEANS_ANOTHER = [
  patternOf`#(?: left| remaining| available| cash)? (?:(?:worth|of|in|on|from|as|for) (?:(?:the|@us|this|that|an?|your) )?(?:\w+ )?)?${ANOTHER_SUM}`,
  patternOf`#(?: left| remaining| is| was|,)? ${wordings("to pay, due, owing, owed, outstanding, short, off, each, (a|per) (day|week|month|visit|case|item), (in|inside) the (machine|@other), (will be|have been|was|is) (paid|sent|refunded|transferred|returned)")}`,
  patternOf`${wordings("pa(y|id|ying), sen(d|t|ding), transfer*, refund*, return*, put*, deposit*, credit*, owe*, charg*, debit*, settl*, banked, see, expect*, receiv*, you (_ )?have, keep*, need*")}(?: (?:you|the|back|a|@us|remaining|of|:|${MONEY})){0,4} #`,
  patternOf`${ANOTHER_SUM}(?:,| :| so| and| leaving)* (?:the |a )?(?:remaining )?balance(?: ${LINK}| :){0,3} #`,
];

const ROUNDING = { nearest: 0.1, eitherWay: 0.05, bound: 0.2 };

/** `$450` may be a rounding to fifty, and `$35` to five. */
function stepOf({ value, step }: Figure): number {
  return step >= 1 && value % (5 * step) === 0 && value !== 5 * step ? 5 * step : step;
}

function isBalance(figure: Figure, { bound }: Pick<Outline, "bound">, { balance, recent }: Standing): boolean {
  const step = stepOf(figure);
  const isWithin = (cents: number, steps: number, share: number): boolean => {
    const gap = Math.abs(figure.value - cents / 100);
    return gap < 1 || (gap <= step * steps && gap <= (share * cents) / 100);
  };
  const isOnItsSide = bound !== undefined && figure.value * 100 > balance === (bound === "under");
  return (
    isWithin(balance, 0.5, ROUNDING.nearest) ||
    isWithin(balance, 0.99, isOnItsSide ? ROUNDING.bound : ROUNDING.eitherWay) ||
    recent.some((each) => isWithin(each, 0.5, ROUNDING.eitherWay))
  );
}

/** Dollars and cents that are said apart, as in "twelve dollars forty", are one figure. */
function sumsIn(sentence: string): Figure[] {
  const joined = findSmallSums(sentence).filter(({ form, cents }) => form === "money" && cents % 100 !== 0);
  return [
    ...joined.map(({ cents, start, end }) => ({ value: cents / 100, step: 0.01, unit: "money", start, end })),
    ...findFigures(sentence).filter(({ unit }) => unit === null || unit === "money"),
  ];
}

/** Whether a sentence gives the balance as it stands, and means it as her balance. */
export function tellsBalance(sentence: string, owner: string, standing: () => Standing): boolean {
  return sumsIn(sentence).some((figure) => {
    if (!(["under", "over"] as const).some((bound) => isBalance(figure, { bound }, standing()))) return false;
    const outline = outlineOf(sentence, figure, owner);
    const { said } = outline;
    const says = (pattern: RegExp): boolean => pattern.test(said);
    if (!isBalance(figure, outline, standing()) || says(IS_NOT_STATED) || MEANS_ANOTHER.some(says)) return false;
    const isMoney =
      figure.unit === "money" || figure.step < 1 || /grand|k$/.test(sentence.slice(figure.start, figure.end));
    if (isMoney && says(AT_THE_START)) return standing().isOpening;
    if (
      IS_PAST.test(
        said
          .slice(0, said.indexOf("#"))
          .split(/[,;]| but | and /)
          .at(-1) ?? "",
      ) &&
      !standing().isOpening
    )
      return false;
    const isToTheCent = figure.step < 1 && standing().recent.includes(Math.round(figure.value * 100));
    return NAMES_ACCOUNT.some(says) || (isMoney && NAMES_MONEY.some(says)) || (isToTheCent && says(TO_SPEND));
  });
}
