import { wordings } from "@legwork/task-kit";
import type { Remark } from "./remarks.ts";

const ZERO = String.raw`(?:(?:rm ?)?0(?:\.00)?|nil)(?![\w.:])`;
/** "Wai Lun RM0 of RM175", "Wai Lun 0/175", and a row of a table whose last column is empty. */
const NOTHING_IN = new RegExp(
  String.raw`@(?:kin|payer)(?:'s \w+)?[\s:|(-]{1,4}(?:(?:paid )?${ZERO} ?(?:paid|received|of|out of|/)|@sum[\s|]{1,4}${ZERO}[\s|]{0,3}$)`,
);
/** Masking hides how much a sum is, so this is read in the source. */
const NO_RINGGIT_IN = /\brm ?0(?:\.00)? ?(?:paid|received|of|out of|\/)/i;
const OF_RECEIPTS = wordings("received, paid, collected, tally, in so far, payments?, collection");
/** A zero under "balance" says that nothing is owed. */
const ENDS_IN_DEBT = /\b(?:balance|owing|owed|outstanding|due|left|remaining)\W{0,4}$/;

/** Gives a name's payment in figures, and the figure is nothing. */
export function isNilReturn({ source, text, lines }: Remark): boolean {
  return (
    (NOTHING_IN.test(text) || (NO_RINGGIT_IN.test(source) && text.includes("@kin"))) &&
    lines.some((line) => OF_RECEIPTS.test(line)) &&
    !lines.some((line) => ENDS_IN_DEBT.test(line))
  );
}

const PAID_HEADING = /^\W{0,4}(?:(?:already|payments?|shares?|transfers?) )?(?:paid|received|settled)\b/;
const QUALIFIED = wordings("not, unpaid, late, yet, pending, outstanding, except, but, status, vs, or, half, part*");
const BARE_NAME = /^(?:@kin|@sum|and|'s|household|family|[ ,():-]){1,20}$/;

/** A name in a list of those who have paid. Where some have ticks, one without is a gap instead. */
export function isListedAsPaid({ text, heading, lines }: Remark): boolean {
  return (
    BARE_NAME.test(text) &&
    PAID_HEADING.test(heading) &&
    !QUALIFIED.test(heading) &&
    !lines.some((line) => line.includes("✓") && line.includes("@kin"))
  );
}
