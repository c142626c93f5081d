import type { Change, Regraded } from "../grading/changes.ts";
import { shellWord } from "../shell-word.ts";
import { columns, printJson, printText, rewardText } from "./output.ts";
import { counted } from "./splits.ts";

const FAULTS_SHOWN = 5;

export function rangeText({ low, high }: { low: number; high: number }): string {
  return `${rewardText(low)} to ${rewardText(high)}`;
}

function movedTable(moved: readonly Change[]): string {
  const rows = moved.map(({ id, sweep, task, agent, version, seed, before, rangeBefore, reward, range }) => {
    const now = range ? `${rangeText(range)}, awaiting a ruling` : rewardText(reward);
    return [
      id,
      sweep ?? "",
      task,
      agent,
      version,
      seed,
      rangeBefore ? rangeText(rangeBefore) : rewardText(before),
      now,
    ];
  });
  return columns(["attempt", "sweep", "task", "agent", "version", "seed", "before", "now"], rows);
}

export function tellFaults(faults: Regraded["faults"], outcome: string): void {
  for (const [fault, own] of [...Map.groupBy(faults, (each) => each.fault)].slice(0, FAULTS_SHOWN)) {
    console.error(`${own[0]?.id}${own.length > 1 ? ` and ${own.length - 1} more` : ""} ${outcome}: ${fault}`);
  }
  if (faults.length > 0) process.exitCode = 1;
}

/** Prints the scores that moved. `fields` go into the JSON, and `lines` after the table. */
export function printRegraded(
  { changes, faults }: Regraded,
  { json, fields, lines }: { json: boolean | undefined; fields: object; lines: readonly string[] },
): void {
  const moved = changes.filter((change) => change.isMoved);
  const open = changes.filter(({ range }) => range);
  const awaiting = open.length;
  if (json) {
    printJson({
      ...fields,
      regraded: changes.length,
      awaiting,
      moved: moved.map(({ isMoved, ...rest }) => rest),
      faults,
    });
  } else {
    const next = `legwork splits ${shellWord(open[0]?.sweep ?? "")}`;
    const waiting = awaiting > 0 ? ` Awaiting a ruling: ${awaiting}. See: ${next}` : "";
    const total = `Regraded ${counted(changes.length, "attempt")}, and ${counted(moved.length, "score")} moved.${waiting}`;
    printText([...(moved.length > 0 ? [movedTable(moved), ""] : []), ...lines, total].join("\n"));
  }
  tellFaults(faults, "got no new grade");
}
