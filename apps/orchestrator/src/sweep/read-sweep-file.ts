import { createReadStream } from "node:fs";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError, quote, unknownName } from "@legwork/core";
import { HARNESS_NAMES } from "@legwork/harness";
import { parse } from "yaml";
import { z } from "zod";
import { decodeText } from "../decode-text.ts";
import {
  type AgentMap,
  SWEEP_FLAGS,
  type SweepKey,
  type Typed,
  type TypedSettings,
  UNAVAILABLE_FLAGS,
} from "./flags.ts";

const MAX_BYTES = 8 * 1024 * 1024;
const KEYS: readonly SweepKey[] = [...SWEEP_FLAGS, ...UNAVAILABLE_FLAGS].map((flag) => flag.key);

/** YAML reads `random: 5` as a map, though it can only have been meant as text. */
const item = z.union([
  z.string(),
  z.strictObject({ random: z.string() }).transform(({ random }) => `random:${random}`),
]);
const setting = z.union([item, z.array(item)]);

const AGENT_KEYS = ["label", "harness", "model", "effort", "command"] as const;
const HARNESS_KEYS: readonly string[] = HARNESS_NAMES;

/** `agent: codex:a/b` says what `harness` and `model` would, and `agent: command:./a` what `command` would. */
function spelledOut([key, text]: [string, string]): [string, string][] {
  if (key !== "agent") return [[key.replace(/^reasoning[-_]?effort$/i, "effort"), text]];
  const [, harness, rest] = /^([^:/]+):\s*(.+)$/.exec(text) ?? [];
  if (harness === "command" && rest) return [["command", rest]];
  if (harness && rest) return Object.entries({ harness, model: rest });
  return [[text.includes("/") ? "model" : "harness", text]];
}

/** `- builtin: a/b` is `builtin:a/b`, as `- command: ./agent` is `command:./agent`. */
function agentItem(content: unknown, label: string): string | AgentMap {
  if (typeof content === "string") return content;
  const entries = Object.entries(z.record(z.string(), z.string().trim().min(1)).safeParse(content).data ?? {});
  const [[first, value] = []] = entries;
  if (first === undefined) {
    throw new InputError(
      `An item of ${label} must be text or a map of texts, as {model: PROVIDER/NAME, effort: high}.`,
    );
  }
  if (entries.length === 1 && HARNESS_KEYS.includes(first)) return `${first}:${value}`;
  if (entries.length === 1 && first === "agent") return value ?? "";
  const map: AgentMap = {};
  for (const [spelling, text] of entries.flatMap(spelledOut)) {
    const key = AGENT_KEYS.find((each) => each === spelling);
    if (!key) throw new InputError(`In ${label}: ${unknownName("key", spelling, AGENT_KEYS).message}`);
    if (map[key] !== undefined) throw new InputError(`An item of ${label} sets ${key} twice. Keep one.`);
    map[key] = text;
  }
  return map;
}

function typedValue(key: SweepKey, content: unknown, label: string): Typed["value"] {
  if (key === "enqueue-only") return "";
  if ((key === "agents" || key === "models") && typeof content !== "string") {
    return [content].flat().map((each) => agentItem(each, label));
  }
  const value = setting.safeParse(content).data;
  if (value === undefined) throw new InputError(`The value of ${label} must be text or a plain list, as [a, b].`);
  return value;
}

async function readText(path: string, named: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES })).catch(({ code }) => {
    const cause = code === "ENOENT" ? "doesn't exist" : `can't be read (${code})`;
    throw new InputError(`The sweep file ${named} ${cause}. Give a YAML file, or flags such as --tasks.`);
  });
  if (bytes.length > MAX_BYTES) throw new InputError(`The sweep file ${named} is over 8 MB. Give a YAML file.`);
  return decodeText(bytes, `The sweep file ${named}`);
}

function parseMap(text: string, named: string): object {
  let content: unknown;
  try {
    // The failsafe schema has only strings, so 007, 1e3 and 1.10 stay as typed.
    content = parse(text, { schema: "failsafe", logLevel: "error" });
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0]?.replace(/:$|; please use .*?(?= at line)/g, "");
    throw new InputError(`The sweep file ${named} is not valid YAML: ${cause}.`);
  }
  if (typeof content === "object" && content !== null && !Array.isArray(content)) return content;
  throw new InputError(`The sweep file ${named} has no settings. Write one to a line, as "seeds: 1-3".`);
}

export async function readSweepFile(path: string): Promise<TypedSettings> {
  const named = quote(path, 500);
  const settings: TypedSettings = {};
  for (const [spelling, content] of Object.entries(parseMap(await readText(path, named), named))) {
    const wanted = spelling.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const key = KEYS.find((each) => each === wanted);
    if (!key) throw new InputError(`In ${named}: ${unknownName("key", spelling, KEYS).message}`);
    if (settings[key]) throw new InputError(`The sweep file ${named} sets ${key} twice. Keep one.`);
    const label = `${spelling} in ${named}`;
    if (key === "providers") settings.providerMap = { content, label };
    else settings[key] = { value: typedValue(key, content, label), label, folder: dirname(resolve(path)) };
  }
  return settings;
}
