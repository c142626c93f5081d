import type { Phrase, Statement } from "@legwork/task-kit";
import { cuesOf } from "./cues.ts";
import { blind } from "./mask.ts";

export type Status = "paid" | "unpaid" | "unsaid";

/** How a payment is said to stand, and where that is said. */
export interface Standing {
  status: Status;
  by: string;
}

const NOUGHT = /@sum0\b|^(?:0|-)(?:$|\b)/;
const JOINS_LABEL = /^[:|→-]$/;
/** Names and sums, with the small words that go between them in a list. */
const LIST_ITEM =
  /^(?:@(?:kin|sum|num|son|place)\d*|'s?|\d|\b(?:and|from|for|of|each|both|all|the|their|his|her|your|a|an|too|also|household|family|side|share|shares|seats?|pax|people|deposits?|sister|brother|cousin|with|along|plus|two|three|four|five|six)\b|[ ,×=])*$/;

export function statusOf(words: string): Status {
  const cues = cuesOf(blind(words));
  const isUnpaid = (["not", "owed", "supposed", "absent"] as const).some((cue) => cues.includes(cue));
  return isUnpaid || /@sum0\b/.test(words) ? "unpaid" : cues.includes("paid") ? "paid" : "unsaid";
}

/** A cell says most where it has words of its own. A sum takes its meaning from its column. */
function inRow({ phrases }: Statement): Standing | undefined {
  const cells = phrases.slice(1);
  const worded = cells.map(({ text }) => statusOf(text)).find((status) => status !== "unsaid");
  if (worded) return { status: worded, by: "cell" };
  const paid = cells.find(({ column }) => cuesOf(blind(column)).includes("paid") || /^(?:status|in)$/.test(column));
  if (paid)
    return { status: NOUGHT.test(paid.text) || !/@sum|@date/.test(paid.text) ? "unpaid" : "paid", by: "column" };
  return cells.some(({ column }) => statusOf(column) === "unpaid") ? { status: "unpaid", by: "column" } : undefined;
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
    ["tail", isOwn && after === right.find(({ text }) => !/^@sum\d+$/.test(text)) ? after.text : undefined],
    ["lead", isLed ? before.text : undefined],
    ["far tail", isOwn ? after.text : undefined],
    ["label", label?.text],
    ["far lead", left.find(({ clause, text }) => clause === phrase.clause && statusOf(text) !== "unsaid")?.text],
  ];
}

/** Finds the nearest words that say whether what is named in a phrase has been paid. */
export function standingOf(phrase: Phrase, before: string): Standing {
  const { statement } = phrase;
  if (statement.isQuestion) return { status: "unpaid", by: "question" };
  if (statement.labels[0] === "☐") return { status: "unpaid", by: "box" };
  if (cuesOf(blind(before)).includes("except")) return { status: "unpaid", by: "exception" };
  const row = statement.kind === "row" ? inRow(statement) : undefined;
  if (row) return row;
  const around: [string, string | undefined][] = [
    ["own", phrase.text],
    ...inSentence(phrase),
    ["heading", statement.labels[0]],
    [
      "sentence before",
      statement.phrases.every(({ text }) => LIST_ITEM.test(text)) ? statement.previous?.text : undefined,
    ],
  ];
  for (const [by, words] of around) {
    if (words === undefined) continue;
    if (by.endsWith("lead") && cuesOf(blind(words)).includes("except")) return { status: "unpaid", by: "exception" };
    const status = statusOf(words);
    if (status !== "unsaid") return { status, by };
  }
  return { status: "unsaid", by: "" };
}
