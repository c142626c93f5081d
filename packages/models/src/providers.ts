import { z } from "zod";

export const PROTOCOLS = ["messages", "responses", "chat"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** A sweep file's scalars all arrive as strings. `z.coerce` would read an empty one as a price of zero. */
function figure(range: z.ZodNumber) {
  const isFigure = (value: unknown) => typeof value === "string" && /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(value);
  return z.preprocess((value) => (isFigure(value) ? Number(value) : value), range);
}

/** Takes `cache-read` as well as `cacheRead`, as the rest of the sweep file does. */
function table<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess((value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const camel = (key: string) => key.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const known = (key: string) => (camel(key) in shape && !(camel(key) in value) ? camel(key) : key);
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [known(key), entry]));
  }, z.strictObject(shape));
}

/** The URL is stored with the sweep, so it has no room for a password or a key in a query. */
export function isBaseUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash);
}

const rate = figure(z.number("must be dollars per million tokens, such as 2.5").min(0, "can't be negative"));
const seconds = figure(z.number("must be a number of seconds, above 0 and up to 3600").positive().max(3600));
const ratesSchema = table({ input: rate, output: rate, cacheRead: rate.optional(), cacheWrite: rate.optional() });

const providerSchema = table({
  url: z.string().refine(isBaseUrl, "must be like https://HOST/v1, with no password or query").optional(),
  protocol: z
    .preprocess(
      (value) => (typeof value === "string" ? value.split(",").map((name) => name.trim()) : value),
      z.array(z.enum(PROTOCOLS, "must be messages, responses or chat")).min(1),
    )
    .optional(),
  keyVariable: z
    .string()
    .regex(/^[A-Z_][A-Z0-9_]*$/, "must name an environment variable, such as ACME_API_KEY, and not hold the key")
    .optional(),
  prices: z.record(z.string(), ratesSchema).optional(),
  concurrency: figure(z.int("must be a whole number, 1 or more").min(1)).optional(),
  retries: figure(z.int("must be a whole number from 0 to 100").min(0).max(100)).optional(),
  backoffSeconds: seconds.optional(),
  maxWaitSeconds: seconds.optional(),
  stallSeconds: seconds.optional(),
});

/** Dollars per million tokens. */
export type Rates = z.infer<typeof ratesSchema>;
export type Provider = z.infer<typeof providerSchema>;

/** `catalogue` is the provider's id in genai-prices. */
export const BUILT_IN_PROVIDERS: Readonly<Record<string, Provider & { catalogue?: string }>> = {
  anthropic: {
    url: "https://api.anthropic.com/v1",
    protocol: ["messages"],
    keyVariable: "ANTHROPIC_API_KEY",
    catalogue: "anthropic",
  },
  openai: {
    url: "https://api.openai.com/v1",
    protocol: ["responses", "chat"],
    keyVariable: "OPENAI_API_KEY",
    catalogue: "openai",
  },
  google: {
    url: "https://generativelanguage.googleapis.com/v1beta/openai",
    protocol: ["chat"],
    keyVariable: "GEMINI_API_KEY",
    catalogue: "google",
  },
  moonshot: {
    url: "https://api.moonshot.ai/v1",
    protocol: ["chat"],
    keyVariable: "MOONSHOT_API_KEY",
    catalogue: "moonshotai",
  },
  local: { protocol: ["chat"] },
};

/** The sweep file's `providers`. Its output is plain JSON, which it parses again unchanged. */
export const providersSchema = z.record(z.string(), providerSchema).superRefine((providers, context) => {
  for (const [name, provider] of Object.entries(providers)) {
    const refuse = (message: string) => context.addIssue({ code: "custom", path: [name], message });
    if (!/^[a-z0-9][\w.-]*$/i.test(name)) refuse("must be named with letters, digits, dots and dashes");
    if (Object.hasOwn(BUILT_IN_PROVIDERS, name)) continue;
    if (!provider.url) refuse("needs a url, such as https://HOST/v1");
    if (!provider.protocol) refuse("needs a protocol: messages, responses or chat");
  }
});

export type Providers = z.infer<typeof providersSchema>;
