import pLimit, { type LimitFunction } from "p-limit";
import type { ModelSpec } from "../resolve-model.ts";

/** Shared by every gateway in the process. */
const limits = new Map<string, LimitFunction>();

/** Waits until the model's provider can take one more call, and gives the way to free that slot. */
export function takeSlot({ provider, url, concurrency }: ModelSpec, signal: AbortSignal): Promise<() => void> {
  const name = JSON.stringify([provider, url, concurrency]);
  const limit = limits.get(name) ?? pLimit(concurrency ?? Number.POSITIVE_INFINITY);
  limits.set(name, limit);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const leave = () => reject(signal.reason);
    signal.addEventListener("abort", leave, { once: true });
    void limit(() => {
      signal.removeEventListener("abort", leave);
      return signal.aborted ? undefined : new Promise<void>((free) => resolve(free));
    });
  });
}
