/** The reason of an agent whose conversation no longer fits its model. */
export const CONTEXT_FULL = "context full";
/** The reason of an agent that stopped when its provider refused a request, for what was in it. */
export const REQUEST_REFUSED = "request refused";

/** No protocol has a code for this that all servers use. */
export function isContextFull(message: string): boolean {
  return /context[ _](length|window|size)|prompt is too long|too many tokens|token (limit|count)|request.too.large/i.test(
    message,
  );
}
