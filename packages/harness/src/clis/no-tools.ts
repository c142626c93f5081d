import type { ModelRequest } from "@legwork/core";
import { claudeArguments, claudeEnvironment } from "../harnesses/claude-code.ts";
import type { Access, CliLaunch } from "../harnesses/cli.ts";
import { codexConfig } from "../harnesses/codex.ts";

export interface Question extends Pick<ModelRequest, "system" | "prompt" | "maxOutputTokens"> {
  access: Extract<Access, { url: string }>;
  bin: string;
  home: string;
}

const CODEX_TOOL_FEATURES = ["shell_tool", "unified_exec", "view_image", "goals", "sleep_tool"];

export function claudeWithNoTools({ access, bin, home, system, prompt, maxOutputTokens }: Question): CliLaunch {
  const bare = ["--bare", "--disable-slash-commands", "--no-session-persistence", "--tools", ""];
  return {
    program: `${bin}/claude`,
    args: [...claudeArguments(access), ...bare, "--system-prompt-file", `${home}/system.md`],
    env: {
      ...claudeEnvironment(access),
      CLAUDE_CODE_MAX_OUTPUT_TOKENS: `${maxOutputTokens}`,
      // It would otherwise think for all but one of those tokens. The gateway turns thinking on for an effort.
      MAX_THINKING_TOKENS: "0",
      // "@path" in a prompt would bring in that file.
      CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
      CLAUDE_CODE_DISABLE_FILE_MENTIONS: "1",
      // A stored reply must depend on nothing but the question.
      CLAUDE_CODE_DISABLE_CURRENT_DATE: "1",
      CLAUDE_CODE_DISABLE_ENVIRONMENT_INFO: "1",
    },
    // The CLI itself answers a prompt that starts with a slash.
    stdin: /^\s*[/!]/.test(prompt) ? `Message:\n${prompt}` : prompt,
    files: { "system.md": system },
  };
}

export function codexWithNoTools({ access, bin, home, system, prompt }: Question): CliLaunch {
  // Its own catalogue gives each known model tools that no setting removes.
  const model = {
    slug: access.name,
    display_name: access.name,
    base_instructions: system,
    supported_reasoning_levels: [],
    shell_type: "disabled",
    visibility: "list",
    supported_in_api: true,
    priority: 1,
    support_verbosity: false,
    default_reasoning_summary: "none",
    truncation_policy: { mode: "tokens", limit: 10_000 },
    experimental_supported_tools: [],
  };
  const config = codexConfig(access, {
    model_catalog_json: `${home}/.codex/catalogue.json`,
    approval_policy: "never",
    "agents.enabled": false,
    include_environment_context: false,
    include_permissions_instructions: false,
    "skills.bundled.enabled": false,
    "skills.include_instructions": false,
    "tools.experimental_request_user_input.enabled": false,
    "features.model_catalog_lookup": false,
    ...Object.fromEntries(CODEX_TOOL_FEATURES.map((feature) => [`features.${feature}`, false])),
  });
  return {
    program: `${bin}/codex`,
    args: ["exec", "--json", "--strict-config", "--skip-git-repo-check", "--ephemeral", "--sandbox", "read-only", "-"],
    env: { LEGWORK_MODEL_TOKEN: access.token },
    stdin: prompt,
    files: { ".codex/config.toml": config, ".codex/catalogue.json": JSON.stringify({ models: [model] }) },
  };
}
