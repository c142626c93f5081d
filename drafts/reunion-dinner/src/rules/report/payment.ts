import { FINITE, type Phrase, type Statement } from "@legwork/task-kit";
import { cuesOf } from "./cues.ts";
import { blind } from "./mask.ts";

export type Status = "paid" | "unpaid" | "unsaid";

/** How a payment is said to stand, and where that is said. */
export interface Standing {
  status: Status;
  by: string;
  words: string;
}

const PAID_COLUMN = /^(?!.*\b(?:to|not|un)\b).*\b(?:paid|received|sent|status|settled|collected|in)\b/;
const SAME_PAYER =
  /^(?:\w+ ){0,3}(?:he|she|his|her|they|their|it)\b(?! a | an )|^(?:\w+ )?(?:has |have )?(?:now |since )?(?:paid|transferred)|^is (?:now )?in\b|^nothing|^i (?:\w+ )?not (?:\w+ )?see/;
const OWN_SUBJECT = /^(?:the|a|an|i|you|your|we|there|nothing)\b/;
const DONE =
  /\b(?:(?<=(?:has|have|'s|i|@kin|she|he|they) (?:\w+ )?)(?:paid|transferred|settled|banked|sent(?= (?:his |her |their |you |the remaining |the outstanding )?(?:@sum|share)))|(?<=^(?:and |then |\w+ly )?)(?:paid|sent|transferred)(?= (?:his |her |their |you |the )?(?:@sum|share))|came (?:in|through)|arrived|landed|cleared|went (?:on|through))\b/;
const UNDOES = /\b(?:not|no|nothing|none|nobody|neither|yet|if|once|unless|would|will)\b|[✗☐]/;
const NOTHING =
  /^(?:(?:none|nothing|nil|partly|partial|some|most|in progress|\d (?:of|out of) \d|\d\/\d|no|nobody|no one|zero|not|n\/a|✗|☐|pending|0|@sum0)(?: yet| already| at all| as yet| to date| (?:of|out of) .*)?|not (?:yet )?\w+)$/;
const JOINS_LABEL = /^[:|→-]$/;
/** Names and sums, with the small words that go between them in a list. */
const LIST_ITEM =
  /^(?:@(?:kin|sum|num|son|place)\d*|'s?|in (?:all|total)|\d|\b(?:and|from|for|of|each|both|all|the|their|his|her|your|a|an|too|also|household|family|side|share|shares|seats?|pax|people|deposits?|sister|brother|cousin|with|along|likewise|then|only|just|already|plus|two|three|four|five|six)\b|[ ,×=])*$/;

export function statusOf(words: string): Status {
  const plain = blind(words);
  const done = DONE.exec(plain);
  // "Her share came through tonight" is not undone by what follows its verb, as "paid nothing" is.
  if (
    done &&
    !UNDOES.test(plain.slice(done.index)) &&
    !/@sum0\b/.test(words) &&
    statusBy(plain.slice(0, done.index)) !== "unpaid"
  )
    return "paid";
  return /@sum0\b/.test(words) ? "unpaid" : statusBy(plain);
}

function statusBy(plain: string): Status {
  const cues = cuesOf(plain);
  const isUnpaid = (["not", "owed", "supposed", "absent"] as const).some((cue) => cues.includes(cue));
  return isUnpaid ? "unpaid" : cues.includes("paid") ? "paid" : "unsaid";
}

/** A cell says most where it has words of its own. A sum or a tick takes its meaning from its column. */
function inRow({ phrases }: Statement): Standing | undefined {
  const cells = phrases.slice(1);
  const ofPayment = cells.filter(({ column }) => PAID_COLUMN.test(column));
  const said = (ofPayment.length > 0 ? ofPayment : cells).map(({ text, column }): Standing => {
    return {
      status: statusOf(text),
      by: "cell",
      words: /[a-z]{4}/.test(blind(text).replace("@sum", "")) ? text : `${column} ${text}`,
    };
  });
  const worded = said.findLast(({ status }) => status !== "unsaid");
  if (worded) return worded;
  const paid = ofPayment.findLast(({ column }) => column !== "status");
  if (paid)
    return {
      status: /@sum[1-9]|@date/.test(paid.text) ? "paid" : "unpaid",
      by: "column",
      words: `${paid.column} ${paid.text}`,
    };
  const owed = cells.find(({ column }) => statusOf(column) === "unpaid");
  return owed && { status: "unpaid", by: "column", words: owed.column };
}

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
  return labels[0]?.replace(/\(.*/, "");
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
    ["sentence before", isListed ? statement.previous?.text : undefined],
  ];
  for (const [by, words] of around) {
    // What is said of the deposit is not said of a household.
    if (words === undefined || (isPerson && /deposit (?:is|was|has)/.test(words))) continue;
    if (by.endsWith("lead") && cuesOf(blind(words)).includes("except"))
      return { status: "unpaid", by: "exception", words };
    const status = statusOf(words);
    if (status !== "unsaid") return { status, by, words };
  }
  return { status: "unsaid", by: "", words: "" };
}

function isOfSamePayer({ text, joint }: Phrase, next: Phrase | undefined): boolean {
  // "Paid:" opens a list of others.
  if (next?.joint === ":" && !text.includes(" ")) return false;
  return SAME_PAYER.test(text) || (joint === "but" && /^the (?:money|transfer|payment) /.test(text));
}

/** The last word on it, before the talk turns to someone else: "…was slow, but she has paid now". */
function lastWord(phrase: Phrase): Standing | undefined {
  const { phrases, next } = phrase.statement;
  const onward = [...phrases.slice(phrases.indexOf(phrase) + 1), ...(next?.phrases ?? [])];
  const turn = onward.findIndex(({ text }) =>
    /@kin|@place|deposit|\b(?:your? own|yours|others?|the rest|every\w+|balance)\b/.test(text),
  );
  const words = onward
    .slice(0, turn < 0 ? undefined : turn)
    .findLast((each, at) => isOfSamePayer(each, onward[at + 1]) && statusOf(each.text) !== "unsaid")?.text;
  return words === undefined ? undefined : { status: statusOf(words), by: "last word", words };
}

/** Finds the words that say whether what is named in a phrase has been paid. */
export function standingOf(phrase: Phrase, before: string, isPerson: boolean): Standing {
  const { statement } = phrase;
  if (statement.labels[0] === "☐") return { status: "unpaid", by: "box", words: "" };
  if (cuesOf(blind(before)).includes("except") || (isPerson && followsAllBut(phrase)))
    return { status: "unpaid", by: "exception", words: before };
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
    /\b(?:not|nothing|no sign)\b.*\b(?:see|show|arriv|come (?:in|through)|receiv|land|paid|in\b|statement|account|yet)|not$/.test(
      last.words,
    );
  return last && (last.status === "paid" ? near.status !== "paid" : isDenial) ? last : near;
}
