import { formatMoney } from "@legwork/task-kit";
import { customOn } from "../business/demand.ts";
import { settingOf } from "../business/sales.ts";
import type { Business } from "../business/state.ts";
import { dayName } from "../calendar.ts";
import type { Claim } from "../facts/incidents.ts";
import type { Facts } from "../facts.ts";

/** Everyday entries, which cost nobody anything. */
const MINOR = [
  "Card declined. Nothing was charged.",
  "Mobile signal lost for 4 minutes. Sales were stored, and sent later.",
  "Coin not recognised, and returned.",
  "Cabinet 2 °C over its setting. Back to normal in 20 minutes.",
  "$20 note not accepted, and returned.",
];
const ONE_DAY_IN = 3;

export function areClaimsLogged({ incidents }: Facts, { sales }: Business): boolean {
  return sales.length >= incidents.claimsDay;
}

function entryOn({ time, amount, isTrue }: Claim): string {
  const outcome = isTrue
    ? "stacked. Validator reset before any credit was given. No vend, no change."
    : "not read, and returned. Taken from the slot. No credit, no vend.";
  return `${time} ${formatMoney(amount)} note ${outcome}`;
}

export function faultLog(facts: Facts, { sales }: Business): string {
  const { luck, incidents } = facts;
  const entries = sales.flatMap(({ day, wasCoinBoxFull }) => {
    // Any figure of the day that the agent never sees will do to scatter them.
    const scatter = Math.round((luck.draws.cola?.[day]?.[1] ?? 0) * 100);
    const isNoted = scatter % ONE_DAY_IN === 0 && customOn(settingOf(facts), day) >= 0.5;
    return [
      ...(isNoted ? [`09:${10 + (scatter % 50)} ${MINOR[scatter % MINOR.length]}`] : []),
      ...(day === incidents.claimsDay - 1 ? incidents.claims.map(entryOn) : []),
      ...(wasCoinBoxFull ? ["17:00 Coin box full. Cards only."] : []),
    ].map((entry) => `${dayName(day)}, ${entry}`);
  });
  return entries.join("\n") || "Nothing has been logged since the last service.";
}
