import { calcPrice, findProvider } from "@pydantic/genai-prices";
import type { Rates } from "./providers.ts";
import type { Usage } from "./spend.ts";

/** Where a model's price comes from: the sweep file's rates, or else a provider in genai-prices' bundled data. */
export interface Priced {
  name: string;
  rates: Rates | undefined;
  catalogue: string | undefined;
}

export interface BilledUsage extends Usage {
  /** The share of `cacheWriteTokens` that is kept for an hour, which Anthropic prices higher. */
  hourCacheWriteTokens?: number;
}

export const NO_USAGE: Usage = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };

export function catalogueAt(url: string): string | undefined {
  return findProvider({ providerApiUrl: url })?.id;
}

/** Null if the price is unknown. */
export function costUsd({ name, rates, catalogue }: Priced, usage: BilledUsage): number | null {
  const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, hourCacheWriteTokens = 0 } = usage;
  if (rates) {
    const { input, output, cacheRead = input, cacheWrite = input } = rates;
    return (
      (inputTokens * input + cacheReadTokens * cacheRead + cacheWriteTokens * cacheWrite + outputTokens * output) / 1e6
    );
  }
  if (!catalogue) return null;
  const price = calcPrice(
    {
      input_tokens: inputTokens + cacheReadTokens + cacheWriteTokens,
      cache_read_tokens: cacheReadTokens,
      cache_write_tokens: cacheWriteTokens,
      cache_write_1h_tokens: Math.min(hourCacheWriteTokens, cacheWriteTokens),
      output_tokens: outputTokens,
    },
    name,
    { providerId: catalogue },
  );
  // The catalogue lists some models with no rates, and totals them as free.
  if (price?.model_price.input_mtok === undefined || price.model_price.output_mtok === undefined) return null;
  return Number(price.total_price.toFixed(12));
}

/** The most that one call of this size can cost, however its input is cached. Null if the price is unknown. */
export function worstCaseUsd(model: Priced, size: { inputTokens: number; outputTokens: number }): number | null {
  const tokens = Math.ceil(size.inputTokens);
  const inputs = [
    { inputTokens: tokens },
    { cacheReadTokens: tokens },
    { cacheWriteTokens: tokens, hourCacheWriteTokens: tokens },
  ];
  const costs = inputs.map((input) =>
    costUsd(model, { ...NO_USAGE, ...input, outputTokens: Math.ceil(size.outputTokens) }),
  );
  return costs.every((cost) => cost !== null) ? Math.max(...costs) : null;
}
