import { any, anywhere, DAY, PRODUCT, SLOT } from "./patterns.ts";
import {
  ANY_VERB,
  COINS,
  FILLER,
  FINITE,
  NOT,
  OPENS_STATEMENT,
  PLAIN_WORDS,
  SPARED,
  STATES,
  SUBJECT,
  THE_REST,
  VERB,
  type Verb,
  WISH,
} from "./words.ts";

export interface Clause {
  gist: string;
  verb?: Verb;
  /** A `fragment` has no verb that gives it a mood: "cola in C1". A `statement` is background, and orders nothing. */
  mood: "command" | "wish" | "fragment" | "statement";
  isNegated: boolean;
}

const LEAD = `(?:${FILLER},? ){0,6}`;
const STARTS_ORDER = `${LEAD}(?:${NOT} ){0,2}${ANY_VERB}(?!\\w)|${LEAD}${NOT} (?:\\w+ )?(?:coin|cash)`;
const STARTS_STATEMENT = `(?:${SUBJECT} (?:\\w+ )?|(?:the )?[a-z]+ (?:[a-z]+ )?|(?:the )?[SP]_\\w+ )?(?:${FINITE}|should|needs?|can|stays?)\\b`;
const STARTS_DAY = `(?:(?:then|again|also|same|just) )?(?:on |for )?${DAY}(?!(?:\\w| at TIME| morning| too| as well| please|,| and ${DAY})*\\W*$)`;
const JOINT = String.raw`(?:,? (?:and then|and|then|plus)|[,:]| -) | ?\(`;
/** What comes after a colon is an order in its own right, unless one of these led up to it. */
const REPORTING = any(
  "current|now|has|have|holds|shows|sold|arriv|deliver|ordered|left|think|might|may |could|would be",
);
const BREAK = new RegExp(
  any(String.raw`; |,? (?:but(?! not| ${SPARED})|so(?! that)) |(?:${JOINT})(?=${STARTS_ORDER}|${STARTS_STATEMENT}|on the (?:first|second)\b)|
    (?<=(?:scratch|scrap|cancel|forget|ignore) that)(?:,| -|:) |(?<=${DAY}), (?=once |when |as |since |after |(?!D_|and |at |on |for |not |instead |rather )[^,]{1,60} ${DAY})|
    (?<!${DAY},?)(?:,? (?:and|then)|,) (?=${STARTS_DAY})|(?<=${DAY}),? and (?=(?:on )?${DAY},? (?:${STARTS_ORDER}))|
    (?<!same|soon|long|well|such|them|it|everything|else|rest|stays?|[SP]_\w+) (?=as ${SUBJECT}\b(?! (?:is|are)\W*$))| (?=because |since |so that |now that |if |unless |in case |as (?:they|it|the \w+) (?!(?:is|are|stands?)\b(?! (?:not|sell|out|empty|low))))|
    (?<=(?:^|, )(?:if|once|when|since|as|because|now that|given|thanks?) [^,]{1,120}), |(?:,? and|,) (?=(?:please |also )?(?:check|look|note|report|count|see|tell|wipe|clean|throw|rotate|send|text)\b)|(?<=^(?![^:]*(?:[SP]_|${REPORTING}))[^:]{0,200}\b${FINITE}\b[^:]{0,100}): (?=.*[SP]_)|: (?=how |what |when |whether )|(?<=${DAY}) and (?=(?!D_|on |again )[^,]{1,60} ${DAY})|
    (?<=^(?:hi |hello |hey )?[a-z]+),? (?=(?:could|can|would) you )|(?<=[\w)]) (?=please (?:${NOT} )?${ANY_VERB} )`),
  "g",
);
/** "A1: swap in oat bars" is one clause. */
const ONLY_SLOTS = new RegExp(
  `^(?:${DAY}: )?(?:(?:in|for|and|also) )?${SLOT}(?:(?:,| and|/) ?${SLOT})*(?: \\((?:currently |now )?${PRODUCT}\\))?$`,
);
/** "Cola and mints are low" is one clause too. */
const ONLY_NAMES =
  /^(?:[a-z ]* that |both )?(?:the )?(?:P_\w+(?:,? (?:and )?(?:the )?P_\w+)*|S_\w+(?:,? (?:and )?S_\w+)*)$/;
const COMMANDS = new RegExp(`^(?:(?:${FILLER}|${NOT}|in|for|${SLOT}|\\(${PRODUCT}\\)|hi|hello|hey)[ ,:-]*){0,12}$`);
const NEGATED = anywhere(NOT);
const OPENS_NEGATED = new RegExp(`^${LEAD}(?:(?:i|we|there) (?:will |is )?)?${NOT}(?!\\w)(?! more P_\\w+\\W+P_)`);
/** Where stock goes once it is out of a slot is his business. */
const PUTS_AWAY = anywhere(
  "(?:back )?(?:in|into|on|to) the store ?room(?<=(?:back|go|goes|return|returned|keep|leave|move|put(?! everything| all| what)) .{0,60})|back (?:in|into|to) (?:storage|stock)",
);
const WANTS = anywhere(
  "(?:i|we)(?: would)? (?:like|want|need|prefer|meant?) (?:[\\w']+ ){0,3}(?:[PSD]_\\w+|\\d+|coins?|everything|visit|you)|coins?|cash|rest|else|others?|not need you|enough|plenty|will do|off|usual|S_\\w+|D_\\w+",
);
const LISTS = new RegExp(`^(?:${DAY}: )?${SLOT}(?::| [-=→]) (?:\\d+ (?:x )?)?${PRODUCT}(?! ${FINITE}\\b)`);
const ASIDE = /\(([^()]{1,160})\)/g;
const RELATIVE = anywhere(
  `(?:that|which|whatever|what|anything|as|where|when|while) (?:the \\w+ |\\w+ )?(?:${FINITE}|needs?)(?: \\w+ing)?|${SUBJECT} (?:ordered|have|got)(?<!^.{0,12})`,
  "g",
);

/** "Bad week for the nachos" names a product, and is no order for it. */
function isRemark(gist: string, verb: Verb | undefined): boolean {
  if (
    /\b(?:nice|good|great|fine) (?:work|job)|well done|^last (?:D_\w+|week|time)\b|(?<!when |while |can |could |if |would |will )\byou (?:put|left|took|\w+ed)\b/.test(
      gist,
    )
  )
    return true;
  if (
    verb ||
    /S_/.test(gist) === /[PO]_/.test(gist) ||
    /^S_\w+(?::| [-=→])|→|:$|instead|please|wrong slot|\bnot\b/.test(gist)
  )
    return false;
  const strange =
    gist
      .replace(ASIDE, "")
      .match(/\b[a-z]{3,}\b/g)
      ?.filter((word) => !PLAIN_WORDS.has(word)) ?? [];
  return strange.length > 0 && !/^(?:sorry|actually|oops|correction|plus|and)\b/.test(gist);
}

function clauseOf(gist: string): Clause {
  const main = gist.replace(RELATIVE, (words, at) => (at === 0 ? words : " "));
  const found = VERB.exec(main);
  const verb = Object.entries(found?.groups ?? {}).find(([, words]) => words)?.[0] as Verb | undefined;
  const lead = main.slice(0, found?.index);
  const isNegated = (found ? NEGATED : OPENS_NEGATED).test(
    lead.replace(/^no\b ?[,-]|why not|, not [^,]*,?|\bno (?:rush|problem|worries)/, ""),
  );
  const isReport =
    /^\w+ed\b/.test(found?.[0] ?? "") ||
    new RegExp(`^ (?:${FINITE})\\b`).test(main.slice(lead.length + (found?.[0].length ?? 0)));
  const isCommand = found !== null && COMMANDS.test(lead) && !isReport;
  const isStated =
    !LISTS.test(main) && (STATES.test(main) || OPENS_STATEMENT.test(main) || /^(?:i|we|they|she|he) /.test(main));
  const isWish =
    (WISH.test(main) || /^S_\w+ is (?:now |for )?P_\w+(?:,? not .*| instead)?$/.test(main)) &&
    !OPENS_STATEMENT.test(main) &&
    !/^(?:i|we) (?:am|are|was|were|have|had)\b/.test(main);
  const isIdle =
    OPENS_STATEMENT.test(gist) || (PUTS_AWAY.test(main) && !/S_|\b(?:take|remove|empty|pull|clear)\b/.test(main));
  if (isIdle || (isWish && !verb && !WANTS.test(main))) return { gist, mood: "statement", isNegated };
  if (!isCommand && !isWish && isRemark(main, verb)) return { gist, mood: "statement", isNegated };
  const mood = isCommand ? "command" : isWish ? "wish" : isStated ? "statement" : "fragment";
  return { gist, ...(verb && { verb }), mood, isNegated };
}

/** Brackets that only explain are dropped, so that "(12 sold last week)" is neither a count nor a day. */
function withoutAsides(gist: string): string {
  return gist.replace(ASIDE, (whole, inside: string) => {
    const isKept =
      /^(?:was|replaces|currently) (?:the )?P_\w+$/.test(inside) || COINS.test(inside) || THE_REST.test(inside);
    if (isKept || !STATES.test(inside)) return whole;
    const [first = ""] = inside.split(/[,;] | - | (?:as|because|since) /);
    const limit = /\b(?:only|just|max|at most) \d+$/.exec(inside)?.[0];
    return STATES.test(first) ? (limit ? `(${limit})` : "") : `(${first})`;
  });
}

/** A sentence's gist, cut wherever another thing is ordered or stated. */
export function clausesOf(sentence: string): Clause[] {
  const gist = withoutAsides(sentence)
    .replace(/([SP]_\w+)(?:,| -)? which (?=should|gets|needs|can go|is to|are to|goes|becomes)/g, "$1; $1 ")
    .replace(/\b(?:do not|never) forget(?: to| about)?/g, "please")
    .replace(/(?:[.!?]| )+$/, "");
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of gist.matchAll(BREAK)) {
    const piece = gist.slice(start, index);
    const isSubject =
      ONLY_NAMES.test(piece) &&
      /^(?:,| and|, and) (?:the )?[SP]_\w+ (?:are|were|have|need|should|can|stay)\b/.test(
        gist.slice(index, index + 80),
      );
    if (joint !== "; " && (isSubject || ONLY_SLOTS.test(piece))) continue;
    pieces.push(joint.startsWith(":") ? `${piece}:` : piece);
    start = index + joint.length;
  }
  return [...pieces, gist.slice(start)]
    .map((piece) => piece.trim())
    .filter(Boolean)
    .map(clauseOf);
}
