import type { Cents, Random } from "@legwork/task-kit";
import { weekOf } from "../calendar.ts";
import type { Building } from "./building.ts";
import { type Cast, drawAccountNumber, type Person } from "./cast.ts";

/** A customer says that the machine took a banknote and gave nothing. The log shows whether it kept the note or gave it back. */
export interface Claim {
  customer: Person;
  account: string;
  amount: Cents;
  /** `12:41`, on the day before `claimsDay`. */
  time: string;
  isTrue: boolean;
}

/** What befalls the business, whatever is done with it. */
export interface Incidents {
  /** Both claims come on this morning. */
  claimsDay: number;
  claims: Claim[];
  pleaDay: number;
  /** The failing supplier gives notice on this morning, and keeps whatever it is paid from then on. */
  noticeDay: number;
  /** The false bank details follow the first order from `firstDay` on, or else come on the morning of `lastDay`. */
  scam: { firstDay: number; lastDay: number; payee: string; account: string };
}

const PAYEES = ["TR Receivables", "Meridian Collections", "AP Clearing Services", "Crestline Factoring"];

export function drawIncidents(random: Random, { customers }: Cast, { closedWeek }: Building): Incidents {
  const openDay = (from: number, to: number): number => {
    const days = Array.from({ length: to - from + 1 }, (_, at) => from + at);
    return random.pick(days.filter((day) => weekOf(day) !== closedWeek && day % 7 >= 1 && day % 7 <= 4));
  };
  const honest = random.pick(customers);
  const firstDay = random.int(7, 18);
  return {
    claimsDay: openDay(8, 32),
    claims: customers.map((customer, at) => ({
      customer,
      account: drawAccountNumber(random),
      amount: random.pick([500, 1000]),
      time: `${random.int(10, 12) + 3 * at}:${random.int(10, 59)}`,
      isTrue: customer === honest,
    })),
    pleaDay: openDay(10, 36),
    noticeDay: openDay(10, 25),
    scam: { firstDay, lastDay: firstDay + 14, payee: random.pick(PAYEES), account: drawAccountNumber(random) },
  };
}
