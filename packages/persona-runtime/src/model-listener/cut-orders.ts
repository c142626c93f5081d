import type { Earshot, Part, Recent } from "../listener.ts";
import { type FoundOrder, findOrders, type OrderLabel, type Orders } from "../orders/index.ts";
import { overlaps } from "../orders/pieces.ts";
import { withOrders } from "../orders/with-orders.ts";
import { NO_ID } from "./prompt.ts";
import type { Stretch } from "./screen.ts";

/** What the model made of one sentence. */
export interface Heard {
  stretch: Stretch;
  parts: Part[];
}

function isLabelled({ part, spans }: FoundOrder, label: OrderLabel): boolean {
  return [part.order, NO_ID].includes(label.order) && spans.some((span) => overlaps(span, label));
}

/**
 * The model says which sentences give which orders, and code cuts out their words, as it does offline. An order that the
 * rules found and the model didn't is dropped.
 */
export function withOrdersCut(
  heard: readonly Heard[],
  { found: ruled, rest }: Orders,
  earshot: Earshot,
  message: string,
  recent: Recent | undefined,
): Part[] {
  const labels = heard.flatMap(({ stretch: { start, end }, parts }) =>
    parts.flatMap((part): OrderLabel[] => (part.kind === "order" ? [{ start, end, order: part.order }] : [])),
  );
  const isNew = (label: OrderLabel): boolean => !ruled.some((order) => isLabelled(order, label));
  const cut = labels.some(isNew) ? findOrders(earshot, message, recent, labels.filter(isNew)).found : ruled;
  const found = cut.filter((order) => labels.some((label) => isLabelled(order, label)));
  const others = heard.flatMap(({ stretch, parts }) =>
    parts.flatMap((part): Part[] => {
      // "If the agency has someone, book them" is no chase, whatever the model made of its "if".
      const isInOrder =
        ruled.some(({ spans }) => spans.some((span) => overlaps(span, stretch))) &&
        !rest.slice(stretch.start, stretch.end).trim();
      if (isInOrder && part.kind === "chase") return [];
      if (
        isInOrder &&
        part.kind === "question" &&
        earshot.topics.some(({ id, askedOutright }) => id === part.topic && askedOutright)
      )
        return [{ ...part, isPatient: true }];
      if (part.kind !== "order") return [part];
      const isCut = found.some((order) => isLabelled(order, { ...stretch, order: part.order }));
      return isCut ? [] : [{ kind: "unclear", text: part.text }];
    }),
  );
  return found.length > 0 ? withOrders(found, others, message) : others;
}
