import { type Cents, type DriveFile, formatMoney, type Streams, type TableRow } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import type { Facts } from "../../facts.ts";

export function priceList(facts: Facts, random: Streams): DriveFile {
  const { cafe, hotel, town, wholesale, bookkeeper, owner, works, cafePrice } = facts;
  const [school, deli, club] = [`${town} Primary School`, "The Pantry Door", `${town} Bowls Club`];
  const prices = (): TableRow[] => {
    const draw = random("drive/price-list");
    const about = (price: Cents): Cents => price + draw.int(-20, 20, 5);
    const agreed: [customer: string, product: string, unit: string, price: Cents, note: string][] = [
      [cafe.name, "Sandwich tin loaf", "each", about(340), "All year"],
      [cafe.name, "Croissants", "dozen", about(1560), "All year"],
      [cafe.name, "Mince pie", "each", cafePrice, "A few trays, out of the shops' bake"],
      [cafe.name, "Fruit scones", "dozen", about(1320), "All year"],
      [school, "Soft rolls", "dozen", about(540), "Term time"],
      [deli, "Sourdough, large", "each", about(480), "All year"],
      [deli, "Rye tin", "each", about(430), "Fridays"],
      [hotel.name, "Mince pie", "each", works.prices.hotel, "Delivered. Price accepted; quantities to be agreed"],
      [club, "Finger rolls", "dozen", about(600), "April to September"],
    ];
    return [
      ["Customer", "Product", "Unit", "Price", "Note"],
      ...agreed.map(([customer, product, unit, price, note]) => {
        return [customer, product, unit, formatMoney(price, { alwaysCents: true }), note];
      }),
    ];
  };
  const accounts = (): TableRow[] => [
    ["Customer", "Contact", "Pays in", "Note"],
    [cafe.name, cafe.person.name, "14 days", "Prompt"],
    [school, "The bursar", "30 days", "Needs an order number"],
    [deli, "The owner", "7 days", "Collects"],
    [hotel.name, hotel.person.name, "30 days", "New. References were good"],
    [club, "The treasurer", "30 days", "Still pays by cheque"],
    [
      `Confidential to ${owner.first}, ${wholesale.first} and ${bookkeeper.first}. No customer is told what another pays. Agreed prices are not reopened in season.`,
    ],
  ];
  return {
    path: DRIVE.priceList,
    modified: "2026-10-30",
    sheets: [
      { name: "Prices", rows: prices, shows: ["order.price"] },
      { name: "Accounts", rows: accounts },
    ],
  };
}
