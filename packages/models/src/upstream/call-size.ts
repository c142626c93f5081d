import { countOf, type Json } from "../json.ts";

/** What is assumed of a request that sets no limit of its own. */
const UNLIMITED_OUTPUT_TOKENS = 128_000;
/** Providers add some instructions of their own, as for tools. */
const ADDED_TOKENS = 1000;
const TOKENS_PER_IMAGE = 5000;
const IMAGE = /(?<="data:image\/\w{1,9};base64,|"data":")(?:iVBOR|\/9j\/|R0lGO|UklGR)[\w+/=]*/g;

/** The most tokens that a request can use. A token of text is at least a byte, and an image is scaled down. */
export function callSize(body: Json): { inputTokens: number; outputTokens: number } {
  let images = 0;
  const text = JSON.stringify(body).replace(IMAGE, () => {
    images += 1;
    return "";
  });
  const limits = [body.max_tokens, body.max_completion_tokens, body.max_output_tokens];
  return {
    inputTokens: Buffer.byteLength(text) + images * TOKENS_PER_IMAGE + ADDED_TOKENS,
    outputTokens: Math.max(...limits.map((limit) => countOf(limit) ?? 0)) || UNLIMITED_OUTPUT_TOKENS,
  };
}
