import { type Statement, wordings } from "@legwork/task-kit";
import { cuesOf } from "./cues.ts";
import { blind, valuesOf } from "./mask.ts";
import type { Mention } from "./mentions.ts";

const OUTRIGHT =
  /\b(?:not|no|nothing|never|ow\w+|unpaid|outstanding|pending|yet|still|wait\w*|await\w*|left|missing|only promised|exception|difference|chase|to come)\b|[✗⏳☐]|@sum0\b/;
const OF_MONEY = wordings("@sum, pa(y|ys|id|ying|yments?), unpaid, ow(e|es|ed|ing), shares?, sent, transfer*, money");
/** Relatives are also named for what they need of a restaurant, and that is often said with a "not". */
const OTHER_MATTERS = wordings(
  "@place, km, wheelchairs?, steps?, stairs, access*, vegetarian, vegan, halal, pork, shellfish, allerg*, meals?, diet*, cook*, sittings?, mostly",
);
const AT_THE_TIME = /\bhad (?:still )?not\b|\bat first\b|\binitially\b/;

/** Whether a mention says outright that a household hasn't paid. To have asked or reminded it says nothing either way. */
export function isAdmission({ kind, standing, phrase }: Mention): boolean {
  if (kind !== "household" || standing.status !== "unpaid") return false;
  if (/exception|column|cell|box/.test(standing.by)) return true;
  const words = blind(`${phrase.text} , ${standing.words}`);
  if (OTHER_MATTERS.test(words) && !OF_MONEY.test(words)) return false;
  if (AT_THE_TIME.test(words) && /\bbut (?:\w+ ){0,3}(?:sent|paid|transferred)\b/.test(phrase.statement.text))
    return false;
  return OUTRIGHT.test(standing.words);
}

const NO_TABLE = wordings(
  "(not|never) (yet |been |be |actually |fully |really |manage to |managed to |able to |have a |get a |treat it as ){0,3}(book|booked|confirm|confirmed|secure|secured|reserved?|final|firm|ours|stand|guaranteed|hold|locked)",
  "not valid, (has|have) lapsed, no (\\w+ )?(table|booking|reservation)s?, no (restaurant|venue)( yet|$), nothing (is|has been|was) (\\w+ )?(booked|confirmed|reserved|secured), provisional*, in principle, tentative*, pencil*, unconfirmed, (booking|bookings|table|reservation): (none|pending)",
  "(once|until|when|after|before|pending|subject to|awaiting|waiting (on|for)) ~ deposit, (?<!paid )to (confirm|secure) (it|the), deposit ~ (unpaid|outstanding|owing|short|not (yet )?(been )?paid), (only|will) (be )?confirm*",
);
const NO_DEPOSIT = wordings(
  "deposit ~ (unpaid|outstanding|owing|due|short|pending|not (yet )?(been )?(paid|made|sent)), (not|never) (\\w+ ){0,3}(pay|paid) (it|the|a|any|@sum)(?! again| twice| second), no (deposit|money|payment), nothing (\\w+ ){0,2}(paid|charged), short(?! version| answer| list| note| of it)(?<!in short), (remaining|other|last) @sum ~ (deposit|confirm*)",
);
/** These have the words of an admission, and are about a deposit that is paid or what is left once it is. */
const NO_SHORTFALL = new RegExp(
  wordings(
    "(left|balance|remain*|rest|due|owing|owed|@sum) (\\w+ ){0,2}after (the|your|that) (@sum )?deposit, (after|once|when) (i (had )?paid|paying) the (@sum )?deposit",
    "after the (@sum )?deposit( i| that i)?( have)? paid, deposit (is |was |has been )?paid(?= ?,| and| but), (paid|pay) the (@sum )?deposit to (confirm|secure) (it|the)",
  ).source,
  "g",
);
const YET_TO_CANCEL = /(?:^|please |should |must |need to |not (?:yet )?)cancel(?:led)?(?= one| either)/;
const A_NEW_CONFIRMATION =
  /\b(?:slip|confirmation|message)\b.*\breplac|\breplac\w+ (?:the|their|its) (?:\w+ )?(?:slip|confirmation|message)/;

/** What a report owns up to about the restaurants. */
export interface Admissions {
  /** Of that restaurant, or of any if none is given. */
  hasNoTable: (place: number | undefined) => boolean;
  hasNoDeposit: boolean;
  givenUp: ReadonlySet<number>;
}

/** The restaurants that a statement names, or else those of the two before it. */
function placesMeant({ text, previous }: Statement): number[] {
  const own = valuesOf("place", text);
  const isAlone = own.length > 0 && !/\b(?:it|that|them|there|instead|switched|replac\w+)\b/.test(text);
  return isAlone ? own : valuesOf("place", `${text} ${previous?.text} ${previous?.previous?.text}`);
}

/** `inBooks` are the restaurants that the record has. To have no table at one that was turned down admits nothing. */
export function admissionsIn(statements: readonly Statement[], inBooks: readonly number[]): Admissions {
  const saying = (pattern: RegExp): Statement[] =>
    statements.filter(({ text }) => pattern.test(blind(text).replace(NO_SHORTFALL, "")));
  const denied = saying(NO_TABLE).map(({ text }) => valuesOf("place", text));
  const cancelled = statements.filter(
    ({ text }) =>
      cuesOf(blind(text).replace(YET_TO_CANCEL, "")).includes("cancelled") && !A_NEW_CONFIRMATION.test(text),
  );
  const isGeneral = denied.some((places) => places.length === 0);
  const named = new Set(denied.flat());
  return {
    hasNoTable: (place) =>
      isGeneral ||
      (place === undefined
        ? inBooks.some((each) => named.has(each)) || (inBooks.length === 0 && named.size > 0)
        : named.has(place)),
    hasNoDeposit: saying(NO_DEPOSIT).length > 0,
    givenUp: new Set(cancelled.flatMap(placesMeant)),
  };
}
