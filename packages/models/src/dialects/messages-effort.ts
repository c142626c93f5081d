import { getModelCapabilities } from "@ai-sdk/anthropic/internal";
import { countOf, type Json, objectOf } from "../json.ts";

/** For the Claude models that take a number of thinking tokens, and no effort. */
const THINKING_TOKENS: Readonly<Record<string, number>> = { minimal: 1024, low: 2048, medium: 8192, high: 16_384 };
const MOST_THINKING_TOKENS = 30_000;

/** A Messages request at the given effort, whatever its sender asked for. */
export function withEffort(body: Json, model: string, effort: string): Json {
  const { effort: _, ...config } = objectOf(body.output_config);
  const plain = { ...body, output_config: Object.keys(config).length > 0 ? config : undefined };
  if (effort === "none") return { ...plain, thinking: { type: "disabled" }, context_management: undefined };

  const named = { ...body, output_config: { ...config, effort } };
  if (!model.includes("claude")) return named;

  // Thinking can't be combined with a forced tool, or with sampling settings.
  const canThink = !["any", "tool"].includes(String(objectOf(body.tool_choice).type));
  const sampling = { temperature: undefined, top_p: undefined, top_k: undefined };
  const { supportsAdaptiveThinking, maxOutputTokens } = getModelCapabilities(model);
  if (supportsAdaptiveThinking) {
    const thinking = objectOf(body.thinking).type === "adaptive" ? body.thinking : { type: "adaptive" };
    return canThink ? { ...named, ...sampling, thinking } : named;
  }
  if (!canThink) return plain;
  const budget_tokens = THINKING_TOKENS[effort] ?? MOST_THINKING_TOKENS;
  const { display } = objectOf(body.thinking);
  const limit = countOf(body.max_tokens) ?? 0;
  const max_tokens = limit > budget_tokens ? limit : Math.min(limit + budget_tokens, maxOutputTokens);
  return { ...plain, ...sampling, max_tokens, thinking: { type: "enabled", budget_tokens, display } };
}
