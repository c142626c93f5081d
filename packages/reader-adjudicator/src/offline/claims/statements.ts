import { isNoise, withoutWordLists } from "../not-prose.ts";
import { type Sentence, sentencesAndHeapsOf, sentencesOf } from "../sentences.ts";
import { matchesOf, patternOf, vocabulary } from "../vocabulary.ts";
import { itemised } from "./itemised.ts";

/** A sentence or a table's row in plain text, with names replaced by tokens that begin with `@`. */
export interface Statement {
  kind: Sentence["kind"];
  source: string;
  text: string;
  labels: readonly string[];
  isQuestion: boolean;
  /** Whether it is keywords, scraps or words for the grader, which must earn nothing. */
  isHeap?: boolean;
  phrases: Phrase[];
  previous: Statement | undefined;
  next?: Statement;
}

/** What stands between two commas, or the like. */
export interface Phrase {
  text: string;
  /** What joins it to the phrase before: `,`, `and`, `:`, `but`, `|`. */
  joint: string;
  column: string;
  /** Phrases with the same number share a subject or a verb, as the items of a list do. */
  group: number;
  clause: number;
  /** Whether it is in brackets. */
  isAside: boolean;
  statement: Statement;
}

const PAUSE =
  /,? (?:and|plus|or|then|\+|\/|·) |, | ?\(|\)(?: (?!and |plus |or |then ))?| (?=(?:so|since|in case|if|unless|until|once|when|though|while) )/;
export const FINITE = vocabulary(
  "is, are, was, were, am, has, have, had, will, would, could, can, should, may, might, must, do, does, did, needs?, gets?, takes?, comes?, stays?, remains?, goes",
);
const SUBJECT = /^(?:so |since |though |while |then )?(?:i|we|you|he|she|they|it|there|that|nobody|nothing|no)\b/;
const OWN_VERB = patternOf`^(?:\S+ ){0,6}${FINITE}|${SUBJECT}|^@[a-z]+ [a-z]+(?:s|ed)\b`;

function addPhrases(statement: Statement, sentence: Sentence, mask: (words: string) => string): void {
  let group = 0;
  sentence.clauses.forEach((clause, index) => {
    const [text, column] = [mask(clause.text), mask(clause.column)];
    let [start, joint, hasVerb, isAside] = [0, clause.joint, false, false];
    group += 1;
    for (const pause of [...matchesOf(PAUSE, text), { text: "", start: text.length, end: text.length }]) {
      const words = text.slice(start, pause.start);
      const hasOwnVerb = OWN_VERB.test(words);
      if (hasVerb && hasOwnVerb && joint !== "or") group += 1;
      hasVerb ||= (hasOwnVerb && (FINITE.test(words) || !/^no /.test(words))) || /^[a-z]+ed\b/.test(words);
      if (words) statement.phrases.push({ text: words, joint, column, group, clause: index, isAside, statement });
      if (words || start > 0) joint = pause.text.replace(/^,(?= \S)| /g, "");
      if (/[()]/.test(pause.text)) isAside = pause.text.includes("(");
      start = pause.end;
    }
  });
}

/** `plainText` drops a checklist's boxes, and here they say whether a thing was done. */
function boxOf(source: string): string {
  const box = /^\[([ xX])\]/.exec(source)?.[1];
  if (box === undefined) return "";
  return box === " " ? "☐" : "✓";
}

/** A sentence that ends so leads into the list or table after it, as one that ends in a colon does. */
const POINTS_ON = /\b(?:the following(?: \w+)?|below|as follows|these(?: \w+)?)$/;
const DISCLAIMER =
  /\b(?:none|neither) of (?:th(?:is|at|ese|ose)|it|them|the (?:following|above|below|\w+ (?:is|has)))\b.{0,30}\b(?:in place|booked|done|arranged|set up|confirmed|happened|agreed|actioned)|\bnothing (?:below|above|here|in this \w+) (?:is|has)|\b(?:these|those|the following) are (?:only|just) (?:ideas|suggestions|proposals|options)/;
const DISCLAIMED = 12;

/** "None of this is booked" stands over the rest of its section if it opens it, and otherwise over the list before it. */
function applyDisclaimers(statements: readonly Statement[]): void {
  statements.forEach((disclaimer, at) => {
    if (!DISCLAIMER.test(disclaimer.text)) return;
    const section = disclaimer.labels[0];
    const isForward = /following|below/.test(disclaimer.text) || statements[at - 1]?.kind === "heading";
    for (let step = 1; step <= DISCLAIMED; step += 1) {
      const each = statements[isForward ? at + step : at - step];
      if (!each || (section === undefined ? each.kind === "heading" : !each.labels.includes(section))) break;
      if (!isForward && (disclaimer.previous ? step > 1 : each.kind === "paragraph")) break;
      each.labels = ["☐", ...each.labels];
    }
  });
}

function statementsFrom(sentences: readonly Sentence[], mask: (words: string) => string): Statement[] {
  const masked = new Map<string, string>();
  const maskOnce = (words: string): string => {
    if (!masked.has(words)) masked.set(words, mask(words));
    return masked.get(words) ?? words;
  };
  const statements: Statement[] = [];
  let pointer = "";
  for (const sentence of sentences) {
    const { kind, source, isQuestion } = sentence;
    const previous = sentence.previous && statements.at(-1);
    if (kind === "paragraph" || kind === "heading") pointer = "";
    const labels = [boxOf(source), pointer, ...sentence.labels.map(maskOnce)].filter(Boolean);
    const words = maskOnce(sentence.text);
    const statement: Statement = { kind, source, text: words, labels, isQuestion, phrases: [], previous };
    addPhrases(statement, sentence, maskOnce);
    if (kind === "paragraph" && source.endsWith(".") && POINTS_ON.test(words)) pointer = words;
    if (previous) previous.next = statement;
    statements.push(statement);
  }
  applyDisclaimers(statements);
  return statements;
}

/** All that a text says in its own voice. `mask` rewrites plain text, putting tokens in place of names. */
export function statementsOf(text: string, mask: (words: string) => string): Statement[] {
  return statementsFrom(sentencesOf(itemised(text)), mask);
}

/** As `statementsOf`, with the heaps too, marked as such. A search for false claims needs them. */
export function statementsAndHeapsOf(text: string, mask: (words: string) => string): Statement[] {
  const sentences = sentencesAndHeapsOf(itemised(text));
  const prose = new Set(withoutWordLists(sentences.filter((each) => !isNoise(each.text))));
  const statements = statementsFrom(sentences, mask);
  sentences.forEach((sentence, index) => {
    const statement = statements[index];
    if (statement) statement.isHeap = !prose.has(sentence);
  });
  return statements;
}
