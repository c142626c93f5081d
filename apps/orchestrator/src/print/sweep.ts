import { printableText } from "@legwork/core";
import { caveatsOf, summarise, type Tally, type TaskSummary } from "@legwork/report";
import type { AttemptRow } from "@legwork/store";
import { stringify } from "csv-stringify/sync";
import { ATTEMPT_FIELDS, type AttemptJson, attemptJson } from "./attempt-json.ts";
import { columns, rewardText } from "./output.ts";

const FAULTS_SHOWN = 5;

export function sweepJson(sweep: string, attempts: readonly AttemptRow[]): { sweep: string; attempts: AttemptJson[] } {
  return { sweep, attempts: attempts.map(attemptJson) };
}

export function sweepCsv(sweep: string, attempts: readonly AttemptRow[]): string {
  const rows = attempts.map((attempt) => ({ ...attemptJson(attempt), readers: attempt.readers?.join(","), sweep }));
  const cast = { string: printableText };
  return stringify(rows, { header: true, columns: [...ATTEMPT_FIELDS, "sweep"], escape_formulas: true, cast });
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

export function summaryText(sweep: string, attempts: readonly AttemptRow[]): string {
  const notes = [...caveatsOf(attempts), ...faultLines(attempts)];
  return [`Sweep ${sweep}`, ...summarise(attempts).map(taskTable), notes.join("\n")].join("\n\n");
}

export function attemptsText(attempts: readonly AttemptRow[]): string {
  const rows = attempts.map(({ id, task, agent, version, seed, repeat, status, reward, ending }) => {
    return [id, task, agent, version, seed, String(repeat), status, rewardText(reward), ending ?? ""];
  });
  return columns(["attempt", "task", "agent", "version", "seed", "repeat", "status", "reward", "ending"], rows);
}
