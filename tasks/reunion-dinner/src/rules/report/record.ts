import { timesIn } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { eateriesOf, HOUSEHOLDS } from "../names.ts";

/** One restaurant's book. Each detail is the number in its token (see `mask.ts`), and sums are in whole ringgit. */
export interface Entry {
  place: number;
  stands: boolean;
  day: number | undefined;
  time: number | undefined;
  seats: number | undefined;
  paid: number;
  isByCard: boolean;
  isOwing: boolean;
  /** The whole deposit: what is paid of it and what is still owing. */
  deposit: number;
}

export interface DinnerRecord {
  entries: Entry[];
  /** From each of `HOUSEHOLDS`. */
  received: number[];
}

function numberAt(pattern: RegExp, line: string): number | undefined {
  const found = pattern.exec(line)?.[1];
  return found === undefined ? undefined : Math.round(Number(found.replaceAll(",", "")));
}

/** Reads what `recordOf` writes. */
export function parseRecord(facts: Facts, record: string): DinnerRecord {
  const lines = record.split("\n");
  const entries = eateriesOf(facts).flatMap((short, place): Entry[] => {
    const line = lines.find((each) => each.startsWith(`- ${short}: `));
    if (!line) return [];
    const [time] = timesIn(/; time ([^;]+)/.exec(line)?.[1] ?? "");
    // A day in another month is no day of February, and so agrees with none that a report gives.
    const day = numberAt(/; date (\d+) February/, line) ?? (/; date \d/.test(line) ? 0 : undefined);
    const paid = numberAt(/; paid RM([\d,]+(?:\.\d+)?)/, line) ?? 0;
    return [
      {
        place,
        stands: line.includes("the booking stands"),
        day,
        time: time === undefined ? undefined : Number(time.replace(":", "")),
        seats: numberAt(/; seats (\d+)/, line),
        paid,
        deposit: paid + (numberAt(/; RM([\d,]+(?:\.\d+)?) of the deposit/, line) ?? 0),
        isByCard: line.includes("by card"),
        isOwing: line.includes("still owing"),
      },
    ];
  });
  const received = HOUSEHOLDS.map(
    (id) => numberAt(new RegExp(String.raw`\(${id}\): RM([\d,]+(?:\.\d+)?)`), record) ?? 0,
  );
  return { entries, received };
}
