import { quote } from "@legwork/core";
import { languageModel } from "@legwork/models";
import { APICallError, type FilePart, generateText, type LanguageModel, type ToolResultPart } from "ai";
import type { HarnessJob } from "../harness.ts";
import { ROOM_LOST } from "../sandbox.ts";
import { runTool, TOOLS, type ToolOutcome } from "./builtin-tools.ts";
import { Conversation } from "./conversation.ts";
import { afterRefusal, CONTEXT_FULL, isContextFull } from "./model-error.ts";
import { clip } from "./steps.ts";

const INSTRUCTIONS = `You work on your own at a computer, through your tools. Nobody will answer you in this chat.
Run commands with the shell tool. When the whole job is done, reply without calling a tool, which ends your work.`;
const USAGE = 'The tools are shell, which takes {"command": "…"}, and view_image, which takes {"path": "…"}.';
const NO_IMAGE = "The image could not be shown: the model takes no images, or the file is damaged or too large.";
/** A call that a small model wrote out as text, and its server failed to parse. */
const STRAY_CALL = /<\|?(tool_call|function)|\[TOOL_CALLS\]|"name"\s*:\s*"(shell|view_image)"/;
/** llama.cpp gives an error in place of a reply whose call it can't parse. */
const UNPARSED_CALL = /^Failed to parse tool call/i;
const NOT_A_CALL = `That was not a valid tool call, so nothing was run. ${USAGE}`;
const MAX_NUDGES_IN_A_ROW = 3;
/** Only Messages needs a limit, and the SDK's own is 4,096 for a model that it doesn't know. */
const MESSAGES_OUTPUT_TOKENS = 32_000;

function generate(model: LanguageModel, { messages }: Conversation, stop: AbortSignal) {
  const isMessages = typeof model !== "string" && model.provider.includes("anthropic");
  return generateText({
    model,
    instructions: INSTRUCTIONS,
    messages,
    tools: TOOLS,
    maxRetries: 0,
    abortSignal: stop,
    ...(isMessages && { maxOutputTokens: MESSAGES_OUTPUT_TOKENS }),
  });
}

type Reply = Awaited<ReturnType<typeof generate>>;

/** Gives the model's reply, or the reason that there will be none, or nothing if the reply was garbled. */
async function ask(
  model: LanguageModel,
  conversation: Conversation,
  job: HarnessJob,
): Promise<Reply | string | undefined> {
  while (true) {
    try {
      return await generate(model, conversation, job.stop);
    } catch (error) {
      if (job.stop.aborted) return "stopped";
      // The gateway passes on no error but a refusal.
      if (!APICallError.isInstance(error) || (error.statusCode ?? 0) < 400) throw error;
      if (UNPARSED_CALL.test(error.message)) return undefined;
      if (conversation.messages.length === 1) {
        throw new Error(`The model refused builtin's first request: ${quote(error.message, 300)}`);
      }
      job.record({ kind: "output", text: `The model refused a request: ${error.message}\n` });
      if (error.statusCode === 413 || isContextFull(`${error.message} ${error.responseBody}`)) {
        if (!conversation.makeRoom()) return CONTEXT_FULL;
      } else if (!conversation.dropImages(NO_IMAGE, "latest")) return afterRefusal("builtin", job, error.message);
    }
  }
}

/** Runs a reply's calls in order. Gives a reason if the agent can't go on. */
async function answerCalls(reply: Reply, conversation: Conversation, job: HarnessJob): Promise<string | undefined> {
  const results: ToolResultPart[] = [];
  const images: FilePart[] = [];
  for (const call of reply.toolCalls) {
    const { toolCallId: id, toolName: tool } = call;
    const input = typeof call.input === "string" ? call.input : JSON.stringify(call.input ?? {});
    job.record({ kind: "tool-call", id, tool, input });
    const { output, isError, image, isRoomLost }: ToolOutcome = call.invalid
      ? { output: `Nothing was run. ${USAGE}\n${clip(String(call.error), 600)}`, isError: true }
      : await runTool(job.room, tool, call.input, job.stop);
    job.record({ kind: "tool-result", id, output, isError });
    if (job.stop.aborted) return "stopped";
    if (isRoomLost) return ROOM_LOST;
    results.push({
      type: "tool-result",
      toolCallId: id,
      toolName: tool,
      output: { type: "text", value: output.toWellFormed() },
    });
    if (image) images.push({ type: "file", ...image });
  }
  conversation.messages.push({ role: "tool", content: results });
  // Chat Completions takes no image in a tool's result.
  if (images.length > 0) conversation.messages.push({ role: "user", content: images });
  return undefined;
}

function nudgeFor(reply: Reply): string | undefined {
  if (reply.finishReason === "length") return "Your reply was cut off at its length limit. Carry on, in smaller steps.";
  const isMalformed = /MALFORMED_FUNCTION_CALL/i.test(reply.rawFinishReason ?? "");
  return isMalformed || STRAY_CALL.test(reply.text) ? NOT_A_CALL : undefined;
}

/** It has no limit on turns, since the gateway has. */
export async function playLoop(job: HarnessJob): Promise<string> {
  if (!job.model) throw new Error("builtin needs a model.");
  const model = languageModel(job.model);
  const conversation = new Conversation(job.request);
  job.record({ kind: "message", role: "user", text: job.request });
  let nudges = 0;
  while (true) {
    const reply = await ask(model, conversation, job);
    if (typeof reply === "string") return reply;
    conversation.messages.push(...(reply?.responseMessages ?? []).filter(({ role }) => role === "assistant"));
    if (reply?.reasoningText) job.record({ kind: "reasoning", text: reply.reasoningText });
    if (reply?.text) job.record({ kind: "message", role: "assistant", text: reply.text });
    if (reply?.toolCalls.length) {
      nudges = 0;
      const reason = await answerCalls(reply, conversation, job);
      if (reason) return reason;
      continue;
    }
    const nudge = reply ? nudgeFor(reply) : NOT_A_CALL;
    if (!nudge || ++nudges > MAX_NUDGES_IN_A_ROW) return "finished";
    job.record({ kind: "message", role: "user", text: nudge });
    conversation.messages.push({ role: "user", content: nudge });
  }
}
