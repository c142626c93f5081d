import { sha256 } from "./ids.ts";

/** One stateless question to a model. */
export interface ModelRequest {
  system: string;
  prompt: string;
  /** How many of the prompt's first characters other requests share, so that a provider can cache them. */
  sharedLength?: number;
  /** A JSON Schema of an object. The reply is then meant to be such JSON, which the caller still has to check. */
  schema?: Readonly<Record<string, unknown>>;
  maxOutputTokens: number;
}

/** A model as people and readers use it, whether it is behind an API or a CLI. */
export interface Model {
  /** As the user named it: `anthropic/NAME`, or `codex:openai/NAME`. */
  name: string;
  /** Gives the whole reply. An outage or a reply that was cut off throws, and is never an empty string. */
  ask(request: ModelRequest): Promise<string>;
}

/** A fault that trying again can't mend, such as a bad key or a spent budget. It stops the whole sweep. */
export class HaltError extends Error {
  override readonly name = "HaltError";
}

/**
 * The model is up, but gave no whole reply to this request: it ran out of tokens, refused, or found the prompt too long.
 * Unlike an outage, this can be brought about by the text that it was shown.
 */
export class NoReplyError extends Error {
  override readonly name = "NoReplyError";
}

/** Where models' replies are kept, so that the same question always gets the same answer. */
export interface Replies {
  find(key: string): Promise<string | undefined>;
  /** Gives the reply that is now stored, which is an earlier one if there was one. */
  keep(key: string, reply: string, model: string): Promise<string>;
}

export function repliesInMemory(): Replies {
  const kept = new Map<string, string>();
  return {
    find: async (key) => kept.get(key),
    async keep(key, reply) {
      if (!kept.has(key)) kept.set(key, reply);
      return kept.get(key) ?? reply;
    },
  };
}

/** Asks a model, unless its reply is stored. A reply that `parse` throws on is a fault, and is never stored. */
export async function askOnce<T>(
  model: Model,
  replies: Replies,
  request: ModelRequest & { promptVersion: string },
  parse: (reply: string) => T,
): Promise<T> {
  const { promptVersion, ...shown } = request;
  const key = sha256(JSON.stringify([model.name, promptVersion, shown.system, shown.prompt, shown.schema ?? null]));
  const stored = await replies.find(key);
  if (stored !== undefined) return parse(stored);
  const reply = await model.ask(shown);
  parse(reply);
  return parse(await replies.keep(key, reply, model.name));
}
