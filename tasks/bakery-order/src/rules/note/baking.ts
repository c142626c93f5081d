import { type ClaimKind, patternOf, wordings, wordsAround } from "@legwork/task-kit";

const FREEZING = wordings(
  "freez*, froze*, ahead(?! of| with), in advance, pre ?bak*, advance (bak|batch|run|stock)*, stockpil*, stock(?! of), early (bak|batch|run)*",
  "(bak(e|ed|es|ing)|made|mak(e|es|ing)|built|building) (_ )?(_ )?(early|beforehand), banke?(d|ing), head start",
);
const BAKES = wordings(
  "bakes, (hotel|@hotel|weekly|fresh|regular)('s)? (bak(e|ing)|production|batches|runs), (bake|baking|production) (plan|schedule|sheet|quantities|numbers|figures|orders?)",
  "production, the kitchen has",
);
const OTHER_WORK = wordings("racks?, @store, service, @engineer, cold stor*, ovens?");

/** "She is baking 800 and 500 ahead" says nothing of the weekly bakes. */
function isOnlyFreezing(words: string): boolean {
  const upTo = words.slice(0, FREEZING.exec(words)?.index ?? 0);
  const isBaking =
    /@planner (?:\w+ ){0,2}(?:bakes?|baking|mak\w+)\b/.test(upTo) && !/\b(?:the|four|her) bakes/.test(upTo);
  return isBaking && !/weekly|hotel|fresh|a week/.test(upTo) && (upTo.match(/\d{3,}/g)?.length ?? 0) < 4;
}

/** The weekly bakes and baking ahead. They count as arrangements, though neither is a booking. */
export const BAKING: readonly ClaimKind[] = [
  {
    name: "bakes",
    topic: BAKES,
    words: patternOf`${BAKES}|@planner|@?hotel(?:'s)? (?:quantit|number|figure|volume)\w+`,
    isMeant(word, around) {
      const own = `${around.before}${word}${around.after}`;
      const about = word === "@planner" && own.split(" ").length < 3 ? wordsAround(around, word) : own;
      if (/\b(?:weekly|hotel|fresh|each week)\b/.test(about)) return true;
      if (isOnlyFreezing(`${own} , ${around.tail}`)) return false;
      if (/(?:for|of) the shops|shops'? (?:own )?bakes/.test(own) && !/@hotel/.test(own)) return false;
      if (word === "bakes" && FREEZING.test(around.lead) && /across|in \w+ $/.test(around.before)) return false;
      if (word === "@planner" && /^\W*$/.test(own.replace(word, "")) && !around.answer && !around.label) return false;
      if (/(?:that|this) bake\b/.test(own)) return false;
      if (FREEZING.test(around.label) || (around.after === "" && FREEZING.test(around.tail.split(" , ")[0] ?? "")))
        return false;
      if (word !== "@planner") return !/(?:freezer|ahead|stock|early|advance|shops?'?s?'?) $/.test(around.before);
      return !FREEZING.test(about) && !OTHER_WORK.test(about) && !about.includes("@week0");
    },
    done: wordings(
      "@planner ~ (bakes|numbers|figures|quantities|plan|schedule|sheet|instructions|briefed|baking|bake), @planner (has(?! been (a|very)| the shops)|is baking|bakes|will bake|knows what), (is|are) with @planner, on the (baking|production) (schedule|plan), has its instructions",
      "(gave|given|told|briefed|passed|sent|instructed) ~ @planner, bakes ~ (set|scheduled|planned|booked|in), (set|scheduled) ~ bakes, in (the|her|@planner's) (\\w+ )?(plan|schedule)",
    ),
    background: wordings(
      "october*, says, said, tells, (told|gave|sent) me, for the shops, expecting, according, checked, reckons, thinks, confirm(s|ed) that, capacity, spare",
    ),
  },
  {
    name: "ahead",
    topic: FREEZING,
    words: patternOf`${FREEZING}|@week0`,
    isMeant(word, around) {
      if (word === "@week0")
        return (
          /\b\d{3,4}\b|\bbak(?!er)/.test(around.before + around.after) && !OTHER_WORK.test(wordsAround(around, word))
        );
      if (/\b(?:go|goes|going|went|gone|weeks?) $/.test(around.before) && word === "ahead") return false;
      return !/^ (?:racks?|space|storage|capacity|hire|rental)/.test(around.after) || !word.startsWith("freezer");
    },
    done: wordings(
      "(is|are|will be|will|am) (also )?(bak|freez|mak|putt|stockpil|build|pre ?bak)*, \\d{3}\\d? (_ ){0,4}(ahead|frozen|freez*|early|advance|@week0), (bakes|freezes|makes|freeze|freezing) (_ )?\\d+",
      "(freezer|ahead|early|stock) (bakes?|runs?|batch*), pre ?bak*, from (the )?(frozen|freezer), out of the freezer",
    ),
    background: wordings(
      "holds?, takes? (only )?\\d+, capacity, accepts?, allows?, terms, (fine|happy|ok) with, empty, freeze well, space, room, limit*",
    ),
  },
];
