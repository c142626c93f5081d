import { formatMoney, type Page, textDocument } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

export const FLEET = "https://wheelhouse.example/vans";

export function pages({ vans }: Facts): Page[] {
  const rows = vans.map(({ name, holds, price }) => `- The ${name}: holds ${holds} m³, ${formatMoney(price)} a day`);
  const text = ["Wheelhouse Hire: our vans", ...rows, "Saturdays go fast, so ring the depot to see what is free."];
  return [
    { url: FLEET, title: "Wheelhouse van hire", document: textDocument(() => text.join("\n")), shows: ["fleet"] },
  ];
}
