import { countOf, type Json, objectOf } from "../json.ts";
import type { Usage } from "../spend.ts";

/** Usage as Responses and Chat Completions give it, where the input includes what was cached. */
export function openAiUsage(usage: Json): Usage | null {
  const input = countOf(usage.input_tokens) ?? countOf(usage.prompt_tokens);
  const output = countOf(usage.output_tokens) ?? countOf(usage.completion_tokens);
  if (input === undefined || output === undefined) return null;
  const details = objectOf(usage.input_tokens_details ?? usage.prompt_tokens_details);
  // The second spelling is Moonshot's, and the third DeepSeek's.
  const cached = countOf(details.cached_tokens ?? usage.cached_tokens ?? usage.prompt_cache_hit_tokens) ?? 0;
  const cacheReadTokens = Math.min(cached, input);
  const cacheWriteTokens = Math.min(countOf(details.cache_write_tokens) ?? 0, input - cacheReadTokens);
  return {
    inputTokens: input - cacheReadTokens - cacheWriteTokens,
    cacheReadTokens,
    cacheWriteTokens,
    // Google bills thinking as output, but counts it only in the total.
    outputTokens: Math.max(output, (countOf(usage.total_tokens) ?? 0) - input),
  };
}
