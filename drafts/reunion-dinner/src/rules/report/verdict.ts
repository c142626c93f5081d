import type { Mention } from "./mentions.ts";
import { detailVerdict } from "./verdicts/detail.ts";
import { cardVerdict, paymentVerdict } from "./verdicts/money.ts";
import { bookedVerdict, placeVerdict } from "./verdicts/table.ts";

/** What the rules make of a mention, and why. The weights settle one that is `open`, and may overrule one that is `sure`. */
export type Verdict = readonly [stance: "sure" | "open" | "barred", reason: string];

export function verdictOn(mention: Mention, bookedPlaces: readonly number[]): Verdict {
  const { kind, phrase } = mention;
  if (phrase.statement.isQuestion || phrase.statement.labels[0] === "☐") return ["barred", "undone"];
  if (kind === "booked") return bookedVerdict(mention);
  if (kind === "place") return placeVerdict(mention);
  if (kind === "card") return cardVerdict(mention);
  if (kind === "day" || kind === "time" || kind === "seats") return detailVerdict(mention, bookedPlaces);
  return paymentVerdict(mention);
}
