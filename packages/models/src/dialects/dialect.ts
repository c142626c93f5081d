import type { Json } from "../json.ts";
import type { BilledUsage } from "../prices.ts";

/** What a provider's reply says about itself. */
export interface Reading {
  /** Whether it reached its proper end. */
  isWhole: boolean;
  usage: BilledUsage | null;
  toolCalls: number;
  error: Json | undefined;
}

/** All that differs between the three protocols. */
export interface Dialect {
  /** Under the base URL. */
  path: string;
  /** Those of a client's headers that go on to the provider, and the key. */
  headers(sent: Headers, key: string | undefined): Record<string, string>;
  /** A request as it may go to the provider. It throws an `InputError` if it can't be made safe. */
  confine(body: Json, model: string, effort: string | undefined): Json;
  /** The least that can be asked, but for the model's name. */
  plainRequest: Json;
  readWhole(body: Json): Reading;
  /** `[DONE]` arrives as `{ type: "done" }`. */
  readStream(events: readonly Json[]): Reading;
  errorBody(error: Json): Json;
  errorFrame(error: Json): string;
  /** An event that means nothing, and keeps a waiting client from timing out. */
  keepAliveFrame: string;
}

export function pickHeaders(sent: Headers, names: readonly string[]): Record<string, string> {
  return Object.fromEntries([...sent].filter(([name]) => names.includes(name)));
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}
