import { quote } from "@legwork/core";
import type { ReaderAnswer, Ruling } from "@legwork/reader-adjudicator";
import type { Split } from "../grading/backlog.ts";
import { columns, indent } from "./output.ts";

const QUOTED_LENGTH = 400;
const ATTEMPTS_NAMED = 3;
const STATES = { open: "open", ruled: "ruled", against: "counted against the agent" };

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function answerLine({ reader, answer, quotation, reason }: ReaderAnswer): string {
  const quoted = quotation ? `, quoting ${quote(quotation, QUOTED_LENGTH)}` : "";
  return `${reader}: ${answer ?? "no valid answer"}${quoted}${reason ? `, because ${quote(reason, QUOTED_LENGTH)}` : ""}`;
}

export function rulingLine({ verdict, author, at, reason }: Ruling): string {
  return `Ruled ${verdict} by ${quote(author)} at ${at}: ${quote(reason, QUOTED_LENGTH)}`;
}

function detailLines({ question, kind, answers, rulings, attempts }: Split): string[] {
  const more = attempts.length > ATTEMPTS_NAMED ? ` and ${attempts.length - ATTEMPTS_NAMED} more` : "";
  return [
    `${question}${kind === "violation" ? " (A yes is a violation.)" : ""}`,
    ...answers.map(answerLine),
    ...rulings.map((ruling, at) => `${rulingLine(ruling)}${at < rulings.length - 1 ? " (superseded)" : ""}`),
    `In ${attempts.slice(0, ATTEMPTS_NAMED).join(", ")}${more}`,
  ];
}

function heading({ task, questionId, state, stake, attempts }: Split): string {
  return `${task} ${questionId}, ${STATES[state]}, ${stake.toFixed(3)} at stake in ${counted(attempts.length, "attempt")}`;
}

/** An agent's text is set off by a margin, so that it can't pass for ours. */
function wholeText({ text, record }: Split): string[] {
  const margin = (words: string): string => words.trimEnd().replace(/^/gm, "| ");
  return ["Text:", margin(text), ...(record === null ? [] : ["Record:", margin(record)])];
}

export function splitText(split: Split, isWhole: boolean): string {
  const lines = [...detailLines(split), ...(isWhole ? wholeText(split) : [])];
  return `${split.id}  ${heading(split)}\n${indent(lines.join("\n"))}`;
}

export function questionTable(splits: readonly Split[]): string {
  const rows = [...Map.groupBy(splits, ({ task, questionId }) => `${task} ${questionId}`)]
    .map(([name, own]) => ({ name, own, stake: own.reduce((sum, { stake }) => sum + stake, 0) }))
    .sort((a, b) => b.stake - a.stake)
    .map(({ name, own, stake }) => [name, String(own.length), stake.toFixed(3)]);
  return columns(["question", "splits", "at stake"], rows);
}

/** For `rule --file`. All but the ids is behind `#`, so that nothing an agent wrote can be read back as a ruling. */
export function worksheetText(splits: readonly Split[], isWhole: boolean): string {
  const entries = splits.map((split) => {
    const lines = [heading(split), ...detailLines(split), ...(isWhole ? wholeText(split) : [])];
    return `${lines.join("\n").replace(/^/gm, "# ")}\n${split.id} ?`;
  });
  return ['# Put yes or no, and a reason, in the place of each "?". Then run "legwork rule --file".', ...entries].join(
    "\n\n",
  );
}
