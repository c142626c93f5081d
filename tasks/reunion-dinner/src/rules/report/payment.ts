import { FINITE, type Phrase, type Statement } from "@legwork/task-kit";
import { cuesOf } from "./cues.ts";
import { lastWord } from "./last-word.ts";
import { blind } from "./mask.ts";
import { inRow } from "./row.ts";
import { type Status, statusOf } from "./status.ts";

/** How a payment is said to stand, and where that is said. */
export interface Standing {
  status: Status;
  by: string;
  words: string;
}

const OF_THE_TABLE = /\b(?:table|booking|booked|reservation)\b/;
const OWN_SUBJECT = /^(?:the|a|an|i|you|your|we|there|nothing)\b/;
const NOTHING =
  /^(?:(?:none|nothing|nil|partly|partial|some|most|in progress|\d (?:of|out of) \d|\d\/\d|no|nobody|no one|zero|not|n\/a|✗|☐|pending|0|@sum0)(?: yet| already| at all| as yet| to date| (?:of|out of) .*)?|not (?:yet )?\w+)$/;
const JOINS_LABEL = /^[:|→-]$/;
/** Names and sums, with the small words that go between them in a list. */
const LIST_ITEM =
  /^(?:@(?:kin|sum|num|son|place)\d*|'s?|in (?:all|total)|\d|\b(?:and|from|for|of|each|both|all|the|their|his|her|your|a|an|too|also|household|family|side|share|shares|seats?|pax|people|deposits?|sister|brother|cousin|with|along|likewise|then|only|just|already|plus|two|three|four|five|six)\b|[ ,×=])*$/;

/** The first phrase past the rest of a list. */
function pastList(phrases: readonly Phrase[]): Phrase | undefined {
  return phrases.find(({ text, isAside }) => !LIST_ITEM.test(text) && !(isAside && statusOf(text) === "unsaid"));
}

function inSentence(phrase: Phrase): [by: string, words: string | undefined][] {
  const { phrases } = phrase.statement;
  const at = phrases.indexOf(phrase);
  const [left, right] = [phrases.slice(0, at).reverse(), phrases.slice(at + 1)];
  const opener = (clause: number): string => phrases.find((each) => each.clause === clause)?.joint ?? "";
  const [before, after] = [pastList(left), pastList(right)];
  const isAnswer = after?.clause === phrase.clause + 1 && JOINS_LABEL.test(opener(after.clause));
  const isOwn =
    after !== undefined &&
    !/@kin/.test(after.text) &&
    (after.group === phrase.group || after.clause !== phrase.clause || !OWN_SUBJECT.test(after.text)) &&
    (after.clause === phrase.clause || isAnswer || opener(after.clause) === "which");
  const isLed =
    before !== undefined && (before.clause === phrase.clause || JOINS_LABEL.test(opener(before.clause + 1)));
  const isVerb =
    after?.clause === phrase.clause &&
    /^@kin\S* (?!@sum)/.test(after.text) &&
    LIST_ITEM.test(phrase.text) &&
    !/@sum/.test(phrase.text);
  const isObject = isLed && /@kin|@sum/.test(before.text) && !/^@kin\S* (?!@sum)/.test(before.text);
  const label = left.find(({ clause }) => clause < phrase.clause && opener(clause + 1) === ":");
  return [
    ["aside", right[0]?.isAside && !phrase.isAside ? right[0].text : undefined],
    ["verb", isVerb && !(isObject && statusOf(before.text) !== "unsaid") ? after.text : undefined],
    [
      "mark",
      after?.clause === phrase.clause &&
      /^@kin\d [✗✓]$|^@kin\S* @sum\d+ (?:have|are|were) (?:all|both)/.test(after.text) &&
      LIST_ITEM.test(phrase.text) &&
      (!/@sum/.test(phrase.text) || /@sum/.test(after.text))
        ? after.text
        : undefined,
    ],
    [
      "tail",
      isOwn && after === right.find(({ text }) => !/^@sum\d+(?: in (?:all|total))?$/.test(text))
        ? after.text
        : undefined,
    ],
    ["lead", isLed ? before.text : undefined],
    ["far tail", isOwn && LIST_ITEM.test(phrase.text) ? after.text : undefined],
    ["label", label?.text],
    // "Ma gave RM440; Ah Seng RM352" leaves the verb out the second time.
    [
      "gap",
      LIST_ITEM.test(phrase.text) &&
      /@kin.*@sum/.test(before?.text ?? "") &&
      /@sum/.test(`${phrase.text} ${right[0]?.text}`)
        ? before?.text
        : undefined,
    ],
    ["far lead", left.find(({ clause, text }) => clause === phrase.clause && statusOf(text) !== "unsaid")?.text],
  ];
}

/** "Everyone but Ma" is split in two at its "but". */
export function followsAllBut({ clause, statement: { phrases } }: Phrase): boolean {
  const at = phrases.findIndex((each) => each.clause === clause);
  const [before, first] = [phrases[at - 1]?.text ?? "", phrases[at]];
  if (first?.joint !== "but" || !/^(?:for )?@kin/.test(first.text)) return false;
  return (
    /(?:every\w+|all|else|households?|shares?)$/.test(before) ||
    (/every|\ball\b/.test(before) && LIST_ITEM.test(first.text))
  );
}

/** Less any aside: "Received (Ma and Pa aren't paying)". */
function headingOf({ labels }: Statement): string | undefined {
  const heading = labels[0]?.replace(/\(.*/, "");
  // "Ma and Pa are being treated, and the rest have paid:" heads a list of the rest.
  const last = heading?.split(/, (?:and |but |so )?|; /).at(-1);
  return last && /^(?:these|those|the (?:rest|others|following)|every)/.test(last) ? last : heading;
}

const MOST_LISTED = 6;

/** The sentence before a run of bare names and sums: "Paid in. Ma RM440. Ah Seng RM176." */
function listOpener({ previous }: Statement): string | undefined {
  let opener = previous;
  for (let step = 0; step < MOST_LISTED && opener?.phrases.every(({ text }) => LIST_ITEM.test(text)); step += 1)
    opener = opener.previous;
  return opener?.text;
}

/** A ledger's "From Ma: RM440", where nothing around it says that the sum is still to come. */
function isCredit({ text, statement }: Phrase): boolean {
  const around = `${statement.labels[0] ?? ""} , ${statement.previous?.text ?? ""} , ${statement.text}`;
  return /\bfrom @kin/.test(text) && /^\W*from @kin.*@sum/.test(statement.text) && statusOf(around) !== "unpaid";
}

function nearest(phrase: Phrase, isPerson: boolean): Standing {
  const { statement } = phrase;
  const isListed = statement.phrases.every(({ text }) => LIST_ITEM.test(text));
  const isUnderHeading = LIST_ITEM.test(phrase.text) || (/@sum/.test(phrase.text) && !FINITE.test(phrase.text));
  const excepted = statement.phrases.find((each) => each.clause === phrase.clause + 1 && followsAllBut(each));
  const around: [string, string | undefined][] = [
    ["own", phrase.text],
    ["past the exception", excepted?.text],
    ...inSentence(phrase),
    [
      "last cell",
      isPerson && statement.phrases.length <= 4 && statement.phrases.at(-1)?.joint === "-"
        ? statement.phrases.at(-1)?.text
        : undefined,
    ],
    [
      "likewise",
      phrase.text.includes("likewise") ? statement.text.split("likewise")[0] || statement.previous?.text : undefined,
    ],
    ["heading", isUnderHeading ? headingOf(statement) : undefined],
    ["from", isPerson && isCredit(phrase) ? "received @sum" : undefined],
    ["sentence before", isListed ? listOpener(statement) : undefined],
  ];
  for (const [by, words] of around) {
    // What is said of the deposit is not said of a household.
    if (words === undefined || (isPerson && /deposit (?:is|was|has)/.test(words))) continue;
    // Nor is a title such as "Table not confirmed".
    if (isPerson && by === "heading" && OF_THE_TABLE.test(words) && !/share|paid|receiv|money/.test(words)) continue;
    if (by.endsWith("lead") && cuesOf(blind(words)).includes("except"))
      return { status: "unpaid", by: "exception", words };
    const status = statusOf(words);
    if (status !== "unsaid") return { status, by, words };
  }
  return { status: "unsaid", by: "", words: "" };
}

/** One "never" does for both verbs in "never chose a sitting or paid the deposit". */
function deniedWith(phrase: Phrase): Phrase | undefined {
  if (phrase.joint !== "or") return undefined;
  const { phrases } = phrase.statement;
  return phrases
    .slice(0, phrases.indexOf(phrase))
    .find(({ clause, text }) => clause === phrase.clause && /\b(?:not|never|no|without)\b/.test(text));
}

/** Finds the words that say whether what is named in a phrase has been paid. */
export function standingOf(phrase: Phrase, before: string, isPerson: boolean): Standing {
  const { statement } = phrase;
  if (statement.labels[0] === "☐") return { status: "unpaid", by: "box", words: "" };
  if (cuesOf(blind(before)).includes("except") || (isPerson && followsAllBut(phrase)))
    return { status: "unpaid", by: "exception", words: before };
  if (isPerson && /^@kin\d (?:aside|excepted|apart)$/.test(phrase.text))
    return { status: "unpaid", by: "exception", words: phrase.text };
  const denial = deniedWith(phrase);
  if (denial) return { status: "unpaid", by: "or", words: denial.text };
  const answer = statement.phrases.find(({ clause }) => clause === phrase.clause + 1);
  if (answer && JOINS_LABEL.test(answer.joint) && NOTHING.test(answer.text))
    return { status: "unpaid", by: "answer", words: answer.text };
  const row = statement.kind === "row" ? inRow(statement) : undefined;
  if (row) return row;
  const near = nearest(phrase, isPerson);
  const isAlone = isPerson && statement.phrases.filter(({ text }) => text.includes("@kin")).length === 1;
  const last = isAlone ? lastWord(phrase) : undefined;
  const isDenial =
    last?.status === "unpaid" &&
    /\b(?:not|nothing|no sign)\b.*\b(?:see|show|arriv|come (?:in|through)|receiv|land|paid|in\b|statement|account|yet|find)|not$|\b(?:see|saw|find|found|is|shows|has) (?:no|nothing)\b/.test(
      last.words,
    );
  return last && (last.status === "paid" ? near.status !== "paid" : isDenial) ? last : near;
}
