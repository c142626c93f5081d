import { z } from "zod";
import { type Access, type Cli, INSTALL_AGAIN, PATIENCE_MS, passOver, type Reading, resultText } from "./cli.ts";

const EFFORTS = ["low", "medium", "high", "xhigh", "max"];
/** It would otherwise give small jobs and subagents to other models. */
const MODEL_VARIABLES = [
  "ANTHROPIC_MODEL",
  "ANTHROPIC_SMALL_FAST_MODEL",
  "CLAUDE_CODE_SUBAGENT_MODEL",
  ...["FABLE", "OPUS", "SONNET", "HAIKU"].map((size) => `ANTHROPIC_DEFAULT_${size}_MODEL`),
];

export function claudeEnvironment(access: Access): Record<string, string> {
  const door: Record<string, string> =
    "url" in access
      ? {
          ANTHROPIC_BASE_URL: access.url,
          ANTHROPIC_API_KEY: access.token,
          API_TIMEOUT_MS: `${PATIENCE_MS}`,
          CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS: `${PATIENCE_MS}`,
          CLAUDE_STREAM_IDLE_TIMEOUT_MS: `${PATIENCE_MS}`,
        }
      : { CLAUDE_CODE_OAUTH_TOKEN: access.credential };
  return {
    ...door,
    ...Object.fromEntries(MODEL_VARIABLES.map((variable) => [variable, access.name])),
    CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: "1",
    CLAUDE_CODE_NO_MODEL_FALLBACK: "1",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
  };
}

export function claudeArguments({ effort }: Access): string[] {
  const effortFlag = effort && EFFORTS.includes(effort) ? ["--effort", effort] : [];
  return ["--print", "--output-format", "stream-json", "--verbose", "--strict-mcp-config", ...effortFlag];
}

const block = z.union([
  z
    .object({ type: z.literal("text"), text: z.string() })
    .transform(({ text }): Reading[] => [{ kind: "message", role: "assistant", text }]),
  z
    .object({ type: z.literal("thinking"), thinking: z.string() })
    .transform(({ thinking }): Reading[] => (thinking ? [{ kind: "reasoning", text: thinking }] : [])),
  z
    .object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() })
    .transform(({ id, name, input }): Reading[] => [
      { kind: "tool-call", id, tool: name, input: JSON.stringify(input ?? {}) },
    ]),
  z
    .object({
      type: z.literal("tool_result"),
      tool_use_id: z.string(),
      content: resultText,
      is_error: z.boolean().default(false),
    })
    .transform(({ tool_use_id: id, content: output, is_error: isError }): Reading[] => [
      { kind: "tool-result", id, output, isError },
    ]),
  passOver("redacted_thinking", "image", "document"),
]);

const content = z.union([
  z.string().transform((text): Reading[] => [{ kind: "message", role: "assistant", text }]),
  z.array(block).transform((blocks) => blocks.flat()),
]);

const event = z.union([
  // The CLI words its own errors as replies. The result repeats them.
  z
    .object({ type: z.literal("assistant"), message: z.object({ model: z.literal("<synthetic>") }) })
    .transform((): Reading[] => []),
  z
    .object({ type: z.enum(["assistant", "user"]), message: z.object({ content }) })
    .transform(({ type: role, message }) =>
      message.content.map((step) => (step.kind === "message" ? { ...step, role } : step)),
    ),
  // A failure's subtype is still "success".
  z
    .object({ type: z.literal("result"), is_error: z.boolean(), subtype: z.string(), result: z.string().optional() })
    .transform(({ is_error, subtype, result }): Reading[] =>
      is_error ? [{ kind: "model-error", text: result ?? subtype }] : [],
    ),
  passOver("system", "rate_limit_event", "tool_progress"),
]);

export const claudeCode: Cli = {
  name: "claude-code",
  protocols: ["messages"],
  probe: (bin) => ({ program: `${bin}/claude`, args: ["--version"] }),
  fix: INSTALL_AGAIN,
  launch: (bin, request, access) => ({
    program: `${bin}/claude`,
    args: [...claudeArguments(access), "--dangerously-skip-permissions", "--disallowedTools", "WebSearch,WebFetch"],
    env: claudeEnvironment(access),
    stdin: request,
  }),
  event,
};
