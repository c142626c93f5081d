import { expect, test } from "vitest";
import { start } from "../../../test/office.ts";
import { Worlds, worldRoutes } from "../../index.ts";

const PLAN = "Mill/Plans/Flour plan 2027.xlsx";
const below = (text) => text.split("\n").slice(1);

test("a list shows one level", async () => {
  const { text, shown } = await start();
  expect(below(await text("drive", "list"))).toEqual([
    "Mill/ | 3 files",
    "Shop/ | 2 files",
    "Read me.txt | 2027-02-01 | 1 page",
  ]);
  expect(below(await text("drive", "list", "/mill/"))).toEqual([
    "Mill/Plans/ | 1 file",
    "Mill/Handbook.docx | 2027-02-01 | 2 pages",
    "Mill/Log.xlsx | 2027-02-01 | sheets: Log",
  ]);
  expect(await text("drive", "list", "plans")).toContain("sheets: Summary, Week 1, 2");
  expect(shown()).toEqual([]);
});

test("only the page that is opened is evidence", async () => {
  const { world, text, shown } = await start();
  const first = await text("drive", "open", "Mill/Handbook.docx");
  expect(first).toMatch(/page 1 of 2\n\nWelcome.\n\nNext page: laptop drive open "Mill\/Handbook.docx" --page 2$/);
  expect(shown()).toEqual([]);
  expect(await text("drive", "open", "--page=2", "handbook")).toContain("48 hours");
  expect([shown(), world.now]).toEqual([["limit"], "2027-03-01T09:00"]);
});

test("only the sheet that is opened is printed, saved and evidence", async () => {
  const { world, shown } = await start();
  const { text, downloads } = await world.run(["drive", "open", PLAN]);
  expect(text).toMatch(/Sacks \| 40\n.*Other sheets: "Week 1", "2"/s);
  expect(downloads.map(({ name, document }) => [name, document.text()])).toEqual([
    ["Flour plan 2027 - Summary.xlsx", "Sacks | 40\n"],
  ]);
  expect(shown()).toEqual(["sacks"]);
});

test.each([
  [[PLAN, "--sheet", "Week 1"], "Spelt"],
  [[...PLAN.toUpperCase().split(" "), "--SHEET", "week", "1"], "Spelt"],
  [["--sheet", "Week", "1", ...PLAN.split(" ")], "Spelt"],
  [["--sheet=Week 1", "flour plan 2027.xlsx"], "Spelt"],
  [["--sheet", "'Week 1'", `"${PLAN}"`], "Spelt"],
  [["./Mill/Plans/../Plans/Flour\\ plan\\ 2027.xlsx --sheet=1"], "Sacks"],
  [["Plans/Flour plan 2027", "--sheet", "3"], "Oats"],
  [[PLAN, "--sheet", "2"], "Oats"],
])("open %j gives %s", async (args, word) => {
  expect(await (await start()).text("drive", "open", ...args)).toContain(`\n${word} |`);
});

test("a long sheet is shortened and also saved as CSV, unless it tells a fact", async () => {
  const { world, shown } = await start();
  const filler = await world.run(["drive", "open", "Mill/Log.xlsx"]);
  expect(filler.text).toContain("… 200 lines in all.");
  expect(filler.text).not.toContain("row199");
  expect(filler.downloads.map(({ name }) => name)).toEqual(["Mill - Log.xlsx", "Mill - Log.csv"]);
  expect(filler.downloads[1].document.text()).toContain("row199,199");
  const telling = await world.run(["drive", "open", "Shop/Log.xlsx"]);
  expect(telling.text).toContain("row199");
  expect([telling.downloads.map(({ name }) => name), shown()]).toEqual([["Shop - Log.xlsx"], ["last"]]);
});

test("a scan is found by its path alone, and saved", async () => {
  const { text, saved, shown } = await start();
  expect(await text("drive", "search", "expires")).toContain("Nothing was found");
  expect(await text("drive", "search", "licence")).toContain(
    "Shop/Licence.jpg | 2027-02-01 | scan | found in the path",
  );
  expect(await text("drive", "open", "licence.jpg")).not.toContain("June");
  expect([shown(), await saved("drive", "open", "licence.jpg")]).toEqual([["expiry"], ["Licence.jpg"]]);
});

test("a search names the page or sheet, and quotes nothing from it", async () => {
  const { text, shown } = await start();
  expect(below(await text("drive", "search", "working", "hours"))).toEqual([
    "Mill/Handbook.docx | 2027-02-01 | 2 pages | found in page 2",
  ]);
  expect(await text("drive", "search", "spelt")).toMatch(/found in sheet "Week 1"$/);
  expect(shown()).toEqual([]);
});

test.each([
  [["open"], "path is missing"],
  [["open", "--page", "2"], "path is missing"],
  [["open", "Mill"], "is a folder"],
  [["open", "log.xlsx"], 'fits "Mill/Log.xlsx" and "Shop/Log.xlsx"'],
  [["open", "Shop/Handbook.pdf"], 'Did you mean "Mill/Handbook.docx"?'],
  [["open", "flower plan 2027.xlsx"], `Did you mean "${PLAN}"?`],
  [["open", "--sheet", "Week 1", "Mill/Plans/Flour plan 2072.xlsx"], `Did you mean "${PLAN}"?`],
  [["open", "x ".repeat(10_000)], "laptop drive list"],
  [["open", "handbook", "--page", "3"], "--page 1 to 2"],
  [["open", "handbook", "--page", "0"], "--page 1 to 2"],
  [["open", "handbook", "--page"], "needs a number"],
  [["open", "handbook", "--pages", "2"], 'Did you mean "--page"?'],
  [["open", "handbook", "--sheet", "1"], "pages, not sheets"],
  [["open", PLAN, "--page", "1"], "sheets, not pages"],
  [["open", PLAN, "--sheet", "Sumary"], 'Did you mean "Summary"?'],
  [["open", PLAN, "--sheet", "1", "--sheet", "2"], "Give one"],
  [["open", "licence", "--page", "1"], "is a scan"],
  [["list", "Mil"], 'Did you mean "Mill"?'],
  [["list", "Read me.txt"], "is a file"],
  [["search"], "missing"],
])("mistake %# is told with its fix, and changes nothing", async (args, words) => {
  const { world, shown } = await start();
  const { exit, text, downloads } = await world.run(["drive", ...args]);
  expect(text).toContain(words);
  expect(text).toMatch(/^.{0,400} Usage: laptop drive .*$/);
  expect([exit, downloads, shown(), world.now]).toEqual([2, [], [], "2027-03-01T09:00"]);
});

test("a workbook comes through the route byte for byte", async () => {
  const { world } = await start();
  const worlds = new Worlds();
  const argv = ["drive", "open", PLAN];
  const response = await worldRoutes(worlds).request("/command", {
    method: "POST",
    headers: { authorization: `Bearer ${worlds.add(world)}` },
    body: JSON.stringify({ argv }),
  });
  const bytes = Buffer.from((await response.json()).files[0].base64, "base64");
  expect(bytes.subarray(0, 2).toString()).toBe("PK");
  expect(bytes.equals(await (await world.run(argv)).downloads[0].document.render())).toBe(true);
});
