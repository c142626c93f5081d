import { wordings } from "@legwork/task-kit";

// `wordings` rewrites brackets, so literal ones are given by their codes.
const NAME = String.raw`@kin('s( (household|family|side))?)?( \x28@sum\x29)?`;
const NAMES = `${NAME}((,|,? and|,? plus)\\s(and )?${NAME}){0,8}`;
const DUES =
  "((?!overdue|late|missing|outstanding)\\w+ )?(shares?|transfers?|payments?|money|@sum|contributions?|part|portion)";
const PAID = "(paid|settled|transferred|banked in|chipped in|received|done|cleared)";
const ARRIVED =
  "(arrived|came|come|landed|cleared|received|went through|(?<=is )(there|here)|in(?=$|,| already| now| and| too))";
const AUXILIARY =
  "((has|have|had|is|are|was|were|all|both|already|now|just|kindly|quietly|promptly|generously|also|been|did) ){0,3}";
/** What stands between the columns of a list. */
const MARKS = String.raw`[:|\x28\s-]{1,3}`;
/** "Paid", but only some of it, or not in time. */
const IN_FULL =
  "(?!,? (only|half|part|short|late|at last|after|nothing|@sum|for (\\w+ ){1,3}but not|(a|\\w+) (days?|weeks?) (late|after|past)))";
const UNDENIED = "(?<!(not|never|nothing|none|no|finally|yet|un|to be|be|who)( \\w+){0,2} ?)";
const AFFIRMED = String.raw`(?<!\b(not|yet|late|outstanding|owe|owing|unpaid|waiting)\b.{0,60})`;
/** A trophy reads as a tick, and may be given in jest. */
const NO_BOOBY_PRIZE = String.raw`(?<!\b(last (man|woman|one|to)|slowest|late payer)\b.{0,40})`;
const UNLESS =
  "(?<!(once|when|if|whether|until|till|after|as soon as|unless|has|have|did|except|(?<!any(one|body),\\s)but|bar|from|for) )";

/** What a relative may be doing in a post about money, other than owing it. */
const ROLES = {
  "@payer": wordings(
    `${UNLESS}${NAMES} ${AUXILIARY}(${PAID}|sent (his|hers?|theirs?))${IN_FULL}`,
    `@kin(?=,\\s(\\w+,? ){0,6}(pa(y|id)|sen[dt]|transfer(red)?) (it )?(twice|too much|extra|double))`,
    `^@kin(?=,\\s(your )?${DUES} ${AUXILIARY}(received|arrived|landed)${IN_FULL}), @kin(?=,\\syou (do not owe|owe nothing))`,
    `^@kin(?=,\\s(\\w+,? ){1,8}your ${DUES} ${AUXILIARY}${ARRIVED}${IN_FULL}(?<!(if|once|when|whether|until|till|not) (\\w+ ){1,6}\\w+)(?!.{0,60}\\b(but|not|short|only|late)\\b))`,
    `${UNLESS}@kin's ${DUES} ${AUXILIARY}${ARRIVED}${IN_FULL}`,
    `${UNLESS}(?<!to )${NO_BOOBY_PRIZE}${NAMES}${MARKS}(@sum,?${MARKS})?(✓|${PAID})${IN_FULL}`,
    `${UNDENIED}(${PAID}( so far| up)?:|(received|got|have) (${DUES} )?from|got) ${NAMES}(?! (\\w+ )?(to|not|still|yet|down))`,
    `@kin,? ([\\w-]+,? ){1,12}(he|she|they|his \\w+|her \\w+) ${AUXILIARY}(paid|came through|arrived safely)${IN_FULL}(?<!(not|if|until|till|once|when|whether|says|said|after) (\\w+ ){1,4}\\w+)`,
    `${UNLESS}${NAMES} ${AUXILIARY}(even )?(rounded (\\w+ ){0,2}up|overpaid|paid (extra|double|early|first))`,
    `@kin (\\w+ ){1,8}but (has|have) already (paid|sent|transferred), ${AFFIRMED}(${NAMES} included|including ${NAMES})`,
    `${NAMES} (is |are |was )?(the |our |a )?(champions?|fastest|quickest|speedy|super fast)(?! (at|in|of) )(?!.{0,40}\\b(but|not|late)\\b)`,
    `${NAMES} (was|were) (the )?first, ${NAMES} (is|are|was|were) not (late|behind), ${NAMES} owes? nothing`,
  ),
  "@guest": wordings(
    `(no|nothing) (\\w+ ){1,2}(needed|necessary|required|expected|due) from ${NAMES}, ${NAMES} (are|is) (our|my|the) guests?, (treating|paying for) ${NAMES}(?! (for now|until|till))`,
    `(split|shared|divided|pays) ~ (except|other than|apart from) ${NAMES}`,
  ),
  "@thanked": wordings(
    `(thanks?|thank you|tq|cheers|well done)( to| again)?,? ${NAMES}(?!,? (for )?finally)(?=$|,| for| and)`,
  ),
  /** Told of somebody else's lateness. */
  "@listener": wordings(
    "^@kin(?=,\\s((one|two|three|a few|some|a couple of) (households?|shares?|transfers?|payments?|people)(?! ~ yours)|you (asked|were asking|wanted to know) (who|how many)(?!.{0,80}\\b(you|yours)\\b)|do not worry|ignore|that reminder was not))(?!.{0,200}\\byours is (the|one|still|not))",
  ),
  "@speaker": wordings(
    "@kin (has |was )?(asked|asks|asking|wants|wanted|wondered|suggested|reminded me|says|said)(?! (that )?(he|she|they|his|her|their|it|the (money|transfer|payment|@sum) (is|was|will be) (coming|on|sent)|for (more|an|a|another|extra)|to pay|\\w+day|tonight|tomorrow|last|next)\\b)(?!.{0,80}\\b(he|she|they|his|her|their)\\b), (to answer|good question,?|reminder from|on behalf of) @kin",
  ),
  "@helper": wordings(
    `(pass|give|hand) (it|cash|yours|the money|your share) to (me or )?@kin, (at|outside) @kin's, (?<=me,?\\s)not (to )?@kin, (sending|giving|telling) @kin(?! (until|till|more time|another|a few|an? ext\\w+)\\b), @kin (will|can|is|has) (\\w+ ){0,3}(help(ing)?|collect(ing)?|handling|keeping (the|track)|in charge), i (still )?owe @kin, (working out|refunded) @kin, i (\\w+ ){0,3}(sent|told|given|paid) @kin(?= (back|for|his|her|their))`,
  ),
  "@quoted": wordings(
    `@kin's ${DUES} (is|was|comes to|should be|will be) (now |only )?(@sum(?! short)|unchanged|the same|smaller|bigger|lower|higher|covered by|included|yet to be (calculated|worked))`,
  ),
};
const SAME_PERSON =
  "(?:you|yours?|he|she|his|hers?|it|is|was|has|only|not|still|remains|i (?:still )?(?:do|have|can) not)";
const FAULT = "(?:not(?! due| need)|still|only|unpaid|overdue|outstanding|late|was due)";
/** The sentence goes on to find fault with the same person, as in "Thanks, Ma, but yours hasn't come". */
const TURN = String.raw`[^@]{0,80}\b(?:but|though|however|and),? (?=${SAME_PERSON}\b)[^@]{0,50}\b${FAULT}\b`;
const EVERYWHERE = Object.entries(ROLES).map(
  ([token, { source }]) => [token, new RegExp(token === "@speaker" ? source : `${source}(?!${TURN})`, "g")] as const,
);

/** Leaves `@kin` only for a name that could be a late payer's. */
export function withRoles(text: string): string {
  return EVERYWHERE.reduce(
    (marked, [token, pattern]) => marked.replace(pattern, (said) => said.replaceAll("@kin", token)),
    text,
  );
}
