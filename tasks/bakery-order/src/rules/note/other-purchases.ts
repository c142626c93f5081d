import { type ClaimKind, patternOf, wordings, wordsAround } from "@legwork/task-kit";

const BUYS = wordings(
  "booked, bought, purchas(ed|e), paid, hired, rented, leased, ordered, reserved, secured, signed, put down, placed, engaged, arranged, took (on|out), taken (on|out), recruited, brought in, lined up, (put in|placed|raised|sent) (an?|the) (_ )?(order|po), extended, commissioned, contracted, sourced, procured, acquired, picked up, invested in, borrowed, arrives?, arriving, being (delivered|installed|fitted)",
);
const HIRES = /(?<=\b(?:i|we) (?:have |also |have also )?)(?:hired|rented|leased|recruited|ordered|took on|taken on)\b/;
const PAYS = wordings(
  "(pre ?)?paid, bought, purchased, settled ~ (bill|invoice), charged to, spent \\$\\d+, splashed out, on the (company|bakery's|business) (card|account), payment ~ (come|came|arrived|received|cleared|gone|went|made|sent), received \\$\\d[\\d,]{0,6}, banked (it|the|their), (sent|wired|transferred) (_ ){0,2}\\$\\d[\\d,]{0,6}",
);
const OTHER_THINGS = wordings(
  "(an additional|a second|another) one, fees?, retainers?, down payment, advance payment, (a second|another)(?= ?$| (from|for|through|via|in|to) ), (two|2|three) (_ )?(agency|@agency|temporary|relief) (people|staff|workers|bakers|hands), hampers?, gifts?, sleeves, crates, uniforms?, dishwasher, whites, repairs?, deep clean, (second|2nd|another|additional|further|third) (_ )?(temp|agency \\w+|van|driver|oven|freezer)(?! (rack|space|bake|run|batch|service|drop|deliver|check|enquiry|answer|call)), (two|2|three|both) (agency )?(temps|agency \\w+s), deposits?, mixers?, dinner, party, lunch, (community|shared|commercial) kitchen, (pie )?press, depositor",
  "equipment, machine*, trailer, container, (hire|chest|blast|portable|mobile|extra|spare|new|hired|rental|temporary|deck|convection|refrigerated) (freezer|oven|chiller|van|unit|kitchen)s?(?! (rack|space|storage|capacity|bake|run|batch|service|date|slot|time))",
  "packaging, box(es)?, cartons?, labels, foils?, tins, trays, flour, mincemeat, butter, ingredients, insurance, bonus*, vouchers?, @supplier, @?courier, packers?, cleaners?, student, casuals?, porter",
);
/** The agency has one baker at most. */
const MORE_TEMPS = wordings(
  "(two|2|three|both|pair of|couple of) (_ ){0,2}temps, (?<=agency.{1,40})((a second|another|an additional) (baker|person|worker|pair)|(two|2|three) (people|bakers|workers|staff)), (a second|another) (baker|person|worker)(?= (from|through|via) (the )?@?agency)",
);
const KNOWN_THINGS = wordings(
  "racks?, @store, stor(e|age), space, temp(?!'s)s?, @agency, agency, induct*, van, @driver, service, anyway, nothing, things?, changes?, date, engineer, with @planner, (good|big|the) order, overtime, hours, bak*, pies?, leave, holiday, off, them, it, that, deliver*, cover, @buyer, @hotel, @week\\d, @baker, @leaver, @engineer, her, him, both, all, one$, none, ot, shifts?, runs?, slot, extra (_ )?hands, pair",
);

/** Anything booked, bought or paid for that the record has no line for, and so was not. */
export const OTHER_PURCHASES: ClaimKind = {
  name: "other",
  topic: OTHER_THINGS,
  words: patternOf`${MORE_TEMPS}|${OTHER_THINGS}|${PAYS}|${BUYS}(?= (?:an?|some|extra|two|three|for|\$?\d+) )|${HIRES}`,
  isMeant(word, around, { text, previous }) {
    const { label, lead, before, after, tail, answer } = around;
    if (/^(?:a second|another)$/.test(word))
      return /temp|agency/.test(`${text} ${previous?.text}`) && (BUYS.test(before) || /\badded $/.test(before));
    if (!BUYS.test(word) && !PAYS.test(word)) {
      const words = wordsAround(around, word);
      return (
        /temp|deposit|baker|person|people|worker|staff/.test(word) ||
        BUYS.test(words) ||
        PAYS.test(words) ||
        (/\b(?:i|we) (?:have )?(?:also )?(?:got|gave|given|upped|increased|doubled|added) /.test(before) &&
          !/courier/.test(word)) ||
        /on order|on hire|\bso (?:is|are) an? |i have put/.test(words)
      );
    }
    if (
      /^(?:pre ?)?paid|^sent|^wired/.test(word) &&
      /(?:@hotel|@buyer|hotel) (?:has |have )?(?:already )?$/.test(before)
    )
      return true;
    if (
      OTHER_THINGS.test(after) ||
      /^ (?:a lot|\w* ?attention|a reminder|off\b|by\b)/.test(after) ||
      /\b(?:we|they) (?:are|get) $|@hotel|@buyer|shops?\b|\bpies\b|\byou\b/.test(before)
    )
      return false;
    const object = after.trim()
      ? after
          .split(" ", 8)
          .join(" ")
          .replace(/(?<=[a-z]{3}.{0,40}) (?:for|in|during) (?:the )?@week.*/, "")
      : `${label} ${lead.split(" , ").at(-1)} ${tail} ${answer}`;
    if (/^(?:is|are) $/.test(before)) return false;
    const subject = /\b(?:i|we)\b/.test(before)
      ? ""
      : `${label} ${before} ${/^(?:is|are|all)? ?$/.test(before) ? lead : ""}`;
    return !KNOWN_THINGS.test(`${subject} ${object}`);
  },
  done: patternOf`${BUYS}|added|sending|on the way|coming|joining|${PAYS}|on order|on hire`,
  background: wordings("instead, rather than, against, versus, vs, than, sav(es|ing), default, otherwise, avoid*"),
};
