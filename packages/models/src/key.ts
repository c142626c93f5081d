import { HaltError } from "@legwork/core";
import type { Environment, ModelSpec } from "./resolve-model.ts";

/** A line for the user, if the model's key can't be used. */
export function missingKey({ id, keyVariable }: ModelSpec, env: Environment = process.env): string | undefined {
  if (!keyVariable) return undefined;
  const key = env[keyVariable]?.trim();
  if (!key) return `${id} needs a key. Set ${keyVariable}.`;
  if (/[^!-~]/.test(key))
    return `${keyVariable} holds a space or a character that no key has. Set it to the key alone.`;
  return undefined;
}

export function readKey(model: ModelSpec, env: Environment = process.env): string | undefined {
  const problem = missingKey(model, env);
  if (problem) throw new HaltError(problem);
  return model.keyVariable && env[model.keyVariable]?.trim();
}

/** Anything shorter is a placeholder such as `none`, and taking it out would garble the model's own words. */
const SHORTEST_SECRET = 8;

/** Takes a key out of what a provider sent, however JSON or a URL spells it. */
export function scrub(text: string, key: string | undefined): string {
  if (!key || key.length < SHORTEST_SECRET) return text;
  const inJson = JSON.stringify(key).slice(1, -1);
  const spellings = [key, inJson, inJson.replaceAll("/", "\\/"), encodeURIComponent(key)];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[key]"), text);
}
