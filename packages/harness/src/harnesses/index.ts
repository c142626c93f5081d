import type { Harness, HarnessName } from "../harness.ts";
import { builtin } from "./builtin.ts";
import { claudeCode } from "./claude-code.ts";
import { cliHarness } from "./cli-harness.ts";
import { codex } from "./codex.ts";
import { command } from "./command.ts";
import { kimi } from "./kimi.ts";
import { prime } from "./prime.ts";

export { readLogin, scrubLogin } from "./login.ts";
export { Steps, stepsText } from "./steps.ts";

export const HARNESSES: Readonly<Record<HarnessName, Harness>> = {
  "claude-code": cliHarness(claudeCode),
  codex: cliHarness(codex),
  kimi: cliHarness(kimi),
  prime: cliHarness(prime),
  builtin,
  command,
};

const MAKERS = new Map<string, HarnessName>([
  ["anthropic", "claude-code"],
  ["openai", "codex"],
  ["moonshot", "kimi"],
]);

export function harnessOfMaker(family: string): HarnessName {
  return MAKERS.get(family) ?? "builtin";
}
