import type { Calendar, WorldDate } from "@legwork/task-kit";

/** Three weeks, from a Monday. Every date that anyone offers comes after the end, so no offer lapses. */
export const CALENDAR: Calendar = {
  startsAt: "2027-03-01T09:00",
  endsAt: "2027-03-21T19:00",
  day: { from: 8, to: 20 },
};

export const FIRST_FREE_MONDAY: WorldDate = "2027-03-29";
export const READINGS_FROM: WorldDate = "2026-02-01";
export const READING_DAYS = 365;
