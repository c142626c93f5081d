import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Excel from "exceljs";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { ownFile, pdfDocument } from "../index.ts";

const folder = mkdtempSync(join(tmpdir(), "legwork-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

function opened(name, content, options) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return ownFile(pathToFileURL(join(folder, name)), options);
}

async function workbook(fill) {
  const book = new Excel.Workbook();
  fill(book.addWorksheet("Prices"), book);
  return Buffer.from(await book.xlsx.writeBuffer());
}

const TABLE = 'item,price\nCafé – large,"€1,40"\n';
const picture = () =>
  sharp({ create: { width: 2, height: 2, channels: 3, background: "red" } })
    .png()
    .toBuffer();

test.each([
  ["UTF-8", TABLE],
  ["a byte order mark and CRLF", `\uFEFF${TABLE.replaceAll("\n", "\r\n")}`],
  ["UTF-16 with tabs", Buffer.from("\uFEFFitem\tprice\r\nCafé – large\t€1,40\r\n", "utf16le")],
  ["Windows-1252 with semicolons", Buffer.from("item;price\r\nCaf\xe9 \x96 large;\x801,40\r\n;\r\n", "latin1")],
  ["a sep= line", "sep=;\nitem;price\nCafé – large;€1,40\n"],
])("a CSV saved with %s reads the same", async (_, content) => {
  expect((await opened("prices.CSV", content)).text()).toBe(TABLE);
});

test("a workbook is shown as Excel shows it, and saved as it was made", async () => {
  const bytes = await workbook((sheet, book) => {
    const cells = [
      [1234.5, '"$"#,##0.00'],
      [0.125, "0.0%"],
      [new Date("2027-03-04"), "mm-dd-yy"],
      [new Date("2027-03-04"), "d mmm yyyy"],
      [{ formula: "A1-A1", result: 0 }, "0.00"],
      [0.1 + 0.2, undefined],
    ];
    for (const [value, numFmt] of cells) Object.assign(sheet.addRow([value]).getCell(1), { numFmt });
    book.addWorksheet("Notes").addRow([{ richText: [{ text: "Net " }, { text: "of tax" }] }]);
  });
  const document = await opened("prices.xlsx", bytes);
  expect(document.text()).toBe(
    "== Prices ==\n$1,234.50\n12.5%\n2027-03-04\n4 Mar 2027\n0.00\n0.3\n\n== Notes ==\nNet of tax\n",
  );
  expect(await document.render()).toEqual(bytes);
});

test("a mail is decoded, and its attachments are named", async () => {
  const eml = [
    "From: =?iso-8859-1?Q?Ren=E9e?= <renee@post.example>",
    "Subject: =?utf-8?B?UHJpeCDigqw=?=",
    "Content-Type: multipart/mixed; boundary=b",
    "",
    "--b",
    "Content-Type: text/html; charset=windows-1252",
    "Content-Transfer-Encoding: quoted-printable",
    "",
    "<p>It is =8040, as =\r\nagreed.</p>",
    "--b",
    'Content-Type: application/pdf\r\nContent-Disposition: attachment; filename="Terms.pdf"',
    "",
    "x",
    "--b--",
  ].join("\r\n");
  expect((await opened("offer.eml", eml)).text()).toBe(
    "From: Renée <renee@post.example>\nSubject: Prix €\nAttached: Terms.pdf\n\nIt is €40, as agreed.\n",
  );
});

test("a PDF gives its text, and a picture its words, and each has a digest of its bytes", async () => {
  const pdf = await pdfDocument(() => ({
    title: "Lease",
    blocks: [{ type: "paragraph", text: "Rent is $900." }],
  })).render();
  const [lease, photo] = [
    await opened("lease.pdf", pdf),
    await opened("door.png", await picture(), { words: "A red door" }),
  ];
  expect([lease.kind, lease.text(), photo.kind, photo.text()]).toEqual([
    "pdf",
    expect.stringContaining("Rent is $900."),
    "photo",
    "A red door",
  ]);
  expect(lease.digest).not.toBe(photo.digest);
});

test.each([
  ["missing.md", () => undefined, /Can't read .*missing.md.*ENOENT/],
  ["empty.txt", () => "", /It is empty/],
  ["old.xls", () => "x", /no kind that can be read/],
  ["text.xlsx", () => "a,b", /Can't use .* as .xlsx/],
  ["text.pdf", () => "a,b", /Can't use .* as .pdf/],
  ["text.png", () => "a,b", /Can't use .* as .png/],
  ["binary.csv", picture, /isn't text/],
  ["quotes.csv", () => 'a,b\n"open,c\n', /Row 2 has a stray quotation mark/],
  ["bare.png", picture, /\{ words \}/],
  [
    "hidden.xlsx",
    () => workbook((_, book) => book.addWorksheet("Answers", { state: "hidden" })),
    /"Answers" is hidden/,
  ],
  ["unworked.xlsx", () => workbook((sheet) => sheet.addRow([{ formula: "1+1" }])), /Prices!A1 has no stored value/],
])("%s is refused, with its path and the fix", async (name, content, message) => {
  await expect(opened(name, await content())).rejects.toThrow(message);
});
