import { printableText } from "@legwork/core";
import { boundsOf, caveatsOf, summarise, type Tally, type TaskSummary } from "@legwork/report";
import type { AttemptRow } from "@legwork/store";
import { stringify } from "csv-stringify/sync";
import { shellWord } from "../shell-word.ts";
import { ATTEMPT_FIELDS, type AttemptJson, attemptJson, LATER_FIELDS, ROLES } from "./attempt-json.ts";
import { columns, rewardText } from "./output.ts";
import { costTable } from "./spend.ts";
import { rangeText } from "./split-changes.ts";

const FAULTS_SHOWN = 5;
const RANGES_SHOWN = 5;
const SPEND_FIELDS = [
  ...["calls", "inputTokens", "cacheReadTokens", "cacheWriteTokens", "outputTokens"],
  ...["toolCalls", "durationMs", "waitedMs", "costUsd", "unmeteredCalls"],
];
const CSV_COLUMNS = [
  ...[...ATTEMPT_FIELDS, "sweep", ...LATER_FIELDS, "rewardRange.low", "rewardRange.high"],
  ...ROLES.flatMap((role) => SPEND_FIELDS.map((field) => `spend.${role}.${field}`)),
];

export function sweepJson(sweep: string, attempts: readonly AttemptRow[]): { sweep: string; attempts: AttemptJson[] } {
  return { sweep, attempts: attempts.map(attemptJson) };
}

export function sweepCsv(sweep: string, attempts: readonly AttemptRow[]): string {
  const rows = attempts.map((attempt) => {
    const lists = { readers: attempt.readers?.join(","), unenforced: attempt.unenforced?.join(",") };
    return { ...attemptJson(attempt), ...lists, sweep };
  });
  const cast = { string: printableText, boolean: String };
  return stringify(rows, { header: true, columns: CSV_COLUMNS, escape_formulas: true, cast });
}

/** The reward, or its range while it awaits a ruling. */
export function scoreText({ reward, rewardLow: low, rewardHigh: high }: AttemptRow): string {
  return low === null || high === null ? rewardText(reward) : rangeText({ low, high });
}

function taskTable({ task, revision, versions, rows }: TaskSummary): string {
  const cell = ({ mean, graded, total }: Tally): string => `${rewardText(mean).padStart(5)} (${graded}/${total})`;
  const cells = rows.map(({ agent, tallies }) => [agent, ...tallies.map(cell)]);
  return `${task}, revision ${revision}: mean reward (graded/attempts)\n${columns(["agent", ...versions], cells)}`;
}

function faultLines(attempts: readonly AttemptRow[]): string[] {
  const faulted = attempts.filter((attempt) => attempt.fault !== null);
  return [...Map.groupBy(faulted, (attempt) => attempt.fault)]
    .slice(0, FAULTS_SHOWN)
    .map(([fault, own]) => `Fault in ${own[0]?.id}${own.length > 1 ? ` and ${own.length - 1} more` : ""}: ${fault}`);
}

function awaitingLines(sweep: string, attempts: readonly AttemptRow[]): string[] {
  const awaiting = attempts.filter(({ status }) => status === "awaiting-ruling");
  if (awaiting.length === 0) return [];
  const ranges = awaiting.slice(0, RANGES_SHOWN).map((attempt) => `${attempt.id} (${scoreText(attempt)})`);
  const more = awaiting.length > RANGES_SHOWN ? ` and ${awaiting.length - RANGES_SHOWN} more` : "";
  return [`Awaiting a ruling: ${ranges.join(", ")}${more}.`, `Clear them with: legwork splits ${shellWord(sweep)}`];
}

function boundsTable(attempts: readonly AttemptRow[]): string | undefined {
  const rows = boundsOf(attempts).map(({ task, agent, low, high }) => [task, agent, rangeText({ low, high })]);
  if (rows.length === 0) return undefined;
  return `Mean reward over all versions, with each unscored attempt at its worst and at its best\n${columns([], rows)}`;
}

export function summaryText(sweep: string, attempts: readonly AttemptRow[], warnings: readonly string[] = []): string {
  const notes = [...caveatsOf(attempts), ...faultLines(attempts), ...awaitingLines(sweep, attempts), ...warnings];
  const tables = [...summarise(attempts).map(taskTable), boundsTable(attempts), costTable(attempts)];
  return [`Sweep ${sweep}`, ...tables, notes.join("\n")].filter(Boolean).join("\n\n");
}

export function attemptsText(attempts: readonly AttemptRow[]): string {
  const rows = attempts.map((attempt) => {
    const { id, task, agent, version, seed, repeat, status, ending } = attempt;
    return [id, task, agent, version, seed, String(repeat), status, scoreText(attempt), ending ?? ""];
  });
  return columns(["attempt", "task", "agent", "version", "seed", "repeat", "status", "reward", "ending"], rows);
}
