import { HaltError, InputError, repliesInMemory } from "@legwork/core";
import { modelListener, modelVoice, offlineVoice } from "@legwork/persona-runtime";
import { expect, test } from "vitest";
import { people, spec, start } from "../../../test/small-world.ts";
import { World } from "../../world.ts";

const received = (world) => world.events.filter((event) => event.type === "received");
const modelOf = (ask) => ({ name: "fake/model", ask });

function recordingPeople() {
  const scripts = [];
  const say = (script) => offlineVoice.say(scripts[scripts.push(script) - 1]);
  return { scripts, people: { ...people, voice: { name: "recording", say } } };
}

test("a voice is given this contact's exchange so far, in a restored world too", async () => {
  const { scripts, people } = recordingPeople();
  const { world, text } = await start({ people });
  await text("phone", "message", "baker", "secret");
  await text("phone", "message", "pal", "price");
  await text("phone", "inbox");
  await World.restore(spec, world.events, { people }).run(["phone", "message", "baker", "price"]);
  expect(scripts.at(-1).exchange).toEqual([
    { by: "agent", text: "secret" },
    { by: "person", text: "Hello.\nNever mind." },
  ]);
  expect(JSON.stringify(scripts)).not.toContain("The secret answer");
});

test("an answer that the agent hasn't read is in no other reply's script", async () => {
  const { scripts, people } = recordingPeople();
  const { text } = await start({ people });
  await text("phone", "message", "pal", "paper");
  await text("phone", "message", "pal", "price");
  await text("phone", "message", "office", "cover");
  await text("phone", "message", "baker", "price");
  await text("phone", "message", "office", "hello");
  const holding = (line) => scripts.filter((script) => JSON.stringify(script).includes(line)).map(({ lines }) => lines);
  expect(holding("The paper answer.")).toEqual([["The paper answer."]]);
  expect(holding("The cover answer.")).toEqual([["The cover answer."]]);
});

test("the log says whose wording each reply was, and nothing of it for offline people", async () => {
  const model = modelOf(async () => "Ha, the paper answer!");
  const voiced = await start({ people: { ...people, voice: modelVoice(model, repliesInMemory()) } });
  const offline = await start();
  for (const { text } of [voiced, offline]) {
    await text("phone", "message", "pal", "paper");
    await text("phone", "wait", "24");
  }
  expect(received(voiced.world)).toMatchObject([
    { text: "Hello.\nTomorrow.", wording: "fallback" },
    { text: "Ha, the paper answer!", wording: "model" },
  ]);
  expect(Object.keys(received(offline.world)[0]).join(" ")).toBe("seq at type from text cards promises hash");
});

const failing = (role, error) => ({
  ...people,
  [role]: { listener: modelListener, voice: modelVoice }[role](
    modelOf(() => Promise.reject(error)),
    repliesInMemory(),
  ),
});

test.each(["listener", "voice"])("a failing %s is one fault, told at once, as the same error", async (role) => {
  const halt = new HaltError("The key is wrong.");
  const told = [];
  const { world, count } = await start({ people: failing(role, halt), onFault: (fault) => told.push(fault) });
  await expect(world.run(["phone", "message", "baker", "price"])).rejects.toBe(halt);
  expect(told[0]).toBe(halt);
  await expect(world.close({ reason: "finished", deliverable: null })).rejects.toBe(halt);
  expect([told.length, count("sent"), count("released")]).toEqual([1, 0, 0]);
});

test.each(["listener", "voice"])("an InputError from the %s's model is not the agent's mistake", async (role) => {
  const { world, count } = await start({ people: failing(role, new InputError("Set the key.")) });
  await expect(world.run(["phone", "message", "baker", "price"])).rejects.toThrow("Set the key.");
  expect([world.fault.message, count("refused")]).toEqual(["Set the key.", 0]);
});
