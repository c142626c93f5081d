import { dollars, type OwnOrder, type Recent, type Span } from "@legwork/task-kit";
import { sumsIn } from "../../orders/read/sums.ts";
import { isAmong, type Sentence, sentencesIn, textOf } from "./sentences.ts";
import * as words from "./share-words.ts";

const LEAST_SHARE = dollars(100);

type Act = "tells" | "requests" | "nudges" | "none";

function actOf({ gist, isQuestion }: Sentence, isAsked: boolean): Act {
  const hasSum = sumsIn(gist).length > 0;
  const request = words.REQUEST.exec(gist) ?? (hasSum ? words.BEGS.exec(gist) : null);
  const isAboutMoney = words.ABOUT_MONEY.test(gist) || hasSum;
  const isOthers =
    /\b(?:has|have|did) (?!you|not)[a-z]+(?: [a-z]+)? (?:paid|pay|sent)\b|\bremind (?!you)/.test(gist) && isQuestion;
  const isAskingIfPaid = !isAsked && !hasSum && /\b(?:already|yet|dah)\b[^,.]{0,12}\?/.test(gist);
  if (isOthers || isAskingIfPaid || (/^(?:how|what|which|who)\b/.test(gist) && !words.ASKS_AFTER.test(gist)))
    return "none";
  if (
    words.NUDGE.test(gist) &&
    (isAboutMoney || request) &&
    (isAsked || (words.SHARE.test(gist) && !words.HEDGED.test(gist)) || /remind/.test(gist)) &&
    !/\bi will remind\b|(?:nothing|not|no longer) (?:is )?outstanding/.test(gist)
  )
    return "nudges";
  if (request && !words.HEDGED.test(gist.slice(0, request.index)) && !words.OFFERS_A_CHOICE.test(hasSum ? "" : gist))
    return "requests";
  if (isAsked && words.ASKS_AFTER.test(gist) && (isAboutMoney || /\b(?:send|sent)\b/.test(gist))) return "nudges";
  if (isAsked && /\b(?:do|settle|send) yours\b/.test(gist)) return "nudges";
  if (
    hasSum &&
    words.OUTRIGHT.test(gist) &&
    !/\b(?:received|settled|thanks? for|is (?:paid|in))\b/.test(gist) &&
    !isQuestion
  )
    return "tells";
  const clauses = gist.split(/[,;] (?:and |so |but )?| (?:so|but) | [—–-] /);
  const told = clauses.filter((clause) => !words.SETTLED.test(clause));
  if (isAsked && !hasSum && isAboutMoney && /\b(?:can|could|would) you\b(?! (?:tell|let|give|share|remind))/.test(gist))
    return "nudges";
  if (gist.includes("?") && !/, (?:ok|okay|can|ya|yeah|alright)\?$/.test(gist)) return "none";
  const isTold =
    told.length === clauses.length
      ? words.SHARE.test(gist) ||
        words.SUMMED.test(gist) ||
        (words.IMPLIES.test(gist) && sumsIn(gist).some(({ amount }) => amount >= LEAST_SHARE))
      : told.some(
          (clause) =>
            /\b(?:your share|you owe|yours|for you|your (?:part|household|family))\b/.test(clause) &&
            sumsIn(clause).length > 0,
        );
  if (words.HEDGED.test(gist)) return "none";
  const isOnlyPrice = sumsIn(gist).every(({ after }) => words.A_HEAD.test(after)) && !/shar(?:e|ing)|owe/.test(gist);
  if (hasSum) return isTold && !isOnlyPrice ? "tells" : "none";
  return isAsked &&
    told.length === clauses.length &&
    /\byour (?:\S+ )?(?:share|payment|transfer|portion)|\bthe (?:dinner )?(?:money|payment)\b/.test(gist)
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
    leads.some(({ gist }) => words.SHARE.test(gist)) &&
    !sentences.some(
      ({ gist, isQuestion }) => words.HEDGED.test(gist) || (isQuestion && /\b(?:ok|okay|fair|right)\b/.test(gist)),
    )
  );
}

function hear(message: string, recent: Recent): (OwnOrder & { order: "share" | "remind" }) | undefined {
  const isAsked = recent.orders.length > 0;
  const sentences = sentencesIn(message);
  if (sentences.some(({ gist }) => words.HOLDS.test(gist))) return undefined;
  const heard = sentences.map((each) => ({ ...each, act: actOf(each, isAsked), hasSum: sumsIn(each.gist).length > 0 }));
  const does = (act: Act): boolean => heard.some((each) => each.act === act);
  if (
    !does("requests") &&
    !heard.some(({ gist }) => /outstanding|still/.test(gist) && !words.CLOSED.test(gist)) &&
    sentences.some(({ gist }) => words.CLOSED.test(gist))
  )
    return undefined;
  const isOpen = recent.isLatest && recent.orders.some(({ outcome }) => outcome === "asked");
  const answers = heard.some(
    ({ gist, hasSum, isQuestion }) =>
      hasSum &&
      !isQuestion &&
      !words.SETTLED.test(gist) &&
      !words.HEDGED.test(gist) &&
      (isOpen || (isAsked && words.CORRECTS.test(message.toLowerCase()))),
  );
  // "Just a gentle reminder!" needs no subject once money has been asked for.
  const isBareNudge =
    isAsked &&
    heard.some(({ gist }) => words.NUDGE.test(gist)) &&
    !/\b(?:dinner is|starts?|pm|how many|numbers?|count|coming|see you)\b|\dpm/.test(message.toLowerCase()) &&
    !heard.some(({ gist }) => words.SETTLED.test(gist));
  const isRequest =
    does("requests") &&
    (isAsked ||
      heard.some(
        ({ gist, hasSum }) =>
          hasSum ||
          words.ABOUT_MONEY.test(gist.replace(words.REQUEST, "")) ||
          /\b(?:pay|transfer|bank in)\b/.test(words.REQUEST.exec(gist)?.[0] ?? ""),
      ));
  if (!does("tells") && !isRequest && !does("nudges") && !answers && !isBareNudge && !isTable(sentences))
    return undefined;

  const own = heard.filter(
    ({ act, hasSum, isQuestion, gist }) => act !== "none" || (!isQuestion && (hasSum || words.NUDGE.test(gist))),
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
  const { order: heard, ...found } = hear(message, recent) ?? { text: "", spans: [] };
  if (labelled.length === 0) return heard === order ? found : undefined;
  return { text: message, spans: sentencesIn(message).filter((each) => isAmong(each, [...labelled, ...found.spans])) };
}
