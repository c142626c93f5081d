import { InputError } from "@legwork/core";
import { isObject, type Json, objectOf, objectsOf, textOf } from "../json.ts";

/**
 * Keeps the named fields alone. Providers keep adding ways to search, to fall back on another model or to pay for
 * speed, so a list of what to drop would always be behind.
 */
export function pickFields(body: Json, fields: readonly string[]): Json {
  return Object.fromEntries(Object.entries(body).filter(([field]) => fields.includes(field)));
}

/** Dropping such a field would silently drop the conversation with it. */
export function storedStateError(field: string): InputError {
  return new InputError(`${field} is not available: nothing is stored here. Send the whole conversation each time.`);
}

/** The request with the given tools, and with no choice of a tool that has gone. */
export function withTools(body: Json, kept: readonly Json[]): Json {
  const { tools, tool_choice, parallel_tool_calls, ...rest } = body;
  const isUnchanged = Array.isArray(tools) ? tools.length === kept.length : tools === undefined;
  const choice = objectOf(tool_choice);
  const isOwnChoice =
    typeof tool_choice === "string" ||
    ["auto", "any", "none"].includes(textOf(choice.type)) ||
    (["tool", "function", "custom"].includes(textOf(choice.type)) &&
      (isUnchanged || kept.some((tool) => nameOf(tool) === nameOf(choice))));
  if (!isUnchanged && kept.length === 0) return rest;
  return { ...rest, tools: tools && kept, tool_choice: isOwnChoice ? tool_choice : undefined, parallel_tool_calls };
}

function nameOf(tool: Json): unknown {
  return tool.name ?? objectOf(tool.function ?? tool.custom).name;
}

const LINK_FIELD = /(^|_)url$|^(image|video)$/i;
const isInline = (link: unknown) => textOf(isObject(link) ? link.url : link).startsWith("data:");

/** Whether the provider would have to fetch this part, from the web or from the account's files. */
function isRemote(part: Json): boolean {
  const { file_id, file_data } = { ...part, ...objectOf(part.file) };
  const data = [file_data, objectOf(part.input_audio).data];
  return (
    file_id != null ||
    data.some((value) => /^\s*(?!data:)[a-z][a-z0-9+.-]{0,20}:/i.test(textOf(value))) ||
    (isObject(part.source) && !["base64", "text", "content"].includes(textOf(part.source.type))) ||
    Object.entries(part).some(([field, link]) => LINK_FIELD.test(field) && link != null && !isInline(link))
  );
}

/** The fields through which parts nest. A tool call's arguments are the model's own data, and are left alone. */
const NESTING = ["content", "output", "source"];

/** Puts a note in place of each image or document that the provider would fetch. */
export function withoutRemoteParts(value: unknown, textType: string): unknown {
  if (Array.isArray(value)) return value.map((part) => withoutRemoteParts(part, textType));
  if (!isObject(value)) return value;
  if (isRemote(value)) return { type: textType, text: "[Removed: images and documents must be sent inline.]" };
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [
      field,
      NESTING.includes(field) ? withoutRemoteParts(inner, textType) : inner,
    ]),
  );
}

/** The conversation's items. Anything else in their place would go unchecked. */
export function itemsOf(body: Json, field: string): Json[] {
  const items = objectsOf(body[field]);
  if (!Array.isArray(body[field]) || items.length < body[field].length) {
    throw new InputError(`${field} must be a list of objects.`);
  }
  return items;
}
