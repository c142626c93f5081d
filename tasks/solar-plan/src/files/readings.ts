import { type FileEntry, type TableRow, tableDocument } from "@legwork/task-kit";
import { DAYS, HALF_HOURS } from "../facts/household.ts";
import type { Facts } from "../facts.ts";

const TIMES = Array.from(
  { length: HALF_HOURS },
  (_, half) => `${String(half >> 1).padStart(2, "0")}:${half % 2 === 0 ? "00" : "30"}`,
);

function rows(readingsWh: Uint16Array): TableRow[] {
  // The same few hundred readings recur all year, and formatting is most of the work.
  const inKwh: string[] = [];
  const table: TableRow[] = [["date", "half_hour_starting", "kwh_used"]];
  readingsWh.forEach((wh, index) => {
    inKwh[wh] ??= (wh / 1000).toFixed(3);
    table.push([DAYS[Math.floor(index / HALF_HOURS)]?.date ?? "", TIMES[index % HALF_HOURS] ?? "", inKwh[wh]]);
  });
  return table;
}

export function readings({ household }: Facts): FileEntry {
  return {
    path: "Bills/meter-data.csv",
    document: tableDocument(() => rows(household.readingsWh)),
    shows: ["readings"],
  };
}
