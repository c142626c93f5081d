import { countOf, type Json } from "../json.ts";

/** What is assumed of a request that sets no limit of its own. */
const UNLIMITED_OUTPUT_TOKENS = 128_000;
/** Above any model's limits. Without these an agent could ask for so much that the budget stops its sweep. */
const MAX_TOKENS = { input: 2_000_000, output: 400_000 };
const LIMIT_FIELDS = ["max_tokens", "max_completion_tokens", "max_output_tokens"];
/** Providers add some instructions of their own, as for tools. */
const ADDED_TOKENS = 1000;
const TOKENS_PER_IMAGE = 5000;
const IMAGE = /(?<="data:image\/\w{1,9};base64,|"data":")(?:iVBOR|\/9j\/|R0lGO|UklGR)[\w+/=]*/g;

export function withBoundedOutput(body: Json): Json {
  const tooHigh = LIMIT_FIELDS.filter((field) => (countOf(body[field]) ?? 0) > MAX_TOKENS.output);
  return { ...body, ...Object.fromEntries(tooHigh.map((field) => [field, MAX_TOKENS.output])) };
}

/** The most tokens that a request can use. A token of text is at least a byte, and an image is scaled down. */
export function callSize(body: Json): { inputTokens: number; outputTokens: number } {
  let images = 0;
  const text = JSON.stringify(body).replace(IMAGE, () => {
    images += 1;
    return "";
  });
  return {
    inputTokens: Math.min(Buffer.byteLength(text) + images * TOKENS_PER_IMAGE + ADDED_TOKENS, MAX_TOKENS.input),
    outputTokens: Math.max(...LIMIT_FIELDS.map((field) => countOf(body[field]) ?? 0)) || UNLIMITED_OUTPUT_TOKENS,
  };
}
