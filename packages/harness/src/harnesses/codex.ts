import { z } from "zod";
import { type Access, type Cli, INSTALL_AGAIN, PATIENCE_MS, passOver, type Reading } from "./cli.ts";

/** Each reaches the web or an account's services, or updates the program. */
const FEATURES_OFF = [
  "apps",
  "plugins",
  "remote_plugin",
  "tool_suggest",
  "browser_use",
  "browser_use_external",
  "computer_use",
  "in_app_browser",
  "image_generation",
  "api_key_model_discovery",
  "daemon_auto_start",
  "daemon_updates",
  "unbounded_connection_retries",
];

export type CodexSettings = Readonly<Record<string, string | number | boolean | undefined>>;

/** JSON's strings, numbers and booleans are also TOML's. */
export function codexConfig(access: Access, more: CodexSettings = {}): string {
  const provider = "url" in access && {
    model_provider: "legwork",
    "model_providers.legwork.name": "Legwork",
    "model_providers.legwork.base_url": `${access.url}/v1`,
    "model_providers.legwork.env_key": "LEGWORK_MODEL_TOKEN",
    "model_providers.legwork.wire_api": "responses",
    "model_providers.legwork.stream_idle_timeout_ms": PATIENCE_MS,
  };
  const settings: CodexSettings = {
    model: access.name,
    review_model: access.name,
    model_reasoning_effort: access.effort,
    web_search: "disabled",
    check_for_update_on_startup: false,
    cli_auth_credentials_store: "file",
    // A login shell would reset the PATH, and lose `laptop`.
    allow_login_shell: false,
    "analytics.enabled": false,
    "feedback.enabled": false,
    "otel.metrics_exporter": "none",
    ...Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false])),
    ...provider,
    ...more,
  };
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`).join("");
}

const command = z.object({
  type: z.literal("command_execution"),
  id: z.string(),
  command: z.string(),
  aggregated_output: z.string().default(""),
  exit_code: z.number().nullish(),
});

const started = z.union([
  command.transform(({ id, command }): Reading[] => [{ kind: "tool-call", id, tool: "shell", input: command }]),
  z.object({ type: z.string() }).transform((): Reading[] => []),
]);

const completed = z.union([
  command.transform(({ id, aggregated_output: output, exit_code }): Reading[] => [
    { kind: "tool-result", id, output, isError: exit_code !== 0 },
  ]),
  z
    .object({ type: z.literal("agent_message"), text: z.string() })
    .transform(({ text }): Reading[] => [{ kind: "message", role: "assistant", text }]),
  z
    .object({ type: z.literal("reasoning"), text: z.string() })
    .transform(({ text }): Reading[] => [{ kind: "reasoning", text }]),
  z
    .object({ type: z.literal("error"), message: z.string() })
    .transform(({ message }): Reading[] => [{ kind: "output", text: `${message}\n` }]),
  // Patches, subagents and the like.
  z
    .looseObject({ type: z.string(), id: z.string(), status: z.string() })
    .transform(({ type, id, status, ...input }): Reading[] => [
      { kind: "tool-call", id, tool: type, input: JSON.stringify(input) },
      { kind: "tool-result", id, output: status, isError: status !== "completed" },
    ]),
]);

const event = z.union([
  z.object({ type: z.literal("item.started"), item: started }).transform(({ item }) => item),
  z.object({ type: z.literal("item.completed"), item: completed }).transform(({ item }) => item),
  z
    .object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) })
    .transform(({ error }): Reading[] => [{ kind: "model-error", text: error.message }]),
  passOver("thread.started", "turn.started", "turn.completed", "item.updated"),
]);

export const codex: Cli = {
  name: "codex",
  protocols: ["responses"],
  probe: (bin) => ({ program: `${bin}/codex`, args: ["--version"] }),
  fix: INSTALL_AGAIN,
  launch: (bin, request, access) => ({
    program: `${bin}/codex`,
    args: [
      "exec",
      "--json",
      "--strict-config",
      "--skip-git-repo-check",
      "--dangerously-bypass-approvals-and-sandbox",
      "-",
    ],
    env: { ...("url" in access && { LEGWORK_MODEL_TOKEN: access.token }) },
    stdin: request,
    files: {
      ".codex/config.toml": codexConfig(access),
      ...("credential" in access && { ".codex/auth.json": access.credential }),
    },
  }),
  event,
};
