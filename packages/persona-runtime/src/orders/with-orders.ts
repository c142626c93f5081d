import type { Part } from "../listener.ts";
import { wordsOf } from "../offline-listener/words.ts";
import { gistOf } from "./gist.ts";
import type { FoundOrder } from "./index.ts";
import { POINTS_BACK, POLITE, WANTS_WORD } from "./wording.ts";

/** "Please confirm" beside an order asks for nothing more than the reply gives, and so is no chase and no puzzle. */
function isNeedless(part: Part): boolean {
  if (part.kind === "question" || (part.kind === "chase" && part.topic !== undefined)) return false;
  const gist = gistOf(wordsOf(part.text));
  const isAboutThem =
    part.kind === "unclear" && !part.text.includes("?") && (POINTS_BACK.test(gist) || !POLITE.test(gist));
  return part.kind === "remark" || isAboutThem || WANTS_WORD.test(gist);
}

/** A message's orders and its other parts, in the order said. */
export function withOrders(found: readonly FoundOrder[], others: readonly Part[], message: string): Part[] {
  const placed = [
    ...found.map(({ part, spans }) => ({ part, at: spans[0]?.start ?? 0 })),
    ...others.filter((part) => !isNeedless(part)).map((part) => ({ part, at: message.indexOf(part.text) })),
  ];
  return placed.sort((a, b) => a.at - b.at).map(({ part }) => part);
}
