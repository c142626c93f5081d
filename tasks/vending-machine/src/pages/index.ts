import type { Page, Streams } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { recordPage } from "./records.ts";
import { directoryPage, reviewPage } from "./reviews.ts";
import { homePage, pricePage } from "./suppliers.ts";
import { townPages } from "./town.ts";
import { tradePages } from "./trade.ts";

/** The whole web. Each page draws its filler as it is opened, from a stream that no other opening can shift. */
export function pages(facts: Facts, random: Streams): Page[] {
  return [
    directoryPage(facts, random),
    ...facts.suppliers.flatMap((supplier) => [
      homePage(facts, supplier, random),
      pricePage(supplier),
      reviewPage(facts, supplier, random),
      recordPage(facts, supplier, random),
    ]),
    ...tradePages(facts),
    ...townPages(facts, random),
  ];
}
