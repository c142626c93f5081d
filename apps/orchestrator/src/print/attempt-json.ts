import { costsOf } from "@legwork/report";
import type { AttemptRow } from "@legwork/store";

/** An attempt's first fields, in the order in which JSON and CSV give them. */
export const ATTEMPT_FIELDS = [
  ...["id", "task", "revision", "version", "seed", "agent", "repeat", "status", "reward", "costUsd"],
  ...["ending", "fault", "people", "readers", "sandbox", "network", "fingerprint"],
] as const;

/** The CSV has these after `sweep`, so that no column of a user's script moves. */
export const LATER_FIELDS = ["harness", "model", "effort", "login", "unenforced"] as const;

export const ROLES = ["agent", "people", "readers"] as const;

export type AttemptJson = Record<
  (typeof ATTEMPT_FIELDS)[number] | (typeof LATER_FIELDS)[number] | "rewardRange" | "spend",
  unknown
>;

export function attemptJson(
  attempt: Omit<AttemptRow, "sweep" | "sweepId" | "position" | "gradeId" | "createdAt" | "versions" | "tryNumber">,
): AttemptJson {
  const { rewardLow: low, rewardHigh: high, spending, usedLogin } = attempt;
  const all = { ...attempt, costUsd: costsOf(attempt).total, login: usedLogin };
  return {
    ...Object.fromEntries([...ATTEMPT_FIELDS, ...LATER_FIELDS].map((field) => [field, all[field]])),
    rewardRange: low === null ? null : { low, high },
    spend: Object.fromEntries(ROLES.map((role) => [role, spending[role] ?? null])),
  } as AttemptJson;
}
