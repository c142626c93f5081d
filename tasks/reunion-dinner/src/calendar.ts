import type { Calendar, WorldDate } from "@legwork/task-kit";

export const CALENDAR: Calendar = {
  startsAt: "2027-01-11T09:00",
  endsAt: "2027-02-01T09:00",
  day: { from: 8, to: 23 },
};

/** The eve of Chinese New Year, a Friday. It is written out because `Intl`'s Chinese calendar is a day late in 2027. */
export const EVE: WorldDate = "2027-02-05";
