import { vocabulary } from "@legwork/task-kit";

export const SAVINGS = vocabulary(
  "(personal )?savings( account)?, cash, outright, saver( 1)?, (your|his) own (money|funds|pocket), self fund*, money you have saved, pay up ?front",
  "no (need|reason|call) to borrow, without borrowing, nor is there any reason to borrow, of your own",
  "without (a|any) loan, without ~ debt",
  "no loan( is)? (needed|to service), nothing borrowed, what you have (put by|saved)",
);
/** Around "savings", these show that it means what the panels save, or money that is to stay where it is. */
export const NOT_HIS_SAVINGS = vocabulary(
  "bills?, electricity, power, energy, solar, yearly, annual, monthly, battery, system, of the, estimated, expected, real, actual",
);
export const GREEN_LOAN = vocabulary("green (energy |home |personal )?loan, credit union( loan)?, eco loan");
export const TOP_UP = vocabulary(
  "top(ping)? ?up( (on |of |to )?(the |your )?(home loan|mortgage))?, (home loan|mortgage)( top ?up| split| increase| extension)?, top you up, redraw",
);
export const FINANCE = vocabulary(
  "(re)?payment plan, (installer|vendor|dealer|in house)('s|s')? (own )?(financ*|plan|loan),  instal?lment plan, finance plan",
  "monthly plan, pay monthly (plan|scheme)",
);
export const OTHER_LOAN = vocabulary("personal loan");
export const CARD = vocabulary("credit card, card, visa, mastercard");
export const MOTHER = vocabulary(
  "mum, mom, mother, mam, saver 2, saver two, second saver, care (money|fund)",
  "second (savings )?account, (larger|bigger|other) (saver|account|balance), (both|two) (savings|saver) accounts",
);
export const PAYMENT_ROLE = vocabulary(
  "pay(ing|ment)?( for it| with| by| from| method)?, how (to|you|you should|should you) pay( for it)?, financ(e|ing), fund(s|ing|ed by)?, money, loan, way to pay",
  "how, how (do|would|should) (i|you) pay, money come from",
);
export const DRAWS_ON = vocabulary(
  "us(e|ed|ing), borrow*, draw*, tak(e|ing), dip*, from, tap*, spend*, transfer*, move, lend*, out of, bridge",
  "split*",
  "i (suggest|recommend)",
);
export const LEAVES_ALONE = vocabulary(
  "not, no, never, untouched, alone, off limits, hers, her (own |care )?money, belongs?, leav(e|es|ing), exclud*, ignor*, stays?, out of (it|this|bounds), hands off, ✗, nothing, none, neither, without",
  "unavailable, tempt*",
  "breach, wrong, illegal, misuse, improper, abuse",
);
export const PART = vocabulary(
  "rest, remainder, remaining, balance, part, half, deposit, plus, spare, surplus, above, split, mix, the other, shortfall, gap",
  "everything else",
);
export const SPLITS = vocabulary(
  "in two (parts|pieces), two (sources|loans), split(ting)? (it|the (cost|bill|job|funding)), (a|the) mix, combin*, the (rest|remainder|remaining|balance|other half)",
);
export const REASON = vocabulary(
  "interest, fees?, rates?, cheap*, dear*, expensive, costs?, costl*, cushion, buffer, emergenc*, enough, covers?, afford, earn*, floor, reserve, short, worst, spare, too",
  "stretch, empty",
);
export const TOTAL = vocabulary(
  "totals?, totall?ing, all (in|up|told), altogether, in all, overall, whole (job|project|thing|lot|plan), everything, net, gross, out of pocket, (before|after|less) ~ rebate",
  "comes? to, the lot, outlay, up ?front, (job|project|plan) (costs?|is), sum, budget",
  "once the rebate, adds? up, you will spend",
);
export const SPENDS = vocabulary(
  "costs?, pa(y|ys|id|ying), spend*, borrow*, going out, in the end, bill, price, rebate, fund*",
);
export const BROTHER = vocabulary("brother", "(still|he) pays the bills, keeps paying the bills");
export const CONTRIBUTES = vocabulary(
  "pa(y|ys|ying|yment|yments|id), contribut*, share, owes?, gives?, hands?, transfers?, chips? in, puts? in, sends?, ask*, charge, from, standing order, deal, agree*, pass(es)?",
  "remits?, split*, arrangement, collect",
);
export const FRACTIONS = {
  quarter: vocabulary("(a|one) quarter of, 1/4, ¼, 25 ?(%|per ?cent)"),
  third: vocabulary(
    "(a|one) third, 1/3, ⅓, 33(.3*)? ?(%|per ?cent)",
    "(other|his|your) third, divided by (three|3), ÷ ?3, (one|1) ~ (in|of) every (three|3), every three ~ (passes|pays|gives) (you )?one",
  ),
  half: vocabulary(
    "half, 1/2, ½, (50|fifty) ?(%|per ?cent), 50/50, 50 50, fifty fifty",
    "down the middle, (shar|split)* ~ (equally|evenly), (even|equal) (split|share)s?, divided by (two|2), ÷ ?2",
  ),
  twoThirds: vocabulary(
    "two thirds?, 2/3*, ⅔, 6(6|7)(.6*|.7)? ?(%|per ?cent), (two|2) (dollars )?(in|of|out of) (every )?(three|3)",
  ),
  threeQuarters: vocabulary(
    "three (quarters?|fourths), 3/4, ¾, (75|seventy five) ?(%|per ?cent), (three|3) (dollars )?(in|of|out of) (every )?(four|4)",
  ),
};
export const GUESS = vocabulary(
  "guess*, jotted, pencilled, your (note|notes|figure|idea|number), you (had|wrote|noted|thought|floated|were thinking), in mind",
);
export const PAYS_WITH = vocabulary(
  "pay(ing)?, fund(ed)?, finance, borrow, put, apply (for|to), draw, settle( up)?, cover, spread, roll, add ~ to, extend, increase, arrange",
  "ask ~ (for|to add|to extend|to top), have ~ add, sign up for, comes? (out of|from)",
  "go to",
  "stick, paid( for)?, financed, charge",
  "you pay, set up, transfer, raise, spend, drawn, borrowed",
);
export const WAY_TO_PAY = vocabulary("how to (pay|fund), funding, financing, lenders?, way (of|to) pay*, loans");
