import { messages } from "../dialects/messages.ts";
import { countOf, type Json, objectOf, parseJson } from "../json.ts";
import { readKey } from "../key.ts";
import type { Environment, ModelSpec } from "../resolve-model.ts";
import { post } from "./post.ts";
import { takeSlot } from "./slots.ts";

/** Anthropic's free count of a request's tokens. Undefined on any failure, as Claude Code can do without. */
export async function countTokens(
  model: ModelSpec,
  request: { body: Json; headers: Headers; env: Environment; signal: AbortSignal },
): Promise<number | undefined> {
  const freeSlot = await takeSlot(model, request.signal);
  try {
    const { text } = await post({
      url: `${model.url}${messages.path}/count_tokens`,
      headers: messages.headers(request.headers, readKey(model, request.env)),
      body: JSON.stringify(request.body),
      stallSeconds: Math.min(model.patience.stallSeconds, 30),
      signal: request.signal,
    });
    return countOf(objectOf(parseJson(text)).input_tokens);
  } finally {
    freeSlot();
  }
}
