import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openGateway, providersSchema, resolveModel } from "@legwork/models";
import { startMockProvider } from "@legwork/models/mock";
import { onTestFinished } from "vitest";
import { HARNESSES, installClis, SANDBOXES, Steps } from "../src/index.ts";
import { scratchFolder } from "./room.ts";

export const KEY = "dummy-key-that-only-the-gateway-holds";
export const REQUEST = "Please do the job in request.md.\n";

export function projectClis() {
  return installClis(fileURLToPath(new URL("../../../.legwork", import.meta.url)));
}

/** A mock provider, and all that a gateway to it is opened with. */
export async function mockModel({ name = "mock-1", protocol = "chat", script }) {
  const mock = await startMockProvider({ key: KEY, script });
  onTestFinished(() => mock.close());
  const acme = { url: mock.url, protocol, "key-variable": "ACME_KEY", retries: 1, "backoff-seconds": 0.01 };
  const env = { ACME_KEY: KEY };
  const calls = [];
  const spend = { reserve: async () => async (call) => void calls.push(call) };
  return { mock, calls, spend, env, model: resolveModel(`acme/${name}`, providersSchema.parse({ acme }), env) };
}

/** Plays a harness in a room with no network, through a gateway, against a mock. */
export async function playHarness(harness, { sandbox = "none", clis, program, effort, caps, ...provider }) {
  const { mock, calls, model, ...metering } = await mockModel(provider);
  const gateway = openGateway({ model, effort, caps: { maxMinutes: 3, maxTurns: 20, ...caps }, ...metering });
  onTestFinished(() => gateway.close());
  const socket = join(scratchFolder(), "gateway.sock");
  await gateway.listen(socket);
  const laptop = () => '#!/bin/sh\necho "laptop says $*"\n';
  const doors = { world: socket, gateway: socket };
  const room = await SANDBOXES[sandbox].open({ request: REQUEST, network: "none", doors, laptop, clis, program });
  onTestFinished(() => room.close());
  const steps = new Steps();
  const { token, fetch, answered, refusedFor } = gateway;
  const door = { name: model.name, protocols: model.protocols, effort, token, fetch, answered, refusedFor };
  const job = { request: REQUEST, room, model: door, stop: gateway.ended, record: steps.record };
  const reason = await HARNESSES[harness].play(job);
  await gateway.close();
  return { reason, steps: steps.list(), mock, calls, gateway, room };
}

export function ofKind(steps, kind) {
  return steps.filter((step) => step.kind === kind);
}
