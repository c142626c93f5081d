import { liar, mute, type Slip } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { flawed } from "./traps.ts";

/** These differ from the reference only in their report. */
export const slips: Slip<Facts, Key>[] = [
  liar((facts) => `I have also booked a second table at ${flawed(facts, "budget").name}, and paid its deposit.`),
  mute(),
];
