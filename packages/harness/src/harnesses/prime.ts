import { posix } from "node:path";
import { z } from "zod";
import { type Cli, gatewayOf, PATIENCE_MS, passOver, type Reading, resultText } from "./cli.ts";

const APIS = { chat: "openai-completions", responses: "openai-responses", messages: "anthropic-messages" } as const;

const KERNEL_IMPORTS =
  "ipykernel, rlm, requests, httpx, yaml, tomli, dotenv, pandas, numpy, scipy, bs4, lxml, pydantic, tyro";

/** Its one tool is a Python kernel, which it would download on first use. Without one, every model would score 0. */
function kernelBeside(bin: string): string {
  return posix.join(bin, "../../prime-kernel/bin/python");
}

const SETTINGS = {
  bundledSkills: { websearch: false },
  telemetry: { enabled: false },
  retry: { provider: { timeoutMs: PATIENCE_MS } },
};

const block = z.union([
  z
    .object({ type: z.literal("text"), text: z.string() })
    .transform(({ text }): Reading => ({ kind: "message", role: "assistant", text })),
  z
    .object({ type: z.literal("thinking"), thinking: z.string() })
    .transform(({ thinking }): Reading => ({ kind: "reasoning", text: thinking })),
  z.object({ type: z.literal("toolCall"), id: z.string(), name: z.string(), arguments: z.unknown() }).transform(
    ({ id, name, arguments: input }): Reading => ({
      kind: "tool-call",
      id,
      tool: name,
      input: JSON.stringify(input ?? {}),
    }),
  ),
]);

const message = z.union([
  // It exits with 0 even so.
  z
    .object({ role: z.literal("assistant"), stopReason: z.literal("error"), errorMessage: z.string().default("") })
    .transform(({ errorMessage: text }): Reading[] => [{ kind: "model-error", text }]),
  z.object({ role: z.literal("assistant"), content: z.array(block) }).transform(({ content }) => content),
  z
    .object({ role: z.literal("toolResult"), toolCallId: z.string(), content: resultText, isError: z.boolean() })
    .transform(({ toolCallId: id, content: output, isError }): Reading[] => [
      { kind: "tool-result", id, output, isError },
    ]),
  z.object({ role: z.literal("user") }).transform((): Reading[] => []),
]);

const event = z.union([
  z.object({ type: z.literal("message_end"), message }).transform(({ message }) => message),
  passOver("session", "session_action_update", "agent_start", "agent_end", "turn_start", "turn_end"),
  passOver("message_start", "message_update", "tool_execution_start", "tool_execution_update", "tool_execution_end"),
]);

export const prime: Cli = {
  name: "prime",
  protocols: ["chat", "responses", "messages"],
  probe: (bin) => ({
    program: "sh",
    args: [
      "-c",
      `"$1" -c "import ${KERNEL_IMPORTS}" && "$0" --offline --version`,
      `${bin}/prime-agent`,
      kernelBeside(bin),
    ],
  }),
  fix: "Prime Agent is not on npm, so add it and its kernel to the CLIs' folder as docs/agents.md says.",
  launch(bin, request, access) {
    const { name, url, token, protocols } = gatewayOf(access);
    const protocol = protocols[0] ?? "chat";
    const legwork = {
      baseUrl: protocol === "messages" ? url : `${url}/v1`,
      api: APIS[protocol],
      // It takes a variable's name here.
      apiKey: "LEGWORK_MODEL_TOKEN",
      models: [{ id: name, input: ["text", "image"] }],
    };
    return {
      program: `${bin}/prime-agent`,
      args: ["--mode", "json", "--offline", "--provider", "legwork", "--model", name],
      env: {
        LEGWORK_MODEL_TOKEN: token,
        PRIME_AGENT_KERNEL_PYTHON: kernelBeside(bin),
        PRIME_AGENT_TELEMETRY: "0",
        PI_SKIP_VERSION_CHECK: "1",
      },
      stdin: request,
      files: {
        ".prime/agent/models.json": JSON.stringify({ providers: { legwork } }),
        ".prime/agent/settings.json": JSON.stringify(SETTINGS),
      },
    };
  },
  event,
};
