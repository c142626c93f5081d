import { newId } from "@legwork/core";
import { type Json, objectOf, parseJson } from "../../src/json.ts";
import { type OfferedTool, offeredTools } from "./read-request.ts";
import type { MockReply, MockRequest, ToolCall } from "./script.ts";

/** Codex hands back a command that is still running after this long, and allows no more. */
const YIELD_MS = 30_000;

/** Each harness's shell tool, and how it takes a command. */
const SHELLS: Record<string, (command: string, tool: OfferedTool) => Json | string> = {
  Bash: (command) => ({ command }),
  bash: (command) => ({ command }),
  exec_command: (cmd) => ({ cmd, yield_time_ms: YIELD_MS }),
  shell_command: (command) => ({ command }),
  shell: (command, { parameters }) => ({
    command: objectOf(parameters.command).type === "array" ? ["bash", "-c", command] : command,
  }),
  exec: (cmd) =>
    [
      `// @exec: {"yield_time_ms": ${4 * YIELD_MS}}`,
      `const result = await tools.exec_command(${JSON.stringify({ cmd, yield_time_ms: YIELD_MS })});`,
      "text(result.output);",
    ].join("\n"),
  ipython: (command) => ({ code: `%%bash\n${command}` }),
};

/** A request with no shell tool, such as a CLI's call for a title, gets none of the reply's commands. */
export function toolCalls(reply: MockReply, request: MockRequest): ToolCall[] {
  const offered = offeredTools(request.body);
  const call = (name: string, input: Json | string): ToolCall => {
    const tool = offered.find((each) => each.name === name);
    return {
      id: `call_${newId()}`,
      name,
      namespace: tool?.namespace,
      input: typeof input === "string" ? input : JSON.stringify(input),
      isCustom: tool?.isCustom ?? false,
    };
  };
  const shell = offered.find((tool) => Object.hasOwn(SHELLS, tool.name));
  const spell = shell && SHELLS[shell.name];
  const calls = spell ? [reply.shell ?? []].flat().map((command) => call(shell.name, spell(command, shell))) : [];
  if (reply.tool) calls.push(call(reply.tool.name, reply.tool.input));

  // Where a model has no JSON mode, a client asks for JSON as the input of a tool.
  const carrier = offered.find((tool) => tool.name === "json" || tool.name === "StructuredOutput");
  const isJson = parseJson(reply.text ?? "") !== undefined;
  if (carrier && isJson && calls.length === 0 && request.turn === 0) return [call(carrier.name, reply.text ?? "")];
  return calls;
}
