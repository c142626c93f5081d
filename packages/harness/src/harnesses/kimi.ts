import { z } from "zod";
import { type Cli, gatewayOf, INSTALL_AGAIN, type Reading, resultText } from "./cli.ts";

/** Their servers can refuse Moonshot's own fields, and its limit of over 100,000 tokens a reply. */
const OTHER_MAKERS = { KIMI_MODEL_PROVIDER_TYPE: "openai", KIMI_MODEL_MAX_COMPLETION_TOKENS: "32000" };

const toolCall = z
  .object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) })
  .transform(
    ({ id, function: called }): Reading => ({ kind: "tool-call", id, tool: called.name, input: called.arguments }),
  );

const event = z.union([
  z
    .object({ role: z.literal("assistant"), content: z.string().optional(), tool_calls: z.array(toolCall).default([]) })
    .transform(({ content, tool_calls }): Reading[] =>
      content ? [{ kind: "message", role: "assistant", text: content }, ...tool_calls] : tool_calls,
    ),
  // The stream has no mark for a failure, so only the shell's own words tell of one.
  z
    .object({ role: z.literal("tool"), tool_call_id: z.string(), content: resultText })
    .transform(({ tool_call_id: id, content: output }): Reading[] => [
      { kind: "tool-result", id, output, isError: /Command failed with exit code: \d+\.?\s*$/.test(output) },
    ]),
  z
    .object({ role: z.literal("meta"), error_message: z.string().optional() })
    .transform(({ error_message: text }): Reading[] => (text ? [{ kind: "output", text: `${text}\n` }] : [])),
]);

export const kimi: Cli = {
  name: "kimi",
  protocols: ["chat"],
  probe: (bin) => ({ program: `${bin}/kimi`, args: ["--version"] }),
  fix: INSTALL_AGAIN,
  launch(bin, request, access) {
    const { name, url, token } = gatewayOf(access);
    return {
      program: `${bin}/kimi`,
      args: ["--output-format", "stream-json", `--prompt=${request}`],
      env: {
        KIMI_MODEL_NAME: name,
        KIMI_MODEL_API_KEY: token,
        KIMI_MODEL_BASE_URL: `${url}/v1`,
        ...(!/kimi|moonshot/i.test(name) && OTHER_MAKERS),
        KIMI_DISABLE_TELEMETRY: "1",
        KIMI_CODE_NO_AUTO_UPDATE: "1",
        KIMI_CODE_MODEL_CATALOG_REFRESH_ON_START: "0",
      },
      files: { ".kimi-code/config.toml": '[tools]\ndisabled = ["FetchURL", "WebSearch"]\n' },
    };
  },
  event,
  lastWords(stderr) {
    const failure = /^error: failed to run prompt: ((?:provider|context)\..*)$/m.exec(stderr)?.[1];
    return [failure ? { kind: "model-error", text: failure } : { kind: "output", text: stderr }];
  },
};
