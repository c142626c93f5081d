import { addDays, type Random, type WorldDate } from "@legwork/task-kit";
import { shortDay } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { type Filed, telling, workbook } from "../filing.ts";
import { lastMonths, mondaysFrom, TRADING_DAYS } from "../periods.ts";
import { across, table, totalled } from "../tables.ts";

/** November's rotas stop where the Christmas season starts. */
const AUTUMN = [
  { id: "2026-09", mondays: mondaysFrom("2026-09-07", 4) },
  { id: "2026-10", mondays: mondaysFrom("2026-10-05", 4) },
  { id: "2026-11", mondays: mondaysFrom("2026-11-02", 3) },
];

const DAYS = [...TRADING_DAYS, "Sun"];

interface Worker {
  name: string;
  hours: number;
  /** How many days they work in a row, and the days on which that run may start, counting Monday as 0. */
  days: number;
  starts: readonly number[];
}

function shifts(random: Random, { hours, days, starts }: Worker): number[] {
  const start = random.pick(starts);
  return DAYS.map((_, day) => (day >= start && day < start + days ? Math.floor((hours + day - start) / days) : 0));
}

function rota(line: string, id: string, mondays: WorldDate[], workers: readonly Worker[]): Filed {
  const [path, made] = [`Staff/Rotas/${line} ${id}.xlsx`, addDays(mondays[0] ?? "", -19)];
  return workbook(path, made, mondays.map(shortDay), (random) =>
    mondays.map((monday) =>
      totalled(
        [`Name (w/c ${shortDay(monday)})`, "Hours", ...DAYS].join("|"),
        workers.map((worker) => [worker.name, worker.hours, ...shifts(random, worker)]),
      ),
    ),
  );
}

export function rotas({ crew, onBread, breadLead, staff, shops }: Facts): Filed[] {
  const pie = crew.map(({ name, hours, otherLine }) => ({ name, hours, days: 4, starts: otherLine ? [0] : [0, 1, 2] }));
  const bread = [
    ...[breadLead, ...staff.slice(2, 3)].map(({ name }, at) => ({ name, hours: 36, days: 5, starts: [at] })),
    { name: onBread.name, hours: onBread.otherLine, days: 3, starts: [4] },
    ...staff.slice(7).map(({ name }) => ({ name, hours: 24, days: 4, starts: [1, 2] })),
  ];
  const counter = [
    ...shops.map(({ manager }) => ({ name: manager.name, hours: 40, days: 5, starts: [0] })),
    ...staff.slice(3, 7).map(({ name }, at) => ({ name, hours: 32 - 4 * at, days: 4, starts: [2] })),
  ];
  return [
    ...AUTUMN.flatMap(({ id, mondays }) => [
      telling({ shows: ["rota.hours"] }, rota("Pie line", id, mondays, pie)),
      telling({ shows: ["rota.other-line"] }, rota("Bread line", id, mondays, bread)),
      rota("Shops", id, mondays, counter),
    ]),
    rota("Shops", "2026-12", mondaysFrom("2026-11-23", 4), counter),
  ];
}

export function timesheets({ staff, shops }: Facts): Filed[] {
  return lastMonths(10).map(({ id, last, mondays }) =>
    workbook(`Staff/Timesheets/Counter staff ${id}.xlsx`, last, ["Hours worked", "Signed off"], (random) => [
      totalled(
        ["Name", ...mondays.map((monday) => `w/c ${shortDay(monday)}`), "Hours"].join("|"),
        staff.slice(3, 7).map(({ name }, at) =>
          across(
            name,
            mondays.map(() => 32 - 4 * at + random.pick([0, 0, 0, 0.5, 1, -0.5, -4])),
          ),
        ),
      ),
      table(
        "Shop|Manager|Queries",
        shops.map(({ name, manager }) => [
          name,
          manager.name,
          random.pick([
            "None",
            "None",
            "None",
            "One missed clock-out, put right",
            "A swapped Saturday",
            "Sent in late",
          ]),
        ]),
      ),
    ]),
  );
}
