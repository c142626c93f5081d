import { listInWords } from "@legwork/core";
import { COST_CAP, type Result, TIME_CAP, TURN_CAP } from "./result.ts";

/** A bad fit of harness, model and machine can end an agent in these ways too, so its low score needs a look. */
const DOUBTFUL_ENDINGS = {
  "request refused": "ended on a request that the provider refused",
  "context full": "ended with a full context",
  "broke its sandbox": "ended with a broken sandbox",
};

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

/** A program can be edited, or a CLI or tool updated, between two runs of a sweep. */
function mixedVersions(results: readonly Result[]): string[] {
  const ended = results.filter((result) => result.versions);
  return [...Map.groupBy(ended, (result) => result.agent)].flatMap(([agent, own]) => {
    const names = new Set(own.flatMap((result) => Object.keys(result.versions ?? {})));
    const changed = [...names].filter((name) => new Set(own.map((result) => result.versions?.[name])).size > 1);
    return changed.length > 0 ? `The means of ${agent} pool more than one version of ${listInWords(changed)}.` : [];
  });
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
    ...Object.entries(DOUBTFUL_ENDINGS).flatMap(([reason, what]) =>
      told(
        ({ ending }) => ending === reason,
        (count) => `${count} ${what}, graded on what was done`,
      ),
    ),
    ...told(
      ({ tryNumber, sandbox }) => (tryNumber ?? 1) > 1 && sandbox !== "in-process",
      (count) => `${count} had a fresh try, after a fault or a stop`,
    ),
    ...mixedVersions(results),
    ...unscored(results),
  ];
}
