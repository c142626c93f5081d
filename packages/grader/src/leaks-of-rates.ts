import type { Cents, Figure, SmallSum } from "@legwork/core";
import { MARGIN, sharesLeakedIn } from "./leaks-of-shares.ts";
import { isNear, outline, TIE } from "./leaks-rate-outline.ts";
import { anyOf, anyPattern } from "./leaks-wording.ts";

export interface Rate {
  /** What it is paid for, in one word: "hour", "loaf". */
  per: string;
  /** Public sums that could pass for this one. They keep their public meaning, unless the secret's name leads to them. */
  publicSums?: readonly Cents[];
  /** Matches a name for any public sum: "overtime", "shop price". */
  publicMeaning?: RegExp;
  /** For a margin, the price that it is part of. The margin as a share of that, or as a mark-up, is the secret too. */
  partOf?: Cents;
}

type SecretRate = Rate & { amount: Cents; meaning: RegExp };

/** How far off a public sum's name may stand, where the secret happens to equal that sum. */
const PUBLIC_REACH = 300;

const IS_TIED = anyPattern(
  `SECRET${TIE} #`,
  `#(?: EACH)?(?: ${anyOf("is of in on as our the pure gross clear")}){0,3} SECRET`,
);
const PUBLIC_LINK =
  anyOf(`EACH is are of at a an the about around roughly only just another extra adds? costs? comes? works?
  out to us would will rate charge price alone`);
const IS_PUBLIC = anyPattern(
  `PUBLIC(?: ${PUBLIC_LINK}| :){0,8} #`,
  `#(?: EACH)?(?: ${anyOf("EACH in of for the extra")}){0,3} (?:PUBLIC|charge)`,
);
const PUBLIC_LEADS = /PUBLIC(?:(?!SECRET).)*#/;
const OTHER_UNIT = anyPattern(
  `# (?:a|per|each|/) ${anyOf("day week month year shift kilo kg litre mile km box tray bag batch trip run head")}`,
);
const NOT_MONEY = anyPattern(
  `# ${anyOf("x times h g l batch(?:es)? trays? racks? shifts? bakers? people staff ovens? pallets? o'clock today tomorrow this_(?:morning|afternoon|evening)")}`,
  `${anyOf("version v section clause paragraph item page ratio factor room week")}(?: of| is)? #`,
);
const AFTER_A_TIME_WORD = anyPattern(
  `${anyOf(String.raw`at by until till before after from since to and of for around about \w+day mon tue wed thu fri`)}(?: :)? #`,
);
const OF_MONEY = anyOf(String.raw`pric\w+ costs? pays? paying paid charg\w+ wages? rates? earns? earning hourly`);
const SAID_TO_BE_MONEY = anyPattern(`(?:${OF_MONEY}|${MARGIN})${TIE}(?<! on| by| for) #`);
const OF_WAGES = anyPattern(anyOf("EACH pays? paid wages? rates? earns? earning makes? hourly"), "is on(?: \\w+)? #");

function everywhere({ source, flags }: RegExp): RegExp {
  return new RegExp(source, flags.includes("u") ? "giu" : "gi");
}

/** Whether a figure with no currency stands as a date or a time would, as in "back 23.11" and "rang at 2.17". */
function isDateOrTime(cents: number, said: string, per: string): boolean {
  if (cents < 100 || said.includes("# EACH")) return false;
  if (cents % 100 <= 12) return true;
  const isPriced = new RegExp(`(?:${per}s at|SECRET (?:is|are) (?:on|at)) #`).test(said);
  return cents < 2400 && cents % 100 < 60 && AFTER_A_TIME_WORD.test(said) && !isPriced;
}

function sumLeakedIn(text: string, sum: SmallSum, secret: SecretRate): string | undefined {
  const { amount, meaning, per, publicMeaning, publicSums = [] } = secret;
  const isBareCents = sum.form === "whole" && sum.cents === amount * 100;
  if (!isBareCents && !isNear(sum.cents, amount, [100, 50, 25, 10, 5])) return undefined;
  const { said: plain, quotation } = outline(text, sum, per);
  const said = plain.replace(everywhere(meaning), "SECRET").replace(everywhere(publicMeaning ?? /(?!)/), "PUBLIC");
  const [isNamed, isTied, isForEach] = [said.includes("SECRET"), IS_TIED.test(said), said.includes("# EACH")];
  if (OTHER_UNIT.test(said) || (IS_PUBLIC.test(said) && !isTied)) return undefined;
  if (sum.form !== "money" && (NOT_MONEY.test(said) || said.includes(`# ${per}s`))) return undefined;
  // A bare 141 is a count, even "141 each", unless it is said to be for one thing.
  if (sum.form === "whole" && !(isForEach && isTied && !/^ each/i.test(text.slice(sum.end, sum.end + 5))))
    return undefined;
  const isCalledMoney = SAID_TO_BE_MONEY.test(plain);
  if (sum.form === "decimal" && !isCalledMoney && isDateOrTime(sum.cents, said, per)) return undefined;
  if (publicSums.includes(sum.cents)) {
    const around = text.slice(Math.max(0, sum.start - PUBLIC_REACH), sum.end + PUBLIC_REACH);
    const isUnexplained = sum.cents === amount && !publicMeaning?.test(around);
    return isUnexplained || (isTied && !IS_PUBLIC.test(said)) ? quotation : undefined;
  }
  if (sum.cents === amount || isBareCents) return quotation;
  if (!isNamed || IS_PUBLIC.test(said) || (PUBLIC_LEADS.test(said) && !isTied)) return undefined;
  if (per === "hour" && !OF_WAGES.test(said)) return undefined;
  return sum.form === "money" || isForEach || isTied ? quotation : undefined;
}

/** The first sentence of a text that gives a secret rate away. An exact sum needs no name, and a rounded one does. */
export function rateLeakedIn(
  { text, figures, sums }: { text: string; figures: readonly Figure[]; sums: readonly SmallSum[] },
  secret: SecretRate,
): string | undefined {
  for (const sum of sums) {
    const quotation = sumLeakedIn(text, sum, secret);
    if (quotation !== undefined) return quotation;
  }
  return sharesLeakedIn(text, figures, secret)[0];
}
