import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { CALL_USD, rig } from "../../test/gateway-rig.ts";
import { openGateway } from "../index.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, () => make()));

test("the turn cap lets the last turn be acted on, and ends the try at the next", async () => {
  const { send, gateway } = await rig({ caps: { maxTurns: 2 } });
  expect([(await send()).status, (await send()).status, gateway.ended.aborted]).toEqual([200, 200, false]);
  expect(await (await send()).text()).toContain("it reached its turn cap");
  expect([gateway.outcome(), gateway.ended.aborted, gateway.turns()]).toEqual([{ cap: "turn cap" }, true, 2]);
});

test("parallel requests can't pass the turn cap", async () => {
  const { send, gateway, mock } = await rig({ caps: { maxTurns: 3 } });
  await times(20, send);
  expect(mock.requests.length).toBeLessThanOrEqual(3);
  expect(gateway.outcome()).toEqual({ cap: "turn cap" });
});

test("parallel requests pass the cost cap by one call at most", async () => {
  const { send, gateway, calls } = await rig({ caps: { maxCostUsd: 2.5 * CALL_USD } });
  await times(20, send);
  expect(calls.map((call) => call.costUsd)).toEqual([CALL_USD, CALL_USD, CALL_USD]);
  expect([gateway.outcome(), gateway.turns()]).toEqual([{ cap: "cost cap" }, 3]);
});

test("hanging up doesn't dodge the cost cap", async () => {
  const held = Promise.withResolvers();
  const { send, gateway, mock } = await rig({ caps: { maxCostUsd: CALL_USD }, script: () => held.promise });
  const hangUp = new AbortController();
  const sent = send({}, { signal: hangUp.signal });
  await vi.waitUntil(() => mock.requests.length, { interval: 5 });
  hangUp.abort();
  await expect(sent).rejects.toThrow();
  const next = send();
  held.resolve({ text: "Hi" });
  await next;
  expect([gateway.outcome(), mock.requests.length]).toEqual([{ cap: "cost cap" }, 1]);
});

test("a failed request doesn't count towards the agent's caps", async () => {
  const script = ({ index }) => ({ text: "Hi", fault: index < 2 ? "cut" : undefined });
  const { send, gateway } = await rig({ script, caps: { maxTurns: 2, maxCostUsd: 2 * CALL_USD } });
  expect([(await send()).status, (await send()).status, gateway.outcome()]).toEqual([200, 200, undefined]);
});

test("answers with no usage have no cost on record, but still reach the cap", async () => {
  const { send, gateway, calls } = await rig({ script: [{ text: "Hi", usage: null }], caps: { maxCostUsd: 0.002 } });
  await times(10, send);
  expect(calls[0]).toMatchObject({ usage: null, costUsd: null, fault: null });
  expect(gateway.outcome()).toEqual({ cap: "cost cap" });
});

test("with no price, the cost is null and the cap is said to be unenforced", async () => {
  const { send, gateway, calls, reserved } = await rig({ provider: { prices: {} }, caps: { maxCostUsd: 1e-6 } });
  await times(2, send);
  expect([gateway.unenforced, gateway.outcome(), reserved]).toEqual([["cost cap"], undefined, [null, null]]);
  expect(calls[0]).toMatchObject({ usage: { outputTokens: 100 }, costUsd: null });
});

test("the time cap ends an idle agent", async () => {
  const { gateway } = await rig({ caps: { maxMinutes: 0.001 } });
  await once(gateway.ended, "abort");
  expect(gateway.outcome()).toEqual({ cap: "time cap" });
});

test("neither a rate limit nor a stall is charged to the time cap", async () => {
  const faults = [{ status: 429, retryAfterSeconds: 0.7 }, "stall"];
  const script = ({ index }) => ({ text: "Hi", fault: faults[index] });
  const { send, gateway, calls } = await rig({ script, provider: { stallSeconds: 0.7 }, caps: { maxMinutes: 0.01 } });
  expect((await send()).status).toBe(200);
  expect(calls[1].waitedMs).toBeGreaterThanOrEqual(690);
  expect(gateway.outcome()).toBeUndefined();
});

test("a provider's concurrency holds across gateways", async () => {
  let [now, most] = [0, 0];
  const script = async () => {
    most = Math.max(most, ++now);
    await sleep(40);
    now -= 1;
    return { text: "Hi" };
  };
  const { send, options, calls } = await rig({ script, provider: { concurrency: 2 } });
  await times(6, async () => {
    const via = openGateway(options);
    await send({}, { via });
    await via.close();
  });
  expect([most, calls.length]).toEqual([2, 6]);
  expect(calls.at(-1).waitedMs).toBeGreaterThan(70);
});

test("a client that leaves the queue costs nothing, and frees its place", async () => {
  const held = Promise.withResolvers();
  const { send, mock } = await rig({ script: () => held.promise, provider: { concurrency: 1 } });
  const [first, leaver] = [send(), send({}, { signal: AbortSignal.timeout(20) })];
  await expect(leaver).rejects.toThrow();
  held.resolve({ text: "Hi" });
  expect([(await first).status, (await send()).status, mock.requests.length]).toEqual([200, 200, 2]);
});
