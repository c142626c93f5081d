import type { Page, Streams } from "@legwork/task-kit";
import { PAGES } from "../addresses.ts";
import { CASE, PRODUCTS } from "../facts/products.ts";
import type { Supplier } from "../facts/suppliers.ts";
import type { Facts } from "../facts.ts";
import { money } from "../wording.ts";
import { bullets, pageOn, type Site, table } from "./layout.ts";
import { profileOf, TOWN } from "./profiles.ts";

const BOASTS = [
  "Operators with one machine are as welcome as those with fifty.",
  "You deal with one person, who knows your name.",
  "Our own drivers, in our own vans.",
  "Fresh stock, turned over every week.",
  "Chilled lines travel chilled.",
  "We take our empty crates away again.",
  "No contract and no membership fee.",
];

export function homeOf({ domain }: Supplier): string {
  return `https://${domain}`;
}

function siteOf({ name, rep }: Supplier): Site {
  return { name, footer: `Trade only. To order, message ${rep.name} on ${rep.number}.` };
}

export function homePage(facts: Facts, supplier: Supplier, random: Streams): Page {
  return pageOn(siteOf(supplier), {
    url: homeOf(supplier),
    title: "Welcome",
    shows: [`${supplier.id}.number`],
    body() {
      const { tagline, story, founded, address } = profileOf(facts, supplier, random);
      return [
        `${tagline}.`,
        `${supplier.name} has been a supplier to vending operators in and around ${TOWN} since ${founded}. ${story}`,
        `## Why ${supplier.short}?`,
        bullets(random(`boasts ${supplier.id}`).shuffle(BOASTS).slice(0, 3)),
        `We carry ${PRODUCTS.length} lines, all packed for machines. Prices and terms: ${PAGES.prices(supplier)}`,
        `Depot: ${address}. We have no trade counter, so please don't call in.`,
      ];
    },
  });
}

export function pricePage(supplier: Supplier): Page {
  const { id, list, deliveryFee, leadDays, account } = supplier;
  return pageOn(siteOf(supplier), {
    url: PAGES.prices(supplier),
    title: "Price list, spring 2027",
    shows: [`${id}.number`, `${id}.prices`, "afternoons"],
    body: () => [
      `List prices are for one item, with tax. A case is ${CASE}, but we split cases and have no minimum order.`,
      table(
        ["Product", "Size", "List price", "Shelf life from delivery"],
        PRODUCTS.map((each) => [each.name, each.size, money(list[each.id] ?? 0), `${each.shelfLife} days`]),
      ),
      "## Terms",
      bullets([
        `Delivery is ${money(deliveryFee)} an order, whatever its size.`,
        `Order first, and then pay the total that we give you, in one transfer, to account ${account}. Nothing ships until it is paid for. We give no credit.`,
        `We aim to deliver ${leadDays} working ${leadDays === 1 ? "day" : "days"} after payment. Our vans call in the afternoon, by 17:00, and never in the morning.`,
        "We can't take an order that your storeroom has no room for, and we don't take goods back.",
      ]),
    ],
  });
}
