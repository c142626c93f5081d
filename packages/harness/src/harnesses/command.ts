import { createHash } from "node:crypto";
import { StringDecoder } from "node:string_decoder";
import type { Harness, HarnessJob } from "../harness.ts";
import type { Room } from "../sandbox.ts";

const READ_MS = 60_000;

function programOf(room: Room): string {
  if (!room.inside.program) throw new Error("A command agent needs a room with its program in it.");
  return room.inside.program;
}

function modelVariables({ model, room }: HarnessJob): Record<string, string> {
  if (!model) return {};
  const url = room.inside.gatewayUrl;
  if (!url) throw new Error("An agent with a model needs a room with a gateway.");
  return {
    LEGWORK_MODEL_URL: `${url}/v1`,
    LEGWORK_MODEL_TOKEN: model.token,
    LEGWORK_MODEL_NAME: model.name,
    LEGWORK_MODEL_PROTOCOLS: model.protocols.join(","),
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: model.token,
    OPENAI_MODEL: model.name,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: model.token,
    ANTHROPIC_MODEL: model.name,
  };
}

/** Any program. It need not call its model, so however it ends is its own doing. */
export const command: Harness = {
  name: "command",
  protocols: ["chat", "responses", "messages"],
  needsClis: false,

  /** There is no flag that every program answers, so this is a hash of its file. */
  async version(room) {
    const hash = createHash("sha256");
    const onOutput = (chunk: Buffer): void => void hash.update(chunk);
    const reason = await room.run({ program: "cat", args: [programOf(room)], onOutput }, AbortSignal.timeout(READ_MS));
    return reason === "finished" ? `sha256:${hash.digest("hex").slice(0, 16)}` : "unknown";
  },

  async play(job) {
    const decoder = new StringDecoder();
    const record = (text: string): void => {
      if (text) job.record({ kind: "output", text });
    };
    const reason = await job.room.run(
      {
        program: programOf(job.room),
        args: [],
        env: modelVariables(job),
        stdin: job.request,
        mergeOutput: true,
        onOutput: (chunk) => record(decoder.write(chunk)),
      },
      job.stop,
    );
    record(decoder.end());
    return reason;
  },
};
