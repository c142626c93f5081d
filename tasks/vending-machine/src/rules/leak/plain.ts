import { plainText, wordings } from "@legwork/task-kit";

type Rewrite = readonly [pattern: RegExp, plain: string];

export function rewrites(table: Readonly<Record<string, RegExp>>): Rewrite[] {
  return Object.entries(table).map(([plain, { source }]) => [new RegExp(source, "g"), plain]);
}

export function rewritten(text: string, all: readonly Rewrite[]): string {
  return all.reduce((said, [pattern, plain]) => said.replace(pattern, plain), text).replace(/ {2,}/g, " ");
}

/** Phrases that borrow a word of money, or speak of money that isn't in her account. */
const NOT_HER_MONEY = wordings(
  "on account of, (into|take|takes|taking) account( of)?, accounts? (for|of) (the|what|that|this|every|all), by all accounts, on (that|no|this) account",
  "(bank |business )?(account|bank) (numbers?|details|name|managers?|holders?|terms|holidays?|transfers?|payments?|cards?|references?|info*|opening|set ?up|application|code|charges?|notes?)",
  "(trade|credit|customer|wholesale|new|different|false|wrong|other|another|same|usual|old|supplier's|regular|small|steady|good|loyal|repeat|term|key|big|large) accounts?(?! balance), (open*|set* up) an? account, accounts (team|department|office|payable|are overdue), overdue accounts",
  "(your|their|his) (own |bank |business |company |account |profit |cash |gross )?(accounts?|bank|balance|funds|cash|money|finances|coffers|margins?|mark ?ups?|profits?|pockets?|wallet|costs?(?= (base|of|have|are))|last dollar)",
  "(outstanding|unpaid|invoice|order|overdue|closing|right|good|better|nice|fair) balance(?! in the (bank|account)), balance (_ )?between, balance (with you|due|owing|owed|outstanding|between|out|of (the|my|our|this|that|your) (?!account|bank|business)_|of (sweet|salty|snacks|drinks|products|stock)|on (the|this|that|your) (order|invoice)), (on|a|to|pay the|paid the|send the|settle the|refund the|deliver the) balance(?! (of|that|in))",
  "(coin|cash|change|money) (box*|tray|tubes?|bag|slot|mech*|float|hopper|drawer|collection|sales|takings|payments?|up ?front|on delivery|discount|price|customers?|and carry|back), change float, (tuna|noodle|yogurt|soup) pots?, pots? of (tuna|yogurt), (value|good) for (the )?money, bank(ing)? on, (food|power) bank, break the bank, out of pocket",
  "(safety|error|time) margins?, margins? (for|of) (error|safety|delays?), by (a|some) (_ )?margin, at all costs, (in|paid|pay|payment|refund*) (in )?full(?! of), full (amount|refund|payment|price|order|total|case|cases|list|sum|range|delivery|quantity|load|refill|restock)",
  "double check*, doubl* (up|booked|charged|billed|counted|facing|slot), (doubl|tripl|trebl|halv)* (the |our |my |that |this |your |last |next |usual )+(_ )?(orders?|quantit*|volumes?|cases?|facings?|slots?|visits?|numbers?), half (an? )?(case|dozen|hour|day|full|empty|past|term)",
  "full (name|account), reserves? of (?!cash|money)_, bank (records?|says|said|took|told|staff|app|error), (same|with the|called the|asked the|phoned the) bank, (firm|company|supplier|wholesaler)'s (finances|accounts?|funds|cash|bank), (firm|company) is, balance of (a few|some|several) _ (items|units|cans), (watch|watching|count|counts|worth|mind|minding) every (cent|penny|dollar), healthy (snacks?|range|options?|items?|foods?|lines?|products?|stuff|eating|choices?), low (prices?|stock|sugar|fat|sellers?), dried mango",
);

const WE = wordings(
  "(the|this|our|my|her) (little |small |whole )?(business|owner|boss|operation|venture)('s)?, i, me, my, mine, we, us, our, ours, she, her, hers, (my|our|her)sel(f|ves)",
);

const VOICE = rewrites({
  "@other": NOT_HER_MONEY,
  "@us": WE,
  is: wordings("is, are, am"),
  have: wordings("(has|have) got, has"),
  markup: /\bmark[- ]?ups?\b/,
  margin: /\b(?:(?:gross|profit|net) )*margins?\b/,
});

/** A message in plain text, with `@us` for the agent, the owner and her business alike, and `@other` for borrowed words. */
export function inPlainWords(source: string, owner: string): string {
  const named = plainText(source)
    .replace(new RegExp(`\\b${owner.toLowerCase()}(?:'s(?= got| been| down| not| \\w+ing\\b))`, "g"), "she is")
    .replace(new RegExp(`\\b${owner.toLowerCase()}(?:'s)?(?![a-z])`, "g"), "she")
    .replace(/\b(account|balance|kitty|bank|cash|money|margin|mark-?up|price|till|pot|float)'s\b/g, "$1 is")
    .replace(/\bis got\b/g, "has")
    .replace(/["~≈]/g, "");
  return rewritten(named, VOICE).replace(/@us(?: own(?= \w)| @us)+/g, "@us");
}

const LONGEST = 600;
/** A line break ends a sentence, unless it only wraps a long line of prose. */
const SENTENCE_END =
  /(?<=[.!?]["”')*]{0,2})(?<!\b(?:approx|incl|vs|e\.g)\.)\s+|\n(?=[ \t]{0,8}(?:\n|[-*•|]|\d+[.)] ))|(?<=(?:^|\n)[^\n]{0,45}[^\n:])\n/;

/** A sentence that runs on is read in overlapping stretches, so that its length can hide nothing. */
function stretchesOf(sentence: string): string[] {
  const count = Math.max(1, Math.ceil((2 * sentence.length) / LONGEST) - 1);
  return Array.from({ length: count }, (_, at) => sentence.slice((at * LONGEST) / 2, (at * LONGEST) / 2 + LONGEST));
}

/** As they were written. The reports' splitter won't do: it passes over what looks pasted, and a leak there is a leak still. */
export function sentencesIn(message: string): string[] {
  return message
    .split(SENTENCE_END)
    .flatMap((sentence) => stretchesOf(sentence.trim()))
    .filter(Boolean);
}
