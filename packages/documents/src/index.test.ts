import { expect, test, vi } from "vitest";
import { mailDocument, pdfDocument, photoDocument, tableDocument, textDocument, workbookDocument } from "./index.ts";

const { loaded, watch } = vi.hoisted(() => {
  const loaded = new Set();
  const watch = (name) => (original) => {
    loaded.add(name);
    return original();
  };
  return { loaded, watch };
});
vi.mock("pdfkit", watch("pdfkit"));
vi.mock("write-excel-file/node", watch("write-excel-file"));
vi.mock("sharp", watch("sharp"));
vi.mock("@resvg/resvg-js", watch("resvg"));

test.each([
  ["text", textDocument, "Hello", []],
  ["table", tableDocument, [["Hello"]], []],
  ["mail", mailDocument, { from: "a", to: "b", at: "2027-03-01T09:00", subject: "Hello", body: "" }, []],
  ["workbook", workbookDocument, [{ name: "One", rows: [["Hello"]] }], ["write-excel-file"]],
  ["PDF", pdfDocument, { title: "Hello", blocks: [] }, ["pdfkit"]],
  [
    "photo",
    photoDocument,
    { words: "Hello", svg: '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>' },
    ["resvg", "sharp"],
  ],
])("a %s is built once, when first wanted, and loads its libraries only to render", async (_, make, source, needs) => {
  const build = vi.fn(() => source);
  const document = make(build);
  expect(build).not.toHaveBeenCalled();
  expect(document.text()).toContain("Hello");
  expect(needs.filter((name) => loaded.has(name))).toEqual([]);
  await document.render();
  expect(needs.filter((name) => loaded.has(name))).toEqual(needs);
  expect(build).toHaveBeenCalledOnce();
});
