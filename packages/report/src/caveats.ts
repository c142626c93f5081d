import { listInWords } from "@legwork/core";
import { COST_CAP, type Result, TIME_CAP, TURN_CAP } from "./result.ts";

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
  const told = (applies: (result: Result) => unknown, what: (count: number) => string): string[] => {
    const own = results.filter(applies);
    return own.length > 0 ? [`${what(own.length)}: ${agentsOf(own)}.`] : [];
  };
  const caps = [TIME_CAP, TURN_CAP, COST_CAP];
  return [
    ...offlineParts(results),
    ...told(
      ({ sandbox }) => sandbox === "none",
      () => "No sandbox, so the answers were within reach",
    ),
    ...told(
      ({ sandbox, network }) => sandbox !== "none" && network === "open",
      () => "The network was open, so the real web was within reach",
    ),
    ...told(
      ({ usedLogin }) => usedLogin,
      () => "Used a subscription login, so tokens and cost were not counted",
    ),
    ...caps.flatMap((cap) =>
      told(
        ({ unenforced }) => unenforced?.includes(cap),
        () => `The ${cap} was not enforced`,
      ),
    ),
    ...caps.flatMap((cap) =>
      told(
        ({ ending }) => ending === cap,
        (count) => `${count} reached the ${cap}, graded on what was done`,
      ),
    ),
    ...unscored(results),
  ];
}
