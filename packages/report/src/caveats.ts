import { listInWords } from "@legwork/core";
import { type Result, TIME_CAP } from "./result.ts";

function agentsOf(results: readonly Result[]): string {
  return listInWords([...new Set(results.map((result) => result.agent))]);
}

function offlineParts(results: readonly Result[]): string[] {
  const parts = [
    ...(results.some((result) => result.people === "offline") ? ["the offline people"] : []),
    ...(results.some((result) => result.readers?.includes("offline")) ? ["the offline reader"] : []),
  ];
  return parts.length > 0
    ? [`Used ${listInWords(parts)}. Offline parts follow rules, and can miss unusual wording.`]
    : [];
}

function unscored(results: readonly Result[]): string[] {
  const missing = results.filter((result) => result.reward === null);
  const counts = [...Map.groupBy(missing, (result) => result.status)].map(([status, own]) => `${own.length} ${status}`);
  return missing.length > 0 ? [`No score, and left out of the means: ${listInWords(counts)}.`] : [];
}

/** What whoever reads these scores should know about how they were made. */
export function caveatsOf(results: readonly Result[]): string[] {
  const exposed = results.filter((result) => result.sandbox === "none");
  const capped = results.filter((result) => result.ending === TIME_CAP);
  return [
    ...offlineParts(results),
    ...(exposed.length > 0 ? [`No sandbox, so the answers were within reach: ${agentsOf(exposed)}.`] : []),
    ...(capped.length > 0
      ? [`${capped.length} reached the time cap, graded on what was done: ${agentsOf(capped)}.`]
      : []),
    ...unscored(results),
  ];
}
