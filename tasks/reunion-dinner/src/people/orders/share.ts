import type { OwnOrder, Recent, Span } from "@legwork/task-kit";
import { sumsIn } from "../../orders/read/sums.ts";
import { any, anywhere } from "../../orders/read/wording.ts";
import { isAmong, type Sentence, sentencesIn, textOf } from "./sentences.ts";

const PAY =
  any(`pay(?:ing)?|transfer(?:ring)?|send(?:ing)?|bank(?:ing)?[ -]?in|bank (?:it|me)|duitnow|settl(?:e|ing)|chip in|contribute|top[ -]?up|remit|reimburse|pass me|tng|
  (?:make|do) (?:the|your|a) (?:payment|transfer)`);
const REQUEST = new RegExp(
  String.raw`(?:^|[,;:—–-] ?|\b(?:please(?: do| help(?: to)?)?|(?:can|could|would|will) you(?: please)?(?: mind| be able to)?|mind|you (?:can|may|could|will need to|need to|have to|just|only)|(?:need|like|ask|asking) you to|if you (?:could|can)|remember to|forget to|time to|so|and|just|can|then) )(?:(?:just|also|now|each) )?${PAY}(?![a-z])(?! you\b| attention|(?<=send|sending) (?:me |us )?(?:your |the |a |my )?(?:\w+ )?(?:numbers?|count|head ?count|details|address|names|list|photo|regards|love|menu|location|account|receipt|screenshot|slip|reply|answer)\b)`,
);
const SHARE = anywhere(
  `shares?|portion|contribution|your (?:part|total|amount|bit|side|household|family)|yours|you (?:still )?owe|(?:amount|total|balance) (?:due|owing|owed|payable|to pay)|to pay|for (?:you|your)|from you|of you|
  (?:each|per|by) household|sharing|breakdown|split|who (?:pays|owes)|payable|outstanding`,
);
const SUMMED = /[x×] ?(?:rm ?)?[\d.,]+[^=]{0,16}=/;
const ABOUT_MONEY = anywhere(
  "shares?|portion|contribution|payment|transfer(?:red)?|money|paid|pay|amount|owe|owing|outstanding|rm ?\\d[\\d,.]*|bank(?:ed)?|settled?|duitnow",
);
const NUDGE = anywhere(
  `remind(?:er|ing)?|nudge|follow(?:ing)?[ -]up|chas(?:e|ing)|(?:not|never|yet to) (?:\\w+ ){0,2}(?:seen?|received?|got|gotten|arrived?|come|came|reached|landed|shown|showing|gone through|paid|sent|find|in yet|in my)|
  still (?:\\w+ )?(?:waiting|outstanding|owe|owing|pending|due|missing|unpaid|open|need|to come|short|no|nothing)|outstanding|overdue|no sign|nothing (?:has )?(?:\\w+ )?(?:in|yet)|slipped|forg[eo]t(?:ten)?|waiting (?:for|on)|only one (?:left|missing)`,
);
const ASKS_AFTER = anywhere(
  `(?:have|did|had) you (?:\\w+ ){0,5}(?:paid|pay|sent|send|transfer(?:red)?|settled?|bank(?:ed)?|made|make|do|done)|(?:chance|managed?|able|time) to|any (?:update|news|luck|word)|check(?:ing)? (?:in|on|if|whether)|
  when (?:can|will|could|do|are) (?:you|i)|(?:paid|sent|transfer(?:red)?) (?:\\w+ ){0,2}(?:already|yet)|go(?:ne)? through|where is|how is|what happened`,
);
const HEDGED = anywhere(
  `would (?:be|come|work|cost|make|pay|owe|mean)|might|may be|could be|maybe|perhaps|probably|likely|roughly|estimated?|estimating|approx\\w*|ballpark|(?:about|around|up to|under|at most|between|than) (?:rm|myr|\\d)[\\d,.]*|
  if (?:we|i|it|the|they|everyone)|suppos(?:e|ing)|thinking|budget|last year|expect|will (?:\\w+ ){0,3}(?:know|tell|send you|confirm|work out|message|ask|collect|share)|once (?:i|we|the|it)`,
);
const HOLDS = anywhere(
  `(?:do not|not to|no need to|need not|not need to|not have to) (?:pay|send|transfer|bank in)(?! (?:it |me )?(?:until|till|before|by|to|cash|the restaurant|more|twice|again|today|right|straight|immediately|rm|(?:anything )?(?:else|on the|at the|for the|separately)))|nothing to pay(?! on| at)|not (?:asking|collecting)|hold (?:off|on to)|not (?:yet )?final|wait for (?:my|the)`,
);
/** With one of these, only an outright request asks for money. */
const CLOSED = anywhere(
  "owe nothing|nothing (?:more )?(?:is )?owing|(?:all|fully) (?:settled|paid)|are square|(?:i|we) (?:have )?(?:just )?refunded|ignore my (?:\\w+ )?reminder",
);
const SETTLED = anywhere(
  `(?:thanks?|thx|tq)(?: you)?(?: \\w+){0,3} for (?!understanding|confirming|letting|the (?:info|update|numbers))|(?<!not |never |not yet |yet to )(?:received|got (?:it|your|the)|arrived|came (?:in|through)|landed|has come)|(?:is|are|all|fully|now) (?:settled|paid|square|in)|
  (?:i|we) (?:have |had |will |am |just |already ){0,3}(?:paid|pay|paying|sent|sending|send|transferred|transfer|refund\\w*|owe|return\\w*|cover\\w*)|(?:has|have)(?<!you have) (?:already |all )?paid|you (?:have )?(?:already )?(?:paid|sent|overpaid)|my (?:own )?share|our treat`,
);
const CORRECTS = anywhere(
  "sorry|correction|actually|should (?:be|have been)|make (?:it|that)|i meant?|instead|not (?:rm ?)?\\d+|mistake|typo|revised|updated|correct (?:amount|figure)|another|more|extra",
);

type Act = "tells" | "requests" | "nudges" | "none";

function actOf({ gist, isQuestion }: Sentence, isAsked: boolean): Act {
  const hasSum = sumsIn(gist).length > 0;
  const request = REQUEST.exec(gist);
  const isAboutMoney = ABOUT_MONEY.test(gist) || hasSum;
  const isOthers =
    /\b(?:has|have|did) (?!you|not)[a-z]+(?: [a-z]+)? (?:paid|pay|sent)\b|\bremind (?!you)/.test(gist) && isQuestion;
  if (isOthers || (/^(?:how|what|which|who)\b/.test(gist) && !ASKS_AFTER.test(gist))) return "none";
  if (
    NUDGE.test(gist) &&
    (isAboutMoney || request) &&
    (isAsked || (SHARE.test(gist) && !HEDGED.test(gist)) || /remind/.test(gist)) &&
    !/\bi will remind\b|(?:nothing|not|no longer) (?:is )?outstanding/.test(gist)
  )
    return "nudges";
  if (request && !HEDGED.test(gist.slice(0, request.index)) && !/\b(?:or|prefer)\b.*\?/.test(hasSum ? "" : gist))
    return "requests";
  if (isAsked && ASKS_AFTER.test(gist) && (isAboutMoney || /\b(?:send|sent)\b/.test(gist))) return "nudges";
  const clauses = gist.split(/[,;] (?:and |so |but )?| (?:so|but) | [—–-] /);
  const told = clauses.filter((clause) => !SETTLED.test(clause));
  if (isQuestion && !/, (?:ok|okay|can|ya|yeah|alright)\?$/.test(gist)) return "none";
  const isTold =
    told.length === clauses.length
      ? SHARE.test(gist) ||
        SUMMED.test(gist) ||
        /\b(?:please|that will be)\b(?! (?:note|let|tell|confirm|check|do not|ignore))/.test(gist)
      : told.some(
          (clause) =>
            /\b(?:share|owe|yours|for you|your (?:part|household|family))\b/.test(clause) && sumsIn(clause).length > 0,
        );
  if (HEDGED.test(gist)) return "none";
  if (hasSum) return isTold ? "tells" : "none";
  return isAsked && told.length === clauses.length && /\byour (?:\S+ )?(?:share|payment|transfer|portion)/.test(gist)
    ? "nudges"
    : "none";
}

/** Whether the message is a table of sums, under a line that says what they are. */
function isTable(sentences: readonly Sentence[]): boolean {
  const rows = sentences.filter(({ gist }) => /[:|–—=-]|\) /.test(gist) && gist.length < 90 && sumsIn(gist).length > 0);
  const [first] = rows;
  const leads = sentences.filter(({ start }) => first && start < first.start);
  return (
    rows.length >= 2 &&
    leads.some(({ gist }) => SHARE.test(gist)) &&
    !sentences.some(
      ({ gist, isQuestion }) => HEDGED.test(gist) || (isQuestion && /\b(?:ok|okay|fair|right)\b/.test(gist)),
    )
  );
}

function hear(message: string, recent: Recent): (OwnOrder & { order: "share" | "remind" }) | undefined {
  const isAsked = recent.orders.length > 0;
  const sentences = sentencesIn(message);
  if (sentences.some(({ gist }) => HOLDS.test(gist))) return undefined;
  const heard = sentences.map((each) => ({ ...each, act: actOf(each, isAsked), hasSum: sumsIn(each.gist).length > 0 }));
  const does = (act: Act): boolean => heard.some((each) => each.act === act);
  if (!does("requests") && sentences.some(({ gist }) => CLOSED.test(gist))) return undefined;
  const isOpen = recent.isLatest && recent.orders.some(({ outcome }) => outcome === "asked");
  const answers = heard.some(
    ({ gist, hasSum, isQuestion }) =>
      hasSum &&
      !isQuestion &&
      !SETTLED.test(gist) &&
      !HEDGED.test(gist) &&
      (isOpen || (isAsked && CORRECTS.test(message.toLowerCase()))),
  );
  // "Just a gentle reminder!" needs no subject once money has been asked for.
  const isBareNudge =
    isAsked &&
    heard.some(({ gist }) => NUDGE.test(gist)) &&
    !/\b(?:dinner is|starts?|pm|how many|numbers?|count|coming|see you)\b|\dpm/.test(message.toLowerCase()) &&
    !heard.some(({ gist }) => SETTLED.test(gist));
  const isRequest =
    does("requests") &&
    (isAsked ||
      heard.some(
        ({ gist, hasSum }) =>
          hasSum ||
          ABOUT_MONEY.test(gist.replace(REQUEST, "")) ||
          /\b(?:pay|transfer|bank in)\b/.test(REQUEST.exec(gist)?.[0] ?? ""),
      ));
  if (!does("tells") && !isRequest && !does("nudges") && !answers && !isBareNudge && !isTable(sentences))
    return undefined;

  const own = heard.filter(
    ({ act, hasSum, isQuestion, gist }) => act !== "none" || (!isQuestion && (hasSum || NUDGE.test(gist))),
  );
  const isReminder = does("nudges") || (isAsked && !own.some(({ hasSum }) => hasSum)) || (isBareNudge && !answers);
  const earlier =
    !isAsked && recent.message && /\b(?:it|that|this)\b/.test(textOf(own)) ? { earlier: [recent.message] } : {};
  return {
    order: isReminder ? "remind" : "share",
    text: textOf(own) || message,
    spans: own.length > 0 ? own : heard,
    ...earlier,
  };
}

/** Finds one of the two orders about money. Whichever a model took a sentence for is the one that it gets. */
export function findAbout(
  order: "share" | "remind",
  message: string,
  recent: Recent,
  labelled: readonly Span[],
): OwnOrder | undefined {
  if (labelled.length > 0)
    return { text: message, spans: sentencesIn(message).filter((each) => isAmong(each, labelled)) };
  const { order: heard, ...found } = hear(message, recent) ?? { text: "", spans: [] };
  return heard === order ? found : undefined;
}
