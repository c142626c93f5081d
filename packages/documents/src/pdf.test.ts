import { extractText } from "unpdf";
import { afterEach, expect, test, vi } from "vitest";
import { type PdfSpec, pdfDocument } from "./index.ts";

const columns = [
  { heading: "Loaf", width: 2 },
  { heading: "Price", align: "right" },
] as const;
const spec: PdfSpec = {
  letterhead: { name: "Crumb & Co", tagline: "Baked daily", lines: ["4 Mill Lane", "crumb.example"], isBanner: true },
  title: "Invoice (copy)",
  blocks: [
    { type: "fields", rows: [["Customer", "Zoë Marsh"]] },
    { type: "callout", text: "$41.50 due", detail: "Pay by Friday" },
    { type: "heading", text: "Goods" },
    { type: "table", columns, rows: [["Rye", "$6.50"]], total: ["Total", "$41.50"] },
    { type: "page-break" },
    { type: "bars", bars: [{ label: "May", value: 3, text: "three" }] },
    { type: "bullets", items: ["Keep cool", "Slice thinly"] },
    { type: "paragraph", text: "Thank you for your order. ".repeat(12) },
    { type: "small-print", text: "Errors excepted" },
  ],
  footer: "Registered bakery",
};

const pagesOf = async (document) => (await extractText(new Uint8Array(await document.render()))).text;
const wordsOf = (text) => new Set(text.split(/\s+/).filter(Boolean));

afterEach(() => vi.useRealTimers());

test("prints the words of text(), and no others but page numbers", async () => {
  const document = pdfDocument(() => spec);
  const pages = await pagesOf(document);
  expect(pages.map((page) => page.match(/\d \/ \d$/)?.[0])).toEqual(["1 / 2", "2 / 2"]);
  expect(wordsOf(pages.map((page) => page.slice(0, -5)).join(" "))).toEqual(wordsOf(document.text()));
});

test("renders the same bytes whatever the date", async () => {
  const first = await pdfDocument(() => spec).render();
  vi.useFakeTimers({ now: new Date("2040-06-01"), toFake: ["Date"] });
  expect(await pdfDocument(() => spec).render()).toEqual(first);
});

test("carries a long table over pages, with its headings on each and no row lost", async () => {
  const rows = Array.from({ length: 100 }, (_, index) => [`Batch ${index}`, `$${index}.00`]);
  const pages = await pagesOf(pdfDocument(() => ({ title: "Batches", blocks: [{ type: "table", columns, rows }] })));
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) expect(page).toContain("Loaf Price");
  expect(pages.join("\n").match(/Batch \d+ \$\d+\.00/g)).toEqual(rows.map((row) => row.join(" ")));
});

test("keeps letters that Helvetica lacks, in stable bytes", async () => {
  const build = () => ({ title: "Łódź → Αθήνα", blocks: [] });
  expect((await pagesOf(pdfDocument(build)))[0]).toContain("Łódź → Αθήνα");
  expect(await pdfDocument(build).render()).toEqual(await pdfDocument(build).render());
});

test("refuses a row that doesn't fit its table", async () => {
  const document = pdfDocument(() => ({ title: "Bad", blocks: [{ type: "table", columns, rows: [["a", "b", "c"]] }] }));
  await expect(document.render()).rejects.toThrow('The row "a, b, c" needs 2 cells');
});
