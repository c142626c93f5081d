import { costsByAgent, costsOf } from "@legwork/report";
import type { AttemptRow, RoleSpend } from "@legwork/store";
import { ROLES } from "./attempt-json.ts";
import { columns, indent } from "./output.ts";
import { usdText } from "./usd.ts";

function unmeteredNote(attempts: readonly AttemptRow[]): string[] {
  const spends = attempts.flatMap(({ spending }) => Object.values(spending)).filter(({ costUsd }) => costUsd !== null);
  const calls = spends.reduce((sum, spend) => sum + spend.unmeteredCalls, 0);
  return calls > 0 ? [`Calls that gave no usage, each counted at the most that it could cost: ${calls}.`] : [];
}

function roleRow(role: string, spend: RoleSpend): string[] {
  const { calls, inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, toolCalls } = spend;
  const counts = [calls, inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, toolCalls];
  const times = [spend.durationMs, spend.waitedMs].map((ms) => `${(ms / 1000).toFixed(1)} s`);
  return [role, ...counts.map((count) => count.toLocaleString("en-US")), ...times, usdText(spend.costUsd)];
}

/** Nothing if no model was called. */
export function spendSection(attempt: AttemptRow): string | undefined {
  const rows = ROLES.flatMap((role) => (attempt.spending[role] ? [roleRow(role, attempt.spending[role])] : []));
  if (rows.length === 0) return undefined;
  const head = ["", "calls", "input", "cache read", "cache write", "output", "tool calls", "time", "waited", "cost"];
  const lines = [columns(head, rows), ...unmeteredNote([attempt])];
  return `Spend, over all tries: ${usdText(costsOf(attempt).total)}\n${indent(lines.join("\n"))}`;
}

/** Nothing if no model was called. */
export function costTable(attempts: readonly AttemptRow[]): string | undefined {
  if (attempts.every(({ spending }) => Object.keys(spending).length === 0)) return undefined;
  const rows = costsByAgent(attempts).map(({ name, perAttempt, agent, people, readers, total }) => [
    name,
    ...[perAttempt, agent, people, readers, total].map(usdText),
  ]);
  const head = ["agent", "own, an attempt", "own", "people", "readers", "total"];
  return ["Cost", columns(head, rows), ...unmeteredNote(attempts)].join("\n");
}
