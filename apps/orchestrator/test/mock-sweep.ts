// A sweep of the tiny task against mock providers, in the builtin harness with no sandbox.
import { newId } from "@legwork/core";
import { startMockProvider } from "@legwork/models/mock";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { newRig, SOLVE } from "./rig.ts";

/** Dollars per million tokens. At the mock's usual usage a call costs 0.002 + 0.0001 + 0.001. */
export const PRICE = { input: 2, output: 10, "cache-read": 0.5 };
export const CALL_USD = 0.0031;

export function solving({ turn }) {
  return turn === 0 ? { shell: SOLVE } : { text: "Done." };
}

/** The tiny task's listener and voice. */
export function speaking({ schema, prompt }) {
  if (schema) return { text: JSON.stringify({ parts: [{ sentence: 1, kind: "question", id: "tins" }] }) };
  return { text: prompt.split("Your reply must say these lines in full:\n")[1] };
}

export function reading({ prompt }, answer = "yes") {
  const quotation = /^BEGIN \w+\n(.*)/m.exec(prompt)[1];
  return { text: JSON.stringify({ reason: "It says so.", answer, quotation: answer === "no" ? "" : quotation }) };
}

export function mockSweep(home: string) {
  const rig = newRig(home);
  const providers = {};
  const env = {};
  const name = newId();
  const run = (args = "", moreEnv = {}) => rig.run(args, { env: { ...env, ...moreEnv } });
  return {
    ...rig,
    name,
    env,
    /** Stored replies are shared by a file's tests, so give each of its providers a name of its own. */
    async provider(provider, script, { models = ["m"], ...settings } = {}) {
      const variable = `${provider.toUpperCase()}_KEY`;
      env[variable] = `planted-${provider}-${newId()}`;
      const mock = await startMockProvider({ key: env[variable], script });
      onTestFinished(() => mock.close());
      providers[provider] = {
        ...{ url: mock.url, protocol: "chat", "key-variable": variable, retries: 1, "backoff-seconds": 0.01 },
        prices: Object.fromEntries(models.map((model) => [model, { ...PRICE }])),
        ...settings,
      };
      return mock;
    },
    /** Writes the sweep file and runs it. */
    sweep(settings, flags = "", moreEnv = {}) {
      const usual = { name, sandbox: "none", people: "offline", readers: "offline", seeds: "1", versions: "hint" };
      rig.write("sweep.yaml", stringify({ ...usual, providers, ...settings }));
      return run(`sweep sweep.yaml ${flags}`.trim(), moreEnv);
    },
    resume: (flags = "") => run(`sweep --name ${name} ${flags}`.trim()),
    attempts: async () => (await rig.json(`results ${name}`)).attempts,
  };
}
