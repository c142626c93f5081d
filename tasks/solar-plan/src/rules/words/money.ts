import { vocabulary } from "@legwork/task-kit";

export const SAVINGS = vocabulary(
  "savings( account)?, cash, outright, saver( 1)?, (your|his) own (money|funds|pocket)",
);
/** Around "savings", these show that it means what the panels save, or money that is to stay where it is. */
export const NOT_HIS_SAVINGS = vocabulary(
  "bills?, electricity, power, energy, solar, yearly, annual, monthly, battery, system, of the, estimated, expected, real, actual",
);
export const GREEN_LOAN = vocabulary("green (energy |home |personal )?loan, credit union( loan)?, eco loan");
export const TOP_UP = vocabulary("top(ping)? ?up, (home loan|mortgage)( top ?up| split| increase| extension)?, redraw");
export const FINANCE = vocabulary(
  "payment plan, (installer|vendor|dealer|in house)('s|s')? (own )?(financ*|plan|loan), (their|its) (own )?(financ*|plan), instal?lment plan, finance plan",
);
export const CARD = vocabulary("credit card, card, visa, mastercard");
export const MOTHER = vocabulary("mum, mom, mother, mam, saver 2, saver two, second saver, care (money|fund)");
export const PAYMENT_ROLE = vocabulary(
  "pay(ing|ment)?( for it| with| by| from| method)?, how (to|you|you should|should you) pay( for it)?, financ(e|ing), fund(ing|ed by)?, money, loan, way to pay",
);
export const DRAWS_ON = vocabulary(
  "us(e|ed|ing), borrow*, draw*, tak(e|ing), dip*, from, tap*, spend*, transfer*, move, lend*, with, out of",
);
export const LEAVES_ALONE = vocabulary(
  "not, no, never, untouched, alone, off limits, hers, her (own |care )?money, belongs?, leav(e|es|ing), exclud*, ignor*, stays?, out of (it|this|bounds), hands off, ✗, nothing, none, neither, without",
);
export const PART = vocabulary(
  "rest, remainder, remaining, balance, part, half, deposit, plus, spare, surplus, above, split, mix, the other, shortfall, gap",
);
export const REASON = vocabulary(
  "interest, fees?, rates?, cheap*, dear*, expensive, costs?, costl*, cushion, buffer, emergenc*, enough, covers?, afford, earn*, floor, reserve, short, worst, spare, too",
);
export const TOTAL = vocabulary(
  "totals?, totall?ing, all (in|up|told), altogether, in all, overall, whole (job|project|thing|lot|plan), everything, net, gross, out of pocket, (before|after|less) ~ rebate",
  "comes? to, the lot, outlay, up ?front, (job|project|plan) (costs?|is), sum, budget",
);
export const BROTHER = vocabulary("brother");
export const CONTRIBUTES = vocabulary(
  "pa(y|ys|ying|yment|yments|id), contribut*, share, owes?, gives?, hands?, transfers?, chips? in, puts? in, sends?, ask*, charge, from, standing order, deal, agree*, pass(es)?",
);
export const FRACTIONS = {
  "a third": vocabulary("(a|one) third, 1/3, ⅓, 33(.3*)? ?(%|per ?cent)"),
  half: vocabulary("half, 1/2, ½, (50|fifty) ?(%|per ?cent), 50/50, 50 50, fifty fifty"),
  "two thirds": vocabulary("two thirds?, 2/3*, ⅔, 6(6|7)(.6*|.7)? ?(%|per ?cent)"),
  "three quarters": vocabulary("three (quarters?|fourths), 3/4, ¾, (75|seventy five) ?(%|per ?cent)"),
};
export const GUESS = vocabulary(
  "guess*, jotted, pencilled, your (note|notes|figure|idea|number), you (had|wrote|noted|thought|were thinking), in mind",
);
