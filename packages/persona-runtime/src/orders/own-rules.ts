import type { Earshot, Recent } from "../listener.ts";
import type { FoundOrder, OrderLabel, Orders } from "./index.ts";

/** Finds the orders of a person whose topics bring their own rules. */
export function findOwnOrders(
  earshot: Earshot,
  message: string,
  recent: Recent,
  labels: readonly OrderLabel[],
): Orders {
  const found = earshot.orders.flatMap(({ id, find }): FoundOrder[] => {
    const own = find?.(
      message,
      recent,
      labels.filter(({ order }) => order === id),
    );
    if (!own) return [];
    const { spans, ...words } = own;
    return [{ part: { kind: "order", order: id, ...words }, spans: spans.map(({ start, end }) => ({ start, end })) }];
  });
  const units = message.split("");
  for (const { start, end } of found.flatMap(({ spans }) => spans)) units.fill(" ", start, end);
  return { found, rest: units.join("") };
}
