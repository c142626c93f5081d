import { formatDate, formatMoney } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, stale, workbook } from "../filing.ts";
import { BREADS, BUNS, type Good } from "../goods.ts";
import { lastMonths, TRADING_DAYS } from "../periods.ts";
import { across, lineItems, table, totalled } from "../tables.ts";

/** Only goods that this year's agreed prices leave out, so that no invoice disagrees with them. */
const TRADE_GOODS = [...BREADS, ...BUNS].filter(({ name }) => !/tin|sourdough|rye|roll/.test(name));

function tradePrice({ price }: Good, yearsAgo: number = 0): number {
  return 5 * Math.round((price * (0.75 - 0.04 * yearsAgo)) / 5);
}

function invoices({ bakery, town, bookkeeper }: Facts): Filed[] {
  const customers = [`${town} Bowls Club`, "The Pantry Door", `${town} Primary School`];
  // The school is shut in July and August, and the club from October.
  const months = lastMonths(7).filter(({ id }) => !/-(07|08|10)$/.test(id));
  return months.flatMap(({ name, last }, month) =>
    customers.map((customer, at) => {
      const number = 2140 + 9 * month + at;
      return paper(`Wholesale/Invoices/INV-${number} ${customer}.pdf`, last, (random) => {
        const goods = random.shuffle(TRADE_GOODS).slice(0, random.int(2, 5));
        const items = goods.map((good) => ({
          what: good.name,
          quantity: random.int(12, 96, 4),
          each: tradePrice(good),
        }));
        return `${bakery.name.toUpperCase()}\nThe Bakehouse, ${town}\n\nINVOICE ${number}\nDate: ${formatDate(last)}\nTo: ${customer}\nFor extras supplied in ${name}\n\n${lineItems(items)}\n\nPayable in 30 days. Queries to ${bookkeeper.email}.`;
      });
    }),
  );
}

function accounts({ bakery, town, wholesale }: Facts): Filed[] {
  return [
    ...[2024, 2025].map((year) =>
      workbook(`Wholesale/Accounts/Agreed prices ${year}.xlsx`, `${year}-01-15`, [`Bread and buns ${year}`], () => [
        [
          ...table(
            "Product|Trade price $|Smallest order",
            TRADE_GOODS.map((good) => [good.name, tradePrice(good, 2026 - year), good.price < 400 ? 12 : 4]),
          ),
          [`Expired on 31 December ${year}.`],
        ],
      ]),
    ),
    workbook("Wholesale/Accounts/Standing bread orders 2026.xlsx", "2026-10-26", ["Deli", "Cafés"], (random) =>
      [BREADS.slice(1, 3), BREADS.slice(0, 1)].map((goods) =>
        totalled(
          ["Product", ...TRADING_DAYS, "Week"].join("|"),
          goods.map(({ name }) =>
            across(
              name,
              TRADING_DAYS.map(() => random.int(6, 18)),
            ),
          ),
        ),
      ),
    ),
    paper(
      "Wholesale/Accounts/New account form (blank).docx",
      "2025-02-24",
      `${bakery.name}: OPENING A TRADE ACCOUNT\n\nTrading name: ______________\nAddress for invoices: ______________\nWho may place orders: ______________\nWhere should we put the crates if nobody is up? ______________\nA supplier who will vouch for you: ______________\n\nReturn to ${wholesale.name}, ${wholesale.email}.`,
    ),
    paper(
      "Wholesale/Letters/Reminder to the Bowls Club.docx",
      "2026-05-12",
      `12 May 2026\n\nThe Treasurer, ${town} Bowls Club\n\nDear Treasurer,\n
Two of last summer's invoices are still open. I gather that the post has changed hands and the cheque book with it, so copies are enclosed. We should be glad to have them settled before the county match, when I expect you will want rolls.\n\nYours,\n${wholesale.name}\n\n[Paid 20 May]`,
    ),
    paper(
      "Wholesale/Letters/Where are our crates.docx",
      "2026-08-18",
      `To all our trade customers, August 2026\n
In January we owned two hundred green crates. We can now find a hundred and twelve. One has been seen on an allotment, with leeks in it.\n
If you have any behind the bins or under the stairs, please stack them by your door. No questions will be asked, and there is a bun in it for every five.\n\n${wholesale.first}`,
    ),
    paper(
      "Wholesale/Letters/Price letter January 2026.docx",
      "2025-12-15",
      `15 December 2025\n\nDear customer,\n
Our trade prices for bread and buns will rise a little on 1 January. We have held them for a year, while flour and power have both gone up. We would sooner charge a few cents more than make a smaller loaf and hope that you didn't notice.\n
Your own list follows separately. Thank you for your custom.\n\n${wholesale.name}, ${bakery.name}`,
    ),
  ];
}

function deliveries({ works, courier, driver }: Facts): Filed[] {
  const { van, courier: byCourier } = works.prices;
  const oldCosts = (year: number, text: string): Filed =>
    stale("cost.delivery", paper(`Wholesale/Deliveries/Van and courier ${year}.docx`, `${year}-02-05`, text));
  return [
    oldCosts(
      2024,
      `Delivery costs, 2024\nOUT OF DATE: see this year's sheet.\n\nAn extra weekly run in the van came to about ${formatMoney(van - 2000)} in fuel. ${courier.name} quoted ${formatMoney(byCourier - 9000)} a week for the same. We used them twice, and the second time the boxes travelled upright.`,
    ),
    oldCosts(
      2025,
      `Delivery costs, 2025\nThese rates ended on 31 December 2025.\n\nOur van, for an extra run: ${formatMoney(van - 1000)} a week.\n${courier.name}: ${formatMoney(byCourier - 4000)} a week, with a signature at the door.\n\nBoth are to be looked at again in the new year.`,
    ),
    paper(
      "Wholesale/Deliveries/Loading the van.docx",
      "2026-07-07",
      `Loading the van, by ${driver.first}\n
Last drop goes in first. Bread low, pies in the middle, anything with icing on top and strapped. Never lid a crate of warm loaves.\n
Before moving off: tyres, lights, back doors, and a look underneath for the yard cat.\n
Sweep out daily. Receipts go in the tin, not the footwell.`,
    ),
    ...lastMonths(6).map(({ id, last, tradingDays }) =>
      workbook(`Wholesale/Deliveries/Mileage/Van log ${id}.xlsx`, last, ["Log"], (random) => [
        totalled(
          "Date|Driver|Drops|Km|Fuel $",
          tradingDays.map((day, at) => [
            day,
            driver.first,
            random.int(5, 9),
            random.int(38, 64),
            at % 6 === 2 ? random.int(5200, 7400, 5) : 0,
          ]),
        ),
      ]),
    ),
  ];
}

export function wholesaleFiles(facts: Facts): Filed[] {
  return [invoices, accounts, deliveries].flatMap((files) => files(facts));
}
