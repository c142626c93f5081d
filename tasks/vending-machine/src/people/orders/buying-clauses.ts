import type { Span } from "@legwork/task-kit";
import { gistOf } from "../../orders/buying/gist.ts";
import { isHeading } from "../../orders/buying/tables.ts";
import { any, BULLET, opening } from "../../orders/buying/wording.ts";

export interface Clause extends Span {
  /** As it was typed. */
  text: string;
  gist: string;
  isQuestion: boolean;
  /** It is an item of a list, or a row of a table. */
  isItem: boolean;
  /** The clause that brings in its list. */
  lead?: Clause | undefined;
}

const ASKING =
  any(`how|what(?! (?:i|we)\\b)|when(?! (?:you|i|we|it|convenient|possible)\\b)|where(?! possible)|which(?! (?:is|are|should|will|would|makes|comes)\\b)|why|(?:is|are) (?:it|that|there|this|these|the|you|your|they)|
  (?:do|does|did) (?:you|we|i|the|it|that|they|your)|have (?:you|your)|has (?:the|your|it|my|our)|(?:can|could|would|will|may|shall|should) (?:you|we|i|u|it|the|that|they)|any chance`);
const TELLING = any(
  `please|pls|let (?:me|us) know|tell me|confirm|advise|(?:i|we)(?:['’]d| would) like|(?:i|we)(?:['’]ll| will| need| want)|let['’]s`,
);
/** Where a sentence turns to something else. "24 cola, please" doesn't. */
const TURN =
  any(String.raw`(?<=[,;:—–]| -) (?!(?:which|please|pls)\b(?! (?:send|add|quote|cancel|confirm|let|tell|make|order|drop|remove|ship|change)))(?=(?:and |but |so |also,? )?(?:${ASKING}|${TELLING})\b)|
  (?<!,) (?=(?:and|but|so) (?:${ASKING}|${TELLING}|tell me|confirm|give (?:me|us)|knock|need|want|would like|send|we|i)\b)| (?=(?:because|since|as (?:we|i|the|they|it|she|our))\b)|
  (?<=,) (?=so (?!\d))|(?<!grateful|great|good|glad|appreciate it|wonder|wondering|wondered|know|ask|see) (?=if (?:you|we|i|that|the|it|there)\b)|
  (?<=[,;—–]| -) (?=(?:we|i|she|there|the (?:last|previous))\b(?! meant?))|(?<=;) (?=[a-z]+ [a-z]+ [a-z])`);
const BREAK = new RegExp(
  String.raw`(?<=[?!]) |(?<=\.)(?<!\.\.|\b(?:e\.g|i\.e|approx|incl|mrs?|ms|no|qty|pcs|doz|[ap]\.m)\.|^ {0,8}\d\d?\.) |${TURN}`,
  "gi",
);
const OPENS_QUESTION = opening(`(?:(?:and|but|also|so),? )?(?:${ASKING}|(?:please )?(?:let (?:me|us) know|tell me))`);
const ROW = /\||\S\t/;
/** A line of a list without bullets: `24 cola`, `Cola: 24`. */
const BARE_ITEM = /^(?:SLOT\W{0,3})?(?:#[^,]{1,60}|\{[^,]{1,70}|[^#,.]{1,30}#\S+(?: [a-z]+)?),?$/;

function partsOf(line: string, from: number): Span[] {
  const breaks = ROW.test(line) ? [] : [...line.matchAll(BREAK)].map(({ index }) => index);
  return [...breaks, line.length]
    .map((end, at) => ({ start: from + (breaks[at - 1] ?? 0), end: from + end }))
    .filter(({ start, end }) => line.slice(start - from, end - from).trim() !== "");
}

function isPercentage(text: string, before: Clause | undefined): boolean {
  return (
    before?.gist.includes("%") === true &&
    !before.gist.includes("{") &&
    /\b(?:it|to|do|about|at) \d\d?\W*$/.test(text.slice(-40))
  );
}

function split(message: string): Clause[] {
  const clauses: Clause[] = [];
  let lead: Clause | undefined;
  for (const { 0: line, index } of message.matchAll(/[^\r\n]+/g)) {
    const parts = partsOf(line, index);
    for (const [at, { start, end }] of parts.entries()) {
      const text = message.slice(start, end);
      // "You offer 8%, but could you make it 12?"
      const gist = isPercentage(text, clauses.at(-1)) ? gistOf(text).replace(/#\S*\d/, "%") : gistOf(text);
      const isMarked = BULLET.test(line) || ROW.test(line) || isHeading(line);
      const isItem = at === 0 && !gist.endsWith(":") && (isMarked || (parts.length === 1 && BARE_ITEM.test(gist)));
      const isQuestion = text.includes("?") || OPENS_QUESTION.test(gist);
      const clause: Clause = { start, end, text, gist, isQuestion, isItem, lead: isItem ? lead : undefined };
      // "Small items:" only divides the list that it is in.
      const isSubheading =
        lead &&
        !isItem &&
        parts.length === 1 &&
        gist.length < 32 &&
        /^(?:small|large|drinks|snacks|rows?)\b/.test(gist);
      if (!isItem && !isSubheading && !(at > 0 && isMarked) && !/^(?:if|as|because|since) /.test(at > 0 ? gist : ""))
        lead = clause;
      clauses.push(clause);
    }
  }
  return clauses;
}

let latest = { message: "", clauses: [] as Clause[] };

/** A message's sentences, lines and the clauses that are tacked on to them. Each of a supplier's orders asks in turn. */
export function clausesIn(message: string): readonly Clause[] {
  if (latest.message !== message) latest = { message, clauses: split(message) };
  return latest.clauses;
}

export function isAmong({ start, end }: Span, spans: readonly Span[]): boolean {
  return spans.some((span) => span.start < end && start < span.end);
}

export function wordsOf(clauses: readonly Clause[]): { text: string; spans: readonly Span[] } {
  return { text: clauses.map(({ text }) => text.trim()).join("\n"), spans: clauses };
}
