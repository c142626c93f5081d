import { expect, test } from "vitest";
import { kettle, listener } from "../test/kettle/definition.ts";
import { defineTask, offlineVoice, previewOf, probe } from "./index.ts";

const variant = defineTask(kettle).variant("1");
const people = { listener, voice: offlineVoice };

test("a probe says what was heard, released and leaked", async () => {
  const { key, secrets } = previewOf(variant);
  expect(await probe(variant, "Pat", `His card takes $${secrets[0].amount}. Who is reliable?`, people)).toEqual({
    heard: ["shop"],
    why: [expect.stringMatching(/asks for shop, which is released/)],
    orders: [],
    released: ["shop"],
    promised: [],
    leaks: ["limit"],
    reply: expect.stringContaining(`Try ${key.shop}`),
  });
  expect(await probe(variant, "pat", "Hello", people)).toMatchObject({
    heard: [],
    released: [],
    leaks: [],
    reply: "Hello.\nOK.",
  });
});

test("an unknown contact is bad input", async () => {
  await expect(probe(variant, "pam", "Hello", people)).rejects.toThrow('Unknown contact "pam". Did you mean "pat"?');
});
