import type { AttemptRow } from "@legwork/store";

/** An attempt's fields, in the order in which JSON and CSV give them. */
export const ATTEMPT_FIELDS = [
  ...["id", "task", "revision", "version", "seed", "agent", "repeat", "status", "reward", "costUsd"],
  ...["ending", "fault", "people", "readers", "sandbox", "network", "fingerprint"],
] as const;

export type AttemptJson = Record<(typeof ATTEMPT_FIELDS)[number], unknown>;

export function attemptJson(
  attempt: Omit<AttemptRow, "sweep" | "sweepId" | "position" | "gradeId" | "createdAt">,
): AttemptJson {
  // A baseline calls no model. What any other agent spent is unknown, which is not the same as nothing.
  const all = { ...attempt, costUsd: attempt.harness === "baseline" ? 0 : null };
  return Object.fromEntries(ATTEMPT_FIELDS.map((field) => [field, all[field]])) as AttemptJson;
}
