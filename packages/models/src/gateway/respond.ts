import type { Dialect } from "../dialects/index.ts";
import type { Json } from "../json.ts";
import type { Reply } from "../upstream/call-model.ts";

export type Outgoing = Pick<Reply, "status" | "text" | "isStream" | "error">;

const ERROR_TYPES: Readonly<Record<number, string>> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  503: "api_error",
};

/** An error of the gateway's own, in the protocol's form. */
export function ownError(dialect: Dialect, status: number, message: string): Outgoing {
  const type = ERROR_TYPES[status] ?? "invalid_request_error";
  const error: Json = { type, code: type, message };
  return { status, text: JSON.stringify(dialect.errorBody(error)), isStream: false, error };
}

/** None of the provider's headers are passed on: they name the account. */
export function respond({ status, text, isStream }: Outgoing): Response {
  return new Response(text, {
    status,
    headers: { "content-type": isStream ? "text/event-stream" : "application/json" },
  });
}

/**
 * Answers a client that asked for a stream. The reply is held back until it is whole, so that a retry can't be seen.
 * If that takes long the stream is opened early and kept alive, and an error then has to go inside it.
 */
export async function respondPatiently(
  pending: Promise<Outgoing>,
  dialect: Dialect,
  everyMs: number,
): Promise<Response> {
  const orTick = () =>
    new Promise<Outgoing | undefined>((resolve, reject) => {
      const timer = setTimeout(resolve, everyMs, undefined);
      pending.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  const prompt = await orTick();
  if (prompt) return respond(prompt);

  async function* frames(): AsyncGenerator<Uint8Array> {
    let reply: Outgoing | undefined;
    while (!reply) {
      yield Buffer.from(dialect.keepAliveFrame);
      reply = await orTick();
    }
    const error = reply.error ?? { type: "api_error", message: "The provider did not stream its reply." };
    yield Buffer.from(reply.isStream ? reply.text : dialect.errorFrame(error));
  }
  return new Response(ReadableStream.from(frames()), { headers: { "content-type": "text/event-stream" } });
}
