import { InputError, sha256 } from "@legwork/core";
import { Hono } from "hono";
import { DIALECTS, type Dialect } from "../dialects/index.ts";
import { isObject, type Json, parseJson } from "../json.ts";
import type { ModelSpec } from "../resolve-model.ts";
import { withBoundedOutput } from "../upstream/call-size.ts";
import { type Outgoing, ownError, respond, respondPatiently } from "./respond.ts";

/** A client's request, made safe to send on. */
export interface Confined {
  dialect: Dialect;
  body: Json;
  headers: Headers;
  /** Fires if the client hangs up. */
  signal: AbortSignal;
}

export interface RouteOptions {
  token: string;
  model: ModelSpec;
  effort: string | undefined;
  keepAliveMs: number;
  ask(request: Confined): Promise<Outgoing>;
  count(request: Confined): Promise<Outgoing>;
  /** Hears why a request for a reply was turned away here. */
  refused(why: string): void;
}

const MAX_REQUEST_MB = 64;
const MAX_DEPTH = 200;

/** The routes that an agent can reach. No part of its URL goes to the provider. */
export function gatewayRoutes({ token, model, effort, keepAliveMs, ask, count, refused }: RouteOptions): Hono {
  const app = new Hono();
  const route = (path: string, dialect: Dialect, answer: RouteOptions["ask"], atEffort: string | undefined) =>
    app.post(`/v1${path}`, async ({ req: { raw: request } }) => {
      const refuse = (status: number, why: string) => {
        refused(why);
        return respond(ownError(dialect, status, why));
      };
      const { headers, signal } = request;
      const offered = [headers.get("x-api-key"), headers.get("authorization")?.replace(/^Bearer /i, "")];
      if (!offered.some((each) => each && sha256(each) === sha256(token))) {
        return refuse(401, "That is not this gateway's token.");
      }
      let body: Json;
      try {
        body = dialect.confine(withBoundedOutput(await readBody(request)), model.name, atEffort);
      } catch (error) {
        if (error instanceof InputError) return refuse(400, error.message);
        throw error;
      }
      const pending = answer({ dialect, body, headers, signal });
      return body.stream === true ? respondPatiently(pending, dialect, keepAliveMs) : respond(await pending);
    });

  const dialects = model.protocols.map((protocol) => DIALECTS[protocol]);
  for (const dialect of dialects) route(dialect.path, dialect, ask, effort);
  if (model.protocols.includes("messages")) route("/messages/count_tokens", DIALECTS.messages, count, undefined);

  const paths = dialects.map((dialect) => `POST /v1${dialect.path}`).join(" or ");
  app.notFound(({ req }) => {
    const why = `There is no such route. This model takes ${paths}.`;
    if (req.method === "POST") refused(why);
    return respond(ownError(DIALECTS.messages, 404, why));
  });
  return app;
}

async function readBody(request: Request): Promise<Json> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  try {
    for await (const chunk of request.body ?? []) {
      bytes += chunk.length;
      if (bytes <= MAX_REQUEST_MB * 1e6) chunks.push(chunk);
    }
  } catch {
    throw new InputError("The request was cut short.");
  }
  if (bytes > MAX_REQUEST_MB * 1e6) throw new InputError(`The request is over ${MAX_REQUEST_MB} MB.`);
  const body = parseJson(Buffer.concat(chunks).toString());
  if (!isObject(body)) throw new InputError("The request must be a JSON object, not compressed.");
  // Overflowing the stack would be a fault of ours, and so earn the agent another try.
  if (isDeeperThan(MAX_DEPTH, body)) throw new InputError("The request is nested too deeply.");
  return body;
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
