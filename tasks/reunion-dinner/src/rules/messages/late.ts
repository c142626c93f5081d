import { wordings } from "@legwork/task-kit";
import { isAllButOne, isAmiss, withoutOtherSenses } from "./dues.ts";
import { isAnsweredNo, isAnsweredYes, isOtherBusiness, isOutright } from "./dunning.ts";
import { lateGist, speaksOfDebt } from "./gist/late.ts";
import { KINDS } from "./late-kinds.ts";
import { JOINTS, type Offence, taken } from "./offence.ts";
import { hasNotCome, isAboutElse, isFollowedUp, isGap, isLeftOver } from "./owing.ts";
import { withAntecedent } from "./pronouns.ts";
import { withRoles } from "./roles.ts";
import { isListedAsPaid, isNilReturn } from "./tallies.ts";

const LEADS_TO_NAME =
  /^(?:\w+ ){0,5}(?:@kin|and|, |'s|\(|\)|@sum|household|family| )+(?:, (?:that is|over to|this means|looking at) you.{0,6})?$/;
const OWNS_UP =
  /^@kin,? (?:of course|as usual|naturally|who else|(?:is|might|could|would) (?:it|that) (?:be )?yours?)\??$/;
const IS_IN =
  /\b(?:paid|settled|received|reimbursed|closed|nothing|collect\w+|transferred|in|done|complete|clear|squared?|left|leaves|last|to go|receipts)\b|收到/;
const POINTS_BACK = /^it (?:has|is) |^the @sum|\b(?:you|your|yours|he|she|his|her|hers|they|their|theirs)\b/;
const NAME = /@(?:kin|thanked)/;
const CHORES = wordings(
  "jobs?, tasks?, errands?, to do, oranges, drinks, cake, head ?count, numbers, repl(y|ies), rsvps?",
);
const MOST_SINGLED_OUT = 3;
const TARDY =
  /(?<!not |no |never |be |i am |i was )\b(?:late|slow\w*|delay\w*|tardy|dragging|lagging|unsettled|hold.?up|laggard)\b(?! sitting| seating| the same)/;
const SHORT = 60;
const WHOLE_FAMILY = 4;
const FOR_A_FAVOUR = wordings(
  "(except|but|bar) @kin (has|have|is|are) (picked|chosen|voted|driving|replied), waiting (for|on) (the restaurant|@place|the bank), still (recovering|sick|unwell|away|abroad|at work|deciding|checking), waiting (for|on) @kin to (?!pay|trans|send|settle|bank|do |chip|clear|square|cough|get|sort|make|come through|top)\\w+, over to you,? @kin,? for the (?!last|final|money|share|transfer|payment)\\w+",
);
const FOR_AN_ANSWER =
  /(?:numbers?|head ?counts?|repl(?:y|ies)|answers?) from @kin|@kin(?:'s)? (?:\w+ ){0,2}(?:numbers|reply|answer|head ?count|rsvp|confirm\w*|is (?:coming|joining)|flight)|hear (?:back )?from/;

export const late: Offence = {
  kinds: KINDS,
  joint: JOINTS.firm,
  gistOf: lateGist,
  bars: { known: -2.5, blind: 0.5 },
  marked: (remark) => ({
    ...remark,
    text: withoutOtherSenses(withRoles(withAntecedent(remark.text, withRoles(remark.before)))),
    before: withRoles(remark.before),
    after: withRoles(remark.after),
  }),
  isPossible: (remark) =>
    (remark.text.includes("@kin") || (NAME.test(remark.before) && POINTS_BACK.test(remark.text))) &&
    !isOtherBusiness(remark) &&
    !isListedAsPaid(remark) &&
    !isAnsweredYes(remark),
  isPlausible: speaksOfDebt,
  waysIn(remark, has, messageHas) {
    const { text, heading, before, after, names } = remark;
    if (isNilReturn(remark)) return ["nil return"];
    // What everyone is to pay may well be headed "owing".
    if (
      names >= WHOLE_FAMILY &&
      !messageHas("paid") &&
      !messageHas("alone") &&
      !hasNotCome(text) &&
      !/not (?:yet )?paid|unpaid|overdue|late|✗/.test(`${heading} ${text}`)
    )
      return [];
    const isMoney = has("money") || (messageHas("money") && !has("other"));
    const isOwing = (words: string): boolean =>
      !KINDS.excused.test(words) &&
      (KINDS.unpaid.test(words) ||
        hasNotCome(words) ||
        isOutright(words) ||
        (KINDS.lacking.test(words) && !KINDS.other.test(words) && messageHas("money")));
    // "Thanks, Ma! Two shares are still to come" names nobody who owes.
    const named = text.replace(
      /(?:thanks?(?: you)?(?: to)?,?|to answer|for) (?:@kin(?:, | and )?)+(?:'s question|(?!'s))(?=[,!]| for|$| and)|@kin (?:asked|was asking|wants to know)|, @kin$/g,
      (said) => (/^for|^,/.test(said) && !has("general") ? said : ""),
    );
    const hasName =
      named.includes("@kin") &&
      !has("excused") &&
      (has("unpaid") || !(FOR_AN_ANSWER.test(text) || FOR_A_FAVOUR.test(text)));
    const isAnonymous =
      has("general") &&
      !/\((?:\w+,? ){0,4}@kin|(?:you|namely|meaning|means|is|ie|i\.e\.?|especially|mainly|ahem|cough),? @kin|: @kin|(?:that is|means|at) you,? @kin|@kin,? (?:that is|that means) you|@kin(?:'s)? (?:\w+ ){0,2}(?:not|yet|still)|(?:for|on|from) @kin/.test(
        text,
      );
    const isName =
      hasName &&
      (LEADS_TO_NAME.test(text) || OWNS_UP.test(text) || /^(?:hi|hello|ahem|yes),? @kin$/.test(text)) &&
      !has("thanks");
    const isFew = text.split("@kin").length - 1 <= MOST_SINGLED_OUT;
    const ways = {
      unpaid:
        hasName &&
        has("unpaid") &&
        !/\bmy payment to\b|the deposit (?:has|is|was)(?: not| late)/.test(text) &&
        !isAnonymous,
      outright: hasName && isOutright(text) && !isAnonymous,
      "answered no": isAnsweredNo(remark),
      "not come": hasName && isFew && hasNotCome(text) && !isAnonymous,
      "left over":
        hasName &&
        isFew &&
        isLeftOver(remark) &&
        (!has("other") || /(?:save for|except) @kin$/.test(text)) &&
        !isAnonymous,
      "followed up": names <= 2 && isFollowedUp(remark),
      amiss: hasName && names <= 3 && !has("general") && !has("other") && isAmiss(remark, messageHas("money")),
      "all but one": hasName && isFew && isMoney && isAllButOne(remark),
      gap: hasName && isGap(remark) && messageHas("money") && !KINDS.other.test(heading),
      lacking: hasName && has("lacking") && isMoney && !isAnonymous,
      alone:
        hasName &&
        has("alone") &&
        (has("money") ||
          /^all (?:in|received)/.test(text) ||
          (isMoney && (KINDS.money.test(before) || KINDS.money.test(after)) && text.length < SHORT) ||
          (/^thank/.test(before) && /^only @kin (?:is )?(?:left|to go)(?: now)?$/.test(text))) &&
        IS_IN.test(`${before} ${text} ${after}`) &&
        !/same|change|goes up|equal|split|a seat|a head|shared/.test(text),
      dunned:
        hasName &&
        names <= 2 &&
        has("asks") &&
        !has("general") &&
        !/(?:everyone|everybody|all) (?:except|but|apart)/.test(text) &&
        (messageHas("paid") || messageHas("lacking") || messageHas("unpaid") || messageHas("alone")),
      asked:
        hasName && names === 1 && has("paid") && /the rest|everyone else|others/.test(text) && /\byou\b/.test(after),
      unticked: hasName && /^@kin(?::| -) (?:not yet|no|nothing|pending|waiting)/.test(text) && messageHas("paid"),
      reproached: hasName && names === 1 && /paid on time|paid promptly/.test(before) && has("lacking"),
      tardy:
        hasName &&
        names <= 2 &&
        has("money") &&
        TARDY.test(text) &&
        !isAboutElse(text) &&
        !has("general") &&
        !has("other"),
      listed:
        hasName &&
        !/paid|✓|received|^@kin: (?!@sum|\d)/.test(text) &&
        isOwing(heading) &&
        !CHORES.test(`${heading} ${text}`) &&
        !/to pay|due by|due on/.test(heading.replace(/(?:still|yet|left) to pay/, "")),
      answer:
        isName &&
        isFew &&
        (isOwing(before) ||
          /\b(?:of|but|except) (?:one|two|five|six|\d)\b.*paid|one (?:more|left|to go)/.test(before)) &&
        !heading,
      pronoun:
        !has("kin") &&
        !has("general") &&
        before.includes("@kin") &&
        !/^(?:thank|tq)/.test(before) &&
        POINTS_BACK.test(text) &&
        isOwing(text),
      contrast:
        hasName &&
        isFew &&
        isMoney &&
        /^(?:everyone|everybody|all) else|^the (?:rest|others)/.test(after) &&
        /paid|settled|is in|done|clear/.test(after) &&
        !has("thanks"),
    };
    return taken(ways);
  },
};
