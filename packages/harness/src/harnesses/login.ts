import { readFileSync } from "node:fs";
import { InputError, quote } from "@legwork/core";
import { z } from "zod";
import type { HarnessName, Login } from "../harness.ts";

type Environment = Readonly<Record<string, string | undefined>>;
type Credential = Pick<Login, "credential" | "secrets">;

const HIDDEN = "[login hidden]";
/** A CLI may renew its tokens as it runs, and the new ones are known only by their shape. */
const TOKEN_SHAPE = /\b(?:eyJ[\w.-]{40,}|(?:sk-ant-|rt[_.])[\w.-]{20,})/g;
const MIN_SECRET_LENGTH = 8;

const authFile = z.object({
  tokens: z.object({ access_token: z.string().min(MIN_SECRET_LENGTH) }).catchall(z.unknown()),
});

function claudeCredential(env: Environment): Credential {
  const token = env.LEGWORK_CLAUDE_OAUTH_TOKEN?.trim() ?? "";
  if (token.length >= MIN_SECRET_LENGTH && /^[!-~]+$/.test(token)) return { credential: token, secrets: [token] };
  throw new InputError(
    "A login for claude-code needs a token in LEGWORK_CLAUDE_OAUTH_TOKEN. Get one with `claude setup-token`.",
  );
}

function codexCredential(env: Environment): Credential {
  const path = env.LEGWORK_CODEX_AUTH_FILE;
  const fix = "Run `codex login` with CODEX_HOME set to a new folder, and name the auth.json that it writes there.";
  if (!path) throw new InputError(`A login for codex needs a path in LEGWORK_CODEX_AUTH_FILE. ${fix}`);
  try {
    const file: unknown = JSON.parse(readFileSync(path, "utf8"));
    const { tokens } = authFile.parse(file);
    const secrets = Object.values(tokens).filter((value) => typeof value === "string");
    // The file may hold an API key too, which an agent must never see.
    const credential = JSON.stringify({ ...(file as object), OPENAI_API_KEY: null });
    return { credential, secrets: secrets.filter((secret) => secret.length >= MIN_SECRET_LENGTH) };
  } catch (error) {
    // A parser's own message would quote the file.
    const problem = (error as NodeJS.ErrnoException).code ? "can't be read" : "holds no subscription login";
    const named = path.includes("{") ? "" : ` ${quote(path, 300)}`;
    throw new InputError(`LEGWORK_CODEX_AUTH_FILE${named} ${problem}. ${fix}`);
  }
}

/** Reads a login from the variable that is set for this purpose, and from nowhere else. */
export function readLogin(
  harness: HarnessName,
  model: Pick<Login, "name" | "effort">,
  env: Environment = process.env,
): Login {
  const { name, effort } = model;
  if (harness === "claude-code") return { name, effort, ...claudeCredential(env) };
  if (harness === "codex") return { name, effort, ...codexCredential(env) };
  throw new InputError(`Only claude-code and codex can use a login. Run ${harness} with an API key instead.`);
}

export function scrubLogin(login: Login, text: string): string {
  const longestFirst = login.secrets.toSorted((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text).replace(TOKEN_SHAPE, HIDDEN);
}
