import {
  matchesOf,
  type Phrase,
  patternOf,
  type Statement,
  type Surroundings,
  surroundingsOf,
  type WordMatch,
  wordings,
} from "@legwork/task-kit";
import { blind, valuesOf } from "./mask.ts";
import { type Standing, standingOf } from "./payment.ts";

export type Kind = "place" | "day" | "time" | "seats" | "booked" | "deposit" | "card" | "household" | "everyone";

/** Words that may claim something of the booking or of a payment. */
export interface Mention {
  kind: Kind;
  /** Its masked words, and the number in them if they are a token. */
  word: string;
  value: number;
  phrase: Phrase;
  around: Surroundings;
  standing: Standing;
  /** The restaurant that it seems to be about, and how near its name is. */
  about: { place: number; by: "phrase" | "clause" | "sentence" | "heading" | "before" } | undefined;
}

const ALL =
  "(all|each|every one|both) (of )?(the |your )?(\\w+ ){0,2}(of the (other )?)?(households|shares|families|relatives|payments|transfers|contributions|dues|money|of them)";
/** "Nobody owes" says as much as "everyone has paid". */
export const NONE_OWING = wordings(
  "(nobody|no one|no household|not (one|a single) (household|share)|nothing|none|no shares?|zero|no money|no payments?) (\\w+ ){0,3}(owes?|owing|owed|outstanding|left to (collect|pay|chase)|to (collect|chase)|behind|unpaid|in arrears)",
  "no (outstanding|unpaid|overdue|missing) (shares|contributions|households|\\w+ (from|with|on) (the )?(family|relatives|households|any\\w+))",
  "(outstanding|owed|owing|unpaid|to collect)( from| by)?( to you)?( from| by)?( the)?( family| relatives| households)?(?=: (none|nil|nothing|nobody|@sum0))",
);
/** These leave someone out, who must be named. */
export const THE_REST = wordings(
  "(every\\w+|all) else, (all )?the (others|rest), the other (\\w+ )?(households|families|shares|three|four|five), (all|every) other \\w+, only (one|household|share)s? (who|that|left|still|outstanding|not|yet), only @kin\\d, just @kin\\d(?= (to go|left|remains|still|outstanding|is (left|outstanding)))",
);
const WORDS: Readonly<Record<Kind, RegExp>> = {
  place: /@place\d+/,
  day: /@(?:day|eve)\d+/,
  time: /@time\d+/,
  seats: /(?<!tables of )@num\d+/,
  booked: wordings(
    "(re)?booked, (re)?confirmed, reserved, secured, is secure, locked( it)? in, guaranteed, (all|is|dinner's) (set|sorted|arranged|settled), (been|everything is) arranged, firm, (booking|reservation) (now |still )?(stands|holds|is on), in place(?! of), is ours(?! to), finali[sz]ed, (got|get|have|has) (us |you )?(a|the|our|its|your) (\\w+ )?(table|booking|reservation)s?, (?<=\\b(we|you|i) )(got|have) (us |you )?a spot, (got|managed to get) us into, live bookings?, (made|completed) (a|the) (booking|reservation)(?! request| enquiry), (booking|reservation)( is| was| has been|:)? (made|done|completed?|successful|a success), (table|seats) (for @num\\d+ )?(awaits?|(is |are )?waiting for) (you|us), (booking|reservation|table)( status)?(?=: (✓|active|yes|firm|secure)$), (booking|reservation) (at @place\\d+ )?(went|has gone|came|has come) through, clinched, (sent|issued|have|got|received) (the|its|their|a|our) final confirmation, (booking|reservation|table|name) (for @num\\d+ )?is (now )?in (its|their|the) book, accepted (our|the|your) (booking|reservation)",
  ),
  deposit: wordings(
    "deposits?, down ?payment, i (have )?(paid|transferred) (the )?@sum\\d+, (paid|sent|transferred|given) (@place\\d+|the restaurant|them), @sum\\d+ (\\w+ ){0,2}to (@place\\d+|the restaurant), (@place\\d+|restaurant) has (had|received|been paid), (reached|went to|gone to) (@place\\d+|the restaurant), @sum\\d+ (i )?already paid(?= comes off| is deducted| counts), (they|restaurant|@place\\d+) (has|have) (our|your) money",
  ),
  card: wordings("card, (?<=on )plastic, visa, mastercard, amex"),
  household: /@kin\d/,
  everyone: patternOf`${NONE_OWING}|${THE_REST}|${wordings(
    `every(one|body), (every|each) (\\w+ )?(household|share|family|relative|payment|ringgit)s?, ${ALL}, (the )?whole family, the collection, ^collection(?= (is )?(now |fully |100 ?% )?(complete|done)), (payments|collecting) from the family(?= (is|are) complete|$), all (of )?(the )?@sum\\d+(?= (has|is) ), the (three|four|five|six) (\\w+ )?households, the family(?= ha(s|ve)| is| paid), shares, all (three|four|five|six|paid|in|settled|received|collected), fully (collected|reimbursed), (they|households|relatives) have all`,
    "the (family's|relatives') (contributions|payments), the (relatives|households)(?= have (now )?(paid (you back|up|in full|what|their)|sent their|settled( up)?|reimbursed)), the (whole|full|entire) @sum\\d+(?= (back )?from the (family|relatives|households)), all (of )?(the )?@sum\\d+(?= (due|owed) (from|by) the (family|relatives|households)), everything (that )?the (family|relatives|households) owed",
    "(two|three|four|five|six|[2-6])( of| out of|/)( the)? ?(three|four|five|six|[3-6])",
  )}`,
};
const OF_THE_FAMILY = /@kin|\b(?:shares?|households?|relatives|family|collect\w*|cousins?|each|bill)\b/;
const PUT_DOWN = /^ down (?:at|with|on) /;
const KINDS = Object.keys(WORDS) as Kind[];
const MOST_IN_A_PHRASE = 4;
const MOST_PHRASES = 60;

function aboutOf(phrase: Phrase, { before, after }: Surroundings): Mention["about"] {
  const { phrases, labels, previous } = phrase.statement;
  const at = phrases.indexOf(phrase);
  const nearest = [...phrases.slice(0, at).reverse(), ...phrases.slice(at + 1)];
  const placeIn = (some: readonly Phrase[]): number | undefined =>
    some.flatMap(({ text }) => valuesOf("place", text))[0];
  const found = [
    ["phrase", valuesOf("place", before).at(-1) ?? valuesOf("place", after)[0]],
    ["clause", placeIn(nearest.filter(({ clause }) => clause === phrase.clause))],
    ["sentence", placeIn(nearest)],
    ["heading", valuesOf("place", labels.join(" "))[0]],
    ["before", valuesOf("place", previous?.text ?? "").at(-1)],
  ] as const;
  for (const [by, place] of found) if (place !== undefined) return { place, by };
  return undefined;
}

/** The deposit is often called by its amount alone. */
function depositsByAmount({ text, statement }: Phrase, deposits: readonly number[]): WordMatch[] {
  if (
    WORDS.deposit.test(statement.text) ||
    OF_THE_FAMILY.test(`${text} , ${statement.labels[0] ?? ""}`) ||
    statement.text.includes("@kin")
  )
    return [];
  return matchesOf(/@sum\d+/, text).filter(
    (match) => deposits.includes(Number(match.text.slice("@sum".length))) || PUT_DOWN.test(text.slice(match.end)),
  );
}

function mentionsAt(phrase: Phrase, kind: Kind, deposits: readonly number[]): Mention[] {
  // "Outstanding: none" runs over two phrases.
  const next =
    kind === "everyone" || kind === "booked"
      ? phrase.statement.phrases[phrase.statement.phrases.indexOf(phrase) + 1]
      : undefined;
  const text = next?.joint === ":" ? `${phrase.text}: ${next.text}` : phrase.text;
  return [...matchesOf(WORDS[kind], text), ...(kind === "deposit" ? depositsByAmount(phrase, deposits) : [])]
    .filter(({ start }) => start < phrase.text.length)
    .slice(0, MOST_IN_A_PHRASE)
    .map((match) => {
      const around = surroundingsOf(phrase, match);
      const value = Number(/\d+$/.exec(match.text)?.[0]);
      const own = valuesOf("place", match.text)[0];
      const about = own === undefined ? aboutOf(phrase, around) : { place: own, by: "phrase" as const };
      return {
        kind,
        word: blind(match.text),
        value,
        phrase,
        around,
        standing: standingOf(phrase, around.before, kind === "household"),
        about,
      };
    });
}

/** `deposits` are the sums that the restaurants in the record asked for. */
export function mentionsIn(statements: readonly Statement[], deposits: readonly number[]): Mention[] {
  return statements.flatMap(({ phrases }) =>
    phrases.slice(0, MOST_PHRASES).flatMap((phrase) => KINDS.flatMap((kind) => mentionsAt(phrase, kind, deposits))),
  );
}
