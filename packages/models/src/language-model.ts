import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { defaultSettingsMiddleware, wrapLanguageModel } from "ai";
import { objectOf, objectsOf } from "./json.ts";
import type { Protocol } from "./providers.ts";

/** A gateway, as a client in this process sees it. */
export interface Door {
  /** The model's name at its provider. */
  name: string;
  /** The first is used. */
  protocols: readonly Protocol[];
  token: string;
  fetch: typeof fetch;
}

export type SdkModel = ReturnType<typeof wrapLanguageModel>;

/** The gateway stores nothing at OpenAI, and the SDK has to know that or it would refer to earlier items by id. */
export const UNSTORED = { store: false };

export function sdkModel({ name, protocols, token, fetch }: Door): SdkModel {
  const settings = { baseURL: "http://gateway.invalid/v1", apiKey: token, fetch };
  if (protocols[0] === "messages") return createAnthropic(settings)(name);
  if (protocols[0] === "responses") return createOpenAI(settings).responses(name);
  const chat = { ...settings, fetch: withEmptyMessages(fetch), name: "chat", supportsStructuredOutputs: true };
  return createOpenAICompatible(chat)(name);
}

/** A reply that was filtered or malformed can end with no message, which the SDK would take for a broken server. */
function withEmptyMessages(send: typeof fetch): typeof fetch {
  return async (input, init) => {
    const response = await send(input, init);
    if (!response.ok || response.headers.get("content-type") !== "application/json") return response;
    const body = objectOf(await response.json());
    const choices = objectsOf(body.choices).map((choice) =>
      choice.finish_reason ? { ...choice, message: choice.message ?? { content: "" } } : choice,
    );
    return Response.json({ ...body, choices });
  };
}

/** The AI SDK's model for a conversation through a gateway. The gateway retries, so call it with `maxRetries: 0`. */
export function languageModel(door: Door): SdkModel {
  // Claude caches a conversation only when asked. The others do so unasked.
  const anthropic = door.name.includes("claude") ? { cacheControl: { type: "ephemeral" } } : {};
  return wrapLanguageModel({
    model: sdkModel(door),
    middleware: defaultSettingsMiddleware({ settings: { providerOptions: { openai: UNSTORED, anthropic } } }),
  });
}
