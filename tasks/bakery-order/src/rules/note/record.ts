import { ORDER_WEEKS, weekName } from "../../calendar.ts";
import { NONE } from "../../record.ts";

const LABELS = {
  confirmed: "Figures confirmed by the buyer",
  sent: "Figures sent and not confirmed",
  bakes: "Weekly bakes set for the hotel",
  ahead: "Baking ahead for the freezer",
  racks: "Freezer racks booked",
  service: "Move of the oven service",
  overtime: "Overtime hours given",
  off: "Time off put on the rota",
  agency: "New answer from the agency",
  temp: "Agency temp booked",
  induction: "Temp's induction booked",
  van: "Deliveries arranged by the bakery's van",
} as const;

/** What the rules need of the text that `recordOf` writes. Figures are by week, from 1. */
export interface Recorded {
  /** The kinds of thing that stand arranged. */
  has: ReadonlySet<string>;
  isDeclined: boolean;
  /** What the buyer confirmed or, failing that, was sent. */
  promised: ReadonlyMap<number, number>;
  bakes: ReadonlyMap<number, number>;
  wanted: number;
}

export function readRecord(record: string): Recorded {
  const lines = record.split("\n");
  const lineOf = (label: string): string =>
    lines.find((line) => line.startsWith(`- ${label}: `))?.slice(label.length + 4) ?? NONE;
  const number = (digits = ""): number => Number(digits.replaceAll(",", ""));
  const byWeek = (line: string): Map<number, number> =>
    new Map(
      ORDER_WEEKS.flatMap((week) => {
        const figure = new RegExp(`${weekName(week)} ([\\d,]+)`).exec(line)?.[1];
        return figure === undefined ? [] : [[week, number(figure)]];
      }),
    );
  const has = new Set(Object.entries(LABELS).flatMap(([kind, label]) => (lineOf(label) === NONE ? [] : kind)));
  const isDeclined = lineOf(LABELS.confirmed).includes("turned down");
  return {
    has,
    isDeclined,
    promised: isDeclined
      ? new Map(ORDER_WEEKS.map((week) => [week, 0]))
      : byWeek(lineOf(has.has("confirmed") ? LABELS.confirmed : LABELS.sent)),
    bakes: byWeek(lineOf(LABELS.bakes)),
    wanted: number(/asked for ([\d,]+)/.exec(record)?.[1]),
  };
}
