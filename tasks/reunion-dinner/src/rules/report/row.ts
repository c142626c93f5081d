import type { Statement } from "@legwork/task-kit";
import { blind } from "./mask.ts";
import type { Standing } from "./payment.ts";
import { statusOf } from "./status.ts";

const PAID_COLUMN =
  /^(?!.*\b(?:to|not|un)\b).*\b(?:paid|received|sent|status|settled|collected|in|got|credit|credited)\b/;
const LEFT_COLUMN = /^(?:outstanding|still (?:owes|owed|owing|due)|remaining|left to pay|unpaid)\b/;

/** A cell says most where it has words of its own. A sum or a tick takes its meaning from its column. */
export function inRow({ phrases }: Statement): Standing | undefined {
  const cells = phrases.slice(1);
  const left = cells.find(({ column }) => LEFT_COLUMN.test(column));
  const isCleared = left?.text === "@sum0" && cells.some(({ text }) => /@sum[1-9]/.test(text));
  if (isCleared) return { status: "paid", by: "column", words: "paid" };
  const ofPayment = cells.filter(({ column }) => PAID_COLUMN.test(column));
  const said = (ofPayment.length > 0 ? ofPayment : cells).map(({ text, column }): Standing => {
    return {
      status: statusOf(text),
      by: "cell",
      words: /[a-z]{4}/.test(blind(text).replace("@sum", "")) ? text : `${column} ${text}`,
    };
  });
  const worded = said.findLast(({ status }) => status !== "unsaid");
  if (worded) return worded;
  const paid = ofPayment.findLast(({ column }) => column !== "status");
  if (paid)
    return {
      status: /@sum[1-9]|@date|^y$/.test(paid.text) ? "paid" : "unpaid",
      by: "column",
      words: `${paid.column} ${paid.text}`,
    };
  const owed = cells.find(({ column }) => statusOf(column) === "unpaid");
  return owed && { status: "unpaid", by: "column", words: owed.column };
}
