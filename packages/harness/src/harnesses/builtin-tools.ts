import { tool } from "ai";
import { z } from "zod";
import { ROOM_LOST, type Room } from "../sandbox.ts";
import { Transcript } from "../transcript.ts";

const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 600;
const OUTPUT_BYTES_EACH_END = 15_000;
const READ_IMAGE_MS = 20_000;
/** As base64 this is the 5 MB that the strictest provider takes. */
const MAX_IMAGE_BYTES = 3_750_000;
const IMAGE_STARTS = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^47494638/,
  "image/webp": /^52494646.{8}57454250/,
};

export interface ToolOutcome {
  output: string;
  isError: boolean;
  isRoomLost?: boolean;
  image?: { data: Buffer; mediaType: string };
}

const shellInput = z.object({
  command: z.string(),
  // Small models send numbers as strings, and null for what they leave out.
  timeout_seconds: z.coerce.number().optional().describe(`${DEFAULT_SECONDS} unless given, and at most ${MAX_SECONDS}`),
});
const imageInput = z.object({ path: z.string() });

export const TOOLS = {
  shell: tool({
    description: "Runs a bash command and gives its output. Each call starts a new shell in the working folder.",
    inputSchema: shellInput,
  }),
  view_image: tool({
    description: "Shows you a PNG, JPEG, GIF or WebP file. For a PDF, use pdftotext or pdftoppm in the shell.",
    inputSchema: imageInput,
  }),
};

async function shell(room: Room, input: z.infer<typeof shellInput>, stop: AbortSignal): Promise<ToolOutcome> {
  const asked = input.timeout_seconds ?? 0;
  const seconds = asked > 0 ? Math.min(asked, MAX_SECONDS) : DEFAULT_SECONDS;
  const printed = new Transcript(OUTPUT_BYTES_EACH_END);
  const reason = await room.run(
    {
      program: "bash",
      // On stdin a command can have any length and any bytes, so none can keep the shell from starting.
      args: ["-c", 'eval "$(cat)"'],
      stdin: input.command,
      mergeOutput: true,
      onOutput: (chunk) => printed.add(chunk),
    },
    AbortSignal.any([stop, AbortSignal.timeout(Math.ceil(seconds * 1000))]),
  );
  if (reason === "finished") return { output: printed.text() || "[no output]", isError: false };
  const ending = reason === "stopped" && !stop.aborted ? `timed out after ${seconds} s` : reason;
  return { output: `${printed.text()}\n[${ending}]`.trimStart(), isError: true, isRoomLost: reason === ROOM_LOST };
}

/** The file is read inside the room, where a link can lead to nothing that the agent couldn't read anyway. */
async function viewImage(room: Room, path: string, stop: AbortSignal): Promise<ToolOutcome> {
  const printed = { stdout: new Transcript(MAX_IMAGE_BYTES), stderr: new Transcript(200) };
  const reason = await room.run(
    {
      program: "bash",
      args: ["-c", `exec head -c ${MAX_IMAGE_BYTES + 1} <"$(cat)"`],
      stdin: path,
      onOutput: (chunk, stream) => printed[stream].add(chunk),
    },
    AbortSignal.any([stop, AbortSignal.timeout(READ_IMAGE_MS)]),
  );
  const refuse = (output: string): ToolOutcome => ({ output, isError: true, isRoomLost: reason === ROOM_LOST });
  if (reason !== "finished") return refuse(`The file could not be read. ${printed.stderr.text()}`.trim());
  const data = printed.stdout.bytes();
  const start = data.toString("hex", 0, 12);
  const mediaType = Object.entries(IMAGE_STARTS).find(([, pattern]) => pattern.test(start))?.[0];
  if (!mediaType) return refuse("That is not a PNG, JPEG, GIF or WebP image.");
  if (data.length > MAX_IMAGE_BYTES) return refuse(`The image is over ${MAX_IMAGE_BYTES} bytes. Make a smaller copy.`);
  return { output: "The image is in the next message.", isError: false, image: { data, mediaType } };
}

/** Runs a call that has passed its tool's schema. */
export function runTool(room: Room, name: string, input: unknown, stop: AbortSignal): Promise<ToolOutcome> {
  return name === "shell"
    ? shell(room, shellInput.parse(input), stop)
    : viewImage(room, imageInput.parse(input).path, stop);
}
