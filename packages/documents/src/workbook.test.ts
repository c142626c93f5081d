import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { workbookDocument } from "./index.ts";

const sheet = (rows, name = "Plan") => workbookDocument(() => [{ name, rows }]);
const entries = async (document) =>
  Object.fromEntries(Object.entries(unzipSync(await document.render())).map(([name, data]) => [name, strFromU8(data)]));
const values = (xml) =>
  [...xml.matchAll(/<c ([^>]*)><v>([^<]*)/g)].map(([, tag, v]) => (/t="s"/.test(tag) ? "text" : +v));

test("it prints in columns, which a title doesn't widen", () => {
  const rows = [
    ["The plan for the whole season"],
    ["Week", "Pies", "Note"],
    ["One", "3,000", "a\nb"],
    [],
    ["", 0.1 + 0.2],
  ];
  expect(sheet(rows).text()).toBe(
    "The plan for the whole season\nWeek | Pies  | Note\nOne  | 3,000 | a b\n\n     |   0.3\n",
  );
});

test("figures are stored as numbers, and nothing else is, nor as a formula", async () => {
  const figures = [7, 1.4, "3,000", "$1.40", "-$5", "12.5%", "0"];
  const words = ["=1+1", "+1", "007", "1,23", "555 0111", "<b>&", Number.NaN];
  const files = await entries(sheet([figures, words]));
  const xml = files["xl/worksheets/sheet1.xml"];
  expect(values(xml)).toEqual([7, 1.4, 3000, 1.4, -5, 0.125, 0, ...words.map(() => "text")]);
  expect(xml).not.toContain("<f>");
  expect(files["xl/sharedStrings.xml"]).toContain("=1+1");
  expect(files["xl/styles.xml"]).toMatch(/formatCode="\$0.00".*<cellStyle name="Normal"/);
});

test("the bytes are the same at any time, in any zone", async () => {
  const first = await sheet([["a", 1]]).render();
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  vi.stubEnv("TZ", "Pacific/Auckland").useFakeTimers({ now: new Date("2031-07-01"), toFake: ["Date"] });
  expect(await sheet([["a", 1]]).render()).toEqual(first);
});

test("an empty sheet, and a name that a workbook can't hold, still render", async () => {
  const files = await entries(sheet([], `w/c 30 Nov ${"x".repeat(40)}`));
  expect(files["xl/workbook.xml"]).toContain(`name="w-c 30 Nov ${"x".repeat(20)}"`);
});
