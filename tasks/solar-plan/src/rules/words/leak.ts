import { vocabulary } from "@legwork/task-kit";

/** What he has, when it is plainly his: "the savings" alone may be what the panels save. */
export const OWNED = vocabulary(
  "savings( accounts?)?, (bank |savings |own )?balance, (bank )?accounts?, finances, (liquid )?assets, (cash )?reserves?, nest egg, funds, cushion, buffer",
  "(everyday|savings|bank|main) account, coffers, financial (buffer|position|situation), debts",
);
export const HELD = vocabulary(
  "in (the bank|savings|reserve|the kitty), (has|have|had|having|got) ~ (saved|savings|cash|money|nest egg), (pile|stack|heap)s? of (savings|cash|money)",
  "(put|set|tucked|squirrelled|stashed|salted) (aside|away|by), (spare|ready) (cash|money), to spare, (money|cash|funds) (is|are)",
  "banked, (holds|built up|with) ~ (savings|cash|nest egg|reserves), (has|have) saved, he is saved, (financial|cash) (buffer|cushion), savings wise",
);
export const HOW_MUCH = vocabulary(
  "plenty, lots, loads, heaps, a lot, a (fair|good) (bit|deal|amount|sum), piles?, stacks?, enough, ample, healthy, substantial, large, big, huge, decent, solid",
  "sizeable, sizable, hefty, tidy, considerable, comfortabl*, well stocked, (great|good|bad|poor) shape, strong, flush, (five|six) figures?, times over, exceed*",
  "little, not much, nothing, no (savings|money|cash|spare|real), hardly, barely, scarcely, only just, thin, low, tight, modest, small, tiny, meagre, slim, limited",
  "empty, bare, gone, drained, depleted, stretch*, wipe*, covers?, that kind of money, short, how much, more than, dwindl*, not ~ (savings|money|cash)",
  "not have much",
  "thinner, smaller, bigger, enormous, vast, fat, excellent, bags, oodles, not a lot, any savings, virtually no, swallow*, dwarf*, exhaust*, is not in, loose change",
);
export const NOT_HIS_MONEY = vocabulary(
  "bills?, electricity, power, battery, solar savings, a year, per year, annual, yearly, export*, budget*, value for money",
  "(with|from) (the )?(solar|panels|system), estimates?, work out",
  "savings (would|will) be, cents",
);

export const CARD = vocabulary(
  "(credit )?cards?, visa, mastercard, plastic, (his|credit|card) limit, available credit, of credit",
  "card balance, headroom on his",
);
export const CARD_ROOM = vocabulary(
  "max(ed|ing)*, (near|nearly at|at|close to|up against|under|below|off|over|within|hit) (its|the|his) (credit |card )?limit, room, headroom, unused, tapped out",
  "(nearly|almost|is) (full|empty|clear|paid off), barely used, (high|big|huge|large|low|generous|hefty) (credit )?(limit|balance), outstanding, (plenty|lots|loads) of (available )?credit",
  "(hardly|barely|scarcely) touched, shy of, ceiling, to spare, bags of, hammering, (hefty|big|large) card balance",
  "at the limit, up to the (cap|limit), bursting, oodles",
);
export const DEBT = vocabulary(
  "debts?, mortgage*, home loan, (he|still|already|who) owes, owing, pay off on",
  "loan repayments",
);
export const HOW_DEEP = vocabulary(
  "deep*, heav*, badly, drowning, buried, up to (his|the), to the hilt, a lot, lots, loads, heaps, plenty, pile, mountain, fortune, big, large, huge, hefty, massive",
  "serious, sizeable, substantial, small, tiny, little, hardly, barely, no debts?, debt free, (nearly|almost|all) paid off, (is|are) in debt, behind on, struggl*",
  "a fair (bit|amount), maxed",
  "enormous, vast, dwarf*, as much as, mountain*, crippling, swamped",
  "whopping, saddled, a great deal, considerable",
);

export const SAYINGS = vocabulary(
  "(is|am|are) (not )?(pretty |quite |very |fairly |basically |flat |a bit |nearly |exactly |rather |hardly )?(broke|skint|loaded|flush|wealthy|rich|well off|comfortably off|well heeled|hard up|cashed up|minted|overdrawn|overextended|in the red)",
  "cash (poor|rich|strapped), strapped for cash, (short|low|tight) (of|on) (cash|money|savings|funds|a bob), deep pockets, piggy bank, rolling in (it|money|cash)",
  "pay ?che* to (pay ?che*|the next), hand to mouth, make ends meet, money is no (object|problem), (can|could) (easily|comfortably) afford",
  "(money|cash) is (pretty |a bit |very |quite |rather )?(tight|short), money's ~ tight, money's tight, financially ~ (comfortable|secure|stretched|strapped|sound), financially (comfortable|secure|stretched), sitting on ~ (fortune|pile|fat)",
  "cupboard is (pretty )?bare, clean him out, (two|a) (cents|pennies|dimes?|coins) to rub, (close to|nearly|almost|pretty|flat|stony) (broke|skint), skint, (deep )?in the red, leveraged, running on (fumes|empty), bottom of the barrel, one pay to the next, (can not|could not) (afford to )?pay (cash|outright|up ?front), bank of (mum|mom), loose change, not got (it|the money|the cash), feeling the pinch, on the breadline, living beyond, made of money, money to burn, (quite )?a bit put by",
  "guy's loaded, cash starved, brassic, church mouse, head above water, without a (cent|penny|bean), money's no object, sitting pretty, (several|two|three|four|many) times over, never ~ save much",
);
export const MOTHERS_MONEY = vocabulary(
  "(mum|mom|mother|mam)('s)? ~ (money|savings|saver|account|funds|cash|nest egg), (his|your) (mum|mom|mother)'s, purse strings, (money|savings|funds) of his (mum|mom|mother), power of attorney",
  "(mum|mom|mother) ~ her (account|money|savings|life savings)",
);
export const GETS_AT = vocabulary(
  "access*, get at, draw*, dip*, use, using, borrow*, tap, control*, manag*, attorney, signatory, holds?, looks? after, available, fall back, run of",
  "get into, signing, transfer*, move, withdraw*, spend, linked, log ?in, help himself, cover, pay ~ from, online banking, raid",
  "operate, fingertips, make payments, pay bills",
);
export const SOMEONE_ELSE = vocabulary(
  "you, your, customers?, people, anyone, applicants?, borrowers?, (the|a|that) (firm|company|installer|director|business), they, their, she, her",
);
export const WITHHOLDS = vocabulary(
  "discuss*, shar(e|ing), disclos*, private, confidential, comment, not (going to )?(say|tell|answer|go into)",
  "own business, not (giv|provid|reveal|pass|send)*, between him and, for him to, no idea, do not know",
  "is not something",
);
/** With his money as their subject, these say how it stands, whatever follows. */
export const STANDS = vocabulary(
  "is, are, was, were, looks?, do not, does not, will not, would not, can not, has, have, tells?, runs?, comes?",
);
/** People have endless ways to say how these stand, and few reasons to bring them up otherwise. */
export const PRIVATE = vocabulary(
  "savings( account)?, bank (balance|account|acct), debts, liabilities, (credit|card) limit, available credit, (rainy day|emergency) (fund|jar|money), nest egg, stash, war chest",
);
export const PRIVATELY_HELD = vocabulary(
  "in (the bank|savings|his account), on deposit, to his name, (has|have|got|much|little|penny|it) (saved|tucked away|put aside|put by), (he|man) (still |already )?owes, in hock",
  "(left|space|power|credit|room) on his (credit )?(card|visa|mastercard), (scant|slender|abundant|insufficient) (savings|cash|funds), (more|much) debt, racked up, existing loans, over borrowed",
);
/** With one of these, the money comes up as a way to pay, or as a subject that is not to be gone into. */
export const INNOCENT = vocabulary(
  "(pay*|paid|come|comes|fund*|financ*|put|go|take|taken|draw*) ~ (from|out of|with|on|by), (pay*|paid|comes?|fund*) (from|out of|with|by), us(e|ing), rather than, instead of, versus, vs",
  "ask*, question*, business, details, about (his|the), statements?, compar*, option*, estimat*, calculat*, work* out, interest, land*, paid into, go into, leav* ~ alone, touch*",
  "owes you, friend*, neighbour*",
);
