const MAKERS: readonly [string, RegExp][] = [
  ["anthropic", /\b(claude|opus|sonnet|haiku)/],
  ["openai", /\b(gpt|chatgpt|codex|o[1-9]\b)/],
  ["google", /\b(gemini|gemma)/],
  ["moonshot", /\b(kimi|moonshot)/],
  ["deepseek", /\bdeepseek/],
  ["meta", /\b(code)?llama/],
  ["alibaba", /\b(qwen|qwq)/],
  ["mistral", /\b(mi[sx]|minis|magis|devs|codes|pix)tral/],
  ["xai", /\bgrok/],
  ["zhipu", /\bglm/],
  ["minimax", /\bminimax/],
  ["microsoft", /\bphi-?\d/],
  ["ibm", /\bgranite/],
  ["huggingface", /\bsmollm/],
];

/** A model's maker, from its name, so that one model at two hosts is one family. Failing that, its provider. */
export function familyOf(id: string): string {
  const [provider = "", ...rest] = id.split("/");
  const name = (rest.join("/") || provider).toLowerCase().replaceAll("_", "-");
  // The first maker named wins: `qwen3-claude-distill` is Alibaba's.
  const named = MAKERS.map(([maker, pattern]) => ({ maker, at: name.search(pattern) })).filter(({ at }) => at >= 0);
  return named.sort((a, b) => a.at - b.at)[0]?.maker ?? provider.replace(/^.*:/, "");
}
