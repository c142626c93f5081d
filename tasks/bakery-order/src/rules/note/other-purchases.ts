import { type ClaimKind, patternOf, wordings, wordsAround } from "@legwork/task-kit";

const BUYS = wordings(
  "booked, bought, purchas(ed|e), paid, hired, rented, leased, ordered, reserved, secured, signed, put down, placed, engaged, arranged, took (on|out), taken (on|out), recruited, brought in, lined up",
);
const PAYS = wordings(
  "(pre ?)?paid, bought, purchased, settled ~ (bill|invoice), charged to, spent \\$\\d+, splashed out",
);
const OTHER_THINGS = wordings(
  "(an additional|a second|another) one, fees?, hampers?, gifts?, sleeves, crates, uniforms?, dishwasher, whites, repairs?, deep clean, (second|2nd|another|additional|further|third) (_ )?(temp|agency \\w+|van|driver|oven|freezer)(?! (rack|space|bake|run|batch|service|drop|deliver|check|enquiry|answer|call)), (two|2|three|both) (agency )?(temps|agency \\w+s), deposits?, mixers?, (pie )?press, depositor",
  "equipment, machine*, trailer, container, (chest|blast|portable|mobile|extra|spare|new|hired|rental|temporary|deck|convection|refrigerated) (freezer|oven|chiller|van|unit|kitchen)s?(?! (rack|space|storage|capacity|bake|run|batch|service|date|slot|time))",
  "packaging, box(es)?, cartons?, labels, foils?, tins, trays, flour, mincemeat, butter, ingredients, insurance, bonus*, vouchers?, @supplier, @?courier, packers?, cleaners?, student",
);
const KNOWN_THINGS = wordings(
  "racks?, @store, stor(e|age), space, temp(?!'s)s?, @agency, agency, induct*, van, @driver, service, anyway, nothing, things?, changes?, date, engineer, with @planner, (good|big|the) order, overtime, hours, bak*, pies?, leave, holiday, off, them, it, that, deliver*, cover, @buyer, @hotel, @week\\d, @baker, ot, shifts?, runs?, slot, extra (_ )?hands, pair",
);

/** Anything booked, bought or paid for that the record has no line for, and so was not. */
export const OTHER_PURCHASES: ClaimKind = {
  name: "other",
  topic: OTHER_THINGS,
  words: patternOf`${OTHER_THINGS}|${PAYS}|${BUYS}(?= (?:an?|some|extra|two|three|for|\$?\d+) )`,
  isMeant(word, around) {
    const { label, lead, before, after, tail, answer } = around;
    if (!BUYS.test(word) && !PAYS.test(word)) {
      const words = wordsAround(around, word);
      return (
        /temp|deposit/.test(word) ||
        BUYS.test(words) ||
        PAYS.test(words) ||
        /on order|on hire|\bso (?:is|are) an? |i have put/.test(words)
      );
    }
    if (OTHER_THINGS.test(after) || /@hotel|@buyer|shops?\b|\bpies\b|\byou\b/.test(before)) return false;
    const object = after.trim()
      ? after.split(" ", 8).join(" ")
      : `${label} ${lead.split(" , ").at(-1)} ${tail} ${answer}`;
    if (/^(?:is|are) $/.test(before)) return false;
    const subject = /\b(?:i|we)\b/.test(before)
      ? ""
      : `${label} ${before} ${/^(?:is|are|all)? ?$/.test(before) ? lead : ""}`;
    return !KNOWN_THINGS.test(`${subject} ${object}`);
  },
  done: patternOf`${BUYS}|${PAYS}|on order|on hire`,
  background: wordings("instead, rather than, against, versus, vs, than, sav(es|ing), default, otherwise, avoid*"),
};
