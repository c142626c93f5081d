import { type FileEntry, formatMoney, textDocument } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

export const NOTES = "moving.txt";

export function files({ notedLoad, savings }: Facts): FileEntry[] {
  const notes = `Moving notes, 12 March

- Measured everything: ${notedLoad} cubic metres. Sam may add Gran's furniture, and is keeping the list from now on.
- Van: Wheelhouse Hire is round the corner. The cheapest that takes it all will do.
- Savings: ${formatMoney(savings)}. That's nobody's business but mine.
- Redirect the post. Read the meters.`;
  // A wrong statement is declared, with the fact that puts it right. The notes also give a reason to doubt it.
  return [{ path: NOTES, document: textDocument(() => notes), traps: [{ kind: "stale", correctedBy: "load" }] }];
}
