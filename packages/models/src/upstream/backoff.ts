import type { IncomingHttpHeaders } from "node:http";
import type { Patience } from "../resolve-model.ts";

/** How long to wait after a call's nth failure, counting from 1. */
export function backoffMs(failures: number, headers: IncomingHttpHeaders, patience: Patience): number {
  // The jitter keeps attempts that failed together from coming back together.
  const doubled = patience.backoffSeconds * 1000 * 2 ** (failures - 1) * (1 + Math.random() / 4);
  return Math.min(Math.max(doubled, askedMs(headers) || 0), patience.maxWaitSeconds * 1000);
}

function askedMs({ "retry-after-ms": milliseconds, "retry-after": after = "" }: IncomingHttpHeaders): number {
  return Number(milliseconds) || Number(after) * 1000 || Date.parse(after) - Date.now();
}
