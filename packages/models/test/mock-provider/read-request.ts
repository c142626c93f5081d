import { isObject, type Json, objectOf, objectsOf, textOf } from "../../src/json.ts";
import type { MockRequest } from "./script.ts";

export interface OfferedTool {
  name: string;
  namespace: string | undefined;
  isCustom: boolean;
  parameters: Json;
}

export function offeredTools(body: Json): OfferedTool[] {
  const listed = (tools: unknown, namespace?: string): OfferedTool[] =>
    objectsOf(tools).flatMap((tool) => {
      if (tool.type === "namespace") return listed(tool.tools, textOf(tool.name));
      const inner = isObject(tool.function) ? tool.function : tool;
      const schema = objectOf(inner.input_schema ?? inner.parameters);
      const isCustom = tool.type === "custom" && !tool.input_schema;
      return [{ name: textOf(inner.name ?? tool.type), namespace, isCustom, parameters: objectOf(schema.properties) }];
    });
  return [body, ...objectsOf(body.input)].flatMap((holder) => listed(holder.tools));
}

function words(content: unknown): string {
  if (typeof content === "string") return content;
  return objectsOf(content)
    .flatMap((part) => textOf(part.text) || [])
    .join("\n");
}

function resultsIn(item: Json): string[] {
  if (item.role === "tool") return [words(item.content)];
  if (textOf(item.type).endsWith("_call_output")) return [words(item.output)];
  return objectsOf(item.content).flatMap((part) => (part.type === "tool_result" ? [words(part.content)] : []));
}

export function readRequest(sent: Pick<MockRequest, "index" | "protocol" | "path" | "headers" | "body">): MockRequest {
  const { body, headers } = sent;
  const items = objectsOf(
    typeof body.input === "string" ? [{ role: "user", content: body.input }] : (body.messages ?? body.input),
  );
  const saidBy = (...roles: string[]) =>
    items.filter((item) => roles.includes(textOf(item.role))).map((item) => words(item.content));
  const results = items.map(resultsIn);
  const config = objectOf(body.output_config);
  const format = config.format ?? objectOf(body.text).format ?? objectOf(body.response_format).json_schema;
  const schema = objectOf(format).schema ?? objectsOf(body.tools).find((tool) => tool.name === "json")?.input_schema;
  return {
    ...sent,
    model: textOf(body.model),
    key: headers["x-api-key"] ?? headers.authorization?.replace(/^Bearer /, ""),
    effort: textOf(config.effort ?? objectOf(body.reasoning).effort ?? body.reasoning_effort) || undefined,
    isStream: body.stream === true,
    system: [words(body.system ?? body.instructions), ...saidBy("system", "developer")].filter(Boolean).join("\n"),
    prompt: saidBy("user").filter(Boolean).join("\n"),
    schema: isObject(schema) ? schema : undefined,
    tools: offeredTools(body).map((tool) => tool.name),
    toolResults: results.flat(),
    turn: results.filter((found, at) => found.length > 0 && !results[at - 1]?.length).length,
  };
}
