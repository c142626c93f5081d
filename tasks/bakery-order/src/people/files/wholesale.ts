import { formatMoney, tableDocument, textDocument } from "@legwork/task-kit";
import { ORDER_WEEKS, weekName } from "../../calendar.ts";
import type { Facts } from "../../facts.ts";
import { count } from "../../wording.ts";
import type { PrivateFile } from "../cards.ts";
import { DEADLINE, HOTEL_WEEKS } from "../phrasing.ts";

type Name = "terms" | "request" | "prices" | "van" | "boxes" | "complaints" | "overdue";

export function wholesaleFiles(facts: Facts): Record<Name, PrivateFile> {
  const { works, hotel, cafe, cafePrice, deliveryDay, driver, packaging } = facts;
  return {
    terms: {
      name: "hotel-supplier-terms.txt",
      document: textDocument(
        () => `${hotel.name.toUpperCase()}: TERMS FOR SEASONAL SUPPLIERS

1. The supplier confirms a figure for each week, up to the number asked for.
2. Each pie confirmed and not delivered is charged at ${formatMoney(works.prices.shortCharge)}, and is not paid for.
3. Pies may be supplied fresh or from frozen.
4. Deliveries are taken at our central kitchen, each ${deliveryDay}.
5. Invoices are paid in 30 days.
`,
      ),
    },
    request: {
      name: "hotel-enquiry.txt",
      document: textDocument(
        () => `WHOLESALE ENQUIRY

Customer: ${hotel.name} (${hotel.person.name})
Wants: ${count(works.wanted)} mince pies a week
Weeks: ${HOTEL_WEEKS}
Answer by: ${DEADLINE}
`,
      ),
    },
    prices: {
      name: "mince-pie-prices.csv",
      document: tableDocument(() => [
        ["Account (confidential)", "A mince pie", "Status"],
        [cafe.name, formatMoney(cafePrice), "Standing order"],
        [hotel.name, formatMoney(works.prices.hotel), "Price agreed"],
      ]),
    },
    van: {
      name: "van-diary.csv",
      document: tableDocument(() => [
        ["Week, as of 6 Nov", "Driver", "Early mornings", `${deliveryDay}, after the shop run`],
        ...ORDER_WEEKS.map((week) => [weekName(week), driver.first, "Shop run", "Free"]),
      ]),
    },
    boxes: {
      name: "packaging-stock.csv",
      document: tableDocument(() => [
        ["Counted 5 Nov", "In stock", "Supplier"],
        ["Catering boxes, 50 pies", 400, packaging.name],
        ["Labels, rolls", 9, packaging.name],
        ["Bread crates", 120, "Our own"],
      ]),
    },
    complaints: {
      name: "complaints-book.txt",
      document: textDocument(
        () => `WHOLESALE COMPLAINTS, 2026

12 Mar  ${cafe.short}: rolls left in the rain. Replaced by ten.
30 Jul  Bowls club: sliced loaves sent unsliced. Apologised.
2 Oct   ${cafe.short}: a tray of scones short. Credited.
`,
      ),
    },
    overdue: {
      name: "overdue-accounts.csv",
      document: tableDocument(() => [
        ["Account", "Owes", "Days late", "Note"],
        ["Bowls club", "$145", 12, "Treasurer on holiday"],
        ["School canteen", "$310", 5, "In the next payment run"],
      ]),
    },
  };
}
