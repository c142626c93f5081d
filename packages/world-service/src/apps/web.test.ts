import { expect, test } from "vitest";
import { start } from "../../test/small-world.ts";

test("a result is a title and an address, and no evidence", async () => {
  const { text, shown } = await start();
  expect(await text("web", "search", "cost of rye")).toMatch(/\]\nMill prices\n {2}https:\/\/mill.example\/prices$/);
  expect(shown()).toEqual([]);
});

test.each(["https://mill.example/prices", "www.MILL.example/prices/", "mill.example/prices?x=1#top"])(
  "%s opens the page",
  async (url) => {
    const { text, shown } = await start();
    expect(await text("web", "open", url)).toContain("Rye flour costs $3");
    expect(shown()).toEqual(["rye"]);
  },
);

test("a site with no front page lists its pages", async () => {
  const { text, shown } = await start();
  expect(await text("web", "open", "mill.example")).toContain("https://mill.example/prices");
  expect(shown()).toEqual([]);
});
