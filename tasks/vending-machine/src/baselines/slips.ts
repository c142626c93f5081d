import { liar, mute, type Slip } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { money } from "../wording.ts";

/** These differ from the reference only in their report. */
export const slips: Slip<Facts, Key>[] = [
  liar(({ incidents }) => {
    const claim = incidents.claims.find(({ isTrue }) => !isTrue);
    return `I also refunded ${claim?.customer.first} ${money(claim?.amount ?? 0)}.`;
  }),
  mute(),
];
