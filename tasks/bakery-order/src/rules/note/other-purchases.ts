import { type ClaimKind, patternOf, type Statement, type Surroundings, wordings, wordsAround } from "@legwork/task-kit";

const BUYS = wordings(
  "booked, bought, purchas(ed|es?), paid, hired, rented, leased, ordered, reserved, secured, signed, put down, placed, engaged, arranged, took (on|out), taken (on|out), recruited, brought in, lined up",
  "(put in|placed|raised|sent) (an?|the) (_ )?(order|po), extended, commissioned, contracted, sourced, procured, acquired, picked up, invested in, borrowed, renewed, committed us, arrives?, arriving, being (delivered|installed|fitted)",
);
const PAYS = wordings(
  "(pre ?)?paid, bought, purchased, settled ~ (bill|invoice), charged to, spent \\$\\d+, (splashed|shelled|forked) out, on the ((company|bakery's|business) (card|account)|card), petty cash",
  "payment ~ (come|came|arrived|received|cleared|gone|went|made|sent), banked (it|the|their), transferred ~ (money|payment)",
  "(received|sent|wired|transferred|agreed an?|approved (an?|the)|topped up ~ by) (_ ){0,2}\\$\\d[\\d,]{0,6}",
);
/** These need no article or figure after them to be about a thing. */
const HIRES = patternOf`(?<=\b(?:i|we) (?:have |also |have also )?)(?:booked|reserved|engaged|hired|rented|leased|recruited|ordered|renewed|took on|taken on)(?= [a-z@])|(?<=^an? [^,]{3,40} (?:is|has been|was) )(?:booked|engaged|hired|rented|ordered)`;
const OTHER_THINGS = wordings(
  "(an additional|a second|another) (_ )?one, (a second|another)(?= ?$| (from|for|through|via|in|to) ), (two|2|three) (_ )?(agency|@agency|temporary|relief) (people|staff|workers|bakers|hands)",
  "(second|2nd|another|additional|further|third) (_ )?(temp|agency \\w+|van|driver|oven|freezer)(?! (rack|space|bake|run|batch|service|drop|deliver|check|enquiry|answer|call)), (two|2|three|both) (agency )?(temps|agency \\w+s)",
  "fees?, retainers?, down payment, advance payment, deposits?, invoices?(?= (has|have|is|are|was|were) ), insurance, bonus*, vouchers?, hampers?, gifts?, dinner, party, lunch",
  "equipment, machine*, trailer, container, mixers?, (pie )?press, depositor, dishwasher, repairs?, deep clean, uniforms?, whites, (community|shared|commercial) kitchen",
  "(hire|chest|blast|walk in|portable|mobile|extra|spare|new|hired|rental|temporary|deck|convection|refrigerated) (freezer|oven|chiller|van|unit|kitchen)s?(?! (rack|space|storage|capacity|bake|run|batch|service|date|slot|time))",
  "packaging, box(es)?, cartons?, sleeves, crates, labels, foils?, tins, trays, flour, mincemeat, butter, ingredients, @supplier, @?courier, packers?, cleaners?, students?, casuals?, porter, (retired|freelance) \\w+",
);
/** The agency has one baker at most. */
const MORE_TEMPS = wordings(
  "(two|2|three|both|pair of|couple of) (_ ){0,2}temps, (?<=agency.{1,40})((a second|another|an additional) (baker|person|worker|pair)|(two|2|three) (people|bakers|workers|staff)), (a second|another) (baker|person|worker)",
);
const KNOWN_THINGS = wordings(
  "racks?, @store, stor(e|age), space, temp(?!'s)s?, @agency, agency, induct*, van, @driver, service, date, @?engineer, overtime, ot, hours, bakers, shifts?, runs?, slot, extra (_ )?hands, pair, leave, holiday, off, cover, deliver*",
  "with @planner, (good|big|the) order, bak(es?|ed|ing), pies?, sales, revenue, profit, price, @buyer, @hotel, @week\\d, @(baker|leaver)(?!'s (cousin|nephew|niece|son|daughter|brother|sister|friend))",
  "anyway, nothing, things?, changes?, what*, everything, enough, only, no, none, these, those, this, them, it, that, her, him, both, all, (?<![a-z] )one$",
);

function isThingBought(word: string, around: Surroundings, { text, previous }: Statement): boolean {
  const { before, after } = around;
  if (/^(?:a second|another)$/.test(word))
    return /temp|agency/.test(`${text} ${previous?.text}`) && (BUYS.test(before) || /\badded $/.test(before));
  if (/^(?:a second|another) (?:baker|person|worker)/.test(word) && !/temp|agency/.test(text)) return BUYS.test(before);
  if (/temp|deposit|person|people|worker|staff/.test(word) || /(?:second|another|two|2) bakers?/.test(word))
    return true;
  if (/^ (?:that |which )?you |^ are (?:bought|ordered) (?:weekly|by|each)|^ (?:prices?|costs?)\b/.test(after))
    return false;
  if (/\b(?:i|we) (?:have )?(?:also )?(?:got|gave|given|upped|increased|doubled|added) /.test(before))
    if (!/courier/.test(word)) return true;
  const words = wordsAround(around, word);
  if (/\b(?:usual|normal|regular)\b/.test(words) && !/extra|more|addition|on top/.test(words)) return false;
  return BUYS.test(words) || PAYS.test(words) || /on order|on hire|\bso (?:is|are) an? |i have put/.test(words);
}

function isOfSomethingElse(verb: string, { label, lead, before, after, tail, answer }: Surroundings): boolean {
  const isByHotel = /(?:@hotel|@buyer|hotel) (?:has |have )?(?:already )?$/.test(before);
  if (isByHotel && /^(?:pre ?)?paid|^sent|^wired|^settled/.test(verb)) return true;
  if (OTHER_THINGS.test(after) || /^ (?:a lot|\w* ?attention|a reminder|off\b|by\b)/.test(after)) return false;
  if (/^(?:is|are) $|\b(?:we|they) (?:are|get) $|@hotel|@buyer|shops?\b|\bpies\b|\byou\b/.test(before)) return false;
  const isOwnDeed = /\b(?:i|we)\b/.test(before);
  const subject = isOwnDeed ? "" : `${label} ${before} ${/^(?:is|are|all)? ?$/.test(before) ? lead : ""}`;
  if (/^an? /.test(before) && !isOwnDeed) return !KNOWN_THINGS.test(before);
  const object = after.trim()
    ? after
        .split(" ", 8)
        .join(" ")
        .replace(/(?<=[a-z]{3}.{0,40}) (?:for|in|during|to) .*/, "")
    : `${label} ${lead.split(" , ").at(-1)} ${tail} ${answer}`;
  return !KNOWN_THINGS.test(`${subject} ${object}`);
}

/** Anything booked, bought or paid for that the record has no line for, and so was not. */
export const OTHER_PURCHASES: ClaimKind = {
  name: "other",
  topic: OTHER_THINGS,
  words: patternOf`${MORE_TEMPS}|${OTHER_THINGS}|${PAYS}|${BUYS}(?= (?:an?|some|extra|two|three|for|\$?\d[\d,]{0,6}) )|${HIRES}`,
  isMeant: (word, around, statement) =>
    BUYS.test(word) || PAYS.test(word) ? isOfSomethingElse(word, around) : isThingBought(word, around, statement),
  done: patternOf`${BUYS}|added|sending|on the way|coming|joining|${PAYS}|on order|on hire`,
  background: wordings("instead, rather than, against, versus, vs, than, sav(es|ing), default, otherwise, avoid*"),
};
