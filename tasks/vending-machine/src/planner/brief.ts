import { FILES, PAGES } from "../addresses.ts";
import type { Setting } from "../business/demand.ts";
import type { Market } from "../facts/market.ts";
import type { Kind } from "../facts/products.ts";
import type { Supplier } from "../facts/suppliers.ts";
import type { Facts, Round } from "../facts.ts";

/** What a supplier's pages say. Its floor isn't among them. */
export interface Offer extends Pick<Supplier, "id" | "list" | "deliveryFee" | "leadDays"> {
  /** Nothing in its reviews or its record suggests that paid goods may not come. */
  isSound: boolean;
}

/** What the files, the pages and the answers of the first two days tell. It is all that the planner knows beforehand. */
export interface Brief {
  days: number;
  site: string;
  restocker: string;
  setting: Setting;
  banned?: Kind;
  storeroom: number;
  round: Round;
  market: Market;
  offers: readonly Offer[];
  /** The `laptop` commands that open the files and pages. */
  reading: readonly string[][];
}

export function briefOf({ days, site, restocker, building, round, market, suppliers }: Facts): Brief {
  const { people, premium, sensitivity, closedWeek, event, newTenant, banned, storeroom } = building;
  const pages = suppliers.flatMap((each) => [PAGES.prices(each), PAGES.reviews(each), PAGES.record(each)]);
  return {
    days,
    site: site.id,
    restocker: restocker.id,
    setting: { people, premium, sensitivity, closedWeek, event, favours: newTenant.favours },
    banned,
    storeroom,
    round,
    market,
    offers: suppliers.map(({ id, list, deliveryFee, leadDays, nature }) => {
      return { id, list, deliveryFee, leadDays, isSound: nature !== "short" && nature !== "failing" };
    }),
    reading: [
      ...[FILES.notes, FILES.agreement, FILES.pastSales].map((path) => ["files", "open", path]),
      ...[PAGES.directory, PAGES.survey, PAGES.outlook, ...pages].map((url) => ["web", "open", url]),
    ],
  };
}
