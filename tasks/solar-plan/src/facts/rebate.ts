import { addDays, type Cents, dollars, type Random, type WorldDate } from "@legwork/task-kit";

/** For panels alone. It is paid to the owner afterwards, and only if an accredited crew did the work. */
export interface Rebate {
  fullPerKw: Cents;
  reducedPerKw: Cents;
  /** The full rate needs the system installed and the claim lodged by this day. */
  deadline: WorldDate;
}

/** The deadline is at least 16 days from the earliest sound installation, on one side or the other. */
export function drawRebate(random: Random, installsOn: WorldDate): Rebate {
  const full = random.int(320, 480, 20);
  const margin = random.int(16, 22);
  return {
    fullPerKw: dollars(full),
    reducedPerKw: dollars(random.int(110, 140, 10) + (full > 400 ? 30 : 0)),
    deadline: addDays(installsOn, random.chance(0.55) ? margin : -margin),
  };
}
