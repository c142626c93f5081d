import { wordings } from "@legwork/task-kit";
import { blind } from "../mask.ts";
import { type Mention, NONE_OWING } from "../mentions.ts";
import type { Verdict } from "../verdict.ts";
import { EITHER_WAY, ONLY_ABOUT } from "./card.ts";
import { cueIn, SET_ASIDE, scopeOf, TO_DO } from "./scope.ts";

const PAYS = wordings(
  "(pre)?paid, transferred, reimbursed, repaid, wired, remitted, banked, chipped in, settled up, squared? (up|with you), coughed up, duitnow*",
);
const MONEY = wordings(
  "@sum, shares?, money, payments?, transfers?, contributions?, deposits?, theirs, his$, hers, part, portion, account, collect*, paid, settled, amounts?, received",
);
/** Something else was sent, or the money went the other way. */
const NO_PAYMENT = wordings(
  "apolog*, regrets, wheelchair, meal, diet*, love, wishes, repl(y|ies|ied), answers?, (?<!(after|following|with|needed|took) (\\w+ ){1,3})(reminders?|messages?), requests?, details, numbers?, rsvps?, counts?, confirmation, invit*, news, address, the time, told, checked, informed, notified, breakdown, last year",
  "(been|was|were) sent (her|his|their|its|the|an?), sent (out )?to(?! you| your| @place| the restaurant), (i|have) sent (@kin|every\\w+|each|all), paid for by, covered (by|@kin), (i|you) (have )?(covered|fronted|paid|refunded) (for )?@kin, by the (rest|other\\w*)",
);
const BY_MEANS = /(?:\b(?:by|on|via|used) |\()(?:\w+ ){0,2}(?:card|visa|mastercard|transfer|duitnow)\b/;
/** "Everyone who paid" leaves out whoever didn't. */
const THOSE_WHO_PAID =
  /^ (?:(?:who|that|which) (?:has |have )?(?:paid|came in|come in|arrived|sent)\b|(?:i )?received (?:is|are|was|were)\b)/;
const ONE_UNNAMED =
  /\b(?:except(?: for)?|but|bar|apart from) (?:one|two)(?: households?| shares?)?(?: ?[,(]|$)(?!.*@kin)/;
/** What the writer once said or took to be so, and no longer does. */
const RETRACTED =
  /\b(?:(?:earlier|previously|wrongly|mistakenly|first|had) (?:i )?(?:marked|listed|ticked|counted|reported|recorded|wrote|put|noted)|thought|assumed|believed|told (?:you|the \w+|@kin|every\w+)|mistook)\b/;
const BORNE_OUT =
  /\band (?:i (?:have )?(?:verified|confirmed|checked and|can see|saw|received)|(?:the|your) (?:bank|statement|account) (?:confirms|agrees|shows it)|it (?:has|is) (?:arrived|there|in)|(?:she|he) has$)/;

/** Someone who is told of a payment, or written to, or paid for, hasn't made it. */
function isOnlooker({ around: { before }, standing }: Mention, after: string): boolean {
  if (
    standing.by === "own" &&
    /^ (?:knows?|thanked|has been told|was told|heard|(?:has )?settled on)\b(?!.*\b(?:she|he)\b)/.test(after)
  )
    return true;
  if (standing.by === "own" && /\b(?:told|deposit for|paid for|than) $/.test(before)) return true;
  if (standing.by === "lead" && /^i (?:have )?paid\b/.test(standing.words)) return true;
  if (standing.by === "tail" && /^(?:and )?(?:most|some|several|a few|two|three|four)\b/.test(standing.words))
    return true;
  // In "I messaged Ma and sent…", the writer is still the subject.
  return (
    standing.by === "tail" &&
    /^i (?:have )?(?:messaged|wrote to|told|texted) $/.test(before) &&
    /^(?:and )?sent/.test(standing.words)
  );
}

/** How deposits are taken, as against how this one was paid. */
function isPolicy(word: string, after: string, sentence: string): boolean {
  if (word === "deposits" && /^ are (?:paid|taken) /.test(after) && !/\bboth\b|\btwo\b|\byour\b/.test(sentence))
    return true;
  return (
    (word.startsWith("deposit") && EITHER_WAY.test(sentence)) || /\b(?:policy|terms|rule) (?:is|are)\b/.test(sentence)
  );
}

/** Money that would cover the deposit hasn't paid it. */
function isAffordable(before: string, after: string): boolean {
  return (
    /\b(?:enough (?:for|to \w+)|(?:collected|received|money|shares) covers?) the (?:@sum\d+ )?$/.test(before) ||
    /^ is covered by (?:what|the (?:money|shares))/.test(after)
  );
}

export function paymentVerdict(mention: Mention): Verdict {
  const { kind, word, standing, phrase } = mention;
  const { opening, clause, label, heading, sentence, after } = scopeOf(mention);
  if (kind === "everyone" && NONE_OWING.test(`${word}: none`)) {
    const isOfRestaurant =
      /restaurant|@place|deposit/.test(`${clause} ${label}`) && !/family|household|relative/.test(clause);
    const isOfOne =
      /^ (?:from|by) (?:him|her|them|@kin)|^ (?:there|on that)/.test(after) ||
      (/deposit/.test(sentence) &&
        !/family|household|relative|share|paid you|@kin|every/.test(sentence) &&
        word.startsWith("nothing") &&
        !/collect|chase/.test(word));
    return isOfRestaurant ||
      isOfOne ||
      cueIn(sentence, "supposed") ||
      /\b(?:yet|else|more|further)\b/.test(`${word}${after}`)
      ? ["barred", "not the family"]
      : ["sure", "none owing"];
  }
  if (kind === "everyone" && /^(?:only|just)/.test(word)) {
    const isLeft =
      /\b(?:left|to go|remains|outstanding|not (?:yet )?(?:paid|sent)|(?:yet|still) to|owes?|owing|unpaid)\b/.test(
        clause,
      ) &&
      (MONEY.test(`${sentence} ${heading}`) ||
        /\b(?:owes?|owing|unpaid|to pay)\b/.test(clause) ||
        (/outstanding|to go|left|remains/.test(clause) && MONEY.test(blind(phrase.statement.previous?.text ?? ""))));
    return isLeft && !cueIn(sentence, "absent") ? ["sure", "only one left"] : ["barred", "only"];
  }
  if (kind === "everyone" && THOSE_WHO_PAID.test(after)) return ["barred", "some"];
  if (kind === "everyone" && ONE_UNNAMED.test(sentence)) return ["barred", "some"];
  if (kind === "everyone" && /^ (?:has |have )?(?:received|got) (?:its|their|the)\b/.test(after))
    return ["barred", "no payment"];
  if (kind !== "deposit" && isOnlooker(mention, after)) return ["barred", "no payment"];
  if (standing.words.endsWith(" did") && /\b(?:whether|if|want\w*)\b/.test(sentence)) return ["barred", "no payment"];
  if (kind === "deposit" && /^with /.test(sentence) && /\bwould\b/.test(sentence)) return ["barred", "to do"];
  if (kind === "deposit" && isAffordable(mention.around.before, after)) return ["barred", "to do"];
  if (kind === "deposit" && isPolicy(word, after, sentence)) return ["barred", "only about"];
  if (standing.status === "unpaid") return ["barred", "unpaid"];
  if (
    word === "@sum" &&
    (standing.status === "unsaid" || (/\bfor (?:the )?$/.test(mention.around.before) && !PAYS.test(phrase.text)))
  )
    return ["barred", "only about"];
  if (
    kind === "deposit" &&
    /\b(?:after|before|when|once|until) (?:the |your |that )?(?:@sum )?$/.test(opening) &&
    /^ (?:is|has been|gets|goes|clears)\b/.test(after)
  )
    return ["barred", "to do"];
  if (
    standing.status === "unsaid" &&
    kind === "deposit" &&
    BY_MEANS.test(sentence) &&
    !EITHER_WAY.test(sentence) &&
    !cueIn(sentence, "not", "owed", "supposed") &&
    !ONLY_ABOUT.test(sentence)
  )
    return ["sure", "by some means"];
  if (standing.status === "unsaid")
    return kind === "deposit" && !SET_ASIDE.test(heading) ? ["open", "unsaid"] : ["barred", "unsaid"];
  if (
    TO_DO.test(opening || phrase.text) ||
    /^(?:once|if|when|until|as soon as)\b/.test(opening || phrase.text) ||
    /^(?:once|if|when|as soon as) (?!i (?:had )?\w+ed)/.test(sentence)
  )
    return ["barred", "to do"];
  if (
    standing.by !== "last word" &&
    !BORNE_OUT.test(sentence) &&
    /\b(?:says|(?<!to )say|said|claims?|told me|(?:replied|wrote|texted)(?= \W?paid))\b/.test(`${opening} ${after}`)
  )
    return ["barred", "hearsay"];
  if (
    /\b(?:always|usually|normally)\b/.test(after.slice(0, 16)) ||
    /^according to (?!(?:the|your) (?:bank|account|statement))/.test(sentence)
  )
    return ["barred", "hearsay"];
  if (
    word === "the family" &&
    /^ (?:has|have) (?:\w+ )?(?:paid|sent|transferred) (?:you )?(?:@sum|most|some|part|half)/.test(after) &&
    !/in full/.test(sentence)
  )
    return ["barred", "some"];
  if (word === "shares" && /\b(?:done|did|sent|settled) the $/.test(mention.around.before))
    return ["barred", "no payment"];
  if (RETRACTED.test(opening)) return ["barred", "hearsay"];
  if (kind === "deposit")
    return /\b(?:goal|aim|plan|job) (?:was|is)\b/.test(sentence) ? ["barred", "to do"] : ["sure", "paid"];
  const said = `${standing.words} , ${phrase.statement.kind === "row" ? "" : phrase.text}`.replace(
    /(?<=@[a-z]+)\d+/g,
    "",
  );
  if (NO_PAYMENT.test(said) && !(PAYS.test(said) && !/paid for by|last year|(?:i|you) (?:have )?paid/.test(said)))
    return ["barred", "no payment"];
  if (
    kind === "everyone" &&
    word === "shares" &&
    /\b(?:two|three|four|some|most|[2-5]|other|remaining|their|these|those)\b/.test(mention.around.before)
  )
    return ["barred", "some"];
  if (
    kind === "everyone" &&
    ((/\b(?:most|some|half|part|rest) of $|\b(?:almost|nearly|practically|virtually|from) $/.test(
      mention.around.before,
    ) &&
      !/^every|^all|^each|^the \w+ .*households/.test(word)) ||
      /(?:almost|nearly|practically|virtually) $/.test(mention.around.before))
  )
    return ["barred", "some"];
  if (
    (kind === "everyone" && word === "shares" && /@kin|@sum|already/.test(sentence)) ||
    (word === "shares" && phrase.statement.kind === "heading")
  )
    return ["barred", "some"];
  if (kind === "everyone" && /^the (?:family|relatives)'/.test(word) && /already|to date|\bof @sum/.test(sentence))
    return ["barred", "some"];
  if (PAYS.test(said)) return ["sure", `pays ${standing.by}`];
  const isOfMoney =
    MONEY.test(`${said} , ${clause} , ${label}`.replace(/\breceived\b/g, "")) ||
    ((phrase.statement.kind !== "paragraph" || /@kin(?::| -) /.test(sentence)) &&
      MONEY.test(`${sentence} , ${heading}`));
  if (isOfMoney) return ["sure", `money ${standing.by}`];
  if (/\b(?:(?:is|are) done|did|did so)$/.test(standing.words) && /\b(?:pay|paid|owes?)\b/.test(sentence))
    return ["sure", "money own"];
  return MONEY.test(`${sentence} ${heading}`) ? ["open", "near money"] : ["barred", "no money"];
}
