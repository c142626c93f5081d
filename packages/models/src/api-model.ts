import { type Model, type ModelRequest, NoReplyError } from "@legwork/core";
import { type GatewayOptions, openGateway } from "./gateway/open-gateway.ts";
import { isObject, objectOf } from "./json.ts";
import { type SdkModel, sdkModel, UNSTORED } from "./language-model.ts";
import type { ModelSpec } from "./resolve-model.ts";

export type ApiModelOptions = Pick<GatewayOptions, "spend" | "effort" | "signal" | "env">;

/** A model for people and readers. Each question has its own gateway, so it is metered and retried like a turn. */
export function apiModel(model: ModelSpec, options: ApiModelOptions): Model {
  return {
    name: model.id,
    async ask(request) {
      const gateway = openGateway({ ...options, model, caps: {} });
      let result: Awaited<ReturnType<SdkModel["doGenerate"]>>;
      try {
        result = await sdkModel({ ...model, ...gateway }).doGenerate(sdkRequest(model, request));
      } catch (error) {
        const outcome = gateway.outcome();
        if (outcome && "fault" in outcome) throw outcome.fault;
        const refusal = gateway.lastRefusal();
        if (!refusal) throw new Error(`${model.id} sent a reply that could not be read.`, { cause: error });
        throw gateway.refusedFor() === "text" ? new NoReplyError(refusal) : new Error(refusal);
      } finally {
        await gateway.close();
      }

      const { unified: ending, raw } = result.finishReason;
      if (ending === "length") throw new NoReplyError(`${model.id} was cut off at ${request.maxOutputTokens} tokens.`);
      if (ending === "content-filter") throw new NoReplyError(`${model.id} declined to answer (${raw}).`);
      const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
      if (!text.trim()) throw new NoReplyError(`${model.id} gave an empty reply.`);
      return text;
    },
  };
}

function sdkRequest(model: ModelSpec, request: ModelRequest): Parameters<SdkModel["doGenerate"]>[0] {
  const { system, prompt, schema, maxOutputTokens, sharedLength = 0 } = request;
  const [shared, own] = [prompt.slice(0, sharedLength), prompt.slice(sharedLength)];
  const cached = { anthropic: { cacheControl: { type: "ephemeral" } } };
  const isSplit = model.protocols[0] === "messages" && shared.trim() && own.trim();
  const parts = isSplit ? [{ text: shared, providerOptions: cached }, { text: own }] : [{ text: prompt }];
  const strictJsonSchema = isStrict(schema);
  return {
    prompt: [
      ...(system ? [{ role: "system" as const, content: system }] : []),
      { role: "user", content: parts.map((part) => ({ type: "text", ...part })) },
    ],
    maxOutputTokens,
    responseFormat: schema && { type: "json", name: "reply", schema },
    providerOptions: { openai: { ...UNSTORED, strictJsonSchema }, chat: { strictJsonSchema } },
  };
}

/** OpenAI holds a model to a schema only if each object in it is closed and has no optional field. */
function isStrict(schema: unknown): boolean {
  if (Array.isArray(schema)) return schema.every(isStrict);
  if (!isObject(schema)) return true;
  if ("oneOf" in schema || "allOf" in schema) return false;
  const required = Array.isArray(schema.required) ? schema.required : [];
  const isClosed =
    schema.additionalProperties === false &&
    Object.keys(objectOf(schema.properties)).every((field) => required.includes(field));
  return (isClosed || ![schema.type].flat().includes("object")) && Object.values(schema).every(isStrict);
}
