import { expect, test } from "vitest";
import { tableDocument } from "./index.ts";

test("writes CSV, quoting only the cells that need it", async () => {
  const document = tableDocument(() => [
    ["item", "count"],
    ['9" tin, round', 2],
    ["two\nlines", ""],
  ]);
  const csv = 'item,count\n"9"" tin, round",2\n"two\nlines",\n';
  expect(document.kind).toBe("table");
  expect(document.text()).toBe(csv);
  expect(new TextDecoder().decode(await document.render())).toBe(csv);
});
