import { expect, onTestFinished, test } from "vitest";
import { startMockProvider } from "./index.ts";

async function outputFor(body) {
  const mock = await startMockProvider({ script: [{ shell: 'echo "hi"' }, { text: "Finished." }] });
  onTestFinished(() => mock.close());
  const response = await fetch(`${mock.url}/responses`, { method: "POST", body: JSON.stringify(body) });
  return (await response.json()).output;
}

test("spells a command for whichever shell is on offer", async () => {
  const [call] = await outputFor({ input: "Go", tools: [{ type: "function", name: "exec_command" }] });
  expect([call.type, JSON.parse(call.arguments).cmd]).toEqual(["function_call", 'echo "hi"']);
});

test("writes a script for Codex's exec tool", async () => {
  const tools = [{ type: "namespace", name: "functions", tools: [{ type: "custom", name: "exec" }] }];
  const [call] = await outputFor({ input: [{ type: "additional_tools", tools }] });
  expect(call).toMatchObject({ type: "custom_tool_call", name: "exec", namespace: "functions" });
  expect(call.input).toContain('tools.exec_command({"cmd":"echo \\"hi\\""');
});

test("takes its place in the script from the conversation, and gives a request with no shell only text", async () => {
  const [later] = await outputFor({ input: [{ type: "custom_tool_call_output", output: "hi" }] });
  const [aside] = await outputFor({ input: "Give this a title" });
  expect([later.content[0].text, aside.content[0].text]).toEqual(["Finished.", "Done."]);
});
