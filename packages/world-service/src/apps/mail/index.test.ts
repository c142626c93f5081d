import { expect, test } from "vitest";
import { spec, start } from "../../../test/office.ts";
import { people } from "../../../test/small-world.ts";
import { World } from "../../index.ts";

test("the list is newest first, marks what is unread or attached, and is no evidence", async () => {
  const { text, shown } = await start();
  expect((await text("mail", "list")).split("\n").slice(2, 5)).toEqual([
    "T2 | 2027-02-26 10:00 | Bo Crumb | Papers | 2 | unread, attachment",
    "T1 | 2027-02-20 10:00 | Ada Loaf | Rye order | 1 | unread",
    "N0 | 2027-01-05 06:00 | news@guild.example | Newsletter 0 | 1 | unread",
  ]);
  expect(shown()).toEqual([]);
  await text("mail", "open", "t2");
  expect(await text("mail", "list")).toContain("Papers | 2 | attachment\n");
});

test("later mail can't be listed, found or opened, nor told from mail that never comes", async () => {
  const { text, shown } = await start();
  expect(await text("mail", "list")).not.toMatch(/Terms|New mail/);
  expect(await text("mail", "search", "caraway", "Friday")).toContain("Nothing was found");
  expect(await text("mail", "open", "T3")).toBe((await text("mail", "open", "T9")).replace("T9", "T3"));
  expect(await text("mail", "open", "T1")).toMatch(/Message 1 of 1.*Cc: Cy.*40 sacks\.$/s);
  expect(shown()).toEqual(["ask"]);
});

test("mail arrives on time, and is announced until it is opened", async () => {
  const { world, text, shown } = await start();
  await text("mail", "open", "T1");
  await text("mail", "search", "caraway");
  expect(await text("phone", "wait", "1")).not.toContain("New mail");
  expect(await text("phone", "wait", "1")).toContain("(New mail: laptop mail open T3)");
  expect(await text("phone", "wait", "4")).toContain("(New mail: laptop mail open T1; laptop mail open T3)");
  expect(world.events.filter(({ type }) => type === "mail-arrived")).toMatchObject([
    { at: "2027-03-01T10:40", thread: "T3" },
    { at: "2027-03-01T14:20", thread: "order" },
  ]);
  expect(await text("mail", "search", "caraway")).toContain("| Ada Loaf, Bo Crumb | Rye order | 2 | NEW");
  expect(shown()).toEqual(["ask"]);
  expect(await text("mail", "open", "T1")).toMatch(/40 sacks.*caraway\.\n\(New mail: laptop mail open T3\)$/s);
  expect(shown()).toContain("revised");

  const restored = World.restore(spec, world.events, { people });
  expect((await restored.run(["mail", "list"])).text).toBe(await text("mail", "list"));
  expect(await text("mail", "open", "T3")).not.toContain("New mail");
  expect(await (await start()).text("mail", "search", "caraway")).toContain("Nothing was found");
});

test("attachments are printed or saved, each under its own name, and count as shown", async () => {
  const { world, shown } = await start();
  const { text, downloads } = await world.run(["mail", "open", "T2"]);
  expect(text).toContain("Attachment: Dockets.csv\nsack,kg\n1,25");
  expect(text).not.toContain("$40");
  expect(downloads.map(({ name }) => name)).toEqual(["T2-1-Invoice.pdf", "T2-2-Invoice.pdf"]);
  expect(shown()).toEqual(["total", "weight"]);
});

test.each([
  ["ada", "T1"],
  ["cy@sieve", "T1"],
  ["orders", "T1"],
  ["sack", "T1"],
  ["docket", "T2"],
])("a search for %s finds %s, and quotes nothing from it", async (word, id) => {
  const { text, shown } = await start();
  const found = await text("mail", "search", word);
  expect(found.split("\n")[2]).toMatch(`${id} |`);
  expect(found).not.toContain("We want");
  expect(shown()).toEqual([]);
});

test("a search says how many hits it left out", async () => {
  const lines = (await (await start()).text("mail", "search", "gossip")).split("\n");
  expect([lines.length, lines.at(-1)]).toEqual([18, expect.stringContaining("5 more")]);
});

test.each([["open"], ["open", "order"], ["open", "T1", "T2"], ["search", " "], ["list", "all"]])(
  "mail %s %s is a mistake",
  async (...args) => {
    const { world } = await start();
    expect(await world.run(["mail", ...args])).toMatchObject({
      exit: 2,
      text: expect.stringContaining("Usage: laptop mail"),
    });
  },
);

test("an app with no commands is in no help", async () => {
  const { text } = await start();
  expect(await text("help")).not.toContain("ledger");
  expect(await text("ledger")).toMatch(/^Unknown app .* laptop mail\|drive\|phone\|help/);
});
