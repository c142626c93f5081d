import { type Fact, fact, formatMoney } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

/** What decides the job. A file, page or card names these in its `shows`, and a pair in its `because`. */
export function evidence({ vans, load, taken }: Facts): Fact[] {
  return [
    fact("load", "how much has to be moved", `${load} cubic metres`),
    fact("fleet", "the vans' sizes and prices", ...vans.map(({ price }) => formatMoney(price))),
    fact("taken", "which van is booked out", taken),
  ];
}
