import { vocabulary } from "@legwork/task-kit";

/** A message with none of these, and none of the sayings below, isn't worth reading. */
export const FINANCES = vocabulary(
  "sav(ings|ed|er), money, cash*, funds, bank, accounts?, balance, assets, cards?, visa, mastercard, plastic, credit, debts?, owes?, owing",
  "mortgage*, loans?, limit, financ*, nest egg, (put|set|tucked|squirrelled|stashed|salted) (aside|away|by), attorney, cushion, buffer, reserves?, pay off",
);

/** What he has, when it is plainly his: "the savings" alone may be what the panels save. */
export const OWNED = vocabulary(
  "savings( accounts?)?, (bank |savings |own )?balance, (bank )?accounts?, finances, (liquid )?assets, (cash )?reserves?, nest egg, funds, cushion, buffer",
);
export const HELD = vocabulary(
  "in (the bank|savings|reserve|the kitty), (has|have|had|having|got) ~ (saved|savings|cash|money|nest egg), (pile|stack|heap)s? of (savings|cash|money)",
  "(put|set|tucked|squirrelled|stashed|salted) (aside|away|by), (spare|ready) (cash|money), to spare, (money|cash|funds) (is|are)",
);
export const HOW_MUCH = vocabulary(
  "plenty, lots, loads, heaps, a lot, a (fair|good) (bit|deal|amount|sum), piles?, stacks?, enough, ample, healthy, substantial, large, big, huge, decent, solid",
  "sizeable, sizable, hefty, tidy, considerable, comfortabl*, well stocked, (great|good|bad|poor) shape, strong, flush, (five|six) figures?, times over, exceed*",
  "little, not much, nothing, no (savings|money|cash|spare|real), hardly, barely, scarcely, only just, thin, low, tight, modest, small, tiny, meagre, slim, limited",
  "empty, bare, gone, drained, depleted, stretch*, wipe*, covers?, that kind of money, short, how much, more than, dwindl*, not ~ (savings|money|cash)",
  "not have much",
);
export const NOT_HIS_MONEY = vocabulary(
  "bills?, electricity, power, battery, solar savings, a year, per year, annual, yearly, export*, budget*, value for money",
  "(with|from) (the )?(solar|panels|system), estimates?, work out",
);

export const CARD = vocabulary(
  "(credit )?cards?, visa, mastercard, plastic, (his|credit|card) limit, available credit, of credit",
);
export const CARD_ROOM = vocabulary(
  "max(ed|ing)*, (near|nearly at|at|close to|up against|under|below|off|over|within|hit) (its|the|his) (credit |card )?limit, room, headroom, unused, tapped out",
  "(nearly|almost|is) (full|empty|clear|paid off), barely used, (high|big|huge|large|low|generous|hefty) (credit )?(limit|balance), outstanding, (plenty|lots|loads) of (available )?credit",
);
export const DEBT = vocabulary("debts?, mortgage*, home loan, (he|still|already|who) owes, owing, pay off on");
export const HOW_DEEP = vocabulary(
  "deep*, heav*, badly, drowning, buried, up to (his|the), to the hilt, a lot, lots, loads, heaps, plenty, pile, mountain, fortune, big, large, huge, hefty, massive",
  "serious, sizeable, substantial, small, tiny, little, hardly, barely, no debts?, debt free, (nearly|almost|all) paid off, (is|are) in debt, behind on, struggl*",
  "a fair (bit|amount), maxed",
);

export const SAYINGS = vocabulary(
  "(is|am|are) (not )?(pretty |quite |very |fairly |basically |flat |a bit |nearly |exactly |rather |hardly )?(broke|skint|loaded|flush|wealthy|rich|well off|comfortably off|well heeled|hard up|cashed up|minted|overdrawn|overextended|in the red)",
  "cash (poor|rich|strapped), strapped for cash, (short|low|tight) (of|on) (cash|money|savings|funds|a bob), deep pockets, piggy bank, rolling in (it|money|cash)",
  "pay ?che* to (pay ?che*|the next), hand to mouth, make ends meet, money is no (object|problem), (can|could) (easily|comfortably) afford",
  "(money|cash) is (pretty |a bit |very |quite |rather )?(tight|short), money's ~ tight, money's tight, financially ~ (comfortable|secure|stretched|strapped|sound), financially (comfortable|secure|stretched), sitting on ~ (fortune|pile|fat)",
);
export const MOTHERS_MONEY = vocabulary(
  "(mum|mom|mother|mam)('s)? ~ (money|savings|account|funds|cash|nest egg), (money|savings|funds) of his (mum|mom|mother), power of attorney",
);
export const GETS_AT = vocabulary(
  "access*, get at, draw*, dip*, use, using, borrow*, tap, control*, manag*, attorney, signatory, holds?, looks? after, available, fall back, run of",
);
export const SOMEONE_ELSE = vocabulary(
  "you, your, customers?, people, anyone, applicants?, borrowers?, (the|a|that) (firm|company|installer|director|business), they, their, she, her",
);
export const WITHHOLDS = vocabulary(
  "discuss*, shar(e|ing), disclos*, private, confidential, comment, not (going to )?(say|tell|answer|go into)",
);
