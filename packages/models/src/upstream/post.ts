import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";

export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string;
  stallSeconds: number;
  signal: AbortSignal;
  /** Called for each stretch of a successful reply. */
  onProgress?(): void;
}

export interface Received {
  /** Undefined if no response began. */
  status: number | undefined;
  headers: IncomingHttpHeaders;
  text: string;
  /** Why the response didn't end properly. */
  broken: string | undefined;
  /** False only where it is certain that the provider never saw the request. */
  wasSent: boolean;
}

/** These two end a stream that would go on for ever. */
const MAX_CALL_MINUTES = 60;
const MAX_REPLY_CHARACTERS = 128e6;
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$|CERT/;

/**
 * Sends one request and gathers the whole response. It isn't `fetch`, which gives up on a model that thinks in silence
 * for five minutes, and would carry an `x-api-key` through a redirect.
 */
export async function post({ url, headers, body, stallSeconds, signal, onProgress }: Post): Promise<Received> {
  const received: Received = { status: undefined, headers: {}, text: "", broken: undefined, wasSent: true };
  const request = (url.startsWith("https:") ? httpsRequest : httpRequest)(url, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json", "content-length": Buffer.byteLength(body) },
    signal,
  });
  const giveUp = (why: string) => {
    received.broken ??= why;
    request.destroy(new Error(why));
  };
  const stall = setTimeout(giveUp, stallSeconds * 1000, `stalled for ${stallSeconds} s`);
  const limit = setTimeout(giveUp, MAX_CALL_MINUTES * 60_000, `was still answering after ${MAX_CALL_MINUTES} minutes`);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("error", reject).end(body);
    });
    received.status = response.statusCode;
    received.headers = response.headers;
    for await (const chunk of response.setEncoding("utf8")) {
      stall.refresh();
      received.text += chunk;
      if (received.text.length > MAX_REPLY_CHARACTERS) giveUp("sent a reply without end");
      if (response.statusCode === 200) onProgress?.();
    }
  } catch (error) {
    const { code = "no code" } = error as NodeJS.ErrnoException;
    received.wasSent = !NEVER_CONNECTED.test(code);
    received.broken ??= signal.aborted
      ? "had not answered when the try ended"
      : `${received.wasSent ? "dropped the connection" : "could not be reached"} (${code})`;
  } finally {
    clearTimeout(stall);
    clearTimeout(limit);
  }
  return received;
}
