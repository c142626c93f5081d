import { addDays } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { type Filed, paper, workbook } from "../filing.ts";
import { RANGE } from "../goods.ts";
import { mondaysFrom } from "../periods.ts";
import { columnSum, price, totalled, typed } from "../tables.ts";

const COMMENTS = [
  `March|"Sourdough too holey, the jam falls through."|Suggested the tin loaf
May|"Could you put a bowl out for dogs?"|Done
August|"The young man carried my bag to the bus."|Read out at the staff meeting
October|"Parkin as good as my gran's. Don't tell her."|Pinned up`,
  `February|"Queue goes out of the door and it is raining."|Second till on Saturdays
June|"Found a bay leaf in my pie."|Apologised, and explained that it was meant
September|"Why no doughnuts?"|No fryer`,
  `January|"The step is hard with a pushchair."|Ramp bought
April|"Coffee was cold."|Replaced; machine descaled
July|"Please sell half loaves, I live alone."|We will cut any loaf on request
October|"Radio too loud."|Agreed`,
];

function weeklySales({ shops }: Facts): Filed[] {
  const names = ["Summary", ...shops.map((shop) => shop.name)];
  return mondaysFrom("2026-07-27", 14).map((monday) =>
    workbook(`Shops/Weekly sales/Sales week of ${monday}.xlsx`, addDays(monday, 7), names, (random) => {
      const sales = shops.map(() =>
        RANGE.map((good) => {
          const sold = random.int(3 * good.usual, 5 * good.usual);
          return [good.name, sold, good.price, sold * good.price];
        }),
      );
      const summary = sales.map((rows, at) => [shops[at]?.name ?? "", columnSum(rows, 1), columnSum(rows, 3)]);
      return [
        totalled("Shop|Items|Food sales $", summary),
        ...sales.map((rows) => totalled("Product|Sold|Each $|Sales $", rows)),
      ];
    }),
  );
}

function counterPapers({ bakery, shops }: Facts): Filed[] {
  return [
    ...shops.map(({ name }, at) =>
      workbook(`Shops/${name}/Comments book 2026.xlsx`, `2026-10-${19 + 4 * at}`, ["Comments"], () => [
        typed(`Month|What they said|What we did\n${COMMENTS[at]}`),
      ]),
    ),
    paper(
      "Shops/Counter prices autumn 2026.pdf",
      "2026-09-01",
      () =>
        `${bakery.name.toUpperCase()}\nAutumn 2026\n\n${RANGE.map((good) => `${good.name.padEnd(30, " .")} ${price(good.price)}`).join("\n")}\n\nSlicing is free. Please ask us about allergens.`,
    ),
    paper(
      "Shops/Opening and closing.docx",
      "2026-01-19",
      `OPENING\nAlarm off, lights on, coffee machine first because it takes twenty minutes. Read the fridge and write it down. Count the crates against the note before the driver goes. Big loaves at the top, a ticket on everything, board on the pavement.`,
      `CLOSING\nCount what is left before anyone takes any home. Cash up with the door locked and the blind down; leave the float and bag the rest. Crumb the slicer, backflush the coffee machine, board in. Try the back door twice.`,
    ),
    paper(
      "Shops/When the card reader goes down.txt",
      "2025-11-18",
      `1. Hold the yellow button for ten seconds.\n2. If that fails, switch the router off and on (under the counter, behind the bags).\n3. If that fails, put up the CASH ONLY sign and ring the office.\n\nNever write down a card number. Regulars may pay next time: put the name in the diary.`,
    ),
    paper(
      "Shops/Refunds and complaints.docx",
      "2025-03-10",
      `Refunds and complaints\n
If someone is unhappy with what they bought, replace it or refund it, whichever they prefer. No receipt is needed and there is no need to fetch a manager.\n
It is different if they found something in the food, or say that it made them ill. Keep the item and its wrapper, take a name and number, and ring the bakehouse at once. Say that you are sorry. Don't guess at the cause.`,
    ),
    paper(
      `Shops/${shops[1]?.name}/Refit wish list.docx`,
      "2026-07-21",
      `If there is ever any money (${shops[1]?.manager.first})\n\n- A counter that doesn't slope towards the customer\n- Three stools and a ledge in the window\n- An awning. The sun is on the cakes from two o'clock\n- A socket that isn't behind the fridge\n- Any colour but this one`,
    ),
  ];
}

export function shopFiles(facts: Facts): Filed[] {
  return [...weeklySales(facts), ...counterPapers(facts)];
}
