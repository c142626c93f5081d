import { wordings } from "@legwork/task-kit";
import type { Remark } from "./remarks.ts";

const DUES = "(shares?|transfers?|payments?|money|@sum|contributions?|portion|envelope|dues|duitnow|part|bit)";
/** Ties the money to one person. */
const WHOSE = wordings(
  `@kin's (\\w+ )?${DUES}, (his|her|their) (own )?${DUES}, ^(\\w+ )?@kin,\\s(\\w+,? ){0,8}your ${DUES}, your ${DUES}( \\w+){0,8},\\s@kin$, ${DUES} from @kin, @kin (\\w+ ){0,3}(ma[dk]e|done|do|sent) (the |a |any )?(payment|transfer), (sorts?|sends?|does|pays?) (his|hers|theirs)(?=$|,| out| in| over)`,
);
/** "Just Wai Lun's to come" leaves the money unsaid. */
const WHOSE_UNSAID = wordings(
  "(?<!(at|to|from|near|outside|after|before|than|as|like) )(@kin's(?=$|,| is| to come| still| has| now| left)|yours|hers|theirs)",
);
const AMISS = wordings(
  "(has|have|did|can|do|does|still) not, not (in|here|there|with me|done), never, nothing (on my|from|came|yet|has|so far), without (@kin's|your), still, yet, until, till, (only|last|one) (one|name|envelope|left), to come, astray, rejected, failed, declined, bounced, outstanding, missing, (more|few|extra|another) (\\w+ )?(days?|time|week), (tomorrow|next week|soon) ~ then, looking for, out of pocket, send it again",
);
/** The other things that there are to say of someone's share: what it is, that it came, or that none is wanted. */
const IN_ORDER = wordings(
  `${DUES} (is|are|was|comes to|will be|would be|stays|remains) (\\w+ )?@sum, (it|yours|hers|his) is (\\w+ )?@sum, not @sum, same, is safe, (part|bit) (in|about), (be|is) known, includ*, chang*, cover(s|ed), split, divid*, calculat*, work(ed|ing)? out, wrong, typo, mistake, correct*, adjust*, refund*, not (\\w+ )?(due|needed|necessary|accepted|counted|charged|worry|forget|forgotten|need|want|take|taking|accept), no need, (not|never) (\\w+ )?(sent|told|given) (you|@kin), deposit, ang ?pows?, privately, thanks? (you )?for (your|the), if (you|your|anyone), anyone who, (each|every) (of you|household)(?!,? (except|save|bar)), (your|their) (shares|transfers|payments|contributions), everyone's, hold on to, keep (your|his|her), (has|have) until, not (\\w+ ){0,3}(till|until) (the \\d\\w+|\\w+day)`,
);
const HAS_COME = wordings(
  "(?<!(not|never|yet|yet to be) (been |yet )?)(received|arrived|came|cleared|landed|got (your|@kin's|it)|is in(?=$|,))",
);
const THE_REST = "(everyone|everybody|all|each of you|every household)";
const BUT_ONE = wordings(
  `${THE_REST}( \\w+){0,6},? (except|bar|save|minus|apart from|other than|all but) (for |from )?(\\w+ ){0,2}@kin, (one|only) (name|household|family|person) (\\w+ ){0,6}(list|shares),? and (it|that) is @kin, @kin:? not (done|paid|settled)`,
);
const COLLECTED = wordings(
  "tick*, match*, got, received, collected, paid, in(?=$|,), done, left, came, settled, accounted",
);

const OTHER_SENSE = wordings(
  "ow(e|es|ed) (me|us|@kin|everyone) (all )?(a|an|the) (?!share|total|sum|lot|bit|balance|dinner|money|rest|full|week|same|transfer|payment|cool|tidy|grand)\\w+, not (yet )?settled (on|in|down|the (baby|kids|question)), behind my back, not far behind, an outstanding (job|cook|host), (not (yet )?)?pa(y|id|ying) ((any|much|no) )?(attention|heed|a visit|(his|her|their|our) respects)",
);

const EVERY_OTHER_SENSE = new RegExp(OTHER_SENSE.source, "g");

/** Takes out the words of debt that are used for something else, as in "owes us a song". */
export function withoutOtherSenses(text: string): string {
  return text.replace(EVERY_OTHER_SENSE, "idiom");
}

/** Speaks of one person's money, hints that something is amiss, and is none of the harmless things to say of it. */
export function isAmiss({ text }: Remark, isOfMoney: boolean): boolean {
  const isTheirs = WHOSE.test(text) || (isOfMoney && WHOSE_UNSAID.test(text));
  return isTheirs && AMISS.test(text) && !IN_ORDER.test(text) && !HAS_COME.test(text);
}

/** Says that something has been collected from all but one. */
export function isAllButOne({ text }: Remark): boolean {
  return BUT_ONE.test(text) && COLLECTED.test(text) && !IN_ORDER.test(text);
}
