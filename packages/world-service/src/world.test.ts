import { verifyChain } from "@legwork/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { people, spec, start } from "../test/small-world.ts";
import { MAX_COMMANDS, World } from "./world.ts";

describe("a task's own app", () => {
  test("takes an order through a person, and finishes it on schedule", async () => {
    const { world, text } = await start();
    expect(await text("phone", "message", "baker", "bake 6")).toContain("Baking 6.");
    expect(await text("phone", "message", "baker", "bake 6")).toContain("The oven holds ten.");
    expect(await text("oven", "look")).toContain("6 baking, 0 baked");
    await text("phone", "wait", "8");
    expect(await text("oven", "look")).toContain("0 baking, 6 baked");
    expect(world.events.find((event) => event.type === "baked").at).toBe("2027-03-01T12:00");
    expect(world.events.filter((event) => event.type === "ordered").map((event) => event.done)).toEqual([true, false]);
  });

  test("is in the help, and can schedule from the start", async () => {
    const { world, text } = await start();
    expect(await text("help")).toContain("laptop oven look");
    await text("phone", "wait", "24");
    expect(world.events.find((event) => event.type === "baked").at).toBe("2027-03-02T03:00");
  });
});

describe("a command appends all its events or none", () => {
  test("a mistake half-way is undone, and moves no clock", async () => {
    const { world, text } = await start();
    expect(await world.run(["oven", "slip"])).toMatchObject({
      exit: 2,
      text: "That won't do. Usage: laptop oven slip",
    });
    expect(await text("oven", "look")).toBe("[Monday 1 March 2027, 09:00]\n0 baking, 0 baked");
    expect(world.events.map((event) => event.type)).toEqual(["started", "scheduled", "refused", "command"]);
  });

  test("a fault leaves no trace in the log, and keeps it from being sealed", async () => {
    const { world, count } = await start();
    await expect(world.run(["phone", "message", "baker", "boom"])).rejects.toThrow("listener is down");
    expect(count("sent")).toBe(0);
    await expect(world.close({ reason: "finished", deliverable: null })).rejects.toThrow("listener is down");
  });

  test("a command that can't be stored never happened", async () => {
    let isDown = false;
    const { world, text } = await start({
      commit: async () => (isDown ? Promise.reject(new Error("disk full")) : undefined),
    });
    isDown = true;
    await expect(world.run(["phone", "message", "baker", "bake 6"])).rejects.toThrow("disk full");
    isDown = false;
    expect(await text("oven", "look")).toContain("09:00]\n0 baking");
  });

  test("commands sent at once run one at a time", async () => {
    const { world } = await start({ commit: () => new Promise((resolve) => setTimeout(resolve, 1)) });
    await Promise.all(Array.from({ length: 8 }, () => world.run(["phone", "message", "baker", "price"])));
    expect(world.now).toBe("2027-03-01T17:00");
    expect(() => verifyChain(world.events)).not.toThrow();
  });
});

test("a world restored from any point of its log, with no listener called, goes on as the first did", async () => {
  const command = fc.constantFrom(
    ...["bake 4", "secret", "price"].map((words) => ["phone", "message", "baker", words]),
    ...["paper", "news"].map((words) => ["phone", "call", "pal", words]),
    ["phone", "message", "office", "cover"],
    ["phone", "message", "shop", "hi"],
    ["phone", "wait", "9"],
    ["phone", "inbox"],
    ["oven", "look"],
    ["oven", "slip"],
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(command, { maxLength: 10 }),
      fc.array(command, { maxLength: 10 }),
      async (before, after) => {
        const { world } = await start();
        for (const argv of before) await world.run(argv);
        const options = { people: undefined };
        const restored = World.restore(spec, JSON.parse(JSON.stringify(world.events)), options);
        options.people = people;
        for (const argv of after) expect((await restored.run(argv)).text).toBe((await world.run(argv)).text);
        expect(restored.events).toEqual(world.events);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  [["fils", "list"], 'Did you mean "files"?'],
  [["files"], "laptop files list [FOLDER] | laptop files open PATH"],
  [["files", "constructor"], "Unknown command"],
  [["phone", "message", "baker"], "The text is missing. Usage: laptop phone message TO TEXT"],
  [["phone", "message", "bakr", "hi"], 'Did you mean "baker"?'],
  [["phone", "message", "Loaf", "hi"], "fits baker and pal"],
  [["phone", "message", "baker", "x".repeat(20_001)], "over 20,000 characters"],
  ...["0", "73", "1.5", "-1", "soon"].map((hours) => [["phone", "wait", hours], "from 1 to 72"]),
  ...["../etc/passwd", "/etc/passwd", "Notes/../../x", "~/x"].map((path) => [
    ["files", "open", path],
    "outside the files",
  ]),
  [["files", "open", "Bills"], "is a folder"],
  [["files", "open", "Bills/marc.pdf"], 'Did you mean "Bills/march.pdf"?'],
  [["web", "open", "https://else.example"], "There is no page"],
])("mistake %# exits 2 in one line, and moves no clock", async (argv, expected) => {
  const { world, count } = await start();
  const reply = await world.run(argv);
  expect(reply.exit).toBe(2);
  expect(reply.text).toContain(expected);
  expect(reply.text).not.toContain("\n");
  expect([world.now, count("sent")]).toEqual(["2027-03-01T09:00", 0]);
});

test("the clock jumps the night, and stops at the end, when only reading is left", async () => {
  const { world, text } = await start();
  await text("phone", "wait", "10");
  await text("phone", "message", "shop", "hi");
  expect(world.now).toBe("2027-03-02T08:00");
  for (let count = 0; count < 3; count += 1) await text("phone", "wait", "72");
  expect(world.now).toBe("2027-03-10T12:00");
  expect(await text("phone", "message", "baker", "price")).toContain("ran out");
  expect(await text("files", "open", "Notes/To do.txt")).toContain("Buy flour");
});

test("NUL and lone surrogates are replaced as they come in", async () => {
  const { world, text } = await start();
  await text("phone", "message", "baker", "a\0b\ud800");
  expect(world.events.find((event) => event.type === "sent").text).toBe("a\uFFFDb\uFFFD");
});

test("commands are refused past the limit, also after a restore, and once the log is sealed", async () => {
  const { world } = await start();
  for (let count = 1; count < MAX_COMMANDS; count += 1) await world.run(["oven", "look"]);
  expect((await world.run(["oven", "look"])).exit).toBe(0);
  const logged = world.events.length;
  for (const each of [world, World.restore(spec, world.events, { people })]) {
    expect(await each.run(["oven", "look"])).toMatchObject({
      exit: 2,
      text: expect.stringContaining("20,000 commands"),
    });
    expect(each.events).toHaveLength(logged);
  }
  await world.close({ reason: "finished", deliverable: null });
  expect((await world.run(["help"])).text).toContain("has ended");
}, 30_000);
