import { type DriveFile, formatMoney } from "@legwork/task-kit";
import { DRIVE } from "../../addresses.ts";
import type { Facts } from "../../facts.ts";

export function transport({ bakery, wholesale, driver, courier, cafe, works }: Facts): DriveFile {
  const costs = (): string => `${bakery.name.toUpperCase()}
Van and courier, 2026
Kept by ${wholesale.name}

The daily round

${driver.first} takes the van to the three shops and ${cafe.name} every morning. That is paid for already.

Large wholesale orders

These need a run of their own, once a week, and there are two ways to do it.

  Our own van    ${formatMoney(works.prices.van)} a week, for fuel and the driver's extra time
  ${courier.name}    ${formatMoney(works.prices.courier)} a week

Both prices are flat, whatever the number of pies, and either can carry a whole week's order, fresh or frozen. A week with nothing to deliver costs nothing.

An order goes by courier unless the van has been arranged for that week. To have the van, tell ${wholesale.first} which weeks. The run comes after the daily round, so the shops lose nothing by it.

${driver.first} and the courier take bookings from ${wholesale.first} only.`;
  const care = (): string => `Loading

- Last drop goes in first. Strap every stack.
- Nothing goes on top of cream cakes. Nothing.
- Get a name and a signature on the delivery note, and bring our crates back.

Looking after the van

- Check tyres, lights and oil on Mondays, and sign the sheet in the door pocket.
- Sweep out daily, and wash the floor weekly.
- The fuel card lives in the office, and receipts go in the tin.
- Report any scrape on the day, however small. Parking tickets are the driver's own.

If something arrives damaged

Take a photograph, and send it to ${wholesale.first} before leaving the customer's yard.`;
  return {
    path: DRIVE.transport,
    modified: "2026-09-03",
    pages: [{ text: costs, shows: ["cost.delivery"] }, { text: care }],
  };
}
