import { onTestFinished } from "vitest";
import { DIALECTS } from "../src/dialects/index.ts";
import { type GatewayOptions, type ModelCall, openGateway, type Protocol, resolveModel } from "../src/index.ts";
import type { Provider } from "../src/providers.ts";
import { type MockOptions, startMockProvider } from "./mock-provider/index.ts";

export const KEY = "sk-mock-0123456789abcdef";
/** `MOCK_USAGE` at the rig's prices: 1000 × $2 + 200 × $0.50 + 100 × $10, per million. */
export const CALL_USD = 0.0031;

type RigOptions = MockOptions & Partial<GatewayOptions> & { provider?: Provider; protocol?: Protocol };

/** A mock provider, a model on it, a ledger and a gateway, all closed when the test ends. */
export async function rig({ key = KEY, usage, script, provider, protocol = "chat", ...rest }: RigOptions = {}) {
  const mock = await startMockProvider({ key, usage, script });
  const prices = { big: { input: 2, output: 10, cacheRead: 0.5, cacheWrite: 2.5 } };
  const settings = { url: mock.url, protocol: [protocol], keyVariable: "ACME_KEY", prices };
  const model = resolveModel("acme/big", { acme: { ...settings, retries: 2, backoffSeconds: 0.005, ...provider } });
  const calls: ModelCall[] = [];
  const reserved: (number | null)[] = [];
  const spend = {
    async reserve(_model: string, worstCaseUsd: number | null) {
      reserved.push(worstCaseUsd);
      return async (call: ModelCall) => void calls.push(call);
    },
  };
  const options = { model, spend, env: { ACME_KEY: KEY }, caps: {}, graceSeconds: 2, ...rest };
  const gateway = openGateway(options);
  onTestFinished(async () => {
    await mock.close();
    await gateway.close();
  });

  const hello = { [protocol === "responses" ? "input" : "messages"]: [{ role: "user", content: "Hello" }] };
  const send = (body = {}, { headers = {}, path = DIALECTS[protocol].path, via = gateway, ...init } = {}) =>
    via.fetch(`http://gateway/v1${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${via.token}`, ...headers },
      body: JSON.stringify({ model: "big", ...hello, ...body }),
      ...init,
    });
  return { mock, model, options, gateway, calls, reserved, send };
}
