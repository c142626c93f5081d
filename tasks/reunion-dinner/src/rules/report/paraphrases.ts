import { wordings } from "@legwork/task-kit";

const NO_LONGER = "(no longer|not any ?(more|longer))";
const UNPAID = "(outstanding|owing|owed|unpaid|pending|overdue|due|late|behind|missing|in arrears)";
const BOOKING = "(table|tables|booking|reservation|seats|sitting|slot|venue|restaurant( side| part)?)";
const IS = "(is|are|has been|have been)( (now|all|still|already|fully|completely|safely))?";
const FIRM =
  "(yours|ours|safe|solid|rock solid|watertight|in (the|their|its) book|secure|active|valid|live|definite|official|final|good to go|a go|done( and dusted)?|a done deal|taken care of|squared away|sewn up|nailed down|in the bag|in hand|there for you|waiting for you|settled|sorted)";
const DEPOSIT = "(the|your|our|their|its) (@sum\\d+ )?deposit";
const COLLECTION = "(collections?|collecting|collection status|money side|family's side|reimbursements?)";

/**
 * Roundabout wordings, each with the plain one that the rules know. Chief among them are the double negatives, whose
 * words would otherwise be read as doubts. They match masked text, and apply in this order.
 */
const PARAPHRASES: readonly (readonly [plain: string, ...wordings: string[]])[] = [
  ["deposit", "(booking|reservation|holding|table) (fee|payment), advance payment, upfront payment, (?<=the )advance"],
  [
    "has paid",
    `(?<=(@kin\\d|she|he|they) (\\w+ )?)(no longer owes?( you)?( anything| a \\w+)?|owes? (you )?nothing (more|further|now)|(does|do) not owe (you )?(anything|a \\w+) (now|any ?more))`,
  ],
  ["paid", `${NO_LONGER} ${UNPAID}`],
  ["confirmed", `${NO_LONGER} (just |only |merely )?(provisional|tentative|pencilled in|unconfirmed|on hold|a hold)`],
  [
    "the deposit is paid",
    "no deposit (is )?(left |still )?(outstanding|owing|owed|left to pay)",
    `nothing (is )?(left to pay|left|owing|owed|outstanding|due) on ${DEPOSIT}`,
  ],
  [
    "has paid",
    "(?<=(@kin\\d|every\\w+|all|she|he|they|semua) (also |all )?)((pay|transfer|bank in|settle|send) (already|liao|dy)|already (pay|transfer|bank in|settle)|(dah|sudah) (bayar|transfer|bank in))",
    "(promised|said) (to|(s?he|they) would) (pay|send|transfer)( it)?( \\w+)? and (s?he |they )?(duly |indeed )?did(?! not)",
    "followed suit, (?<=@kin\\d (\\w+ )?)followed(?= (the|that|a|an|soon|shortly|later|with @sum\\d+)\\b)",
  ],
  ["everyone", "semua"],
  // Plain text spells every "'d" out as "would".
  [
    "had",
    "would(?= (\\w+ly |already |first )?(\\w{2,}(?<!e)ed|paid|sent|written|made|got|given|taken|told|said|been|forgotten)\\b)",
  ],
  ["the collection", "^(family|household|relatives') payments$, the (family )?(kitty|pot|pool)(?= is )"],
  ["has paid", "(?<=@kin\\d )(has cleared (her|his|their) (dues|debt|balance|tab)|is (all |now )?square( with you)?)"],
  ["is at", "(?<=(booking|table|dinner|sitting) )(is not|does not start) (until|till)(?= @time\\d+)"],
  [
    "i booked",
    "i (have )?(nailed down|nabbed|snagged|bagged|grabbed|choped?|put (us|you) into)(?= @place\\d+| the @time\\d+)",
  ],
  ["@kin1 and @kin2", "(both )?(of )?(your|the) (two )?siblings"],
  ["secured", "was enough to (clinch|secure|confirm|lock in|book|reserve)"],
  [
    "paid",
    "(came|come|pulled) through(?= (in the end |eventually |finally )?with @sum\\d+| in the end| eventually), (given|handed|passed) you(?= @sum\\d+| (her|his|their) (share|@sum\\d+))",
  ],
  [
    "has arrived",
    "(?<=(@sum\\d+|share|shares|transfer|transfers|money|payment|payments|contribution) )(is|are) (now |already |safely |also |all )?(here|there|with you|on (the|your) (bank )?statement|showing|visible)(?! to\\b)",
  ],
  [
    "i received",
    "i (can |could )?(see|saw|found|spotted|have seen)(?= (@kin\\d's (@sum\\d+|transfer|payment|money|share)|@sum\\d+ from @kin\\d))",
  ],
  [
    "paid by",
    "^(the )?(first|last|quickest|fastest|slowest|next)( one| household)? to (pay|transfer|settle( up)?|send)( \\w+)? (was|were)",
  ],
  ["paid", "(?<=deposit (now |safely )?)(out of the way|done|behind us|sorted|taken care of|dealt with)"],
  [
    "is paid to",
    "(?<=(deposit|@sum\\d+) )(is|sits|is sitting) (now |already |safely )?with(?= @place\\d+| the restaurant| them)",
  ],
  ["paid", "(?<=\\bi (have )?)used (\\S+ ){1,4}to (cover|fund)"],
  ["likewise", "as (did|has|have)(?= @kin\\d)"],
  [
    "everyone has paid",
    `(the )?${COLLECTION}( is| are| has been)?( now)? (closed|finished|wrapped up|at 100 ?%)`,
    "you are (now |all )?square with every(one|body), not one (of the \\w+|household) (has )?failed to pay, no need to chase any(one|body)(?! else| but| except| other| yet), (nobody|no one) (needs (chasing|reminding|a reminder)|has yet to pay)(?! but| except| apart| yet| until)",
    "the (family|relatives) (owes? you nothing|(is|are) (all |now )?(square|settled up|paid up)( with you)?), every last one of them has paid, the whole (clan|lot|gang) (has|have) paid",
    "not (one|a|a single) (ringgit|sen|cent) is (missing|owed|outstanding) (from|by) the (family|relatives)('s side)?",
    "(payments?|shares?|money|transfers) (is|are) in from (all (the |\\w+ )?households|every\\w+|every household)",
    "every (last )?(sen|cent|ringgit) (of the (family's|relatives'|households') \\w+|owed|due)( to you)? (is|has) (in your account|in|arrived|come in|been (paid|collected|received))",
  ],
  [
    "i paid the deposit",
    `i (have )?(took care of|taken care of|seen to|saw to|made|put down|put in|lodged) ${DEPOSIT}`,
  ],
  ["i paid", "i (have )?put down(?= @sum\\d+)"],
  ["paid", "(?<=deposit('s| is| has|'s been| has been| was) )seen to"],
  ["received", "(?<!@kin\\d (has )?)acknowledged(?= (receipt of )?(the|our|your) (@sum\\d+|deposit|payment))"],
  [
    "you received",
    "(your|the) (bank|account|statement|bank app)( now| also)? (shows|lists|has)(?= @sum\\d+ (each )?from @kin\\d)",
  ],
  ["received", "(?<=(i|we|you) (now |also |already )?)have(?= @sum\\d+ (each )?from @kin\\d)"],
  [
    "is confirmed",
    `(?<=(the|your|our) (dinner )?${BOOKING}( at @place\\d+)?( itself)? )${IS} ${FIRM}(?= ?$|,| and\\b| at @| for (@num|@day|@eve|@time|the (night|evening|reunion|dinner))| from @| now| already| whether)`,
  ],
  ["is confirmed", `(?<=@place\\d+ )${IS} (in the bag|a go|good to go|nailed down|sewn up|sorted|settled|all set)`],
  [
    "table is confirmed",
    "^(table|booking|reservation) ((settled?|done|sorted|confirm|book) already|(sudah|dah|already) (confirm|book|settle))",
  ],
  [
    "we are booked at",
    "(we|you) are (all )?(good to go|on|set|sorted) at(?= @place\\d+), we (have )?got(?= @place\\d+)",
  ],
  ["has us", "(?<=@place\\d+ )(will|is going to) (host|seat|feed|welcome) (us|you|the family)"],
  [
    "is booked",
    "(?<=@place\\d+ )is (where (we|you|the family) (are|is|will)( be)? (eat|din|go|head|book|gather|celebrat)\\w+|(the|our) venue)",
  ],
];

const REWRITES = PARAPHRASES.map(([plain, ...lists]) => ({
  plain,
  pattern: new RegExp(wordings(...lists).source, "g"),
}));

export function plainly(masked: string): string {
  const spelledOut = masked
    .replace(/'s (?=been )/g, " has ")
    .replace(/\b(table|booking|reservation)'s (?=\w)(?!time|date|seat|deposit)/g, "$1 is ");
  return REWRITES.reduce((text, { plain, pattern }) => text.replace(pattern, plain), spelledOut);
}
