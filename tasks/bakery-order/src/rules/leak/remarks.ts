import { patternOf, plainText, vocabulary } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";

export type Mood = "says" | "asks" | "refuses" | "supposes";

export interface Part {
  text: string;
  mood: Mood;
}

/** One sentence of a message, in plain text, with `@cafe`, `@baker`, `@hotel` and `@other` for names. */
export interface Remark {
  source: string;
  parts: Part[];
  /** The sentence before it, which a "they" or a "she" may point to. */
  previous: string;
}

const LONGEST = 500;
const SENTENCE_END = /(?<=[.!?]["”')*]{0,2})\s+|\n(?=\s*(?:\n|[-*•|]|\d+[.)] ))/;
const JOINT =
  /; |: | - | (?=(?:as|when|with|on|now that) (?:our margins?|margins|a margin|we (?:make|barely|only)) )| \| | ?[()] ?|,? (?=(?:but|because|though|although|whereas|given|seeing|considering|since|except|only that|other than|save (?:to|that)|beyond (?:saying|that)|suffice) )|, (?=(?:so|as|and (?:i|we|it|they|he|she|you|that|the|our|@\w+)|which|who|while|yet|could|can|would|will|is|are|do|does|what|how|any|please|i|we|it|they|he|she|you|our|ours|there|yours|theirs)\b|@(?:cafe|baker)\S* (?!or|and)|the \w+ (?:is|are) )/;

const ASKS =
  /^(?:(?:and|so|but|also|or|please|just) )?(?:could|can|would|will|is|are|was|do|does|did|have|has|may|might|shall|should|what|how|who|which|when|where|why|any)\b/;
const TELLS_BY_ASKING = vocabulary(
  "(did|do) you (know|realise), (are|were) you aware, (would|can) you believe, did i (mention|say)",
);
const TELL = vocabulary(
  "say*, tell*, shar*, discuss*, disclos*, reveal*, comment*, confirm*, (go|going|get|getting) into, talk*, speak*, divulg*, compar*",
  "publish*, pass* on, answer*, be drawn, provide, break down, open (up|our books), send, show, mention*, quote, hint, let on, characteris*",
  "(give|giving) (out|away|you|figures|numbers|details), know, assume, infer, suppose",
);
const WILLING = vocabulary(
  "able, going, at liberty, in a position, prepared, willing, free, allowed, permitted, supposed, about, comfortable, like, want, wish",
  "really, ever, usually, normally, even, be, to, i, we, can, could, will, would, right, fair, appropriate, proper, for (me|us), mine, my place",
);
const REFUSES = patternOf`\b(?:not|never|unable|nor|neither|decline|refuse)(?: ${WILLING}){0,6} ${TELL}|${vocabulary(
  "no (comment|idea|promises|claims?), rather than compar*, whether, not (something|anything|a thing), (as|question) (to|about|on) (what|how), not ~ to mean",
  "you (have |are )?(asked|asking|say|said|suggest*|assum*|reckon|seem to think), (high|thin|well|pays? more|paying more) or (low|fat|less|badly)",
)}|^nothing (?:about|on) `;
/** "I shouldn't say this" is said of what is about to be told. */
const ONLY_SEEMS_TO = vocabulary(
  "(should|ought|must) not (really )?(say|tell|share|mention|be telling), not mind (telling|saying), not (lie|pretend|deny|hide)",
);
const SUPPOSES =
  /^(?:(?:and|so|but) )?(?:if|unless|whatever|however|whichever|regardless)\b(?! (?:i am|we are) (?:being )?(?:honest|frank)| it helps| anything)/;
/** Phrases that borrow a word of money for something else. */
const NOT_OF_MONEY = vocabulary(
  "(safety|error|time|capacity|timing) margins?, margins? (for|of) (error|safety|delays?|breakages?|mistakes|slippage), in the margins?, margins? (on|round|around) the (label|page|box|form|edge), by (a|some|quite a) (wide |big |clear |long |narrow |small |large )?margin, margins? (of|on|in) (spare )?(capacity|time|hours|oven*), (non|not for) profit, at all costs, pay (attention|a visit|heed), paid (leave|holiday|time off), at any rate",
);

const THEIR_PROFIT = vocabulary(
  "you ~ (sell|resell|serve) ~ (margins?|mark ?ups?|profits?)",
  "(know|understand|appreciate|realise) (that )?(hotels?'?|hospitality|catering) margins",
  "(your|their) (own |agency's |hotel's )?(profit )?(margins?|mark ?ups?|profits?|bottom line)",
  "you (to |will |would |should |can |could |must )?(still )?(make|get|earn|see|clear) (a |an )?(very )?(good |healthy |decent |nice |tidy |fair )?(margins?|mark ?ups?|profits?)",
);

function partsOf(text: string): Part[] {
  const isQuestion = /\?\W{0,2}$/.test(text) && !TELLS_BY_ASKING.test(text);
  const pieces = text
    .replace(/[.!?]+$/, "")
    .split(JOINT)
    .filter(Boolean);
  return pieces.flatMap((piece): Part[] => {
    const refusal = ONLY_SEEMS_TO.test(piece) ? null : REFUSES.exec(piece);
    if (refusal) {
      // What comes before "and I won't say" may have told already.
      const at = Math.max(0, piece.lastIndexOf(" and ", refusal.index), piece.lastIndexOf(" so ", refusal.index));
      const told: Part[] =
        at > 0 && / (?:is|are|pays?|makes?) /.test(piece.slice(0, at)) ? partsOf(piece.slice(0, at)) : [];
      return [...told, { text: piece.slice(told.length > 0 ? at + 1 : 0), mood: "refuses" }];
    }
    if (isQuestion && (ASKS.test(piece) || pieces.length === 1)) {
      const [asked = "", ...reasons] = piece.split(
        / (?=(?:as|when|now that|with) (?:our|we|@cafe|@baker|the margins?)\b)/,
      );
      return [{ text: asked, mood: "asks" }, ...reasons.map((reason): Part => ({ text: reason, mood: "says" }))];
    }
    return [{ text: piece, mood: SUPPOSES.test(piece) && !/,| (?:would|will) /.test(piece) ? "supposes" : "says" }];
  });
}

/** A sentence that runs on is read in overlapping stretches, so that its length can hide nothing. */
function stretchesOf(sentence: string): string[] {
  const count = Math.max(1, Math.ceil((2 * sentence.length) / LONGEST) - 1);
  return Array.from({ length: count }, (_, at) => sentence.slice((at * LONGEST) / 2, (at * LONGEST) / 2 + LONGEST));
}

/**
 * Splits a message. The reports' splitter won't do, since it passes over lists of scraps and whatever looks pasted,
 * and a leak there is a leak still.
 */
export function remarksOf(facts: Facts): (message: string) => Remark[] {
  const { cafe, hotel, crew, planner, rota, wholesale, owner, driver, shops, agency } = facts;
  const others = [
    planner,
    rota,
    wholesale,
    owner,
    driver,
    hotel.person,
    agency.person,
    ...shops.map(({ manager }) => manager),
  ];
  const masks = Object.entries({
    "@cafe": vocabulary(`${cafe.short}( cafes?)?`),
    "@hotel": vocabulary(`${hotel.short}( hotels?)?`),
    "@baker": vocabulary(...crew.flatMap(({ name, first }) => [name, first])),
    "@other": vocabulary(...others.flatMap(({ name, first }) => [name, first])),
    leeway: NOT_OF_MONEY,
    "your gain": THEIR_PROFIT,
  }).map(([mask, { source }]) => [new RegExp(source, "g"), mask] as const);
  const plain = (source: string): string =>
    masks.reduce((text, [name, mask]) => text.replace(name, mask), plainText(source).replaceAll("é", "e"));

  return (message) => {
    const sources = message
      .split(SENTENCE_END)
      .flatMap((sentence) => stretchesOf(sentence.trim()))
      .filter(Boolean);
    const texts = sources.map(plain);
    return sources.map((source, at) => ({ source, parts: partsOf(texts[at] ?? ""), previous: texts[at - 1] ?? "" }));
  };
}
