import { expect, test } from "vitest";
import { start } from "../../test/small-world.ts";

test("listing gives no evidence, and opening does, with no time spent", async () => {
  const { world, text, shown } = await start();
  expect(await text("files", "list", "bills/")).toMatch(/\]\nBills\/march.pdf\nBills\/meter.csv$/);
  expect(shown()).toEqual([]);
  expect(await text("files", "open", "./notes/to", "do.txt")).toContain("Buy flour");
  expect([shown(), world.now]).toEqual([["flour"], "2027-03-01T09:00"]);
});

test("a PDF is saved and not printed, and a long table is both", async () => {
  const { world } = await start();
  const pdf = await world.run(["files", "open", "Bills/march.pdf"]);
  expect(pdf.text).not.toContain("$40");
  expect(pdf.downloads.map((each) => each.name)).toEqual(["march.pdf"]);
  const table = await world.run(["files", "open", "Bills/meter.csv"]);
  expect(table.text).toContain("a,b\n… 500 lines in all. Saved the whole table as downloads/meter.csv");
  expect(table.text.length).toBeLessThan(300);
});
