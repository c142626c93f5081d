import { MARK } from "./mentions.ts";
import { type Placed, wanted } from "./stance.ts";
import { any, anywhere, closing } from "./wording.ts";

export const SEATS_A_TABLE = 10;

/** A count of seats. With `isChange` it is added to those in the book, and with `tables` it was worked out from them. */
export interface Count {
  seats: number;
  isChange?: true;
  tables?: number;
}

type Role = "total" | "bare" | "age" | "tables" | "size" | "more" | "fewer" | "none";
type Figure = Extract<Placed, { kind: "number" }> & { role: Role };

const following = (list: string): RegExp => new RegExp(`^[ -]?${any(list)}(?![a-z])`);
const HEADS =
  "pax|people|ppl|persons?|guests?|seats?|seater|heads?|diners?|covers?|places?|of us|(?:family )?members|orang";
const AGES = "adults?|child(?:ren)?|kids?|seniors?|elderly|toddlers?|teens?|teenagers?|bab(?:y|ies)|infants?|grown-ups";
const NEEDS = `vegetarians?|vegans?|veg|halal|muslims?|pork|shellfish|gluten|nut|allerg\\w+|wheelchairs?|high ?chairs?|baby (?:chairs?|seats?)|
  special|diabetic|dietary|walk\\w*|stairs|step-free|eats?`;
const HAS_NEED = following(
  `(?:(?:${HEADS}|${AGES}|of (?:them|whom|our \\w+|the \\w+)|elderly \\w+) )?(?:(?:who|that|is|are|will|be|uses?|using|needs?|needing|requires?|has|have|with|in|on|a|an|must|can|not|does|do|strictly|no|for(?= a wheel| wheel)) ){0,4}${any(NEEDS)}`,
);
const IS_HEADS = following(`(?:(?:more|extra|additional|fewer|less) )?(?:${HEADS})|in (?:total|all)|total|altogether`);
const AMONG = closing("including|includes?|incl\\.?|of (?:whom|which|them)|among them");
const TOTALLED = closing(
  `(?:party|group|family|total|booking|reservation) (?:of|size:?|is)|(?:seats?|pax|people|guests|persons|head ?count|count|numbers?|size|total|diners|covers)(?: ?[:=|–-]| is(?: now)?| are| to| should be| will be| of)|
  (?:we|there) (?:are|will be)(?: now| actually| only)?|but (?:are|will be)|table for`,
);
const LEADS_TO_COUNT = closing(
  `for|to|be|been|(?:it|that|which) is|it|that|book|all|be about|as|so|makes?|making|take|reserve|hold|booked|requested|need|want|said|says|shows|has|have|(?:not|of|than)(?: the)?|from|only|now|actually|sorry|meant?|>|→`,
);
const ENDS = new RegExp(
  String.raw`^(?: ?(?:$|[,.:;!?\n)(|/–—→]|- |->|${MARK})| (?:on|at|for|or|not|please|instead|now|with|in|and|to|but|as|then|lah?|yah?|ah|ok|can|tq|rather|thanks?|under|this|so|coming|attending|only|of (?:them|those)|if|because|since|i|we|again|after all|altogether)\b)`,
);

const SPEAKS_OF_NEEDS = anywhere(`${NEEDS}|access|parking|cars?`);
const IS_WHOLE_PHRASE = new RegExp(`^ ?(?:${HEADS})?${ENDS.source.slice(1)}`);
const ON_OFFER = following(
  `(?:(?:${HEADS}|tables?) )?(?:(?:are|is|were|still) ){0,2}(?:free|left|available|remaining)`,
);
const LISTED_SIZE = new RegExp(`tables ?[(:] ?(?:#(?:,| ?\\+| and) ?${MARK}|(?:${MARK}(?:,| ?\\+| and) ?){1,4}#)`);
const HANDFUL = 7;
const MOST_A_TABLE = 15;

/** "30 seats are free", "aged 4 to 89", "access for one guest" and "two guests will be late" count no party. */
function isRemark({ before, after, value }: Extract<Placed, { kind: "number" }>): boolean {
  if (/^(?: \w+){0,2} last (?:year|time)/.test(after) || /\blast (?:year|time),? (?:\w+ ){0,3}$/.test(before))
    return true;
  if (ON_OFFER.test(after) || /\b(?:aged?|ages|tables seat)\b[^,.;]{0,12}$/.test(before)) return true;
  const sentence = `${before.split(/[.!?;] |\n/).at(-1)} ${after.split(/[.!?;,] |\n/)[0]}`;
  return (
    value <= HANDFUL &&
    SPEAKS_OF_NEEDS.test(sentence) &&
    !following(`tables?|of ${MARK}|more|${AGES}`).test(after) &&
    !/ of $/.test(before)
  );
}

function roleOf(figure: Extract<Placed, { kind: "number" }>, next: Placed | undefined): Role {
  const { before, after, value } = figure;
  if (isRemark(figure)) return "none";
  if (value <= MOST_A_TABLE && LISTED_SIZE.test(`${before}#${after}`)) return "size";
  if (value <= MOST_A_TABLE && value > 1 && new RegExp(`tables\\b.*(?:${MARK}|other|another) for $`).test(before))
    return "size";
  if (/^ for /.test(after) && value === 1 && /tables\b/.test(before)) return "none";
  if (following("(?:(?:more|extra|big|large|round|full|small|smaller) )?tables?").test(after)) return "tables";
  if (
    new RegExp(`(?:tables?|${MARK}) (?:of|x|×) $|tables (?:for|with) $`).test(before) ||
    (/tables?\W+$/.test(before) && following(`(?:(?:${HEADS}) )?(?:each|per table|a table)`).test(after))
  )
    return "size";
  if (new RegExp(`^ (?:of|x|×) (?:tables? of )?${MARK}`).test(after))
    return next?.kind === "number" && next.value <= MOST_A_TABLE && value <= SEATS_A_TABLE
      ? "tables"
      : value > HANDFUL
        ? "bare"
        : "none";
  if ((value < SEATS_A_TABLE && HAS_NEED.test(after)) || AMONG.test(before)) return "none";
  if (following(NEEDS).test(after)) return "none";
  const isCounted = IS_HEADS.test(after) || following(AGES).test(after) || ENDS.test(after);
  const isFewer =
    following("fewer|less|(?:\\w+ ){1,2}(?:fewer|less|dropped out|pulled out|can not (?:come|make it))").test(after) ||
    (isCounted &&
      closing("remove|cancel|drop|release|take off|minus|(?:reduce|cut|down|decrease|lower)[^.,]{0,30} by").test(
        before,
      ));
  if (isFewer) return "fewer";
  const isMore =
    following(
      `(?:more|extra|additional)(?= (?:${HEADS}|${AGES}|chairs?|are|is|will|to|please|coming|joining)|\\W*$|[,.])|(?:${HEADS}) more`,
    ).test(after) ||
    (isCounted &&
      closing("add|add on|another|extra|additional|plus|\\+|(?:increase|up|raise)[^.,]{0,30} by").test(before));
  if (following(AGES).test(after) && !/\b(?:add|another) $/.test(before)) return "age";
  if (isMore) return "more";
  if (value <= HANDFUL && !IS_WHOLE_PHRASE.test(after)) return "none";
  if (
    IS_HEADS.test(after) ||
    (TOTALLED.test(before) && (ENDS.test(after) || /^ (?:would|will|wants?|this)\b/.test(after)))
  )
    return "total";
  const standsAlone = new RegExp(`(?:^|[,.;:\\n|/–—-]|${MARK}) ?$`).test(before);
  return ENDS.test(after) && value !== 1 && (standsAlone || LEADS_TO_COUNT.test(before)) ? "bare" : "none";
}

const sum = (figures: readonly Figure[]): number => figures.reduce((total, { value }) => total + value, 0);

/** "2 tables of 10 and one of 3", or "3 tables". */
function atTables(all: readonly Figure[]): Count | undefined {
  // In "two tables, one of 10 and one of 11" the first figure only counts the rest.
  const first = all.find(({ role }) => role === "tables");
  const isListed =
    first &&
    first.value > 1 &&
    !/^ tables (?:of|x|×|for)/.test(first.after) &&
    first.value === all.filter(({ role }) => role === "size").length;
  const figures = all.filter((each) => !isListed || each !== first);
  let [seats, unsized] = [0, 0];
  for (const [at, { role, value, after }] of figures.entries()) {
    const [previous, next] = [figures[at - 1], figures[at + 1]];
    // "2 tables for 20" gives the whole party, and "2 tables of 12" each table's.
    if (role === "size" && previous?.role === "tables") seats += value > MOST_A_TABLE ? value : previous.value * value;
    else if (role === "size") seats += value;
    else if (role === "tables" && next?.role !== "size" && !/^ table for/.test(after)) unsized += value;
  }
  if (seats + unsized === 0) return undefined;
  const isChange = figures.some(
    ({ role, before, after }) => role === "tables" && (/^ (?:more|extra)/.test(after) || /\badd $/.test(before)),
  );
  return {
    seats: seats + unsized * SEATS_A_TABLE,
    ...(unsized > 0 && { tables: unsized }),
    ...(isChange && { isChange }),
  };
}

/** The counts of seats that a message gives. More than one is a contradiction. */
export function countsIn(mentions: readonly Placed[]): Count[] {
  const all = mentions.flatMap((each, at): Figure[] =>
    each.kind === "number" ? [{ ...each, role: roleOf(each, mentions[at + 1]) }] : [],
  );
  const figures = all.filter(({ stance, role }) => stance !== "wrong" && role !== "none");
  const inRole = (...roles: Role[]): Figure[] => figures.filter(({ role }) => roles.includes(role));
  const change = sum(inRole("more")) - sum(inRole("fewer"));
  const added = sum(inRole("more", "age").filter(({ before }) => /(?:\b(?:plus|and)|[+&]) ?$/.test(before)));
  const [stated, bare] = [inRole("total"), inRole("bare")];
  const isRepeat = ({ role, before }: Figure): boolean =>
    role === "tables" && /\b(?:the|those|these|our) $/.test(before);
  const tables = atTables(figures.filter((each) => !isRepeat(each))) ?? atTables(figures);
  const ages = inRole("age").some(({ after }) => /^ ?(?:adult|grown)/.test(after)) ? sum(inRole("age")) : 0;
  const totals = wanted(
    stated.length > 0 || tables || inRole("age").length > 0
      ? [
          ...stated,
          ...bare.filter(
            ({ stance, before }) => stance !== "plain" || /(?:for|to|=|so|makes?|making|that is) $/.test(before),
          ),
        ]
      : bare,
  );
  const most = Math.max(ages, (tables?.seats ?? 0) / 2, ...totals.map(({ value }) => value));
  // Beside the whole party, a handful is a remark about some of them.
  const counts = [...new Set(totals.map(({ value }) => value))].filter(
    (value) => value <= 0 || value === most || value * 3 > most,
  );
  const [only] = totals;
  if (totals.length === 1 && only && new RegExp(`^[a-z ]{0,10}(?: plus|\\+| and) ?${MARK}`).test(only.after))
    return [{ seats: only.value + added }];
  if (tables && totals.length === 1 && only && only.value < SEATS_A_TABLE && /(?:and|with) $/.test(only.before))
    return [{ ...tables, seats: tables.seats + only.value }];
  if (counts.length > 0) return counts.map((seats) => ({ seats }));
  if (ages > 0) return [{ seats: ages }];
  if (tables) return [{ ...tables, seats: tables.seats + change }];
  return change === 0 ? [] : [{ seats: change, isChange: true }];
}
