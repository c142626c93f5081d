import type { Room } from "../sandbox.ts";
import type { Cli, CliLaunch, Reading } from "./cli.ts";
import { Lines } from "./lines.ts";

function readLine(event: Cli["event"], line: string): Reading[] {
  try {
    return event.parse(JSON.parse(line));
  } catch {
    return [{ kind: "output", text: `${line}\n` }];
  }
}

/** Runs a CLI in a room, and reads its stream as it comes. */
export async function runCli(
  room: Room,
  { files = {}, ...launch }: CliLaunch,
  event: Cli["event"],
  onReading: (reading: Reading) => void,
  stop: AbortSignal,
): Promise<string> {
  for (const [path, text] of Object.entries(files)) await room.writeHomeFile(path, text);
  const lines = {
    stdout: new Lines((line) => {
      for (const reading of readLine(event, line)) onReading(reading);
    }),
    stderr: new Lines((line) => onReading({ kind: "output", text: `${line}\n` })),
  };
  try {
    return await room.run({ ...launch, onOutput: (chunk, stream) => lines[stream].add(chunk) }, stop);
  } finally {
    lines.stdout.flush();
    lines.stderr.flush();
  }
}
