import { quote } from "@legwork/core";
import type { HarnessJob } from "../harness.ts";

/** The reason of an agent whose conversation no longer fits its model. */
export const CONTEXT_FULL = "context full";

/**
 * The reason of an agent that ended when its provider refused a request. A provider that can't take even the first
 * tool result doesn't fit the harness, and that is no score. Any other refusal is for something that the agent did.
 */
export function afterRefusal(harness: string, { model }: HarnessJob, message: string): string {
  if (model && (model.answered() > 1 || model.refusedFor() !== "form")) return "request refused";
  throw new Error(`The provider refused ${harness}'s second request: ${quote(message, 300)}`);
}

/** No protocol has a code for this that all servers use. */
export function isContextFull(message: string): boolean {
  return /context[ _](length|window|size)|prompt is too long|too many tokens|token (limit|count)|request.too.large/i.test(
    message,
  );
}
