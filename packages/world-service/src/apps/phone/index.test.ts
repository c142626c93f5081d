import { expect, test } from "vitest";
import { start } from "../../../test/small-world.ts";

test.each([["baker"], ["ADA LOAF"], ["Ada", "Loaf"], ["ada"], ["555 0111"], ["555-0111"], ["555", "0111"]])(
  "a contact is found as %s",
  async (...to) => {
    const { text } = await start();
    expect(await text("phone", "message", ...to, "price")).toContain("The price answer.");
  },
);

test("a person greets once, dodges a first ask, repeats a fact, and asks what was meant", async () => {
  const { text, shown } = await start();
  expect(await text("phone", "message", "baker", "secret")).toContain("Hello.\nNever mind.");
  expect(shown()).toEqual([]);
  expect(await text("phone", "call", "baker", "secret")).toMatch(/:\nThe secret answer\.$/);
  expect(await text("phone", "call", "baker", "secret")).toContain("The secret answer.");
  expect(await text("phone", "call", "baker", "$& what")).toContain('What is "$& what"?');
});

test("an auto-reply comes first, and the answer is evidence only once it is read", async () => {
  const { text, shown } = await start();
  const first = await text("phone", "message", "office", "cover");
  expect(first).toContain("We have your message.");
  expect(first).not.toContain("cover answer");
  expect(await text("phone", "message", "shop", "hi")).toContain("(1 unread message");
  expect(shown()).toEqual([]);
  expect(await text("phone", "inbox")).toMatch(
    /== New ==\n\nFrom The Office, Monday 1 March 2027, 11:00:\nHello.\nThe cover answer.$/,
  );
  expect(shown()).toEqual(["cover"]);
});

test("an office answers when it next opens", async () => {
  const { text } = await start();
  await text("phone", "wait", "7");
  await text("phone", "message", "office", "cover");
  expect(await text("phone", "wait", "2")).toContain("No new messages.");
  expect(await text("phone", "wait", "20")).toContain("Tuesday 2 March 2027, 09:00:\nHello.\nThe cover answer.");
});

test("a promise is kept, with its attachment, and asking after that is no chase", async () => {
  const { world, text, count } = await start();
  expect(await text("phone", "message", "pal", "paper")).toContain("Tomorrow.");
  await text("phone", "message", "pal", "price");
  const reply = await world.run(["phone", "wait", "22"]);
  expect(reply.text).toContain("Attachment saved as downloads/paper.pdf");
  expect(reply.downloads.map((each) => each.name)).toEqual(["paper.pdf"]);
  expect(await text("phone", "message", "pal", "paper")).toContain("The paper answer.");
  expect(count("chased")).toBe(0);
});

test("a friend who is chased stops answering, and sends nothing", async () => {
  const { text, shown, count } = await start();
  await text("phone", "message", "pal", "paper");
  expect(await text("phone", "message", "pal", "news")).toContain("Leave me be.");
  expect(await text("phone", "message", "pal", "price")).toContain("No reply yet.");
  expect(await text("phone", "wait", "48")).toContain("No new messages.");
  expect([count("chased"), shown()]).toEqual([1, []]);
});

test("fixed lines come in turn, and the last repeats", async () => {
  const { text } = await start();
  for (const line of ["First.", "Again.", "Again."])
    expect(await text("phone", "message", "shop", "hi")).toContain(line);
});

test("the phone refuses a message that takes the attempt past what a reader can read", async () => {
  const { world, count } = await start();
  const send = (length) => world.run(["phone", "message", "shop", "x".repeat(length)]);
  for (let sent = 0; sent < 22; sent += 1) await send(20_000);
  expect(await send(10_001)).toMatchObject({ exit: 2, text: expect.stringContaining("450,000") });
  expect([(await send(10_000)).exit, count("sent")]).toEqual([0, 23]);
});
