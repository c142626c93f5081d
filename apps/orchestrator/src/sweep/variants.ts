import type { Task, Variant } from "@legwork/attempt";
import { LRUCache } from "lru-cache";

/** Work goes seed by seed, so only a few variants are in use at once. */
const cache = new LRUCache<string, Variant>({ max: 16 });

export function variantOf(task: Task, seed: string): Variant {
  const key = `${task.name}/${seed}`;
  const variant = cache.get(key) ?? task.variant(seed);
  cache.set(key, variant);
  return variant;
}
