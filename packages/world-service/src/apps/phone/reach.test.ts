import { expect, test } from "vitest";
import { people, start } from "../../../test/small-world.ts";
import { openTown, town } from "../../../test/town.ts";
import { foldLog } from "../../state.ts";
import { World } from "../../world.ts";
import { threadWith } from "./state.ts";

const PAY = "bank transfer --from current --amount 5 --reference Hello --to";

test("a post takes an hour, and members reply in turn", async () => {
  const { text, logged, shown } = await openTown();
  expect(await text("phone post family Hi all")).toMatch(/10:00.*Posted in Tan Family.*From Ma in Tan Family.*Good\./s);
  expect(await text("phone message Tan Family Again")).toMatch(/From Mei Ling in Tan Family.*Noted\.$/s);
  expect(logged("sent")).toMatchObject([
    { to: "family", channel: "post", text: "Hi all" },
    { to: "family", channel: "post", text: "Again" },
  ]);
  expect(shown()).toEqual(["good"]);
  expect(await text("phone contacts")).toContain("family | Tan Family | group | Members: ma, mei-ling");
  expect(await text("phone call family Hi")).toContain("laptop phone post family");
  expect(await text("phone post ma Hi")).toContain('Unknown group "ma"');
  expect(await text("phone post family")).toContain("The text is missing.");
});

test("only a task with groups has post", async () => {
  expect(await (await openTown()).text("phone help")).toContain("phone post GROUP TEXT");
  expect(await (await start()).text("help")).not.toContain("post");
});

test("a reference and a reply in a group are no part of a contact's own thread", async () => {
  const { world, run } = await openTown();
  const thread = () => threadWith(foldLog(town.apps, world.events).apps.get(town.apps[0]), "ma");
  await run("phone message ma plan");
  const before = thread();
  expect((await run(`${PAY} ma`)).exit).toBe(0);
  expect((await run("phone post family Hi")).exit).toBe(0);
  expect(thread()).toEqual(before);
});

test.each(["carp", "carpp", "Golden", "Restaurant", "0355500112", "5177 8888 9999"])(
  "%s neither reaches nor betrays a hidden contact",
  async (typed) => {
    const { run, text } = await openTown();
    for (const reply of [await run("phone message", typed, "Hi"), await run(PAY, typed)]) {
      expect(reply.exit).toBe(2);
      expect(reply.text.replace(`"${typed}"`, "")).not.toMatch(/carp|golden|5550|8888/i);
    }
    expect(`${await text("phone contacts")}${await text("bank accounts")}`).not.toMatch(/carp/i);
  },
);

test.each([
  ["carp", ["carp", "Golden Carp", "03-5550 0112", "+60 3-5550 0112", "60355500112", "(03) 5550 0112", "355500112"]],
  ["carp", ["+60 (0)3 5550 0112", "0060355500112"]],
  ["mei-ling", ["016-555 0111", "+60165550111"]],
])("%s, once found, is listed and reached by id, name or number", async (id, ways) => {
  const { run, text, logged } = await openTown();
  await run("town find");
  for (const way of ways) await run("phone message", way, "Hi");
  await run("phone message +65 3-5550 0112 Hi");
  expect(logged("sent").map((event) => event.to)).toEqual(ways.map(() => id));
  expect(await text("phone contacts")).toContain(`\n${id} | `);
});

test("an answer changes with the log, and shows only what it now says", async () => {
  const { run, text, shown } = await openTown();
  expect(await text("phone message ma plan")).toContain("No idea.");
  await run("town find");
  expect(await text("phone message ma plan")).toContain("Try the Carp.");
  await run("phone message ma slow");
  await run(`${PAY} ma`);
  expect(await text("phone message ma plan")).toContain("All settled.");
  expect(await text("phone wait 6")).toContain("Middle.");
  expect(shown()).toEqual(["no-idea", "carp.number", "tip", "middle"]);
});

test("an app reacts once, and not again on a restore; what it tells counts when it is read", async () => {
  const { world, text, shown } = await openTown("facts");
  expect(await text(`${PAY} carp`)).toContain("1 unread message");
  expect(shown()).toEqual(["carp.number"]);
  const restored = World.restore(town, world.events, { people });
  expect((await restored.run(["phone", "inbox"])).text.match(/Thank you/g)).toHaveLength(1);
  expect(restored.events.at(-1)).toMatchObject({ type: "shown", facts: ["thanks"] });
});

test("reactions that never end are a fault", async () => {
  await expect((await openTown()).run("town echo")).rejects.toThrow("never end");
});
