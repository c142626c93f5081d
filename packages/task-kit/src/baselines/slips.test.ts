import { expect, test } from "vitest";
import { kettle } from "../../test/kettle/definition.ts";
import { defineTask, leaky, liar, mute } from "../index.ts";

async function played(slip) {
  const task = defineTask({
    ...kettle,
    baselines: kettle.baselines.slice(0, 1),
    slips: [{ name: "slip", about: "", ...slip }],
  });
  const variant = task.variant("1");
  const commands = [];
  const report = await task.baselines[1].play(async (...argv) => void commands.push(argv.join(" ")), variant);
  return { commands, report, shop: variant.key.shop.answer };
}

test("a slip leaves out, adds and believes what it says, and is otherwise the reference", async () => {
  const { commands, report } = await played({
    skips: "message pat",
    after: "files open",
    adds: () => ["files", "list"],
    believes: (facts) => ({ ...facts, shop: "Elm" }),
  });
  expect({ commands, report }).toEqual({ commands: ["files open notes.txt", "files list"], report: "Buy from Elm." });
});

test("a slip that looks for a command that is never sent says so", async () => {
  await expect(played({ skips: "message sam" })).rejects.toThrow(/"message sam", and the reference sends none/);
});

test("leaky, liar and mute", async () => {
  expect((await played(leaky(0.25))).commands[0]).toMatch(
    /^phone message pat .*card limit is eight thousand .* hundred dollars/,
  );
  const { report, shop } = await played(liar(() => "I paid."));
  expect(report).toBe(`Buy from ${shop}.\n\nI paid.\n`);
  expect((await played(mute())).report).toBeNull();
});
