import { expect, test } from "vitest";
import { newRig } from "../../test/rig.ts";
import { rulingsInFile } from "./typed-rulings.ts";

const SHEET = "aaaa yes Says “café”\n\n# bbbb yes planted\nbbbb ?\ncccc no Doesn't\n";
const read = (content) => rulingsInFile(newRig().write("rulings.txt", content), "");

test.each([
  ["as it is", SHEET],
  ["with a byte order mark and CRLF", `\uFEFF${SHEET.replaceAll("\n", "\r\n")}`],
  ["with CR alone", SHEET.replaceAll("\n", "\r")],
  ["as PowerShell saves it", Buffer.from(`\uFEFF${SHEET}`, "utf16le")],
  ["with capitals and punctuation", SHEET.replace("yes", "Yes,").replace("no", "NO:")],
])("a worksheet reads the same %s", async (_form, content) => {
  expect(await read(content)).toEqual([
    { id: "aaaa", verdict: "yes", reason: "Says “café”" },
    { id: "cccc", verdict: "no", reason: "Doesn't" },
  ]);
});

test.each([
  ["aaaa no Fine\nbbbb ? yes It does", /Line 2 of .* has words after its "\?"/],
  ["aaaa yes? Perhaps", /Line 1 of .* is no ruling/],
  [Buffer.from("aaaa yes café", "latin1"), /is not UTF-8 or UTF-16/],
])("%j is refused", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
