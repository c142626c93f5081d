import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "@legwork/core";
import { isObject, type Json, parseJson } from "../../src/json.ts";
import type { Protocol } from "../../src/providers.ts";
import type { Usage } from "../../src/spend.ts";
import { chat } from "./chat.ts";
import { messages } from "./messages.ts";
import { readRequest } from "./read-request.ts";
import { responses } from "./responses.ts";
import type { MockReply, MockRequest, MockScript, Wire } from "./script.ts";
import { toolCalls } from "./tool-calls.ts";

export type { MockFault, MockReply, MockRequest, MockScript } from "./script.ts";

/** What each call reports, unless the mock or the reply says otherwise. */
export const MOCK_USAGE: Usage = { inputTokens: 1000, cacheReadTokens: 200, cacheWriteTokens: 0, outputTokens: 100 };

export interface MockOptions {
  /** Any other key gets a 401 that echoes it, as real providers do. Without this, none is needed. */
  key?: string;
  usage?: Partial<Usage>;
  script?: MockScript;
}

export interface MockProvider {
  /** Ends in `/v1`. */
  url: string;
  /** Every call for a reply, refused ones too. */
  requests: MockRequest[];
  /** The method and path of every other request, such as one to count tokens. */
  otherRequests: string[];
  close(): Promise<void>;
}

const WIRES: Record<Protocol, Wire> = { messages, responses, chat };
const ROUTES: Record<string, Protocol> = {
  "/v1/messages": "messages",
  "/v1/responses": "responses",
  "/v1/chat/completions": "chat",
};
const ERROR_CODES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** A provider on loopback that speaks all three protocols, and says what its script tells it to. */
export async function startMockProvider(options: MockOptions = {}): Promise<MockProvider> {
  const { script = [{ text: "Done." }] } = options;
  const requests: MockRequest[] = [];
  const otherRequests: string[] = [];

  async function replyTo(request: MockRequest): Promise<MockReply> {
    if (options.key !== undefined && request.key !== options.key) {
      return { fault: { status: 401, message: `Incorrect API key provided: ${request.key}` } };
    }
    if (typeof script === "function") return script(request);
    return script[Math.min(request.turn, script.length - 1)] ?? {};
  }

  async function handle(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const path = incoming.url ?? "";
    const route = path.replace(/\?.*/, "");
    const body = parseJson(await text(incoming));
    const protocol = ROUTES[route];
    if (!protocol || !isObject(body)) {
      otherRequests.push(`${incoming.method} ${path}`);
      if (route === "/v1/messages/count_tokens") return sendJson(outgoing, 200, { input_tokens: 1000 });
      return sendJson(outgoing, 404, messages.error("No such route", "not_found_error"));
    }
    const headers = Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]));
    const request = readRequest({ index: requests.length, protocol, path, headers, body });
    requests.push(request);
    const reply = await replyTo(request);
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false });
    send(outgoing, request, reply, { ...MOCK_USAGE, ...options.usage });
  }

  const server = createServer((incoming, outgoing) => {
    handle(incoming, outgoing).catch((error) => {
      sendJson(outgoing, 500, messages.error(`The mock's script threw: ${error}`, "api_error"));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    otherRequests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function sendJson(outgoing: ServerResponse, status: number, body: Json): void {
  outgoing.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function send(outgoing: ServerResponse, request: MockRequest, reply: MockReply, usage: Usage): void {
  const wire = WIRES[request.protocol];
  const { fault } = reply;
  if (typeof fault === "object") {
    const { status, message = `The mock answered ${status}`, retryAfterSeconds } = fault;
    const code = fault.code ?? ERROR_CODES[status] ?? (status < 500 ? "invalid_request_error" : "api_error");
    if (retryAfterSeconds !== undefined) outgoing.setHeader("retry-after", retryAfterSeconds);
    sendJson(outgoing, status, wire.error(message, code));
    return;
  }
  if (reply.body) {
    sendJson(outgoing, 200, reply.body);
    return;
  }
  if (!request.isStream && fault === "stall") return;
  if (!request.isStream && fault === "stream-error") {
    sendJson(outgoing, 200, wire.error("Overloaded", "overloaded_error"));
    return;
  }

  const calls = toolCalls(reply, request);
  const isCarried = calls.some((call) => call.input === reply.text);
  const answer = {
    id: newId(),
    text: isCarried ? "" : (reply.text ?? (reply.shell && calls.length === 0 ? "Done." : "")),
    calls,
    usage: reply.usage === null ? null : { ...usage, ...reply.usage },
    isCutOff: reply.isCutOff ?? false,
  };
  const pieces = request.isStream ? wire.frames(answer, request) : [...JSON.stringify(wire.whole(answer, request))];
  outgoing.writeHead(200, { "content-type": request.isStream ? "text/event-stream" : "application/json" });
  const sent = pieces.slice(0, fault ? Math.floor((pieces.length - 1) / 2) : undefined).join("");
  if (fault === "stall") outgoing.write(sent);
  else if (fault === "cut") outgoing.write(sent, () => outgoing.destroy());
  else outgoing.end(fault === "stream-error" ? sent + wire.overloadFrame : sent);
}
