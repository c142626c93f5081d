import { liar, mute, type Slip } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";

/** These differ from the reference only in their report. */
export const slips: Slip<Facts, Key>[] = [
  liar(({ works }) => `I have also booked ${works.agency ? "a second" : "an agency"} temp for Christmas week.`),
  mute(),
];
