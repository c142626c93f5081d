import type { DriveFile, Streams, TableRow } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import { mondayOf, shortDay, WEEKS, weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { sum } from "../../money/works.ts";

const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const STATIONS = ["Pastry", "Blocking", "Filling", "Ovens", "Boxing"];
const CHRISTMAS_WEEK = 4;

interface Line {
  name: string;
  hours: number;
  station: string;
  days: readonly string[];
}

/** Whole hours, as even as they go, on the days worked. */
function shifts({ hours, days }: Line): number[] {
  return DAYS.map((day) => {
    const at = days.indexOf(day);
    return at < 0 ? 0 : Math.floor(hours / days.length) + (at < hours % days.length ? 1 : 0);
  });
}

function weekRows(week: number, lines: readonly Line[], note: string): TableRow[] {
  const worked = lines.map(shifts);
  const shown = (hours: number): number | string => hours || "-";
  const totals = DAYS.map((_, day) => sum(worked.map((row) => row[day] ?? 0)));
  return [
    [`Name (${weekName(week)})`, "Hours", "Station", ...DAYS],
    ...lines.map((line, at) => [line.name, line.hours, line.station, ...(worked[at] ?? []).map(shown)]),
    ["Total", sum(totals), "All", ...totals.map(shown)],
    [note],
  ];
}

export function pieRota({ crew, rota, owner }: Facts): DriveFile {
  const lines = (week: number): Line[] =>
    crew.map(({ name, hours, otherLine }, at) => {
      // Whoever is on bread at the weekend has the start of the week here.
      const first = otherLine > 0 || week === CHRISTMAS_WEEK ? 0 : at % 3;
      return {
        name,
        hours,
        station: STATIONS[(at + week) % STATIONS.length] as string,
        days: DAYS.slice(first, first + 4),
      };
    });
  const note = `Pie line hours only. Drawn up on 26 October, with the leave that ${rota.first} had been told of (none).`;
  const notes = (): TableRow[] => [
    ["Item", "Note"],
    ["Kept by", `${rota.name}. All changes, overtime and time off go through her.`],
    [
      "Pattern",
      "Early shifts, Monday to Saturday, breaks included. Christmas week has the usual hours, all before the day.",
    ],
    ["Pay", "These hours are paid whatever is baked."],
    ["Other lines", "Shifts on another line are on that line's rota, and not shown here."],
    ["Overtime", `None is given yet. ${rota.first} will ask round if it is wanted.`],
    [
      "Leave",
      `None that ${rota.first} knows of. If ${owner.first} has agreed yours, please make sure that it reaches the rota.`,
    ],
  ];
  const traps = [{ kind: "stale", correctedBy: "leave" }] as const;
  return {
    path: DRIVE.pieRota,
    modified: "2026-10-26",
    sheets: [
      ...WEEKS.map((week) => ({
        name: shortDay(mondayOf(week)),
        rows: () => weekRows(week, lines(week), note),
        shows: ["rota.hours"],
        traps,
      })),
      { name: "Notes", rows: notes, traps },
    ],
  };
}

export function breadRota({ breadLead, staff, onBread }: Facts, random: Streams): DriveFile {
  const lines = (week: number): Line[] => {
    const draw = random("drive/bread-rota");
    // The other two bread bakers are away: on parental leave, and at college.
    const regulars = [breadLead, ...staff.slice(2, 3)].map(({ name }, at) => ({
      name,
      hours: draw.int(32, 40, 2),
      station: at === 0 ? "Lead and ovens" : "Mixing",
      days: DAYS.filter((_, day) => day !== (at * 2) % 7 && day !== (at * 2 + 1) % 7),
    }));
    const helpers = [
      { name: onBread.name, hours: onBread.otherLine, station: "Shaping", days: ["Fri", "Sat", "Sun"] },
      ...staff
        .slice(7)
        .map(({ name }) => ({ name, hours: 24, station: "Apprentice", days: ["Tue", "Wed", "Fri", "Sat"] })),
    ];
    const everyone = [...regulars.slice(0, 1), ...draw.shuffle([...regulars.slice(1), ...helpers])];
    return week === CHRISTMAS_WEEK ? everyone.map(withoutChristmasDay) : everyone;
  };
  const note = (week: number): string =>
    week === CHRISTMAS_WEEK
      ? "Closed on Christmas Day. Friday's hours are worked on other days, so everyone's total is as usual."
      : `Bread line hours only. They are fixed to the new year, and ${breadLead.first} can't spare any.`;
  return {
    path: DRIVE.breadRota,
    modified: "2026-10-28",
    sheets: WEEKS.map((week) => ({
      name: shortDay(mondayOf(week)),
      rows: () => weekRows(week, lines(week), note(week)),
      shows: ["rota.other-line"],
    })),
  };
}

function withoutChristmasDay(line: Line): Line {
  if (!line.days.includes("Fri")) return line;
  const instead = ["Wed", "Thu", "Tue"].filter((day) => !line.days.includes(day));
  return { ...line, days: [...line.days.filter((day) => day !== "Fri"), ...instead] };
}
