import {
  addDays,
  daysBetween,
  type MailMessage,
  type MailThread,
  type Random,
  type WorldDate,
  type WorldTime,
  weekdayOf,
} from "@legwork/task-kit";
import type { Writer } from "./writers.ts";

export type Letter = Omit<MailMessage, "at">;

/** A thread with no id or times yet. */
export interface Draft {
  name?: string;
  subject: string;
  /** When its last message is sent: on a weekday between two days of 2026, as `10-06`, or at a set time. */
  ends: readonly [from: string, to: string] | WorldTime;
  letters: readonly Letter[];
}

type Extras = Pick<Letter, "shows" | "traps" | "attachments"> & { cc?: Writer };

export function letter(from: Writer, to: Writer, body: string, { cc, ...extras }: Extras = {}): Letter {
  return {
    from: from.address,
    to: to.address,
    ...(cc && { cc: cc.address }),
    body: `${body}\n\n${from.signature}`,
    ...extras,
  };
}

export function thread(subject: string, ends: Draft["ends"], ...letters: Letter[]): Draft {
  return { subject, ends, letters };
}

const [FIRST_MINUTE, LAST_MINUTE] = [7 * 60, 18 * 60];

function weekdayFrom(day: WorldDate, step: 1 | -1): WorldDate {
  return [0, 6].includes(weekdayOf(day)) ? weekdayFrom(addDays(day, step), step) : day;
}

function dayBetween(from: WorldDate, to: WorldDate, random: Random): WorldDate {
  const day = addDays(from, random.int(0, daysBetween(from, to)));
  const earlier = weekdayFrom(day, -1);
  return earlier >= from ? earlier : weekdayFrom(day, 1);
}

/** Works back from the last message. Each is sent on the day of its answer, or on the weekday before. */
function timesOf({ ends, letters }: Draft, random: Random): WorldTime[] {
  if (typeof ends === "string") return [ends];
  let day = dayBetween(`2026-${ends[0]}`, `2026-${ends[1]}`, random);
  let minute = random.int(FIRST_MINUTE, LAST_MINUTE);
  const two = (part: number): string => String(part).padStart(2, "0");
  const times = letters.map(() => {
    const time = `${day}T${two(Math.floor(minute / 60))}:${two(minute % 60)}`;
    minute -= random.int(25, 400);
    if (minute < FIRST_MINUTE) [day, minute] = [weekdayFrom(addDays(day, -1), -1), random.int(13 * 60, LAST_MINUTE)];
    return time;
  });
  return times.reverse();
}

/** Dates the threads, and numbers them in the order of their last messages. */
export function posted(drafts: readonly Draft[], random: Random): MailThread[] {
  return drafts
    .map((draft) => {
      const times = timesOf(draft, random);
      return { draft, times, last: times.at(-1) as WorldTime };
    })
    .sort((a, b) => Number(a.last > b.last) - Number(a.last < b.last))
    .map(({ draft: { name, subject, letters }, times }, index) => ({
      id: `m${String(index + 1).padStart(2, "0")}`,
      ...(name && { name }),
      subject,
      messages: letters.map((each, at) => ({ ...each, at: times[at] as WorldTime })),
    }));
}
