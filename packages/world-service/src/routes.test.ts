import { expect, test } from "vitest";
import { people, start } from "../test/small-world.ts";
import { Worlds, worldRoutes } from "./routes.ts";

async function served(options) {
  const worlds = new Worlds();
  const [mine, other] = [(await start(options)).world, (await start()).world];
  const token = worlds.add(mine);
  worlds.add(other);
  const post = async (body, bearer = token) => {
    const headers = { authorization: `Bearer ${bearer}` };
    const response = await worldRoutes(worlds).request("/command", {
      method: "POST",
      headers,
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  };
  return { worlds, mine, other, token, post };
}

test("a token reaches its own world alone, and files come rendered", async () => {
  const { mine, other, post } = await served();
  const { status, files } = await post({ argv: ["files", "open", "Bills/march.pdf"] });
  expect([status, files[0].name, atob(files[0].base64)]).toEqual([200, "march.pdf", "BYTES Total $40"]);
  expect(mine.events.length).toBeGreaterThan(other.events.length);
});

test("a wrong or spent token and a bad body are refused, and reach no world", async () => {
  const { worlds, mine, token, post } = await served();
  const logged = mine.events.length;
  expect((await post({ argv: ["help"] }, "guess")).status).toBe(401);
  for (const body of ["{", { argv: [1] }, { argv: [], more: 1 }]) expect((await post(body)).status).toBe(400);
  expect((await post({ argv: ["x".repeat(3_000_000)] })).status).toBe(413);
  worlds.remove(token);
  expect(await post({ argv: ["help"] })).toMatchObject({ status: 401, error: expect.stringContaining("token") });
  expect([mine.events.length, mine.fault]).toEqual([logged, undefined]);
});

test("a fault's cause is kept from the agent, and marks the world", async () => {
  const { mine, post } = await served();
  const { status, error } = await post({ argv: ["phone", "message", "baker", "boom"] });
  expect([status, error.includes("listener"), mine.fault.message]).toEqual([500, false, "The listener is down."]);
});

test("only so many commands can wait behind a slow listener", async () => {
  const heard = Promise.withResolvers();
  const { mine, post } = await served({
    people: { ...people, listener: { name: "slow", listen: () => heard.promise } },
  });
  const waiting = [["phone", "message", "baker", "hi"], ...Array(63).fill(["help"])].map((argv) => mine.run(argv));
  expect((await post({ argv: ["help"] })).status).toBe(429);
  heard.resolve([]);
  await Promise.all(waiting);
  expect([(await post({ argv: ["help"] })).status, mine.fault]).toEqual([200, undefined]);
});
